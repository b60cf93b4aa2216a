//! The form above the lead list.

use domain::signals::SignalCode;
use leptos::prelude::*;
use store::{
    Actor,
    leads::{Agent, ContactFilter, LeadFilter, LeadSort, LeadStatusFilter, NextStepFilter},
};

use super::summary::stage_options;
use crate::ui::{HiddenField, Input, Select, options};

fn by_agent(agents: &[Agent], chosen: Option<&String>) -> Vec<(String, String)> {
    let general = [(String::new(), t!("leads-any-agent")), ("none".to_owned(), t!("lead-unassigned"))];
    let people = agents.iter().map(|agent| (agent.email.clone(), agent.name.clone()));
    // The report also links to the leads of someone who has left.
    super::form::with_chosen(general.into_iter().chain(people).collect(), chosen)
}

/// For a page that has no other filter.
pub fn agent_filter(action: &'static str, agents: &[Agent], chosen: Option<String>) -> AnyView {
    view! {
        <form class="filters" method="get" action=action data-filters="">
            <Select name="agent" label=t!("lead-agent") options=by_agent(agents, chosen.as_ref()) value=chosen.clone() />
            <button>{t!("action-apply")}</button>
        </form>
    }
    .into_any()
}

pub fn form(filter: &LeadFilter, agents: &[Agent], actor: &Actor) -> AnyView {
    let any = || Some(t!("filter-any"));
    let stages = [(String::new(), t!("filter-any"))].into_iter().chain(stage_options(actor)).collect();
    let mut signals = options::<SignalCode>(any());
    signals.insert(1, ("any".to_owned(), t!("filter-on-today")));
    let own_fields = &actor.tenant.lead_fields;
    let by_field = (!own_fields.is_empty()).then(|| {
        let fields = own_fields.iter().map(|field| (field.key.clone(), field.name.clone()));
        let options = [(String::new(), "—".to_owned())].into_iter().chain(fields).collect();
        view! {
            <Select name="field" label=t!("leads-field") options=options value=filter.field.clone() />
            <Input name="value" label=t!("leads-field-value") placeholder=t!("leads-field-value-hint") value=filter.value.clone() />
        }
    });
    let in_sight = LeadFilter {
        q: None,
        stage: None,
        status: None,
        agent: None,
        sort: None,
        import: None,
        ..filter.clone()
    };
    let filter = filter.clone();
    let further = view! {
        <Select name="signal" label=t!("filter-signal") options=signals value=filter.signal />
        <Select name="contact" label=t!("lead-last-contact") options={options::<ContactFilter>(any())} value=filter.contact />
        <Select name="nextStep" label=t!("task-next-step") options={options::<NextStepFilter>(any())} value=filter.next_step />
        <Input name="city" label=t!("filter-city") value=filter.city />
        <Input name="rooms" kind="number" label=t!("filter-rooms") value=filter.rooms />
        <Input name="price" kind="decimal" label=t!("filter-price") value=filter.price />
        <Input name="tag" label=t!("leads-tag") value=filter.tag />
        <Input name="source" label=t!("lead-source") value=filter.source />
        <Input name="createdFrom" kind="date" label=t!("filter-created-from") value=filter.created_from />
        <Input name="createdTo" kind="date" label=t!("filter-created-to") value=filter.created_to />
        {by_field}
    };
    view! {
        <form class="filters lead-filters" method="get" action="/leads" role="search" data-filters="results">
            <Input name="q" kind="search" label=t!("leads-search") placeholder=t!("leads-search-hint") value=filter.q />
            <Select name="stage" label=t!("lead-stage") options=stages value=filter.stage />
            <Select name="status" label=t!("lead-status") options={options::<LeadStatusFilter>(None)} value=filter.status />
            <Select name="agent" label=t!("lead-agent") options=by_agent(agents, filter.agent.as_ref()) value=filter.agent.clone() />
            <Select name="sort" label=t!("leads-sort") options={options::<LeadSort>(None)} value=filter.sort />
            <HiddenField name="import" value=filter.import />
            <HiddenField name="contactedBy" value=filter.contacted_by />
            <HiddenField name="contactedFrom" value=filter.contacted_from />
            <HiddenField name="contactedTo" value=filter.contacted_to />
            <button>{t!("action-apply")}</button>
            <details class="more-filters" open=in_sight != LeadFilter::default()>
                <summary>{t!("leads-more-filters")}</summary>
                <div class="filter-grid">{further.into_any()}</div>
            </details>
        </form>
    }
    .into_any()
}

/// Says that a filter is on for which the form has no field.
pub fn unlisted(filter: &LeadFilter) -> Option<String> {
    let is_of_report = [&filter.contacted_by, &filter.contacted_from, &filter.contacted_to]
        .iter()
        .any(|part| part.is_some());
    filter.import.map(|_| t!("leads-of-import")).or_else(|| is_of_report.then(|| t!("leads-of-contacts")))
}
