use domain::ids::OpportunityId;
use leptos::prelude::*;
use store::{
    Paging,
    intake::opportunities::{self, Opportunity, OpportunityInput},
};

use crate::{
    i18n::reader,
    ui::{Input, Screen, TextArea, confirm, empty, pager},
    web::{Failure, Form, Id, Page, Query, Reply, done},
};

pub async fn show(page: Page, Query(paging): Query<Paging>) -> Reply {
    render(&page, &paging, OpportunityInput::default(), None).await
}

pub async fn create(page: Page, Form(input): Form<OpportunityInput>) -> Reply {
    match opportunities::create(&page.db, &page.actor, &input).await {
        Ok(_) => done("/opportunities", "opportunity-created"),
        Err(error) => render(&page, &Paging::default(), input, Some(Failure::mendable(error)?)).await,
    }
}

pub async fn withdraw(page: Page, Id(id): Id<OpportunityId>) -> Reply {
    opportunities::withdraw(&page.db, &page.actor, id).await?;
    done("/opportunities", "opportunity-withdrawn")
}

async fn render(page: &Page, paging: &Paging, typed: OpportunityInput, failure: Option<Failure>) -> Reply {
    let found = opportunities::list(&page.db, &page.actor, paging).await?;
    let site = &page.visitor.site;
    page.show(failure, || {
        let list = if found.items.is_empty() {
            empty(t!("opportunities-empty"), t!("opportunities-empty-next"))
        } else {
            view! {
                <ul class="card causes">
                    {found.items.iter().map(|opportunity| item(opportunity, site)).collect_view()}
                </ul>
            }
            .into_any()
        };
        let body = view! {
            <div class="columns">
                <div class="stack">
                    {list} {pager("/opportunities", paging.cursor.as_deref(), found.next_cursor.as_deref())}
                </div>
                <form class="card stack" method="post" action="/opportunities">
                    <h2>{t!("opportunity-new")}</h2>
                    <Input name="title" label=t!("opportunity-title") value=typed.title required=true />
                    <TextArea
                        name="description"
                        label=t!("opportunity-description")
                        value=typed.description.unwrap_or_default()
                    />
                    <div class="actions">
                        <button class="primary">{t!("opportunity-create")}</button>
                    </div>
                </form>
            </div>
        };
        Screen::new(t!("nav-opportunities"), body)
    })
}

fn item(opportunity: &Opportunity, site: &str) -> AnyView {
    let id = opportunity.id;
    let (status, action) = match opportunity.withdrawn_at {
        Some(at) => (t!("opportunity-withdrawn", time = reader().date_time(at)).into_any(), None),
        None => (
            view! { <a href=format!("{site}/interest/{id}")>{t!("opportunity-form")}</a> }.into_any(),
            Some(confirm(
                format!("/opportunities/{id}/withdraw"),
                t!("opportunity-withdraw"),
                t!("opportunity-withdraw-question"),
                t!("opportunity-withdraw-answer"),
            )),
        ),
    };
    view! {
        <li>
            <div>
                <strong>{opportunity.title.clone()}</strong>
                <p class="muted">{opportunity.description.clone()}</p>
                <p>
                    <a href=format!("/requests?opportunity={id}")>
                        {t!("opportunity-requests", count = opportunity.requests)}
                    </a>
                    " · "
                    {status}
                </p>
            </div>
            {action}
        </li>
    }
    .into_any()
}
