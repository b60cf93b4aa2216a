//! A connection's health and its latest test SMS, which change while the page is open.

use domain::ids::ConnectionId;
use leptos::prelude::*;
use store::{
    connections::{
        self,
        health::{self, HealthChange},
    },
    conversations::gateway_tests::{self, TestSms},
};

use crate::{
    i18n::reader,
    live::Fragment,
    ui::{Badge, Time, Why, label},
    web::{Page, Reply},
};

pub async fn live_part(page: &Page, id: ConnectionId) -> Reply<Fragment> {
    let connection = connections::get(&page.db, &page.actor, id).await?;
    let history = health::history(&page.db, &page.actor, id).await?;
    let test_sms = gateway_tests::latest(&page.db, &page.actor, id).await?;
    page.fragment(|| {
        let changes = (!history.is_empty()).then(|| {
            view! {
                <h3>{t!("connection-history")}</h3>
                <ol class="attempts">{history.iter().map(change).collect_view()}</ol>
            }
        });
        view! {
            <section class="card stack">
                <div class="title">
                    <h2>{t!("connection-health")}</h2>
                    <Badge state=connection.status />
                </div>
                {connection.fault.as_ref().map(|fault| view! { <Why fault=fault /> })}
                {test_sms.map(latest_test)}
                {changes}
            </section>
        }
        .into_any()
    })
}

fn change(change: &HealthChange) -> AnyView {
    let (state, text) = match &change.fault {
        Some(fault) => ("failed", reader().language.fault(fault)),
        None => ("ok", t!("connection-status-ok")),
    };
    view! {
        <li>
            <span class="toned" data-state=state>{text}</span>
            <span class="muted"><Time at=change.at text=reader().date_time(change.at) /></span>
        </li>
    }
    .into_any()
}

fn latest_test(test: TestSms) -> AnyView {
    let why: Vec<String> = test.reason.map(label).into_iter().chain(test.gateway_status).collect();
    view! {
        <p>
            {t!("test-sms-latest", number = test.isdn.readable(), time = reader().date_time(test.at))} " "
            <Badge state=test.state /> " " <span class="muted">{why.join(" · ")}</span>
        </p>
    }
    .into_any()
}
