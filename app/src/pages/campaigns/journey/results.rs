//! What a journey has caused, in one sentence, and the figures behind that.

use domain::{
    campaigns::CampaignStatus,
    ids::CampaignId,
    journeys::{Group, Journey, Verdict, variant_name},
};
use leptos::prelude::*;
use store::{
    campaign_report,
    conversations::campaign_tests,
    journeys::{self, Results},
};

use super::{decisions, steps, wording};
use crate::{
    i18n::reader,
    live::Fragment,
    pages::campaigns::{campaign::facts, headline},
    ui::{Bar, Fact, Notice, PostButton, Table, cost, label, percent},
    web::{Page, Reply},
};

pub async fn live_part(page: &Page, id: CampaignId) -> Reply<Fragment> {
    let (campaign, journey) = journeys::get(&page.db, &page.actor, id).await?;
    let results = journeys::results(&page.db, &page.actor, id).await?;
    let glance =
        campaign_report::glances(&page.db, &page.actor, std::slice::from_ref(&campaign)).await?.remove(0);
    let tests = campaign_tests::latest(&page.db, &page.actor, id).await?;
    let waiting = decisions::load(page, id).await?;
    page.fragment(|| {
        let has_started = campaign.approval.is_some();
        let tests: Vec<String> = tests.iter().map(|&(state, count)| format!("{}: {count}", label(state))).collect();
        let terms = wording::terms(&journey, &page.actor).into_iter().map(|(name, value)| view! { <Fact name=name value=value /> }.into_any());
        let measured = has_started.then(|| {
            let entered = (t!("figure-entered"), reader().number(results.total.entered), None);
            view! {
                {verdict(&journey, &results, campaign.status)}
                {headline::view(&campaign, &glance, vec![entered])}
                {(results.variants.len() > 1).then(|| variants(&journey, &results))}
            }
        });
        view! {
            {(!tests.is_empty()).then(|| view! { <Notice tone="info" content=t!("campaign-tests", states = tests.join(", ")) /> })}
            {waiting.view(&campaign, &results, &page.actor)}
            {measured}
            <div class="columns">
                <div class="stack">
                    <div class="page-head">
                        <h2>{t!("journey-steps")}</h2>
                        <div class="actions">
                            {decisions::fire_button(&campaign, &journey, &page.actor)}
                            <PostButton action=format!("/campaigns/{id}/test") text=t!("campaign-test") class="small" />
                        </div>
                    </div>
                    {steps::column(page, &campaign, &journey, has_started.then_some(&results))}
                </div>
                <div class="stack">
                    {has_started.then(|| headline::trend(&campaign, &glance))}
                    <section class="card stack"><dl class="facts stacked">{terms.collect_view()}</dl> {facts(&campaign, &page.actor)}</section>
                </div>
            </div>
        }
        .into_any()
    })
}

fn verdict(journey: &Journey, results: &Results, status: CampaignStatus) -> AnyView {
    let still_open = results
        .measured_until
        .filter(|&until| until > reader().now && journey.goal.is_some() && results.treated.size > 0);
    let is_over =
        still_open.is_none() && matches!(status, CampaignStatus::Stopped | CampaignStatus::Completed);
    let [extra, low, high] = results.extra_conversions();
    let number = |count: i64| reader().number(count);
    let (tone, sentence) = match (results.treated.rate(), results.lift.verdict()) {
        _ if journey.goal.is_none() => ("none", t!("verdict-no-goal")),
        (Some(rate), _) if journey.holdout_percent == 0 => {
            ("none", t!("verdict-no-holdout", share = percent(rate)))
        }
        (_, Verdict::TooEarly) if is_over => {
            ("none", t!("verdict-sentence-unclear", low = number(low), high = number(high)))
        }
        (None, _) => ("none", t!("verdict-nobody")),
        _ if results.holdout.size == 0 => ("none", t!("verdict-nobody")),
        (_, Verdict::TooEarly) => {
            ("none", t!("verdict-sentence-too_early", low = number(low), high = number(high)))
        }
        (_, Verdict::Worse) => {
            ("bad", t!("verdict-sentence-worse", count = -extra, low = number(-high), high = number(-low)))
        }
        (_, Verdict::Better) => match results.cost_of_extra_conversion().as_ref().and_then(cost) {
            Some(each) => (
                "good",
                t!(
                    "verdict-sentence-cost",
                    count = extra,
                    low = number(low),
                    high = number(high),
                    cost = each
                ),
            ),
            None => {
                ("good", t!("verdict-sentence-better", count = extra, low = number(low), high = number(high)))
            }
        },
    };
    let groups = [("journey-treated", results.treated), ("journey-holdout", results.holdout)];
    let per_mille = |group: Group| (group.rate().unwrap_or(0.0) * 1000.0).round() as i64;
    let highest = per_mille(results.treated).max(per_mille(results.holdout));
    let bars = groups.into_iter().filter(|(_, group)| group.size > 0 && journey.goal.is_some()).map(|(name, group)| {
        view! {
            <li>
                <span>{t!(name)}</span>
                <Bar value=per_mille(group) of=highest />
                <span class="number">{group.rate().map(percent)}</span>
                <span class="number muted">{t!("count-of", count = group.converted, of = group.size)}</span>
            </li>
        }
    });
    view! {
        <section class="card stack verdict" data-tone=tone aria-label=t!("results")>
            <p class="figure">{sentence}</p>
            <ul class="funnel narrow">{bars.collect_view()}</ul>
            <p class="hint">
                {(results.holdout.size > 0).then(|| t!("verdict-method"))} " "
                {still_open.map(|until| t!("verdict-open-until", date = reader().date(domain::time::date_in(until, reader().zone))))}
            </p>
        </section>
    }
    .into_any()
}

fn variants(journey: &Journey, results: &Results) -> AnyView {
    let has_goal = journey.goal.is_some();
    let rows = results.variants.iter().enumerate().map(|(index, variant)| {
        let figures = &variant.figures;
        let against_a = variant.lift.filter(|_| has_goal).map(|lift| label(lift.verdict()));
        view! {
            <tr>
                <td class="strong">{variant_name(index)}</td>
                <td class="number">{reader().number(figures.measured.size)}</td>
                <td class="number optional">{reader().number(figures.clicked)}</td>
                <td class="number optional">{reader().number(figures.opted_out)}</td>
                <td class="number">{figures.measured.rate().filter(|_| has_goal).map(percent)}</td>
                <td>{against_a}</td>
            </tr>
        }
        .into_any()
    });
    let headings = [
        ("variant", ""),
        ("rehearsal-recipients", "number"),
        ("figure-clicked", "number optional"),
        ("figure-opted-out", "number optional"),
        ("figure-converted", "number"),
        ("variant-against-a", ""),
    ];
    view! { <Table headings=&headings rows=rows /> }.into_any()
}
