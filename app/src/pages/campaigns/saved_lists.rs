//! Lists that are made from a campaign's results.

use domain::{
    ids::{CampaignId, SavedListId},
    journeys::SavedListInput,
    named::Named,
};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Paging,
    campaigns::{self, Campaign, Listed},
    saved_lists::{self, SavedList},
};

use crate::{
    ui::{CampaignTabs, Confirm, Empty, HiddenField, Input, Once, Screen, Select, Table, label, step_name},
    web::{CheckedBody, Failure, Form, Id, Page, Query, Reply, done},
};

pub async fn show(page: Page, Query(chosen): Query<SavedListInput>) -> Reply {
    render(&page, chosen, None).await
}

pub async fn save(page: Page, CheckedBody(input): CheckedBody<SavedListInput>) -> Reply {
    match saved_lists::save(&page.db, &page.actor, &input).await {
        Ok(_) => done("/saved-lists", "list-saved"),
        Err(error) => render(&page, input.into_typed(), Some(Failure::correctable(error)?)).await,
    }
}

pub async fn delete(page: Page, Id(id): Id<SavedListId>) -> Reply {
    saved_lists::delete(&page.db, &page.actor, id).await?;
    done("/saved-lists", "list-deleted")
}

#[derive(Deserialize)]
pub struct Chosen {
    list: SavedListId,
}

pub async fn use_for(page: Page, Id(id): Id<CampaignId>, Form(chosen): Form<Chosen>) -> Reply {
    store::cohorts::use_saved_list(&page.db, &page.actor, id, chosen.list).await?;
    done(format!("/campaigns/{id}"), "saved")
}

/// For a draft that needs its list.
pub fn choice(campaign: CampaignId, lists: &[SavedList]) -> AnyView {
    if lists.is_empty() {
        return view! { <p><a href="/saved-lists">{t!("saved-list-make")}</a></p> }.into_any();
    }
    let options = lists.iter().map(|list| (list.id.to_string(), list.name.clone())).collect();
    view! {
        <form class="card stack narrow" method="post" action=format!("/campaigns/{campaign}/saved-list")>
            <Select name="list" label=t!("saved-list-instead") options=options value=None hint=t!("saved-list-use-hint") />
            <div class="actions"><button>{t!("cohort-use-list")}</button></div>
            <Once />
        </form>
    }
    .into_any()
}

async fn render(page: &Page, typed: SavedListInput, failure: Option<Failure>) -> Reply {
    let lists = saved_lists::list(&page.db, &page.actor).await?;
    let mut sources =
        campaigns::list(&page.db, &page.actor, Listed::Everything, &Paging::first(Paging::MAX_LIMIT))
            .await?
            .items;
    sources.retain(|campaign| campaign.locked);
    page.show(failure, || {
        let rows = lists.iter().map(|list| {
            view! {
                <tr>
                    <td class="strong">{list.name.clone()}</td>
                    <td>
                        <a href=format!("/campaigns/{}", list.campaign_id)>{list.campaign_name.clone()}</a>
                        <div class="muted">{format!("{} · {}", who_had(list.step.as_deref()), label(list.outcome))}</div>
                    </td>
                    <td>
                        <Confirm action=format!("/saved-lists/{}/delete", list.id) text=t!("action-delete")
                            question=t!("saved-list-delete-question") answer=t!("action-delete-for-good") />
                    </td>
                </tr>
            }
            .into_any()
        });
        let saved = match lists.is_empty() {
            true => view! { <Empty title=t!("saved-lists-empty") next_step=t!("saved-lists-empty-next") /> }.into_any(),
            false => view! { <Table headings=&[("campaign-name", ""), ("saved-list-rule", ""), ("action-delete", "visually-hidden")] rows=rows /> }.into_any(),
        };
        let options = sources.iter().map(|campaign| (campaign.id.to_string(), campaign.name.clone())).collect();
        let chosen = sources.iter().find(|campaign| Some(campaign.id) == typed.campaign_id).or(sources.first());
        let new = chosen.map(|campaign| {
            view! {
                <section class="card stack narrow">
                    <h2>{t!("saved-list-new")}</h2>
                    <form class="filters" method="get" action="/saved-lists" data-filters="">
                        <Select name="campaignId" label=t!("report-campaign") options=options value=Some(campaign.id.to_string()) />
                        <button>{t!("action-show")}</button>
                    </form>
                    {form(page, campaign, typed)}
                </section>
            }
        });
        Screen::new(t!("saved-lists"), view! { <CampaignTabs /> {saved} {new} })
    })
}

fn who_had(key: Option<&str>) -> String {
    key.map_or_else(|| t!("saved-list-any-step"), |key| t!("saved-list-step", step = step_name(key)))
}

fn form(page: &Page, campaign: &Campaign, typed: SavedListInput) -> AnyView {
    let keys =
        campaign.definition.step_keys().into_iter().filter(|_| !campaign.definition.is_one_time()).map(Some);
    let steps = std::iter::once(None)
        .chain(keys)
        .map(|key| (key.unwrap_or_default().to_owned(), who_had(key)))
        .collect();
    let outcomes = saved_lists::outcomes(&page.actor, &campaign.definition).into_iter();
    let outcomes = outcomes.map(|outcome| (outcome.as_str().to_owned(), label(outcome))).collect();
    view! {
        <form class="stack" method="post" action="/saved-lists">
            <HiddenField name="campaignId" value=Some(campaign.id) />
            <Select name="step" label=t!("saved-list-who") options=steps value=typed.step />
            <Select name="outcome" label=t!("saved-list-and") options=outcomes value=typed.outcome />
            <Input name="name" label=t!("campaign-name") value=typed.name required=true />
            <div class="actions"><button class="primary">{t!("action-save")}</button></div>
            <Once />
        </form>
    }
    .into_any()
}
