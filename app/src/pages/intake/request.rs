//! One request: who asked, and how far each of its events has come.

use domain::{access::Permission, ids::RequestId, outbox::OutboxState, phone::Isdn};
use leptos::prelude::*;
use store::intake::{self, Request};

use super::requests::consent;
use crate::{
    i18n::reader,
    live::{Fragment, RegionKind},
    pages::{Live, Subject, parse},
    ui::{Screen, badge, confirm, fact, label, notice, table, when},
    web::{Id, Page, Reply, done},
};

pub async fn show(page: Page, Id(id): Id<RequestId>) -> Reply {
    let request = intake::get(&page.db, &page.actor, id).await?;
    let deliveries = Live::load(&page, RegionKind::Deliveries, format!("id={id}")).await?;
    let erasable = match request.erased_at.is_none() && page.actor.role.may(Permission::Administer) {
        true => Some(intake::erasable(&page.db, &page.actor, &request).await?),
        false => None,
    };
    page.show(None, || {
        let path = |action: &str| format!("/requests/{id}/{action}");
        let erase = erasable.map(|(requests, leads)| {
            let question = view! {
                <p>{t!("request-erase-question")}</p>
                <p class="strong">{t!("request-erase-counts", requests = requests, leads = leads)}</p>
            };
            confirm(path("erase"), t!("request-erase"), question, t!("request-erase-answer"))
        });
        let actions = view! {
            <a class="button" href=format!("/leads/{}", request.lead_id)>
                {t!("request-open-lead")}
            </a>
            {request
                .consent_withdrawn_at
                .is_none()
                .then(|| confirm(
                    path("withdraw-consent"),
                    t!("request-withdraw"),
                    t!("request-withdraw-question"),
                    t!("request-withdraw-answer"),
                ))}
            {erase}
        };
        let body = view! {
            <div class="columns">
                <div class="stack">
                    {request
                        .message
                        .clone()
                        .map(|text| {
                            view! {
                                <section class="card stack">
                                    <h2>{t!("message-title")}</h2>
                                    <p class="note">{text}</p>
                                </section>
                            }
                        })}
                    <h2>{t!("request-delivery")}</h2>
                    {deliveries.view()}
                </div>
                {details(&request)}
            </div>
        };
        Screen::new(request.reference.clone(), body)
            .under("/requests", t!("nav-requests"))
            .status(consent(&request))
            .actions(actions)
    })
}

pub async fn withdraw_consent(page: Page, Id(id): Id<RequestId>) -> Reply {
    intake::withdraw_consent(&page.db, &page.actor, id).await?;
    done(format!("/requests/{id}"), "consent-withdrawn")
}

pub async fn erase(page: Page, Id(id): Id<RequestId>) -> Reply {
    done(format!("/requests/{id}?count={}", intake::erase(&page.db, &page.actor, id).await?), "erased")
}

pub async fn region(page: &Page, query: &str) -> Reply<Fragment> {
    let request = intake::get(&page.db, &page.actor, parse::<Subject<RequestId>>(query)?.id).await?;
    page.fragment(|| {
        let rows = request.deliveries.iter().map(|delivery| {
            let note = match (delivery.state, delivery.finished_at) {
                (OutboxState::Pending, _) if !delivery.destination_enabled => {
                    t!("request-destination-off").into_any()
                }
                (OutboxState::Pending | OutboxState::Dead, _) => {
                    delivery.last_fault.as_ref().map(|fault| reader().language.fault(fault)).into_any()
                }
                (_, at) => at.map(|at| when(at, reader().date_time(at))).into_any(),
            };
            view! {
                <tr>
                    <td>{label(delivery.event)}</td>
                    <td>{label(delivery.destination)}</td>
                    <td>{badge(delivery.state)} <div class="muted">{note}</div></td>
                </tr>
            }
            .into_any()
        });
        view! {
            {request.crm_finding.map(|finding| notice("warn", label(finding)))}
            {table(&[("request-event", ""), ("request-destination", ""), ("campaign-state", "")], rows)}
        }
        .into_any()
    })
}

fn details(request: &Request) -> AnyView {
    let time = |at| when(at, reader().date_time(at));
    view! {
        <section class="card stack">
            <h2>{t!("lead-details")}</h2>
            <dl class="facts">
                {request.name.clone().map(|name| fact(t!("field-name"), name))}
                {request.email.clone().map(|email| fact(t!("field-email"), email))}
                {request.phone.clone().map(|phone| fact(t!("field-phone"), Isdn::stored(phone).readable()))}
                {fact(t!("request-opportunity"), request.opportunity_title.clone())}
                {fact(t!("lead-agent"), request.agent_name.clone().unwrap_or_else(|| t!("lead-unassigned")))}
                {fact(t!("request-consented"), time(request.created_at))}
                {request.consent_withdrawn_at.map(|at| fact(t!("request-withdrawn"), time(at)))}
                {request.erased_at.map(|at| fact(t!("request-erased"), time(at)))}
            </dl>
        </section>
    }
    .into_any()
}
