//! A campaign's results as CSV. Numbers stay masked.

use domain::{
    campaigns::LoginStatus,
    ids::{CampaignId, CohortId, RunId},
};
use store::{Paging, cohorts, runs};

use super::run::Filter;
use crate::web::{Id, Page, Query, Reply, csv_download, csv_time};

fn text(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

pub async fn runs(Page { db, actor, .. }: Page, Id(id): Id<CampaignId>) -> Reply {
    let page = move |paging: Paging| {
        let db = db.clone();
        let actor = actor.clone();
        async move {
            Ok(runs::list(&db, &actor, id, None, &paging).await?.map(|run| {
                let counts = run.counts;
                let logged_in = run.login_counts.get(&LoginStatus::LoggedIn).copied().unwrap_or(0);
                let numbers = [
                    logged_in,
                    counts.target,
                    counts.sent,
                    counts.delivered,
                    counts.failed,
                    counts.unknown,
                    counts.skipped,
                    counts.parts,
                ];
                let start = [run.business_date.to_string(), text(run.day), run.status.to_string()];
                start
                    .into_iter()
                    .chain(numbers.map(|count| count.to_string()))
                    .chain([run.costs.0.values().map(ToString::to_string).collect::<Vec<_>>().join(" + ")])
                    .collect()
            }))
        }
    };
    let first: store::Result<_> = page(Paging::default()).await;
    let headings = [
        "Business date",
        "Day",
        "Status",
        "Logged in",
        "Recipients",
        "Sent",
        "Delivered",
        "Failed",
        "Unknown",
        "Skipped",
        "Parts",
        "Cost",
    ];
    Ok(csv_download("results", &headings, first?, page))
}

pub async fn deliveries(
    Page { db, actor, .. }: Page,
    Id(id): Id<RunId>,
    Query(filter): Query<Filter>,
) -> Reply {
    let page = move |paging: Paging| {
        let db = db.clone();
        let actor = actor.clone();
        let state = filter.state.clone();
        async move {
            Ok(runs::messages(&db, &actor, id, state.as_deref(), &paging).await?.map(|row| {
                let times =
                    [row.attempted_at, row.receipt_at].map(|at| text(at.map(|at| csv_time(at, &actor))));
                [
                    row.id.to_string(),
                    row.masked_isdn,
                    row.state.to_string(),
                    text(row.reason),
                    row.parts.to_string(),
                ]
                .into_iter()
                .chain(times)
                .collect()
            }))
        }
    };
    let first: store::Result<_> = page(Paging::default()).await;
    Ok(csv_download(
        "deliveries",
        &["Id", "Number", "State", "Reason", "Parts", "Time", "Receipt"],
        first?,
        page,
    ))
}

pub async fn rejected_rows(
    Page { db, actor, visitor }: Page,
    Id((campaign, id)): Id<(CampaignId, CohortId)>,
) -> Reply {
    let language = visitor.reader.language;
    let page = move |paging: Paging| {
        let db = db.clone();
        let actor = actor.clone();
        async move {
            Ok(cohorts::rejections(&db, &actor, campaign, id, &paging)
                .await?
                .map(|row| vec![row.line.to_string(), language.label(row.reason), row.value]))
        }
    };
    let first: store::Result<_> = page(Paging::default()).await;
    Ok(csv_download("rejected-rows", &["Line", "Reason", "Value"], first?, page))
}
