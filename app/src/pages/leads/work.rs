//! Takes the forms of `work_forms`, from whichever page they stand on. A refused one comes back on the lead's page.

use axum::http::StatusCode;
use domain::{
    fault::Code,
    ids::{LeadId, TaskId},
    input::{self, Checked},
    leads::{ContactInput, ContactOutcome},
    stages::{self, StageChange},
    tasks::{SnoozeInput, TaskInput},
};
use serde::Deserialize;
use store::{contacts, leads, tasks};

use super::{
    lead::{self, Typed},
    list_place::ListPlace,
};
use crate::web::{Failure, Form, Id, Page, Reply, done, done_and_back};

#[derive(Default)]
pub struct Refused {
    pub contact: Option<ContactForm>,
    pub task: Option<TaskForm>,
    pub stage: Option<StageChange>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ContactForm {
    pub channel: Option<String>,
    pub outcome: Option<String>,
    #[serde(deserialize_with = "input::paragraphs")]
    pub note: Option<String>,
    after_reached: Option<String>,
    after_no_answer: Option<String>,
    completes: Vec<TaskId>,
    seen: Option<i64>,
    retry: bool,
    back: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TaskForm {
    #[serde(deserialize_with = "input::line")]
    pub title: Option<String>,
    #[serde(deserialize_with = "input::line")]
    pub due_at: Option<String>,
    pub remind_minutes_before: Option<i64>,
    back: Option<String>,
}

/// Any of the forms that have one choice, or none.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SmallForm {
    stage: Option<String>,
    #[serde(deserialize_with = "input::line")]
    reason: Option<String>,
    from: Option<String>,
    until: Option<String>,
    seen: Option<i64>,
    back: Option<String>,
}

impl ContactForm {
    pub fn follow_up_after(&self, outcome: ContactOutcome) -> Option<String> {
        match outcome {
            ContactOutcome::Reached => self.after_reached.clone(),
            ContactOutcome::NoAnswer => self.after_no_answer.clone(),
        }
    }
}

pub async fn log_contact(page: Page, Id(id): Id<LeadId>, Form(form): Form<ContactForm>) -> Reply {
    let outcome =
        form.outcome.as_deref().and_then(|outcome| outcome.parse().ok()).unwrap_or(ContactOutcome::Reached);
    let input = Checked::new(ContactInput {
        channel: form.channel.clone(),
        outcome: form.outcome.clone(),
        note: form.note.clone(),
        follow_up: form.follow_up_after(outcome),
        completes: if outcome == ContactOutcome::Reached { form.completes.clone() } else { Vec::new() },
        seen: form.seen,
        is_retry: form.retry,
    });
    let result = contacts::log(&page.db, &page.actor, id, &input).await;
    finish(
        &page,
        id,
        result,
        "contact-logged",
        form.back.clone(),
        Refused { contact: Some(form), ..Refused::default() },
    )
    .await
}

pub async fn plan_task(page: Page, Id(id): Id<LeadId>, Form(form): Form<TaskForm>) -> Reply {
    let input = TaskInput {
        title: form.title.clone(),
        due_at: form.due_at.clone(),
        remind_minutes_before: form.remind_minutes_before,
    };
    let result = tasks::plan(&page.db, &page.actor, id, &Checked::new(input)).await;
    finish(
        &page,
        id,
        result.map(drop),
        "task-planned",
        form.back.clone(),
        Refused { task: Some(form), ..Refused::default() },
    )
    .await
}

pub async fn snooze(page: Page, Id(id): Id<LeadId>, Form(form): Form<SmallForm>) -> Reply {
    let result =
        tasks::snooze(&page.db, &page.actor, id, &SnoozeInput { until: form.until, seen: form.seen }).await;
    finish(&page, id, result, "snoozed", form.back, Refused::default()).await
}

pub async fn set_stage(page: Page, Id(id): Id<LeadId>, Form(form): Form<SmallForm>) -> Reply {
    let lacks_reason = form.stage.as_deref() == Some(stages::LOST) && form.reason.is_none();
    let mut input = Checked::new(StageChange { stage: form.stage, reason: form.reason, from: form.from });
    if lacks_reason {
        input.add_fault(Code::LostReasonMissing.at("/reason"));
    }
    let result = leads::set_stage(&page.db, &page.actor, id, &input).await;
    finish(
        &page,
        id,
        result,
        "stage-changed",
        form.back,
        Refused { stage: Some(input.into_typed()), ..Refused::default() },
    )
    .await
}

pub async fn take(page: Page, Id(id): Id<LeadId>, Form(form): Form<SmallForm>) -> Reply {
    let result = leads::assign(&page.db, &page.actor, &[id], Some(&page.actor.email)).await;
    let back = form.back.unwrap_or_else(|| ListPlace::of(&page.visitor).lead_address(id));
    finish(&page, id, result.map(drop), "lead-taken", Some(back), Refused::default()).await
}

pub async fn complete_task(page: Page, Id(id): Id<TaskId>, Form(form): Form<SmallForm>) -> Reply {
    let lead = tasks::complete(&page.db, &page.actor, id).await?;
    done_and_back(form.back.as_deref(), ListPlace::of(&page.visitor).lead_address(lead), "task-done")
}

pub async fn delete_task(page: Page, Id(id): Id<TaskId>) -> Reply {
    let lead = tasks::delete(&page.db, &page.actor, id).await?;
    done(ListPlace::of(&page.visitor).lead_address(lead), "task-deleted")
}

async fn finish(
    page: &Page,
    id: LeadId,
    result: store::Result<()>,
    what: &str,
    back: Option<String>,
    work: Refused,
) -> Reply {
    match result {
        Ok(()) => done_and_back(back.as_deref(), format!("/leads/{id}"), what),
        Err(store::Error::NotFound) => Err(Failure::new(StatusCode::NOT_FOUND, Code::LeadGone.fault())),
        Err(error) => {
            let typed = Typed { work, ..Typed::default() };
            lead::render(page, id, Default::default(), None, typed, Some(Failure::correctable(error)?)).await
        }
    }
}
