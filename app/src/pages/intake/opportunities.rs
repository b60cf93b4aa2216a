use domain::{ids::OpportunityId, intake::OpportunityInput};
use leptos::prelude::*;
use store::{
    Paging,
    intake::opportunities::{self, Opportunity},
};

use crate::{
    i18n::reader,
    ui::{Confirm, Empty, Input, Once, Pager, Screen, TextArea},
    web::{CheckedBody, Failure, Id, Page, Query, Reply, done},
};

pub async fn show(page: Page, Query(paging): Query<Paging>) -> Reply {
    render(&page, &paging, OpportunityInput::default(), None).await
}

pub async fn create(page: Page, CheckedBody(input): CheckedBody<OpportunityInput>) -> Reply {
    match opportunities::create(&page.db, &page.actor, &input).await {
        Ok(_) => done("/opportunities", "opportunity-created"),
        Err(error) => {
            render(&page, &Paging::default(), input.into_typed(), Some(Failure::correctable(error)?)).await
        }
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
            view! { <Empty title=t!("opportunities-empty") next_step=t!("opportunities-empty-next") /> }
                .into_any()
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
                    {list}
                    <Pager
                        address="/opportunities"
                        cursor=paging.cursor.as_deref()
                        next_cursor=found.next_cursor.as_deref()
                    />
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
                    <Once />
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
            Some(
                view! {
                    <Confirm
                        action=format!("/opportunities/{id}/withdraw")
                        text=t!("opportunity-withdraw")
                        question=t!("opportunity-withdraw-question")
                        answer=t!("opportunity-withdraw-answer")
                    />
                }
                .into_any(),
            ),
        ),
    };
    view! {
        <li>
            <div>
                <strong>{opportunity.title.clone()}</strong>
                <p class="muted">{opportunity.description.clone()}</p>
                <p>
                    <a href=format!(
                        "/requests?opportunity={id}",
                    )>{t!("opportunity-requests", count = opportunity.requests)}</a>
                    " · "
                    {status}
                </p>
            </div>
            {action}
        </li>
    }
    .into_any()
}
