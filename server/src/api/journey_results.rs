//! What a journey has done or would do, and the decisions that it waits for.

use app::web::{Id, Reply, Web};
use axum::http::StatusCode;
use chrono::NaiveDate;
use domain::{
    campaigns::ResendOrder,
    cohorts::Rehearsal,
    fault::Code,
    ids::{CampaignId, HoldId},
    journeys::{Group, Lift, Verdict, variant_name},
};
use serde::Serialize;
use store::{
    Listing,
    journeys::{
        self,
        holds::{self, HoldDecision},
        resend,
    },
    once::or_first,
};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    Accepted, Caller, Json,
    campaign_reports::{Amounts, Figures, amounts},
    whole,
};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(read_journey_results))
        .routes(routes!(rehearse_journey))
        .routes(routes!(list_holds))
        .routes(routes!(decide_hold))
        .routes(routes!(order_journey_deliveries))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct JourneyResults {
    /// With the holdout and with second entries, and without the held.
    entered: i64,
    steps: Vec<StepResults>,
    /// These two count each person's first entry.
    treated: Group,
    holdout: Group,
    lift: Lift,
    verdict: Verdict,
    /// By currency, once the verdict is `better`.
    #[schema(value_type = Option<Object>)]
    cost_per_extra_conversion: Option<Amounts>,
    variants: Vec<VariantResults>,
    /// Triggers that let nobody in, counted by reason.
    #[schema(value_type = Object)]
    refused: serde_json::Value,
    /// Why it has paused itself, or why its messages wait.
    #[schema(value_type = Option<String>)]
    error_code: Option<Code>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct StepResults {
    key: String,
    /// People whose next step it is.
    waiting: i64,
    tasks: i64,
    #[schema(value_type = Object)]
    skip_reasons: serde_json::Value,
    #[serde(flatten)]
    figures: Figures,
}

#[derive(Serialize, ToSchema)]
struct VariantResults {
    key: String,
    #[serde(flatten)]
    group: Group,
    clicked: i64,
    /// Against A.
    lift: Option<Lift>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Hold {
    id: HoldId,
    day: NaiveDate,
    people: i64,
    #[schema(value_type = String)]
    error_code: Code,
}

/// Read what a journey has done and caused
#[utoipa::path(get, path = "/journeys/{id}/results", tag = "journeys", params(("id" = CampaignId, Path)), responses((status = OK, body = JourneyResults)))]
async fn read_journey_results(
    Caller { db, actor }: Caller,
    Id(id): Id<CampaignId>,
) -> Reply<Json<JourneyResults>> {
    let results = journeys::results(&db, &actor, id).await?;
    let steps = results.steps.iter().map(|step| StepResults {
        key: step.key.clone(),
        waiting: step.figures.waiting,
        tasks: step.figures.tasks,
        skip_reasons: serde_json::json!(step.figures.skip_reasons),
        figures: (&step.figures).into(),
    });
    let variants = results.variants.iter().enumerate().map(|(index, variant)| VariantResults {
        key: variant_name(index),
        group: variant.figures.measured,
        clicked: variant.figures.clicked,
        lift: variant.lift,
    });
    Ok(Json(JourneyResults {
        entered: results.total.entered,
        steps: steps.collect(),
        treated: results.treated,
        holdout: results.holdout,
        lift: results.lift,
        verdict: results.lift.verdict(),
        cost_per_extra_conversion: results.cost_of_extra_conversion().as_ref().map(amounts),
        variants: variants.collect(),
        refused: serde_json::json!(results.total.refusals),
        error_code: results.pause_fault.as_ref().or(results.faults.first()).map(|fault| fault.code),
    }))
}

/// Replay the last week's triggers, and send nothing
///
/// A list or the sales are rehearsed as a cohort, with `dryRun`.
#[utoipa::path(get, path = "/journeys/{id}/rehearsal", tag = "journeys", params(("id" = CampaignId, Path)), responses((status = OK, body = Rehearsal)))]
async fn rehearse_journey(Caller { db, actor }: Caller, Id(id): Id<CampaignId>) -> Reply<Json<Rehearsal>> {
    Ok(Json(journeys::rehearse(&db, &actor, id).await?))
}

/// List the people who wait for a second person, by day
#[utoipa::path(get, path = "/journeys/{id}/holds", tag = "journeys", params(("id" = CampaignId, Path)), responses((status = OK, body = Listing<Hold>)))]
async fn list_holds(Caller { db, actor }: Caller, Id(id): Id<CampaignId>) -> Reply<Json<Listing<Hold>>> {
    let holds = holds::list(&db, &actor, id).await?.into_iter();
    Ok(whole(holds.map(|hold| Hold {
        id: hold.id,
        day: hold.day,
        people: hold.people,
        error_code: hold.fault.code,
    })))
}

/// Let held people enter, or drop them
#[utoipa::path(
    post, path = "/journeys/{id}/holds/{hold}/{decision}", tag = "journeys",
    params(("id" = CampaignId, Path), ("hold" = HoldId, Path), ("decision" = HoldDecision, Path)),
    responses((status = ACCEPTED, body = Accepted))
)]
async fn decide_hold(
    Caller { db, actor }: Caller,
    Id((id, hold, decision)): Id<(CampaignId, HoldId, HoldDecision)>,
) -> Reply<(StatusCode, Json<Accepted>)> {
    let count = or_first(holds::decide(&db, &actor, id, hold, decision, None).await)?;
    Ok((StatusCode::ACCEPTED, Json(Accepted { count })))
}

/// Send the last three days' failed messages again, or decide on the unknown ones
///
/// The unknown are for admins.
#[utoipa::path(
    post, path = "/journeys/{id}/deliveries/{order}", tag = "journeys",
    params(("id" = CampaignId, Path), ("order" = ResendOrder, Path)),
    responses((status = ACCEPTED, body = Accepted))
)]
async fn order_journey_deliveries(
    Caller { db, actor }: Caller,
    Id((id, order)): Id<(CampaignId, ResendOrder)>,
) -> Reply<(StatusCode, Json<Accepted>)> {
    let count = or_first(resend::order(&db, &actor, id, order, None).await)?;
    Ok((StatusCode::ACCEPTED, Json(Accepted { count })))
}
