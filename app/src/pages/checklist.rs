//! The steps that are left in setting a company up.

use domain::company::SetupStep;
use leptos::prelude::*;
use store::setup;

use crate::{
    ui::{Notice, PostButton, label},
    web::{Id, Page, Reply, done},
};

pub async fn skip(page: Page, Id(step): Id<SetupStep>) -> Reply {
    setup::skip(&page.db, &page.actor, step).await?;
    done("/overview", "saved")
}

fn place(step: SetupStep) -> Option<&'static str> {
    match step {
        SetupStep::Gateway | SetupStep::TestSms => Some("/connections"),
        SetupStep::Colleagues => Some("/users"),
        SetupStep::Backup => None,
    }
}

fn next(steps: &[(SetupStep, bool)]) -> Option<SetupStep> {
    steps.iter().find(|(_, is_done)| !is_done).map(|&(step, _)| step)
}

pub fn card(steps: &[(SetupStep, bool)]) -> Option<AnyView> {
    let next = next(steps)?;
    let rows = steps.iter().filter(|(_, is_done)| !is_done).map(|&(step, _)| {
        let class = if step == next { "button primary" } else { "button" };
        view! {
            <li>
                <div>
                    <p class="strong">{label(step)}</p>
                    <p class="muted">{t!(&format!("setup-step-{step}-hint"))}</p>
                </div>
                <div class="actions">
                    {place(step).map(|href| view! { <a class=class href=href>{t!("setup-go")}</a> })}
                    <PostButton action=format!("/checklist/{step}/skip") text=t!("setup-skip") class="quiet" />
                </div>
            </li>
        }
    });
    let done = steps.iter().filter(|(_, is_done)| *is_done).count();
    let card = view! {
        <section class="card stack">
            <div class="page-head"><h2>{t!("setup-checklist")}</h2> <span class="muted">{t!("setup-progress", done = done, total = steps.len())}</span></div>
            <ol class="rows">{rows.collect_view()}</ol>
        </section>
    };
    Some(card.into_any())
}

/// For the pages to which the steps lead.
pub fn reminder(steps: &[(SetupStep, bool)]) -> Option<AnyView> {
    let content = view! { <p>{t!("setup-next", step = label(next(steps)?))} " " <a href="/overview">{t!("setup-checklist")}</a></p> };
    Some(view! { <Notice tone="info" content=content /> }.into_any())
}
