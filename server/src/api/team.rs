use domain::period::Period;
use std::collections::BTreeMap;

use app::web::{Query, Reply, Web};
use chrono::NaiveDate;
use serde::Serialize;
use store::team_report::{self, Figures};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new().routes(routes!(read_team_report))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TeamReport {
    from: NaiveDate,
    to: NaiveDate,
    /// Every agent, and everyone else who has a figure.
    items: Vec<AgentReport>,
    /// Always null.
    next_cursor: Option<String>,
    unassigned: WorkFigures,
    sources: Vec<SourceReport>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct AgentReport {
    agent_name: String,
    agent_email: String,
    #[serde(flatten)]
    figures: WorkFigures,
}

#[derive(Serialize, ToSchema)]
struct SourceReport {
    source: Option<String>,
    #[serde(flatten)]
    funnel: Funnel,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct WorkFigures {
    #[serde(flatten)]
    funnel: Funnel,
    /// Logged in the period.
    contacts: i64,
    /// This and the next are as of now.
    overdue_tasks: i64,
    cold_leads: i64,
}

/// Of the leads that were made in the period.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Funnel {
    new_leads: i64,
    contacted: i64,
    average_first_contact_seconds: Option<i64>,
    /// How many are in each stage now, by its key.
    stages: BTreeMap<String, i64>,
}

impl From<Figures> for Funnel {
    fn from(figures: Figures) -> Self {
        Self {
            new_leads: figures.new_leads(),
            contacted: figures.contacted,
            average_first_contact_seconds: figures.average_first_contact_seconds(),
            stages: figures.stages,
        }
    }
}

impl From<Figures> for WorkFigures {
    fn from(figures: Figures) -> Self {
        Self {
            contacts: figures.contacts,
            overdue_tasks: figures.overdue_tasks,
            cold_leads: figures.cold_leads,
            funnel: figures.into(),
        }
    }
}

/// Read the team's figures for a period
///
/// For managers and admins.
#[utoipa::path(get, path = "/reports/team", tag = "work", params(Period), responses((status = OK, body = TeamReport)))]
async fn read_team_report(
    Caller { db, actor }: Caller,
    Query(period): Query<Period>,
) -> Reply<Json<TeamReport>> {
    let report = team_report::read(&db, &actor, &period).await?;
    let agents = report.agents.into_iter();
    let sources = report.sources.into_iter();
    Ok(Json(TeamReport {
        from: report.from,
        to: report.to,
        items: agents
            .map(|agent| AgentReport {
                agent_name: agent.name,
                agent_email: agent.email,
                figures: agent.figures.into(),
            })
            .collect(),
        next_cursor: None,
        unassigned: report.unassigned.into(),
        sources: sources
            .map(|(source, figures)| SourceReport {
                source: Some(source).filter(|name| !name.is_empty()),
                funnel: figures.into(),
            })
            .collect(),
    }))
}
