//! What to do with the ticked leads. The stylesheet shows the fields of the chosen action.

use domain::{access::Permission, fault::Code, input::Checked, named::Named, stages};
use leptos::prelude::*;
use store::{
    Actor,
    leads::{Agent, BulkAction, BulkInput, Count},
};

use super::summary::stage_options;
use crate::ui::{HiddenField, Input, Once, Select, options};

pub fn counted(count: Count) -> String {
    match count {
        Count::Exactly(count) => t!("leads-count", count = count),
        Count::MoreThan(count) => t!("leads-count-more", count = count),
    }
}

fn action(input: &BulkInput) -> BulkAction {
    input.action.as_deref().and_then(|action| action.parse().ok()).unwrap_or(BulkAction::Assign)
}

pub fn message(input: &BulkInput) -> &'static str {
    if matches!(action(input), BulkAction::Assign | BulkAction::Share) {
        "leads-assigned"
    } else {
        "leads-changed"
    }
}

pub fn require_lost_reason(checked: &mut Checked<BulkInput>) {
    let input = checked.with_faults().0;
    if action(input) == BulkAction::Stage
        && input.stage.as_deref() == Some(stages::LOST)
        && input.reason.is_none()
    {
        checked.add_fault(Code::LostReasonMissing.at("/reason"));
    }
}

pub fn view(actor: &Actor, agents: &[Agent], count: Count, typed: &BulkInput) -> AnyView {
    let manages = actor.role.may(Permission::ManageLeads);
    let mut actions = options::<BulkAction>(None);
    actions.retain(|(action, _)| manages || action != BulkAction::Share.as_str());
    let people = agents.iter().map(|agent| (agent.email.clone(), agent.name.clone()));
    let people = [(String::new(), t!("leads-choose-agent"))]
        .into_iter()
        .chain(people)
        .chain([("none".to_owned(), t!("lead-unassigned"))]);
    // An agent's usual move is to take leads, so they are the first choice.
    let agent = typed.agent_email.clone().or((!manages).then(|| actor.email.clone()));
    let expected = if let Count::Exactly(count) = count { Some(count) } else { None };
    let stages = [(String::new(), "—".to_owned())].into_iter().chain(stage_options(actor)).collect();
    view! {
        <div class="bulk-bar">
            <p class="if-all strong">{t!("bulk-all", leads = counted(count))}</p>
            <Select name="action" label=t!("bulk-action") options=actions value=typed.action.clone() />
            <div class="if-assign"><Select name="agentEmail" label=t!("leads-assign-to") options=people.collect() value=agent /></div>
            <div class="if-stage">
                <Select name="stage" id="bulk-stage" label=t!("bulk-to-stage") options=stages value=typed.stage.clone() />
                <div class="if-lost"><Input name="reason" label=t!("stage-lost-reason") value=typed.reason.clone() /></div>
            </div>
            <div class="if-tag"><Input name="tag" id="bulk-tag".to_owned() label=t!("bulk-which-tag") value=typed.tag.clone() /></div>
            <HiddenField name="expected" value=expected />
            <button class="primary">{t!("bulk-apply")}</button>
        </div>
        <Once />
    }
    .into_any()
}
