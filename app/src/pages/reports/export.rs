//! The report as CSV: a row for each day, or for each step in each of the two periods.

use chrono::TimeDelta;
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
    let mut items = Vec::new();
    let (name, start): (&str, &[&str]) = if rows.by.as_deref() == Some("step") {
        for campaign in &report.campaigns {
            for (key, step) in &campaign.steps {
                for (from, to, figures) in [
                    (report.from, report.to, &step.now),
                    (report.before_from, report.from - TimeDelta::days(1), &step.before),
                ] {
                    items.push(row(
                        vec![from.to_string(), to.to_string(), campaign.name.clone(), key.clone()],
                        figures,
                    ));
                }
            }
        }
        ("report-by-step", &["From", "To", "Campaign", "Step"])
    } else {
        items.extend(report.days.iter().map(|(day, figures)| row(vec![day.to_string()], figures)));
        ("report-by-day", &["Day"])
    };
    Ok(csv_download(name, &[start, &FIGURES].concat(), Listing { items, next_cursor: None }, |_| {
        std::future::pending()
    }))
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
