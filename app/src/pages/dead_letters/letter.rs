//! One dead letter: why it failed, what it holds, and the form to correct it.

use domain::{
    dead_letters::{AttemptOutcome, DeadLetterSource, DeadLetterState},
    fault::Fault,
    ids::DeadLetterId,
    input::Checked,
};
use leptos::prelude::*;
use serde::Deserialize;
use store::dead_letters::{self, Attempt, DeadLetter, DeadLetterDetail, DiscardInput, Selection};

use super::{advice, origin_name, payload};
use crate::{
    i18n::reader,
    live::{Fragment, LivePart},
    pages::Live,
    ui::{Affecting, AskReason, Badge, Difference, Fact, Once, PostButton, Screen, TextArea, Time, label},
    web::{CheckedBody, Failure, Form, Id, Page, Reply, done},
};

const MAX_EDITOR_ROWS: usize = 30;

#[derive(Default, Deserialize)]
pub struct Typed {
    message: Option<String>,
    reason: Option<String>,
}

pub async fn show(page: Page, Id(id): Id<DeadLetterId>) -> Reply {
    render(&page, id, Typed::default(), None).await
}

pub async fn correct(page: Page, Id(id): Id<DeadLetterId>, Form(typed): Form<Typed>) -> Reply {
    let message = typed.message.unwrap_or_default();
    match dead_letters::correct(&page.db, &page.actor, &page.visitor.web.contract, id, &message).await {
        Ok(()) => done(format!("/dead-letters/{id}"), "reprocessing"),
        Err(error) => {
            // The faults point into the message, which is one field here.
            let mut failure = Failure::correctable(error)?;
            failure.faults.iter_mut().for_each(|fault| fault.pointer.insert_str(0, "/message"));
            render(&page, id, Typed { message: Some(message), reason: None }, Some(failure)).await
        }
    }
}

pub async fn reprocess(page: Page, Id(id): Id<DeadLetterId>) -> Reply {
    let count = dead_letters::reprocess(
        &page.db,
        &page.actor,
        &Checked::new(Selection { ids: Some(vec![id]), ..Selection::default() }),
    )
    .await?;
    done(format!("/dead-letters/{id}?count={count}"), "reprocessing")
}

pub async fn discard(
    page: Page,
    Id(id): Id<DeadLetterId>,
    CheckedBody(input): CheckedBody<DiscardInput>,
) -> Reply {
    match dead_letters::discard(&page.db, &page.actor, id, &input).await {
        Ok(()) => done(format!("/dead-letters/{id}"), "discarded"),
        Err(error) => {
            let typed = Typed { message: None, reason: Some(input.into_typed().reason.unwrap_or_default()) };
            render(&page, id, typed, Some(Failure::correctable(error)?)).await
        }
    }
}

pub async fn bring_back(page: Page, Id(id): Id<DeadLetterId>) -> Reply {
    dead_letters::bring_back(&page.db, &page.actor, id).await?;
    done(format!("/dead-letters/{id}"), "brought-back")
}

async fn render(page: &Page, id: DeadLetterId, typed: Typed, failure: Option<Failure>) -> Reply {
    let detail = dead_letters::get(&page.db, &page.actor, id).await?;
    let progress = Live::load(page, LivePart::DeadLetter(id)).await?;
    let recipients = match detail.run() {
        Some(run) => Some(store::runs::get(&page.db, &page.actor, run).await?.0.members),
        None => None,
    };
    page.show(failure, || {
        let open = detail.letter.state == DeadLetterState::Open;
        let original = payload::readable(&detail.original);
        let editor = (detail.letter.source == DeadLetterSource::Activity
            && (open || typed.message.is_some()))
        .then(|| {
            let message = typed.message.or(detail.correction.clone()).unwrap_or_else(|| original.clone());
            view! {
                <form class="card stack" method="post" action=format!("/dead-letters/{id}")>
                    <TextArea
                        name="message"
                        label=t!("dead-letter-payload")
                        hint=t!("dead-letter-correct-hint")
                        code=true
                        rows=(message.lines().count() + 1).clamp(6, MAX_EDITOR_ROWS)
                        value=message
                    />
                    <div class="actions">
                        <button class="primary">{t!("dead-letter-correct")}</button>
                    </div>
                    <Once />
                </form>
            }
        });
        let record = match &detail.correction {
            Some(corrected) => Some((
                t!("dead-letter-difference"),
                view! { <Difference before=&original after=payload::readable(corrected.as_bytes()) /> }
                    .into_any(),
            )),
            None => editor.is_none().then(|| {
                (
                    t!("dead-letter-payload"),
                    view! { <Difference before=&original after=&original /> }.into_any(),
                )
            }),
        };
        let body = view! {
            <div class="columns">
                <div class="stack">
                    {progress.view()} {editor}
                    {record
                        .map(|(title, lines)| {
                            view! {
                                <section class="card stack">
                                    <h2>{title}</h2>
                                    {lines}
                                </section>
                            }
                        })}
                </div>
                {origin(&detail)}
            </div>
        };
        let actions = open.then(|| {
            let path = |action: &str| format!("/dead-letters/{id}/{action}");
            let warning = match recipients {
                Some(people) => {
                    view! { <Affecting question=t!("run-drop-question") people=people /> }.into_any()
                }
                None => {
                    t!("dead-letter-discard-question", source = detail.letter.source.to_string()).into_any()
                }
            };
            view! {
                <PostButton action=path("reprocess") text=t!("dead-letter-reprocess-as-is") />
                <AskReason
                    action=path("discard")
                    text=t!("dead-letter-discard")
                    warning=warning
                    label=t!("dead-letter-discard-reason")
                    typed=typed.reason
                    answer=t!("dead-letter-discard-answer")
                />
            }
        });
        let can_come_back = detail.letter.state == DeadLetterState::Discarded && detail.letter.source != DeadLetterSource::Job;
let bring_back = can_come_back.then(|| view! { <PostButton action=format!("/dead-letters/{id}/bring-back") text=t!("dead-letter-bring-back") /> });
Screen::new(t!("dead-letter-title"), body).under("/dead-letters", t!("nav-dead-letters")).actions((actions, bring_back))
    })
}

