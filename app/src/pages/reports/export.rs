//! The report as CSV: a row for each day, or for each step with the period before beside it.

use domain::period::Period;
use serde::Deserialize;
use store::{Listing, campaign_report, figures::Figures};

use super::Chosen;
use crate::web::{Page, Query, Reply, csv_download};

const FIGURES: [&str; 11] = [
    "Sent",
    "Delivered",
    "Clicked",
    "Converted",
    "Opted out",
    "Failed",
    "Unknown",
    "Skipped",
    "Parts",
    "Cost",
    "Currency",
];

#[derive(Deserialize)]
pub struct Rows {
    by: Option<String>,
}

pub(super) async fn download(
    page: Page,
    Query(period): Query<Period>,
    Query(chosen): Query<Chosen>,
    Query(rows): Query<Rows>,
) -> Reply {
    let report = campaign_report::read(&page.db, &page.actor, &period, chosen.id()).await?;
    let before = FIGURES.map(|heading| format!("{heading} before"));
    let (name, headings, items) = if rows.by.as_deref() == Some("step") {
        let steps = report.campaigns.iter().flat_map(|campaign| {
            campaign.steps.iter().map(|(key, step)| {
                row(row(vec![campaign.name.clone(), key.clone()], &step.now), &step.before)
            })
        });
        (
            "report-by-step",
            [&["Campaign", "Step"][..], &FIGURES, &before.each_ref().map(String::as_str)].concat(),
            steps.collect(),
        )
    } else {
        let days = report.days.iter().map(|(day, figures)| row(vec![day.to_string()], figures));
        ("report-by-day", [&["Day"][..], &FIGURES].concat(), days.collect())
    };
    Ok(csv_download(name, &headings, Listing { items, next_cursor: None }, |_| std::future::pending()))
}

fn row(start: Vec<String>, figures: &Figures) -> Vec<String> {
    let Figures { sent, delivered, clicked, converted, opted_out, failed, unknown, skipped, parts, .. } =
        *figures;
    let counts = [sent, delivered, clicked, converted, opted_out, failed, unknown, skipped, parts]
        .map(|count| count.to_string());
    let (currencies, amounts): (Vec<&str>, Vec<String>) = figures
        .costs
        .0
        .iter()
        .map(|(currency, amount)| (currency.as_str(), amount.normalize().to_string()))
        .unzip();
    start.into_iter().chain(counts).chain([amounts.join(" + "), currencies.join(" + ")]).collect()
}
