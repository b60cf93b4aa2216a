//! The buttons of a lead's page.

use domain::{ids::LeadId, leads::NoteInput};
use store::leads;

use super::{
    lead::{self, Typed},
    list_place::ListPlace,
};
use crate::web::{CheckedBody, Failure, Form, Id, Page, Reply, done};

pub async fn add_note(page: Page, Id(id): Id<LeadId>, CheckedBody(note): CheckedBody<NoteInput>) -> Reply {
    let result = leads::add_note(&page.db, &page.actor, id, &note).await;
    finish(&page, id, result, "note-added", Typed { text: note.into_typed().text, ..Typed::default() }).await
}

pub async fn pin_note(page: Page, Id((id, note)): Id<(LeadId, i64)>) -> Reply {
    let pinned = page.visitor.uri.path().ends_with("/pin");
    let result = leads::pin_note(&page.db, &page.actor, id, note, pinned).await;
    finish(&page, id, result, "saved", Typed::default()).await
}

pub async fn extend(page: Page, Id(id): Id<LeadId>, Form(typed): Form<Typed>) -> Reply {
    let result = leads::extend(&page.db, &page.actor, id, typed.until.as_deref()).await;
    finish(&page, id, result, "lead-extended", typed).await
}

pub async fn expire(page: Page, Id(id): Id<LeadId>) -> Reply {
    finish(&page, id, leads::expire(&page.db, &page.actor, id).await, "lead-expired", Typed::default()).await
}

pub async fn reopen(page: Page, Id(id): Id<LeadId>) -> Reply {
    finish(&page, id, leads::reopen(&page.db, &page.actor, id).await, "lead-reopened", Typed::default()).await
}

pub async fn do_not_contact(page: Page, Id(id): Id<LeadId>) -> Reply {
    let result = leads::set_do_not_contact(&page.db, &page.actor, id, true).await;
    finish(&page, id, result, "do-not-contact", Typed::default()).await
}

pub async fn allow_contact(page: Page, Id(id): Id<LeadId>) -> Reply {
    let result = leads::set_do_not_contact(&page.db, &page.actor, id, false).await;
    finish(&page, id, result, "contact-allowed", Typed::default()).await
}

pub async fn remove_former_activity(page: Page, Id(id): Id<LeadId>) -> Reply {
    let result = leads::settle_former_activity(&page.db, &page.actor, id, true).await;
    finish(&page, id, result.map(drop), "activity-removed", Typed::default()).await
}

pub async fn keep_former_activity(page: Page, Id(id): Id<LeadId>) -> Reply {
    let result = leads::settle_former_activity(&page.db, &page.actor, id, false).await;
    finish(&page, id, result.map(drop), "saved", Typed::default()).await
}

pub async fn delete(page: Page, Id(id): Id<LeadId>) -> Reply {
    match leads::delete(&page.db, &page.actor, id).await {
        Ok(()) => done("/leads", "lead-deleted"),
        refused => finish(&page, id, refused, "", Typed::default()).await,
    }
}

async fn finish(page: &Page, id: LeadId, result: store::Result<()>, what: &str, typed: Typed) -> Reply {
    match result {
        Ok(()) => done(ListPlace::of(&page.visitor).lead_address(id), what),
        Err(error) => {
            lead::render(page, id, Default::default(), None, typed, Some(Failure::correctable(error)?)).await
        }
    }
}
