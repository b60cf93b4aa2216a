//! The forms for logging a contact, planning a step, snoozing and changing the stage. `work` takes them.

use domain::{
    leads::{Channel, ContactOutcome},
    named::Named,
    stages::{self, StageChange},
    tasks::Later,
};
use leptos::prelude::*;
use store::{Actor, leads::Card, tasks::time_of};

use super::{
    summary::stage_options,
    work::{ContactForm, Refused, TaskForm},
};
use crate::{
    i18n::reader,
    ui::{Back, HiddenField, Input, Select, TextArea, label, options},
};

const DUE_TASKS_SHOWN: usize = 3;
const REMINDER_MINUTES: [i64; 4] = [0, 15, 60, 1440];

pub struct WorkForms<'a> {
    pub card: &'a Card,
    pub actor: &'a Actor,
    pub back: &'a str,
    /// The id of the part of the page that is renewed, instead of the whole page.
    pub in_place: Option<&'static str>,
}

impl WorkForms<'_> {
    /// A form that was refused is unfolded, with what was typed.
    pub fn all(&self, refused: &Refused) -> AnyView {
        view! {
            {self.contact(refused.contact.as_ref())}
            {self.task(refused.task.as_ref())}
            {(!self.card.reasons.is_empty()).then(|| self.snooze())}
        }
        .into_any()
    }

    /// For a task that takes no call.
    pub fn complete_due_tasks(&self) -> AnyView {
        let due = self.card.tasks.iter().filter(|task| task.due_at <= self.actor.now).take(DUE_TASKS_SHOWN).filter_map(|task| {
            let text = t!("task-complete-named", title = task.title.clone()?);
            Some(view! {
                <form method="post" action=format!("/tasks/{}/complete", task.id) data-in-place=self.in_place>
                    <button class="small">{text}</button>
                    <Back to=self.back />
                </form>
            })
        });
        due.collect_view().into_any()
    }

    /// For a lead that is nobody's.
    pub fn take(&self) -> AnyView {
        self.form("take", view! { <button class="small">{t!("lead-take")}</button> }.into_any())
    }

    fn field_id(&self, name: &str) -> String {
        format!("{name}-{}", self.card.lead.id)
    }

    fn form(&self, action: &str, fields: AnyView) -> AnyView {
        let action = format!("/leads/{}/{action}", self.card.lead.id);
        view! {
            <form class="stack" method="post" action=action data-in-place=self.in_place data-draft="">{fields} <Back to=self.back /></form>
        }
        .into_any()
    }

    /// Of one lead's forms, one is unfolded at a time.
    fn unfolding(&self, action: &str, text: String, open: bool, fields: AnyView) -> AnyView {
        view! {
            <details class="unfolds" name=self.field_id("work") open=open>
                <summary class="button">{text}</summary>
                {self.form(action, fields)}
            </details>
        }
        .into_any()
    }

    fn contact(&self, typed: Option<&ContactForm>) -> AnyView {
        let chosen =
            typed.and_then(|typed| typed.outcome.clone()).unwrap_or(ContactOutcome::Reached.to_string());
        let outcomes = ContactOutcome::ALL.iter().map(|&outcome| {
            let checked = outcome.as_str() == chosen;
            view! { <label class="button"><input type="radio" name="outcome" value=outcome.as_str() checked=checked /> {label(outcome)}</label> }
        });
        let due = self.card.tasks.iter().filter(|task| task.due_at <= self.actor.now).filter_map(|task| {
            let text = t!("contact-completes", title = task.title.clone()?);
            Some(view! { <label class="choice"><input type="checkbox" name="completes" value=task.id.to_string() checked /> {text}</label> })
        });
        let fields = view! {
            <div class="segments" role="radiogroup" aria-label=t!("contact-outcome")>{outcomes.collect_view()}</div>
            <TextArea
                name="note"
                id=self.field_id("note")
                label=t!("contact-note")
                rows=2
                value=typed.and_then(|typed| typed.note.clone()).unwrap_or_default()
            />
            <div class="row">
                <Select
                    name="channel"
                    id=self.field_id("channel")
                    label=t!("contact-channel")
                    options={options::<Channel>(None)}
                    value=typed.and_then(|typed| typed.channel.clone())
                />
                {ContactOutcome::ALL.iter().map(|&outcome| self.follow_up(outcome, typed)).collect_view()}
            </div>
            <div class="if-reached">{due.collect_view()}</div>
            <HiddenField name="seen" value=Some(self.card.seq) />
            <button class="primary">{t!("contact-save")}</button>
        };
        self.unfolding("contacts", t!("contact-log"), typed.is_some(), fields.into_any())
    }

    /// The stylesheet shows the one of the chosen outcome. None is proposed to someone who has a plan, or has said no.
    fn follow_up(&self, outcome: ContactOutcome, typed: Option<&ContactForm>) -> AnyView {
        let lead = &self.card.lead;
        let has_plan =
            self.card.tasks.iter().any(|task| task.title.is_some() && task.due_at > self.actor.now);
        let is_over = lead.do_not_contact || [stages::WON, stages::LOST].contains(&lead.stage.as_str());
        let proposed = (!has_plan && !is_over).then(|| outcome.proposed_follow_up().to_string());
        let name = format!("after_{outcome}");
        view! {
            <div class=format!("if-{outcome}")>
                <Select
                    id=self.field_id(&name)
                    name=name
                    label=t!("task-follow-up")
                    options={options::<Later>(Some(t!("contact-no-follow-up")))}
                    value=typed.map_or(proposed, |typed| typed.follow_up_after(outcome))
                />
            </div>
        }
        .into_any()
    }

    fn task(&self, typed: Option<&TaskForm>) -> AnyView {
        let tomorrow = time_of(self.actor, Later::Tomorrow)
            .with_timezone(&reader().zone)
            .format("%Y-%m-%dT%H:%M")
            .to_string();
        let reminders =
            REMINDER_MINUTES.map(|minutes| (minutes.to_string(), t!(&format!("task-remind-{minutes}"))));
        let fields = view! {
            <Input name="title"
                id=self.field_id("title")
                label=t!("task-title")
                placeholder=t!("task-title-hint")
                value=typed.and_then(|typed| typed.title.clone())
                required=true
            />
            <div class="row">
                <Input
                    name="dueAt"
                    id=self.field_id("due")
                    kind="datetime-local"
                    label=t!("task-due")
                    value=typed.map_or(Some(tomorrow), |typed| typed.due_at.clone())
                    required=true
                />
                <Select
                    name="remindMinutesBefore"
                    id=self.field_id("remind")
                    label=t!("task-reminder")
                    options=reminders.into()
                    value=typed.and_then(|typed| Some(typed.remind_minutes_before?.to_string()))
                />
            </div>
            <button class="primary">{t!("task-plan")}</button>
        };
        self.unfolding("tasks", t!("task-next-step"), typed.is_some(), fields.into_any())
    }

    fn snooze(&self) -> AnyView {
        let times = Later::ALL
            .iter()
            .map(|&later| view! { <button name="until" value=later.as_str()>{label(later)}</button> });
        let fields = view! { <p class="hint">{t!("snooze-hint")}</p> <HiddenField name="seen" value=Some(self.card.seq) />
        <div class="actions">{times.collect_view()}</div> };
        self.unfolding("snooze", t!("snooze"), false, fields.into_any())
    }

    /// The stylesheet shows the reason only for Lost.
    pub fn stage(&self, text: String, typed: Option<&StageChange>) -> AnyView {
        let lead = &self.card.lead;
        let fields = view! {
            <Select
                name="stage"
                id=self.field_id("stage")
                label=t!("lead-stage")
                options=stage_options(self.actor)
                value=typed.map_or(Some(lead.stage.clone()), |typed| typed.stage.clone())
            />
            <div class="if-lost">
                <Input
                    name="reason"
                    id=self.field_id("reason")
                    label=t!("stage-lost-reason")
                    placeholder=t!("stage-lost-reason-hint")
                    value=typed.map_or(lead.lost_reason.clone(), |typed| typed.reason.clone())
                />
            </div>
            <input type="hidden" name="from" value=lead.stage.clone() data-follows-conflict="" />
            <button class="primary">{t!("stage-move")}</button>
        };
        self.unfolding("stage", text, typed.is_some(), fields.into_any())
    }
}
