//! The top of a lead's page: why to call, what is planned, and the notes that must not sink.

use domain::stages;
use leptos::prelude::*;
use store::{
    Actor,
    leads::{Card, Note, Task},
};

use super::{summary, work::Refused, work_forms::WorkForms};
use crate::ui::{Ago, Icon, PostButton};

pub fn view(card: &Card, actor: &Actor, back: &str, refused: &Refused) -> AnyView {
    let lead = &card.lead;
    let forms = WorkForms { card, actor, back, in_place: None };
    let lost = lead.lost_reason.clone().filter(|_| lead.stage == stages::LOST);
    view! {
        <section id="work" class="card stack" aria-label=t!("task-next-step")>
            {summary::reasons(card)}
            {lost.map(|reason| view! { <p>{t!("stage-lost-because", reason = reason)}</p> })}
            <ul class="tasks">{card.tasks.iter().map(task).collect_view()}</ul>
            <p class="muted">
                {t!("lead-last-contact")} ": "
                {lead.last_contact_at.map_or_else(|| t!("lead-no-activity").into_any(), |at| view! { <Ago at=at /> }.into_any())}
            </p>
            <div class="work">{forms.all(refused)} {forms.stage(t!("stage-change"), refused.stage.as_ref())}</div>
        </section>
    }
    .into_any()
}

fn task(task: &Task) -> AnyView {
    view! {
        <li>
            <p>{summary::task(task)}</p>
            <PostButton action=format!("/tasks/{}/complete", task.id) text=t!("task-complete") class="small" />
            <PostButton action=format!("/tasks/{}/delete", task.id) text=t!("action-delete") class="small quiet" />
        </li>
    }
    .into_any()
}

pub fn pinned(card: &Card, notes: &[Note]) -> Option<AnyView> {
    let items = notes.iter().map(|note| {
        view! {
            <li data-kind="note">
                <span class="mark"><Icon name="pin" /></span>
                <div class="what">
                    <p class="note">{note.text.clone()}</p>
                    <span class="muted">{note.author_name.clone()} " · " <Ago at=note.created_at /></span>
                </div>
                <PostButton action=format!("/leads/{}/notes/{}/unpin", card.lead.id, note.id) text=t!("note-unpin") class="small quiet" />
            </li>
        }
    });
    (!notes.is_empty()).then(|| {
        view! { <ul class="card timeline" aria-label=t!("notes-pinned")>{items.collect_view()}</ul> }
            .into_any()
    })
}
