//! A person's saved replies, and the company's.

use domain::{
    access::Permission,
    conversations::{SAVED_REPLY_VARIABLES, SavedReplyInput},
    ids::SavedReplyId,
    input::Checked,
};
use leptos::prelude::*;
use serde::Deserialize;
use store::saved_replies::{self, SavedReply};

use crate::{
    ui::{Checkbox, Confirm, Empty, Expects, Input, Once, Screen, TextArea},
    web::{CheckedBody, Failure, Id, Page, Query, Reply, done},
};

#[derive(Deserialize)]
pub struct Editing {
    edit: Option<SavedReplyId>,
}

pub async fn show(page: Page, Query(Editing { edit }): Query<Editing>) -> Reply {
    render(&page, edit, None, None).await
}

pub async fn add(page: Page, CheckedBody(input): CheckedBody<SavedReplyInput>) -> Reply {
    save(&page, None, input).await
}

pub async fn replace(
    page: Page,
    Id(id): Id<SavedReplyId>,
    CheckedBody(input): CheckedBody<SavedReplyInput>,
) -> Reply {
    save(&page, Some(id), input).await
}

async fn save(page: &Page, id: Option<SavedReplyId>, input: Checked<SavedReplyInput>) -> Reply {
    match saved_replies::save(&page.db, &page.actor, id, &input).await {
        Ok(_) => done("/saved-replies", "saved"),
        Err(error) => render(page, id, Some(input.into_typed()), Some(Failure::correctable(error)?)).await,
    }
}

pub async fn delete(page: Page, Id(id): Id<SavedReplyId>) -> Reply {
    saved_replies::delete(&page.db, &page.actor, id).await?;
    done("/saved-replies", "saved-reply-deleted")
}

async fn render(
    page: &Page,
    editing: Option<SavedReplyId>,
    typed: Option<SavedReplyInput>,
    failure: Option<Failure>,
) -> Reply {
    let all = saved_replies::list(&page.db, &page.actor).await?;
    let may_share = page.actor.role.may(Permission::ManageLeads);
    let edited = all.iter().find(|saved| Some(saved.id) == editing);
    page.show(failure, || {
        let list = match all.is_empty() {
            true => view! { <Empty title=t!("saved-replies-empty") next_step=t!("saved-replies-empty-next") /> }.into_any(),
            false => view! { <ul class="card inbox">{all.iter().map(|saved| item(saved, may_share)).collect_view()}</ul> }.into_any(),
        };
        let body = view! { <div class="columns">{list} {form(edited, typed, may_share)}</div> };
        Screen::new(t!("saved-replies"), body).under("/inbox", t!("nav-inbox"))
    })
}

fn item(saved: &SavedReply, may_share: bool) -> AnyView {
    let buttons = (may_share || !saved.shared).then(|| {
        view! {
            <div class="actions">
                <a class="button" href=format!("/saved-replies?edit={}#saved-reply", saved.id)>{t!("action-edit")}</a>
                <Confirm action=format!("/saved-replies/{}/delete", saved.id) text=t!("action-delete") question=saved.name.clone() answer=t!("action-delete-for-good") />
            </div>
        }
    });
    view! {
        <li>
            <div class="title">
                <strong>{saved.name.clone()}</strong>
                {saved.shared.then(|| view! { <span class="badge">{t!("saved-reply-shared")}</span> })}
            </div>
            <p class="note">{saved.text.clone()}</p>
            {buttons}
        </li>
    }
    .into_any()
}

fn form(edited: Option<&SavedReply>, typed: Option<SavedReplyInput>, may_share: bool) -> AnyView {
    let stored = edited.map(|saved| SavedReplyInput {
        name: Some(saved.name.clone()),
        text: Some(saved.text.clone()),
        shared: saved.shared,
    });
    let shown = typed.or(stored).unwrap_or_default();
    let action = edited.map_or("/saved-replies".to_owned(), |saved| format!("/saved-replies/{}", saved.id));
    let variables = SAVED_REPLY_VARIABLES.map(|name| format!("{{{{{name}}}}}")).join(", ");
    view! {
        <form id="saved-reply" class="card stack" method="post" action=action>
            <h2>{t!(if edited.is_some() { "action-edit" } else { "saved-reply-new" })}</h2>
            <Expects version=edited.map(SavedReply::version) />
            <Input name="name" label=t!("saved-reply-name") value=shown.name required=true />
            <TextArea name="text" label=t!("message-text") hint=t!("saved-reply-variables", variables = variables) value=shown.text.unwrap_or_default() />
            {may_share.then(|| view! { <Checkbox name="shared" label=t!("saved-reply-shared") checked=shown.shared /> })}
            <div class="actions"><button class="primary">{t!("action-save")}</button></div>
            <Once />
        </form>
    }
    .into_any()
}
