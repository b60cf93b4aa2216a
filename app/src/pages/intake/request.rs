//! One request: who asked what, and how far each of its events has come.

use domain::{
    access::Permission,
    ids::RequestId,
    outbox::{DeliveryState, DestinationKind},
    phone::Isdn,
};
use leptos::prelude::*;
use store::intake::{self, Request};

use super::requests::marks;
use crate::{
    i18n::reader,
    live::{Fragment, LivePart},
    pages::connections::title_or_kind,
    pages::{Live, leads::summary::contact_buttons},
    ui::{Back, Badge, Confirm, Fact, Notice, Screen, Table, Time, label},
    web::{Form, Id, Page, Reply, done, done_and_back},
};

#[derive(serde::Deserialize)]
pub struct ReturnTo {
    back: Option<String>,
}

pub async fn show(page: Page, Id(id): Id<RequestId>) -> Reply {
    let request = intake::get(&page.db, &page.actor, id).await?;
    let deliveries = Live::load(&page, LivePart::Deliveries(id)).await?;
    page.show(None, || {
        let path = |action: &str| format!("/requests/{id}/{action}");
        let erase = (request.erased_at.is_none() && page.actor.role.may(Permission::Administer)).then(|| {
            view! { <a class="button" href=format!("/privacy?lead={}", request.lead_id)>{t!("request-erase")}</a> }
        });
        let actions = view! {
            {answers(&request, &format!("/requests/{id}"))}
            <a class="button" href=format!("/leads/{}", request.lead_id)>
                {t!("request-open-lead")}
            </a>
            {request
                .consent_withdrawn_at
                .is_none()
                .then(|| {
                    view! {
                        <Confirm
                            action=path("withdraw-consent")
                            text=t!("request-withdraw")
                            question=t!("request-withdraw-question")
                            answer=t!("request-withdraw-answer")
                        />
                    }
                })}
            {erase}
        };
        let body = view! {
            <div class="columns">
                <div class="stack">
                    <section class="card stack">
                        <h2>{t!("history-interest_request", opportunity = request.opportunity_title.as_str())}</h2>
                        {request.message.clone().map(|text| view! { <p class="note">{text}</p> })}
                        {request.answer_by.filter(|_| request.is_waiting()).map(|at| {
                            view! { <p class="soon">{t!("request-answer-by", time = reader().moment(at))}</p> }
                        })}
                    </section>
                    {deliveries.view()}
                </div>
                {details(&request)}
            </div>
        };
        Screen::new(request.name.clone().unwrap_or_else(|| request.reference.clone()), body)
            .under("/requests", t!("nav-requests"))
            .status(marks(&request))
            .actions(actions)
    })
}

pub async fn mark_handled(page: Page, Id(id): Id<RequestId>, Form(form): Form<ReturnTo>) -> Reply {
    intake::mark_handled(&page.db, &page.actor, id).await?;
    done_and_back(form.back.as_deref(), format!("/requests/{id}"), "request-handled")
}

/// Call, and Mark handled, which returns to `back`.
pub fn answers(request: &Request, back: &str) -> AnyView {
    let handled = request.is_waiting().then(|| {
        view! {
            <form method="post" action=format!("/requests/{}/handled", request.id)>
                <Back to=back />
                <button>{t!("request-mark-handled")}</button>
            </form>
        }
    });
    view! {
        {request.may_be_contacted().then(|| contact_buttons(request.phone.as_deref(), request.email.as_deref()))}
        {handled}
    }
    .into_any()
}

pub async fn withdraw_consent(page: Page, Id(id): Id<RequestId>) -> Reply {
    intake::withdraw_consent(&page.db, &page.actor, id).await?;
    done(format!("/requests/{id}"), "consent-withdrawn")
}

pub async fn live_part(page: &Page, id: RequestId) -> Reply<Fragment> {
    let mut request = intake::get(&page.db, &page.actor, id).await?;
    // An agent needs to know only whether the CRM has it.
    request.deliveries.retain(|delivery| {
        page.actor.role.may(Permission::Administer)
            || (delivery.destination_enabled && delivery.destination == DestinationKind::SuiteCrm)
    });
    page.fragment(|| {
        if request.deliveries.is_empty() {
            return ().into_any();
        }
        let rows = request.deliveries.iter().map(|delivery| {
            let note = match (delivery.state, delivery.finished_at) {
                (DeliveryState::Pending, _) if !delivery.destination_enabled => {
                    t!("request-destination-off").into_any()
                }
                (DeliveryState::Pending | DeliveryState::Dead, _) => {
                    delivery.last_fault.as_ref().map(|fault| reader().language.fault(fault)).into_any()
                }
                (_, at) => {
                    at.map(|at| view! { <Time at=at text=reader().date_time(at) /> }.into_any()).into_any()
                }
            };
            view! {
                <tr>
                    <td>{label(delivery.event)}</td>
                    <td>{title_or_kind(delivery.destination_title.as_deref(), delivery.destination)}</td>
                    <td>
                        <Badge state=delivery.state />
                        <div class="muted">{note}</div>
                    </td>
                </tr>
            }
            .into_any()
        });
        view! {
            <h2>{t!("request-delivery")}</h2>
            {request.crm_finding.map(|finding| view! { <Notice tone="warn" content=label(finding) /> })}
            <Table
                headings=&[("request-event", ""), ("request-destination", ""), ("campaign-state", "")]
                rows=rows
            />
        }
        .into_any()
    })
}

fn details(request: &Request) -> AnyView {
    let time = |at| view! { <Time at=at text=reader().date_time(at) /> }.into_any();
    view! {
        <section class="card stack">
            <h2>{t!("lead-details")}</h2>
            <dl class="facts">
                {request.name.clone().map(|name| view! { <Fact name=t!("field-name") value=name /> })}
                {request.email.clone().map(|email| view! { <Fact name=t!("field-email") value=email /> })}
                {request
                    .phone
                    .clone()
                    .map(|phone| {
                        view! { <Fact name=t!("field-phone") value=Isdn::stored(phone).readable() /> }
                    })} <Fact name=t!("request-reference") value=request.reference.clone() />
                <Fact name=t!("request-opportunity") value=request.opportunity_title.clone() />
                <Fact
                    name=t!("lead-agent")
                    value=request.agent_name.clone().unwrap_or_else(|| t!("lead-unassigned"))
                /> <Fact name=t!("request-consented") value=time(request.created_at) />
                <Fact name=t!("request-marketing") value=t!(if request.marketing_consent { "request-marketing-yes" } else { "request-marketing-no" }) />
                {request
                    .consent_withdrawn_at
                    .map(|at| view! { <Fact name=t!("request-withdrawn") value=time(at) /> })}
                {request.erased_at.map(|at| view! { <Fact name=t!("request-erased") value=time(at) /> })}
            </dl>
        </section>
    }
    .into_any()
}
