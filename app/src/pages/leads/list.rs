//! The lead list, with its saved filters.

use domain::{access::Permission, ids::SavedFilterId, input::Checked, text};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Listing, Paging,
    leads::{self, BulkInput, Count, LeadFilter, LeadStatusFilter},
    saved_filters::{self, SavedFilter, SavedFilterInput},
};

use super::{bulk_bar, list_filters, list_place::ListPlace, list_rows};
use crate::{
    ui::{Confirm, Empty, HiddenField, Input, Notice, Pager, PostButton, Screen},
    web::{CheckedBody, Failure, Form, Id, Page, Query, Reply, done, query_string},
};

#[derive(Deserialize)]
pub struct FilterName {
    name: Option<String>,
}

pub async fn show(page: Page, Query(filter): Query<LeadFilter>, Query(paging): Query<Paging>) -> Reply {
    render(&page, as_shown(&filter), &paging, &BulkInput::default(), None).await
}

pub async fn change_many(
    page: Page,
    Query(filter): Query<LeadFilter>,
    Query(paging): Query<Paging>,
    CheckedBody(mut input): CheckedBody<BulkInput>,
) -> Reply {
    let filter = as_shown(&filter);
    bulk_bar::require_lost_reason(&mut input);
    match leads::bulk(&page.db, &page.actor, &filter, &input).await {
        Ok(count) => done(
            format!("/leads?{}&count={count}", query_string(&filter)),
            bulk_bar::message(&input.into_typed()),
        ),
        Err(error) => {
            render(&page, filter, &paging, &input.into_typed(), Some(Failure::correctable(error)?)).await
        }
    }
}

pub async fn save_filter(
    page: Page,
    Query(filter): Query<LeadFilter>,
    Form(FilterName { name }): Form<FilterName>,
) -> Reply {
    let filter = as_shown(&filter);
    let input = SavedFilterInput { name: text::present(name.as_deref()), filter: filter.clone() };
    match saved_filters::save(&page.db, &page.actor, &Checked::new(input)).await {
        Ok(_) => done(format!("/leads?{}", query_string(&filter)), "saved"),
        Err(error) => {
            render(
                &page,
                filter,
                &Paging::default(),
                &BulkInput::default(),
                Some(Failure::correctable(error)?),
            )
            .await
        }
    }
}

pub async fn delete_filter(page: Page, Id(id): Id<SavedFilterId>) -> Reply {
    saved_filters::delete(&page.db, &page.actor, id).await?;
    done(&page.visitor.back, "filter-deleted")
}

/// The page starts with the active leads.
fn as_shown(filter: &LeadFilter) -> LeadFilter {
    let filter = filter.tidied();
    LeadFilter { status: filter.status.or(Some(LeadStatusFilter::Active.to_string())), ..filter }
}

async fn render(
    page: &Page,
    filter: LeadFilter,
    paging: &Paging,
    typed: &BulkInput,
    failure: Option<Failure>,
) -> Reply {
    let Page { db, actor, .. } = page;
    let read = async {
        Ok((leads::list(db, actor, &filter, paging).await?, leads::count(db, actor, &filter).await?))
    };
    let (found, count, failure) = match read.await {
        Ok((found, count)) => (found, count, failure),
        Err(error) => (
            Listing { items: Vec::new(), next_cursor: None },
            Count::Exactly(0),
            Some(Failure::correctable(error)?),
        ),
    };
    let cards = leads::cards(db, found.items).await?;
    let agents = leads::agents(db, actor).await?;
    let saved = saved_filters::list(db, actor).await?;
    let query = query_string(&filter);
    let is_narrowed = LeadFilter { sort: None, ..filter.clone() } != as_shown(&LeadFilter::default());
    page.show(failure, || {
        let filters = list_filters::form(&filter, &agents, actor);
        let results = match (cards.is_empty(), is_narrowed) {
            (true, true) => {
                let show_all = view! { <a href="/leads?status=all">{t!("leads-show-all")}</a> };
                view! { <Empty title=t!("leads-no-match") next_step=show_all /> }.into_any()
            }
            (true, false) => view! { <Empty title=t!("leads-empty") next_step=t!("leads-empty-next") /> }.into_any(),
            (false, _) => view! {
                <form class="selectable" method="post" action=format!("/leads?{query}&{}", query_string([("cursor", &paging.cursor)]))>
                    {list_rows::table(&cards, actor, &ListPlace { list: Some(query.clone()) }, typed)}
                    {bulk_bar::view(actor, &agents, count, typed)}
                </form>
            }
            .into_any(),
        };
        let may_share = actor.role.may(Permission::ManageLeads) && filter.agent.as_deref() == Some("none") && !cards.is_empty();
        let body = view! {
            {filters}
            <div id="results" class="stack">
                {list_filters::unlisted(&filter).map(|text| {
                    view! { <Notice tone="info" content=view! { <p>{text} " " <a href="/leads">{t!("leads-show-all")}</a></p> } /> }
                })}
                <div class="page-head">
                    <div class="actions"><p class="strong" role="status">{bulk_bar::counted(count)}</p> {saved_links(&saved, &filter)}</div>
                    <div class="actions">
                        {may_share.then(|| share_out(&query))}
                        {is_narrowed.then(|| keep_or_forget(&saved, &filter, &query))}
                        <a class="button" href=format!("/leads/export?{query}")>{t!("action-export")}</a>
                    </div>
                </div>
                {results}
                <Pager address=format!("/leads?{query}") cursor=paging.cursor.as_deref() next_cursor=found.next_cursor.as_deref() />
            </div>
        };
        Screen::new(t!("nav-leads"), body).actions(view! {
            <a class="button" href="/leads/duplicates">{t!("duplicates")}</a>
            <a class="button" href="/leads/import">{t!("import")}</a>
            <a class="button primary" href="/leads/new">{t!("lead-new")}</a>
        })
    })
}

fn saved_links(saved: &[SavedFilter], shown: &LeadFilter) -> AnyView {
    let link = |SavedFilter { name, filter, .. }: &SavedFilter| {
        let href = format!("/leads?{}", query_string(filter));
        view! { <a class="chip" href=href aria-current=(filter == shown).then_some("true")>{name.clone()}</a> }
    };
    saved.iter().map(link).collect_view().into_any()
}

fn keep_or_forget(saved: &[SavedFilter], shown: &LeadFilter, query: &str) -> AnyView {
    match saved.iter().find(|saved| saved.filter == *shown) {
        Some(saved) => view! { <PostButton action=format!("/saved-filters/{}/delete", saved.id) text=t!("filter-delete") /> }.into_any(),
        None => {
            let name = view! { <Input name="name" label=t!("filter-name") required=true /> };
            view! { <Confirm action=format!("/saved-filters?{query}") text=t!("filter-save") question=name answer=t!("action-save") /> }.into_any()
        }
    }
}

fn share_out(query: &str) -> AnyView {
    let question = view! {
        <p>{t!("leads-share-question")}</p>
        <HiddenField name="action" value=Some("share") />
        <HiddenField name="all" value=Some(true) />
    };
    view! { <Confirm action=format!("/leads?{query}") text=t!("bulk-share") question=question answer=t!("action-confirm") /> }.into_any()
}
