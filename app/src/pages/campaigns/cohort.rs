//! What a sales file holds: the preview before sending, and the report afterwards.

use axum::response::{IntoResponse, Redirect};
use domain::{
    cohorts::CohortStatus,
    columns::{ColumnUse, Expected, Purpose},
    ids::{CampaignId, CohortId},
    journeys::LANGUAGE_VARIABLE,
};
use leptos::prelude::*;

use store::{
    Listing, Paging,
    cohorts::{self, Cohort, Rejection},
};

use super::{
    cohorts::{cancel_button, days, has_unsent},
    rehearsal, results,
};
use crate::{
    i18n::reader,
    live::{Fragment, LivePart},
    pages::{
        Live,
        columns::{self, Columns, ColumnsForm},
    },
    ui::{Fact, Notice, Pager, Screen, Table, label},
    web::{Form, Id, Page, Query, Reply, done},
};

pub async fn show(
    page: Page,
    Id((campaign, id)): Id<(CampaignId, CohortId)>,
    Query(paging): Query<Paging>,
) -> Reply {
    let found = store::campaigns::get(&page.db, &page.actor, campaign).await?;
    let cohort = cohorts::get(&page.db, &page.actor, campaign, id).await?;
    let report =
        Live::load(&page, LivePart::CohortReport { campaign, cohort: id, cursor: paging.cursor }).await?;
    page.show(None, || {
        let date = reader().date(cohort.business_date);
        let title = match (found.definition.takes_list(), cohort.dry_run) {
            (true, true) => t!("upload-preview"),
            (true, false) => t!("list"),
            (false, true) => t!("cohort-preview-title", date = date),
            (false, false) => t!("cohort-title", date = date),
        };
        Screen::new(title, report.view()).under(format!("/campaigns/{campaign}"), found.name)
    })
}

pub async fn confirm(
    page: Page,
    Id((campaign, preview)): Id<(CampaignId, CohortId)>,
    Form(form): Form<ColumnsForm>,
) -> Reply {
    let source = cohorts::get(&page.db, &page.actor, campaign, preview).await?.source;
    if let Some(choices) = form.changes(source.layout.as_ref(), &source.choices) {
        let new = cohorts::preview_again(&page.db, &page.actor, campaign, preview, choices).await?;
        return done(format!("/campaigns/{campaign}/cohorts/{new}"), "columns-changed");
    } else if form.only_previews {
        return Ok(Redirect::to(&format!("/campaigns/{campaign}/cohorts/{preview}")).into_response());
    }
    cohorts::confirm(&page.db, &page.actor, campaign, preview).await?;
    let is_list = store::campaigns::get(&page.db, &page.actor, campaign).await?.definition.takes_list();
    done(format!("/campaigns/{campaign}"), if is_list { "saved" } else { "cohort-started" })
}

