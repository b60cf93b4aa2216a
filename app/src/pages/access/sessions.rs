//! Where someone is signed in.

use domain::ids::SessionId;
use leptos::prelude::*;
use store::{
    Actor,
    access::sessions::{self, OpenSession},
};

use crate::{
    i18n::reader,
    ui::PostButton,
    web::{Id, Page, Reply, done},
};

pub async fn end(page: Page, Id(id): Id<SessionId>) -> Reply {
    sessions::end(&page.db, &page.actor, Some(id)).await?;
    done("/profile", "sessions-ended")
}

pub async fn end_others(page: Page) -> Reply {
    sessions::end(&page.db, &page.actor, None).await?;
    done("/profile", "sessions-ended")
}

pub fn card(actor: &Actor, open: &[OpenSession]) -> AnyView {
    let own = actor.session.and_then(|session| session.id);
    let rows = open.iter().map(|session| {
        let end = match own == Some(session.id) {
            true => view! { <span class="badge" data-state="ok">{t!("session-this")}</span> }.into_any(),
            false => view! { <PostButton action=format!("/profile/sessions/{}/end", session.id) text=t!("sign-out") /> }.into_any(),
        };
        let seen = t!("session-seen", time = reader().date_time(session.seen_at));
        view! {
            <li>
                <div>
                    <p>{session.device.clone().unwrap_or_else(|| t!("session-unknown-device"))}</p>
                    <p class="muted">{session.address.iter().cloned().chain([seen]).collect::<Vec<_>>().join(" · ")}</p>
                </div>
                {end}
            </li>
        }
    });
    view! {
        <section class="card stack">
            <h2>{t!("sessions")}</h2>
            <ul class="rows">{rows.collect_view()}</ul>
            {(open.len() > 1).then(|| view! { <PostButton action="/profile/sessions/end" text=t!("sessions-end-others") /> })}
        </section>
    }
    .into_any()
}
