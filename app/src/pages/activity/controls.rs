//! The page and its forms: starting a replay, and barring a tenant.

use domain::{
    activity::ReplayInput,
    ids::{ReplayId, TenantId},
};
use leptos::prelude::*;
use store::{Error, Tenant, access::tenants, activity::replays};

use crate::{
    live::LivePart,
    pages::Live,
    ui::{Confirm, Input, Once, PostButton, Screen, Select},
    web::{Failure, Form, Id, Page, Reply, done},
};

pub async fn show(page: Page) -> Reply {
    render(&page, ReplayInput::default(), None).await
}

pub async fn start_replay(page: Page, Form(input): Form<ReplayInput>) -> Reply {
    match replays::start(&page.db, Some(&page.actor), &page.visitor.web.contract, &input).await {
        Ok(_) => done("/activity", "replay-started"),
        Err(error) => render(&page, input, Some(Failure::correctable(error)?)).await,
    }
}

pub async fn cancel_replay(page: Page, Id(id): Id<ReplayId>) -> Reply {
    replays::cancel(&page.db, &page.actor, id).await?;
    done("/activity", "replay-cancelled")
}

pub async fn admit_or_bar(page: Page, Id((tenant, action)): Id<(String, String)>) -> Reply {
    let receives = ["bar", "admit"].iter().position(|&known| known == action).ok_or(Error::NotFound)? == 1;
    tenants::set_receives_activity(&page.db, &page.actor, &TenantId(tenant), receives).await?;
    done("/activity", "saved")
}

async fn render(page: &Page, typed: ReplayInput, failure: Option<Failure>) -> Reply {
    let consumer = Live::load(page, LivePart::Activity).await?;
    let tenants = tenants::list(&page.db, &page.actor).await?;
    let web = &page.visitor.web;
    page.show(failure, || {
        let topics = web.contract.topics().map(|topic| (topic.to_owned(), topic.to_owned()));
        let topics = [(String::new(), t!("replay-every-topic"))].into_iter().chain(topics).collect();
        let replay = web.has_kafka.then(|| {
            view! {
                <form class="card stack" method="post" action="/activity">
                    <h2>{t!("replay")}</h2>
                    <p class="hint">{t!("replay-hint")}</p>
                    <Input name="from" kind="datetime-local" label=t!("replay-time") value=typed.from />
                    <Input name="offset" kind="number" label=t!("replay-offset") value=typed.offset />
                    <Select name="topic" label=t!("dead-letter-topic") options=topics value=typed.topic />
                    <Input
                        name="partition"
                        kind="number"
                        label=t!("activity-partition")
                        placeholder=t!("replay-every-partition")
                        value=typed.partition
                    />
                    <div class="actions">
                        <button class="primary">{t!("replay-start")}</button>
                    </div>
                    <Once />
                </form>
            }
        });
        let body = view! {
            <div class="columns">
                <div class="stack">{consumer.view()}</div>
                <div class="stack">
                    {replay} <section class="card stack">
                        <h2>{t!("activity-tenants")}</h2>
                        <p class="hint">{t!("activity-tenants-hint")}</p>
                        {tenants.iter().map(tenant).collect_view()}
                    </section>
                </div>
            </div>
        };
        Screen::new(t!("nav-activity"), body)
    })
}

fn tenant(tenant: &Tenant) -> AnyView {
    let path = |action: &str| format!("/activity/tenants/{}/{action}", tenant.id);
    let switch = if tenant.receives_activity {
        view! {
            <Confirm
                action=path("bar")
                text=t!("activity-bar")
                question=t!("activity-bar-question", company = tenant.name.as_str())
                answer=t!("activity-bar-answer")
            />
        }
        .into_any()
    } else {
        view! { <PostButton action=path("admit") text=t!("activity-admit") class="primary" /> }.into_any()
    };
    view! {
        <div class="page-head">
            <strong>{tenant.name.clone()}</strong>
            {switch}
        </div>
    }
    .into_any()
}
