use domain::{ids::NotificationId, notifications::NotificationKind};
use leptos::prelude::*;
use store::{
    Paging,
    intake::{self, Request},
    notifications::{self, Notification},
};

use super::request::answers;
use crate::{
    i18n::reader,
    live::{Fragment, LivePart},
    pages::Live,
    ui::{Ago, Empty, Icon, Pager, Screen},
    web::{Page, Query, Reply},
};

pub async fn show(page: Page, Query(paging): Query<Paging>) -> Reply {
    let found = notifications::read(&page.db, &page.actor, &paging).await?.items;
    let unread = found.iter().filter(|item| !item.is_read).map(|item| item.id).collect();
    let list = Live::load(
        &page,
        LivePart::Notifications { unread, newest: found.first().map(|item| item.id), cursor: paging.cursor },
    )
    .await?;
    page.show(None, || Screen::new(t!("nav-notifications"), list.view()))
}

/// Reading marks them as read, so what counts as new is what was so when the page was opened.
pub async fn live_part(
    page: &Page,
    unread: &[NotificationId],
    newest: Option<NotificationId>,
    cursor: Option<String>,
) -> Reply<Fragment> {
    let paging = Paging::at(None, cursor);
    let mut found = notifications::read(&page.db, &page.actor, &paging).await?;
    for item in &mut found.items {
        item.is_read = !unread.contains(&item.id) && Some(item.id) <= newest;
    }
    let subjects: Vec<_> = found.items.iter().map(|item| item.subject.id).collect();
    let requests = match page.actor.role.may(domain::access::Permission::WorkLeads) {
        true => intake::get_all(&page.db, &page.actor, &subjects).await?,
        false => Vec::new(),
    };
    page.fragment(|| { let items = found.items.iter().map(|shown| {
            item(shown, requests.iter().find(|request| request.id.0 == shown.subject.id && request.erased_at.is_none()))
        });
        let list = match found.items.is_empty() {
            true => view! { <Empty title=t!("notifications-empty") next_step=t!("notifications-empty-next") /> }.into_any(),
            false => view! { <ol class="card timeline notifications">{items.collect_view()}</ol> }.into_any(),
        };
        view! {
            {list}
            <Pager address="/notifications" cursor=paging.cursor.as_deref() next_cursor=found.next_cursor.as_deref() />
        }
        .into_any()
    })
}

/// One about a request has the person and their question, which no e-mail has.
fn item(Notification { subject, is_read, .. }: &Notification, request: Option<&Request>) -> AnyView {
    let text = match request.and_then(|request| request.name.clone()) {
        Some(name) => {
            t!(&format!("notification-{}-named", subject.kind), name = name, detail = subject.detail.as_str())
        }
        None => reader().language.notification(subject),
    };
    let question = request.map(|request| {
        view! {
            {request.message.clone().map(|text| view! { <p class="note latest">{text}</p> })}
            {request.is_waiting().then(|| view! { <div class="actions note answers">{answers(request, "/notifications")}</div> })}
        }
    });
    let drawing = match subject.kind {
        NotificationKind::TaskReminder => "clock",
        NotificationKind::Reply => "chat",
        NotificationKind::MessageNotSent => "warning",
        _ => "inbox",
    };
    view! {
        <li data-kind="inbox">
            <span class="mark"><Icon name=drawing /></span>
            <div class="what"><a href=subject.path()>{text}</a> {question}</div>
            {(!is_read).then(|| view! { <span class="new">{t!("lead-new-activity")}</span> })}
            <Ago at=subject.at />
        </li>
    }
    .into_any()
}
