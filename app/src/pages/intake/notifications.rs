use leptos::prelude::*;
use store::{Paging, notifications};

use crate::{
    i18n::reader,
    ui::{Ago, Empty, Icon, Pager, Screen},
    web::{Page, Query, Reply},
};

pub async fn show(page: Page, Query(paging): Query<Paging>) -> Reply {
    let found = notifications::read(&page.db, &page.actor, &paging).await?;
    page.show(None, || {
        let items = found.items.iter().map(|item| {
            let subject = reader().language.notification(&item.subject);
            view! {
                <li data-kind="inbox">
                    <span class="mark">
                        <Icon name="inbox" />
                    </span>
                    <div class="what">
                        <a href=item.subject.path()>{subject}</a>
                    </div>
                    {(!item.is_read).then(|| view! { <span class="new">{t!("lead-new-activity")}</span> })}
                    <Ago at=item.subject.at />
                </li>
            }
        });
        let list = if found.items.is_empty() {
            view! { <Empty title=t!("notifications-empty") next_step=t!("notifications-empty-next") /> }
                .into_any()
        } else {
            view! { <ol class="card timeline">{items.collect_view()}</ol> }.into_any()
        };
        Screen::new(
            t!("nav-notifications"),
            view! {
                {list}
                <Pager
                    address="/notifications"
                    cursor=paging.cursor.as_deref()
                    next_cursor=found.next_cursor.as_deref()
                />
            },
        )
    })
}
