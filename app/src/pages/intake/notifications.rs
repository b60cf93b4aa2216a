use leptos::prelude::*;
use store::{Paging, notifications};

use crate::{
    ui::{Screen, ago, empty, icon, pager},
    web::{Page, Query, Reply},
};

pub async fn show(page: Page, Query(paging): Query<Paging>) -> Reply {
    let found = notifications::read(&page.db, &page.actor, &paging).await?;
    page.show(None, || {
        let items = found.items.iter().map(|item| {
            let subject = t!(
                "notification-subject",
                reference = item.reference.as_str(),
                opportunity = item.opportunity.as_str()
            );
            view! {
                <li data-kind="inbox">
                    <span class="mark">{icon("inbox")}</span>
                    <div class="what">
                        <a href=format!("/requests/{}", item.request)>{subject}</a>
                    </div>
                    {(!item.is_read).then(|| view! { <span class="new">{t!("lead-new-activity")}</span> })}
                    {ago(item.at)}
                </li>
            }
        });
        let list = if found.items.is_empty() {
            empty(t!("notifications-empty"), t!("notifications-empty-next"))
        } else {
            view! { <ol class="card timeline">{items.collect_view()}</ol> }.into_any()
        };
        Screen::new(
            t!("nav-notifications"),
            view! {
                {list}
                {pager("/notifications", paging.cursor.as_deref(), found.next_cursor.as_deref())}
            },
        )
    })
}