pub async fn live_part(page: &Page, campaign: CampaignId, id: CohortId, paging: Paging) -> Reply<Fragment> {
    let cohort = cohorts::get(&page.db, &page.actor, campaign, id).await?;
    let rejected = cohorts::rejections(&page.db, &page.actor, campaign, id, &paging).await?;
    let found = store::campaigns::get(&page.db, &page.actor, campaign).await?;
    let results = store::campaigns::results(&page.db, &page.actor, campaign, Some(id)).await?;
    let runs =
        store::runs::list(&page.db, &page.actor, campaign, Some(&[id]), &Paging::default()).await?.items;
    let runs: Vec<_> = runs.iter().collect();
    let one_time = found.definition.takes_list();
    let path = format!("/campaigns/{campaign}/cohorts/{id}");
    page.fragment(|| {
        let journey = found.definition.journey.as_ref();
        let has_results = !cohort.dry_run && cohort.member_count > 0 && found.approval.is_some() && journey.is_none();
        let is_in_journey = journey.is_some() && !cohort.dry_run && found.approval.is_some() && cohort.cancelled_at.is_none() && cohort.member_count > 0;
        let of_list = journey.filter(|_| one_time).into_iter();
        let of_list = of_list.flat_map(|journey| journey.columns().into_iter().chain([LANGUAGE_VARIABLE]));
        let rehearsal = cohort.rehearsal.as_ref().filter(|_| cohort.member_count > 0 && !has_results);
        let another = view! {
            <a class="button" href=format!("/campaigns/{campaign}/upload")>
                {t!("cohort-another-file")}
            </a>
        };
        let verdict = match (cohort.status, &cohort.fault) {
            (_, Some(fault)) => view! {
                <Notice tone="bad" content=reader().language.fault(fault) />
                <div class="actions">{another}</div>
            }
            .into_any(),
            (CohortStatus::Building, _) => view! {
                <p>
                    {t!("cohort-reading", count = cohort.rows_read)} " "
                    <a href=path.clone()>{t!("action-refresh")}</a>
                </p>
                <progress aria-label=label(cohort.status) />
            }
            .into_any(),
            _ => {
                let send =
                    (cohort.member_count > 0 && found.takes_uploads() && cohort.samples.is_some()).then(|| {
                        let text = if one_time {
                            t!("cohort-use-list")
                        } else {
                            t!("cohort-confirm", count = cohort.member_count)
                        };
                        view! { <button class="primary" form=columns::FORM>{text}</button> }.into_any()
                    });
                view! {
                    <p class="figure">{members(&cohort, one_time)}</p>
                    {(cohort.member_count == 0).then(|| view! { <p>{t!("cohort-nobody-new")}</p> })}
                    {cohort.dry_run.then(|| view! { <div class="actions">{send} {another}</div> })}
                }
                .into_any()
            }
        };
        let expected = Expected {
            variables: page.actor.tenant.variables.iter().map(String::as_str).chain(of_list).map(|name| (name.into(), name.into())).collect(),
            ..Expected::new(if one_time { Purpose::List } else { Purpose::Sales }, None)
        };
        let layout = cohort.source.layout.as_ref();
        let lacks_dates = !one_time && !cohort.source.scanned && layout.is_some_and(|layout| layout.columns_of(ColumnUse::SaleDate).next().is_none());
        let editor = Columns { action: &path, layout, choices: &cohort.source.choices, samples: cohort.samples.as_ref(), targets: expected.targets(), own_fields: &[] };
        view! {
            {cohort.source.lacks_online_columns.then(|| view! { <Notice tone="warn" content=t!("cohort-unfiltered") /> })}
            {lacks_dates.then(|| view! { <Notice tone="warn" content=t!("cohort-undated") /> })}
            <section class="card stack">{verdict} {tally(&cohort)} {cancel_button(&cohort, is_in_journey || has_unsent(&runs))}</section>
            {layout.and_then(columns::left_out)}
            {(cohort.dry_run && cohort.status != CohortStatus::Building).then(|| editor.view())}
            {rehearsal.map(|counted| rehearsal::view(counted, &found, &page.actor))}
            {has_results.then(|| results::funnel(&results, one_time))}
            {(!runs.is_empty()).then(|| view! { <section class="card">{days(&runs, one_time)}</section> })}
            {rejected_rows(&rejected, &path)}
            <Pager
                address=&path
                cursor=paging.cursor.as_deref()
                next_cursor=rejected.next_cursor.as_deref()
            />
        }
        .into_any()
    })
}

/// Those on a list have bought nothing.
pub fn members(cohort: &Cohort, one_time: bool) -> String {
    t!(if one_time { "lineage-target" } else { "cohort-members" }, count = cohort.member_count)
}

fn tally(cohort: &Cohort) -> AnyView {
    view! {
        <dl class="facts counts narrow">
            {cohort.source.file_name.clone().map(|name| view! { <Fact name=t!("upload-file") value=name /> })}
            {cohort
                .source
                .scanned
                .then(|| view! { <Fact name=t!("dead-letter-source") value=t!("connection-sales") /> })}
            {cohort
                .source
                .online_rule
                .iter()
                .map(|(column, values)| {
                    view! { <Fact name=column.clone() value=values.join(", ") /> }.into_any()
                })
                .collect_view()} <Fact name=t!("cohort-rows") value=reader().number(cohort.rows_read) />
            {cohort
                .left_out
                .iter()
                .map(|(&reason, &count)| {
                    view! { <Fact name=label(reason) value=reader().number(count) /> }.into_any()
                })
                .collect_view()}
        </dl>
    }
    .into_any()
}

fn rejected_rows(rejected: &Listing<Rejection>, path: &str) -> Option<AnyView> {
    let rows = rejected.items.iter().map(|row| {
        view! {
            <tr>
                <td>{row.line}</td>
                <td>{label(row.reason)}</td>
                <td>
                    <code>{row.value.clone()}</code>
                </td>
            </tr>
        }
    });
    let table = view! {
        <div class="page-head">
            <h2>{t!("rejected-rows")}</h2>
            <a class="button" href=format!("{path}/rejected")>
                {t!("import-download-rejected")}
            </a>
        </div>
        <Table
            headings=&[("rejected-line", ""), ("rejected-reason", ""), ("rejected-value", "")]
            rows=rows.map(IntoAny::into_any)
        />
    };
    (!rejected.items.is_empty()).then(|| table.into_any())
}
