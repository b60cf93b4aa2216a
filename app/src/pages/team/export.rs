//! The report as CSV: a row for each agent, then one for each source.

use domain::period::Period;
use store::{
    Listing,
    team_report::{self, Figures},
};

use crate::{
    i18n::Language,
    web::{Page, Query, Reply, csv_download},
};

const HEADINGS: [&str; 9] = [
    "From",
    "To",
    "By",
    "Name",
    "New leads",
    "Contacted",
    "Minutes to first contact",
    "Contacts",
    "Overdue tasks",
];

pub async fn export(page: Page, Query(period): Query<Period>) -> Reply {
    let report = team_report::read(&page.db, &page.actor, &period).await?;
    let stages = &page.actor.tenant.stages.0;
    let stage_names: Vec<String> =
        stages.iter().map(|stage| format!("Stage: {}", Language::default().stage(stage))).collect();
    let headings: Vec<&str> =
        HEADINGS.into_iter().chain(["Cold leads"]).chain(stage_names.iter().map(String::as_str)).collect();
    let row = |by: &str, name: &str, figures: &Figures| -> Vec<String> {
        let minutes = figures.average_first_contact_seconds().map(|seconds| (seconds + 30) / 60);
        let work = [figures.contacts, figures.overdue_tasks, figures.cold_leads]
            .map(|count| (by == "agent").then_some(count));
        let funnel = stages.iter().map(|stage| Some(figures.stages.get(&stage.key).copied().unwrap_or(0)));
        let numbers = [Some(figures.new_leads()), Some(figures.contacted), minutes]
            .into_iter()
            .chain(work)
            .chain(funnel);
        let start = [report.from.to_string(), report.to.to_string(), by.to_owned(), name.to_owned()];
        start
            .into_iter()
            .chain(numbers.map(|number| number.map(|number| number.to_string()).unwrap_or_default()))
            .collect()
    };
    let agents = report.agents.iter().map(|agent| row("agent", &agent.name, &agent.figures));
    let sources = report.sources.iter().map(|(source, figures)| row("source", source, figures));
    let items = agents.chain([row("agent", "Unassigned", &report.unassigned)]).chain(sources).collect();
    Ok(csv_download("team", &headings, Listing { items, next_cursor: None }, |_| std::future::pending()))
}
