//! The report by agent and by source.

use leptos::prelude::*;
use store::{
    Actor,
    team_report::{Figures, TeamReport},
};

use super::links::{Links, Whose};
use crate::{i18n::reader, ui::Table};

/// The CSV has them all.
const SOURCES_SHOWN: usize = 20;
const WORK_COLUMNS: [(&str, &str); 7] = [
    ("lead-agent", ""),
    ("team-new-leads", "number"),
    ("team-not-contacted", "number"),
    ("team-first-contact", "number"),
    ("team-contacts", "number"),
    ("team-overdue", "number"),
    ("team-cold", "number"),
];

struct Line<'a> {
    name: String,
    links: Links<'a>,
    figures: &'a Figures,
}

pub fn waited(figures: &Figures) -> String {
    figures
        .average_first_contact_seconds()
        .map_or_else(|| "—".to_owned(), |seconds| reader().duration(seconds))
}

pub fn all(report: &TeamReport, actor: &Actor) -> AnyView {
    let line = |name: String, whose, figures| Line { name, links: Links { report, whose }, figures };
    let agents = report
        .agents
        .iter()
        .map(|agent| line(agent.name.clone(), Whose::Agent(&agent.email), &agent.figures));
    let unassigned = (report.unassigned != Figures::default())
        .then(|| line(t!("lead-unassigned"), Whose::Agent("none"), &report.unassigned));
    let agents: Vec<Line<'_>> = agents.chain(unassigned).collect();
    let sources = report.sources.iter().take(SOURCES_SHOWN).map(|(source, figures)| match source.as_str() {
        "" => line(t!("team-no-source"), Whose::Source("none"), figures),
        source => line(source.to_owned(), Whose::Source(source), figures),
    });
    let sources: Vec<Line<'_>> = sources.collect();
    view! {
        <h2>{t!("team-by-agent")}</h2>
        <Table headings=&WORK_COLUMNS rows=agents.iter().map(work) />
        <h2>{t!("team-funnel-by-agent")}</h2>
        {funnel(t!("lead-agent"), &agents, actor)}
        <h2>{t!("team-funnel-by-source")}</h2>
        {funnel(t!("lead-source"), &sources, actor)}
        {(report.sources.len() > SOURCES_SHOWN).then(|| view! { <p class="hint">{t!("team-more-sources")}</p> })}
    }
    .into_any()
}

fn cell(count: i64, href: String) -> AnyView {
    match count {
        0 => view! { <td class="number muted">"0"</td> }.into_any(),
        _ => view! { <td class="number"><a href=href>{reader().number(count)}</a></td> }.into_any(),
    }
}

fn work(Line { name, links, figures }: &Line<'_>) -> AnyView {
    view! {
        <tr>
            <td class="strong">{name.clone()}</td>
            {cell(figures.new_leads(), links.new_leads())}
            {cell(figures.new_leads() - figures.contacted, links.not_contacted())}
            <td class="number nowrap"><a href=links.contacted()>{waited(figures)}</a></td>
            {cell(figures.contacts, links.contacts())}
            {cell(figures.overdue_tasks, links.overdue())}
            {cell(figures.cold_leads, links.cold())}
        </tr>
    }
    .into_any()
}

fn funnel(first_heading: String, lines: &[Line<'_>], actor: &Actor) -> AnyView {
    let stages = &actor.tenant.stages.0;
    let headings =
        stages.iter().map(|stage| view! { <th class="number">{reader().language.stage(stage)}</th> });
    let rows = lines.iter().map(|Line { name, links, figures }| {
        let counts = stages.iter().map(|stage| cell(figures.stages.get(&stage.key).copied().unwrap_or(0), links.in_stage(&stage.key)));
        view! { <tr><td class="strong">{name.clone()}</td> {cell(figures.new_leads(), links.new_leads())} {counts.collect_view()}</tr> }
    });
    view! {
        <div class="card table" tabindex="0">
            <table>
                <thead><tr><th>{first_heading}</th> <th class="number">{t!("team-new-leads")}</th> {headings.collect_view()}</tr></thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}