/// The cause and every attempt, which change while a worker retries.
pub async fn live_part(page: &Page, id: DeadLetterId) -> Reply<Fragment> {
    let DeadLetterDetail { letter, attempts, discard_reason, .. } =
        dead_letters::get(&page.db, &page.actor, id).await?;
    page.fragment(|| {
        let path = format!("/dead-letters/{}", letter.id);
        let next = match letter.state {
            DeadLetterState::Open => {
                // The page around this part has no buttons if it was drawn during the retry.
                let again = attempts.iter().any(|attempt| attempt.actor_name.is_some()).then(|| {
                    view! {
                        " "
                        <a href=path.clone()>{t!("dead-letter-try-again")}</a>
                    }
                });
                Some(view! { <p>{letter.faults.first().map(advice)} {again}</p> }.into_any())
            }
            DeadLetterState::Retrying => Some(
                view! {
                    <p>
                        <a href=path.clone()>{t!("action-refresh")}</a>
                    </p>
                }
                .into_any(),
            ),
            DeadLetterState::Resolved | DeadLetterState::Discarded => {
                discard_reason.map(|reason| view! { <p class="note">{reason}</p> }.into_any())
            }
        };
        view! {
            <section class="card stack">
                <div class="title">
                    <h2>{t!("dead-letter-cause")}</h2>
                    <Badge state=letter.state />
                </div>
                {causes(&letter.faults)}
                {next}
                {(!attempts.is_empty())
                    .then(|| {
                        view! {
                            <h3>{t!("dead-letter-attempts")}</h3>
                            <ol class="attempts">{attempts.iter().map(attempt).collect_view()}</ol>
                        }
                    })}
            </section>
        }
        .into_any()
    })
}

fn causes(faults: &[Fault]) -> AnyView {
    let items = faults.iter().map(
        |fault| view! { <li>{reader().language.fault(fault)} " " <code>{fault.pointer.clone()}</code></li> },
    );
    view! { <ul class="causes-of-one">{items.collect_view()}</ul> }.into_any()
}

fn attempt(attempt: &Attempt) -> AnyView {
    let failed = attempt.outcome.leaves_open();
    let next = attempt.lead.as_ref().map(|(lead, name)| {
        let text = t!("dead-letter-open-lead", name = name.as_str());
        view! { <a href=format!("/leads/{lead}")>{text}</a> }
    });
    let text = match attempt.outcome {
        AttemptOutcome::DeadLettered | AttemptOutcome::Failed if attempt.actor_name.is_some() => {
            t!("dead-letter-failed-again")
        }
        outcome => label(outcome),
    };
    view! {
        <li>
            <span class="badge" data-state=if failed { "failed" } else { "resolved" }>
                {text}
            </span>
            {attempt.faults.first().map(|fault| view! { <span>{reader().language.fault(fault)}</span> })}
            {next}
            <span class="muted">
                {attempt.actor_name.clone().map(|name| format!("{name} · "))}
                <Time at=attempt.at text=reader().date_time(attempt.at) />
            </span>
        </li>
    }
    .into_any()
}

pub fn position(letter: &DeadLetter) -> String {
    match letter.position {
        Some((partition, offset)) => {
            t!("dead-letter-from-kafka", partition = partition.to_string(), offset = offset.to_string())
        }
        None if letter.source == DeadLetterSource::Activity => t!("dead-letter-from-http"),
        None => label(letter.source),
    }
}

fn origin(detail: &DeadLetterDetail) -> AnyView {
    let letter = &detail.letter;
    let code = |text: String| view! { <code>{text}</code> };
    view! {
        <section class="card stack">
            <h2>{t!("dead-letter-origin")}</h2>
            <dl class="facts stacked">
                <Fact
                    name=t!("dead-letter-received")
                    value=view! { <Time at=letter.created_at text=reader().date_time(letter.created_at) /> }
                />
                <Fact name=t!("dead-letter-via") value=position(letter) />
                <Fact
                    name=t!("dead-letter-origin-name", source = letter.source.to_string())
                    value=letter.destination_title.clone().unwrap_or_else(|| origin_name(letter))
                />
                {detail
                    .subject_path()
                    .map(|path| {
                        view! { <Fact name=t!("audit-subject") value=view! { <a href=path>{t!("action-show")}</a> } /> }
                    })}
                <Fact name=t!("dead-letter-code") value=code(letter.code.to_string()) />
                {(!letter.has_tenant)
                    .then(|| view! { <Fact name=t!("profile-tenant") value=t!("dead-letter-no-tenant") /> })}
                {detail
                    .headers
                    .iter()
                    .map(|(name, value)| {
                        view! { <Fact name=name.clone() value=code(value.clone()) /> }.into_any()
                    })
                    .collect_view()}
            </dl>
        </section>
    }
    .into_any()
}
