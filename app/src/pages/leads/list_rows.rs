//! The lead list's table. On a phone the stylesheet makes each row a card.

use domain::{access::Permission, leads::LeadStatus, phone::Isdn, time::date_in};
use leptos::prelude::*;
use store::{
    Actor,
    leads::{BulkInput, Card},
};

use super::{details, list_place::ListPlace, summary};
use crate::{
    i18n::reader,
    ui::{Ago, Badge},
};

pub fn table(cards: &[Card], actor: &Actor, place: &ListPlace, typed: &BulkInput) -> AnyView {
    let rows =
        cards.iter().map(|card| row(card, actor, place, typed.ids.contains(&card.lead.id))).collect_view();
    view! {
        <div class="card table leads">
            <table>
                <thead>
                    <tr>
                        <th class="tick">
                            <label>
                                <input type="checkbox" name="all" value="true" checked=typed.all />
                                <span class="on-phone">{t!("bulk-select-all")}</span>
                            </label>
                        </th>
                        <th>{t!("field-name")}</th>
                        <th>{t!("lead-stage")}</th>
                        <th>{t!("lead-latest")}</th>
                        <th>{t!("lead-last-contact")}</th>
                        <th>{t!("task-next-step")}</th>
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
    .into_any()
}

fn row(card: &Card, actor: &Actor, place: &ListPlace, ticked: bool) -> AnyView {
    let lead = &card.lead;
    let contact = match (lead.phone.clone(), lead.do_not_contact) {
        (Some(digits), false) => view! { <a class="nowrap" href=format!("tel:+{digits}")>{Isdn::stored(digits.clone()).readable()}</a> }.into_any(),
        (Some(digits), true) => view! { <span class="nowrap">{Isdn::stored(digits).readable()}</span> }.into_any(),
        (None, _) => view! { <span class="breakable">{lead.email.clone()}</span> }.into_any(),
    };
    // An agent's leads are all their own, but for the unassigned.
    let agent = match &lead.agent_name {
        Some(name) => actor.role.may(Permission::ManageLeads).then(|| name.clone()),
        None => Some(t!("lead-unassigned")),
    };
    let expires = lead
        .expiring_soon
        .then(|| t!("lead-expires-on", date = reader().date(date_in(lead.expires_at, reader().zone))));
    let select = t!("action-select-one", name = lead.name.as_str());
    view! {
        <tr>
            <td class="tick"><input type="checkbox" name="ids" value=lead.id.to_string() checked=ticked aria-label=select /></td>
            <td>
                <a class="strong" href=place.lead_address(lead.id)>{lead.name.clone()}</a>
                {lead.has_new_activity.then(|| view! { <span class="unseen" role="img" aria-label=t!("lead-unseen") title=t!("lead-unseen") /> })}
                {details::contact_marks(lead)}
                <div class="muted">{contact}</div>
                {details::tags(lead)}
            </td>
            <td>
                {summary::stage(lead, actor)}
                {(lead.status == LeadStatus::Expired).then(|| view! { " " <Badge state=lead.status /> })}
                {agent.map(|agent| view! { <div class="muted">{agent}</div> })}
                {expires.map(|text| view! { <div class="soon">{text}</div> })}
            </td>
            <td class="latest">{summary::latest(card)}</td>
            <td class="optional nowrap">{lead.last_contact_at.map(|at| view! { <Ago at=at /> })} {lead.last_contact_at.is_none().then(|| view! { <span class="muted">{t!("lead-never-contacted")}</span> })}</td>
            <td class="next-step">{card.tasks.first().map(summary::task)}</td>
        </tr>
    }
    .into_any()
}
