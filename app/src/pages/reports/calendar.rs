//! What will go out, week by week.

use chrono::{Datelike, TimeDelta};
use domain::{campaigns::CampaignStatus, time::date_in};
use leptos::prelude::*;
use store::calendar::{self, Planned};

use crate::{
    i18n::reader,
    ui::{Badge, CampaignTabs, Empty, Screen, step_name},
    web::{Page, Reply},
};

pub async fn show(page: Page) -> Reply {
    let planned = calendar::read(&page.db, &page.actor).await?;
    page.show(None, || {
        let today = date_in(page.actor.now, page.actor.tenant.zone);
        let monday = today - TimeDelta::days(today.weekday().num_days_from_monday().into());
        let weeks = planned.last().map_or(0, |last| (last.day - monday).num_days() / 7 + 1);
        let days = monday.iter_days().take(weeks as usize * 7).map(|day| {
            let own: Vec<AnyView> = planned.iter().filter(|planned| planned.day == day).map(entry).collect();
            let is_blank = own.is_empty();
            view! {
                <li class:blank=is_blank class:past={day < today} aria-current=(day == today).then_some("date")>
                    <h2>{t!(&format!("weekday-{}", day.weekday().number_from_monday()))} " " <span class="muted nowrap">{reader().date(day)}</span></h2>
                    {own}
                </li>
            }
        });
        let body = match planned.is_empty() {
            true => view! { <Empty title=t!("coming-runs-none") next_step=t!("calendar-hint") /> }.into_any(),
            false => view! { <ol class="calendar">{days.collect_view()}</ol> <p class="hint">{t!("calendar-hint")}</p> }.into_any(),
        };
        Screen::new(t!("nav-calendar"), view! { <CampaignTabs /> {body} })
    })
}

fn entry(planned: &Planned) -> AnyView {
    let count = t!("rehearsal-at-most", value = reader().number(planned.recipients));
    let detail =
        planned.step.as_deref().map_or(count.clone(), |step| format!("{} · {count}", step_name(step)));
    view! {
        <a href=format!("/campaigns/{}", planned.campaign_id)>
            <span class="strong">{planned.campaign_name.clone()}</span> <span>{detail}</span>
            {planned.is_paused.then(|| view! { <Badge state=CampaignStatus::Paused /> })}
        </a>
    }
    .into_any()
}
