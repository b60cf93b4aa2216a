//! What campaigns and journeys have done, and will do.

use std::collections::BTreeMap;

use app::web::{Query, Reply, Web};
use chrono::NaiveDate;
use domain::{business::Costs, ids::CampaignId, period::Period};
use serde::{Deserialize, Serialize};
use store::{
    Listing,
    calendar::{self, Planned},
    campaign_report, figures,
};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json, whole};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new().routes(routes!(read_campaign_report)).routes(routes!(read_calendar))
}

/// By currency, as text.
pub(super) type Amounts = BTreeMap<String, String>;

pub(super) fn amounts(costs: &Costs) -> Amounts {
    costs.0.iter().map(|(currency, amount)| (currency.clone(), amount.normalize().to_string())).collect()
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = CampaignFigures)]
pub(super) struct Figures {
    /// With the delivered.
    sent: i64,
    delivered: i64,
    failed: i64,
    unknown: i64,
    skipped: i64,
    clicked: i64,
    /// Without the holdout. For CAM2, those who had logged in by the next message.
    converted: i64,
    opted_out: i64,
    parts: i64,
    /// By currency.
    #[schema(value_type = Object)]
    cost: Amounts,
}

impl From<&figures::Figures> for Figures {
    fn from(figures: &figures::Figures) -> Self {
        let figures::Figures {
            sent,
            delivered,
            failed,
            unknown,
            skipped,
            clicked,
            converted,
            opted_out,
            parts,
            ..
        } = *figures;
        Self {
            sent,
            delivered,
            failed,
            unknown,
            skipped,
            clicked,
            converted,
            opted_out,
            parts,
            cost: amounts(&figures.costs),
        }
    }
}

#[derive(Serialize, ToSchema)]
struct Compared {
    #[schema(inline)]
    period: Figures,
    /// As long, and ending the day before.
    #[schema(inline)]
    before: Figures,
}

impl From<&campaign_report::Compared> for Compared {
    fn from(compared: &campaign_report::Compared) -> Self {
        Self { period: (&compared.now).into(), before: (&compared.before).into() }
    }
}

#[derive(Serialize, ToSchema)]
struct CampaignReport {
    from: NaiveDate,
    to: NaiveDate,
    total: Compared,
    days: Vec<ReportedDay>,
    campaigns: Vec<ReportedCampaign>,
}

#[derive(Serialize, ToSchema)]
struct ReportedDay {
    day: NaiveDate,
    #[serde(flatten)]
    figures: Figures,
}

#[derive(Serialize, ToSchema)]
struct ReportedCampaign {
    id: CampaignId,
    name: String,
    total: Compared,
    steps: Vec<ReportedStep>,
}

#[derive(Serialize, ToSchema)]
struct ReportedStep {
    key: String,
    total: Compared,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
struct Chosen {
    /// One campaign or journey. All when absent.
    campaign_id: Option<CampaignId>,
}

/// Read what campaigns and journeys did, by day and by step
#[utoipa::path(get, path = "/reports/campaigns", tag = "reports", params(Period, Chosen), responses((status = OK, body = CampaignReport)))]
async fn read_campaign_report(
    Caller { db, actor }: Caller,
    Query(period): Query<Period>,
    Query(chosen): Query<Chosen>,
) -> Reply<Json<CampaignReport>> {
    let report = campaign_report::read(&db, &actor, &period, chosen.campaign_id).await?;
    let campaigns = report.campaigns.iter().map(|campaign| ReportedCampaign {
        id: campaign.id,
        name: campaign.name.clone(),
        total: (&campaign.total).into(),
        steps: campaign
            .steps
            .iter()
            .map(|(key, step)| ReportedStep { key: key.clone(), total: step.into() })
            .collect(),
    });
    Ok(Json(CampaignReport {
        from: report.from,
        to: report.to,
        total: (&report.total).into(),
        days: report
            .days
            .iter()
            .map(|(&day, figures)| ReportedDay { day, figures: figures.into() })
            .collect(),
        campaigns: campaigns.collect(),
    }))
}

/// List what will go out in the next four weeks
#[utoipa::path(get, path = "/calendar", tag = "reports", responses((status = OK, body = Listing<Planned>)))]
async fn read_calendar(Caller { db, actor }: Caller) -> Reply<Json<Listing<Planned>>> {
    Ok(whole(calendar::read(&db, &actor).await?))
}
