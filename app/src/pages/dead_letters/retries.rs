//! Reprocessing many letters: the order, its progress, and cancelling it.

use domain::ids::RetryId;
use leptos::prelude::*;

use store::dead_letters::{self, Retry, Selection};

use crate::{
    ui::{Ago, PostButton},
    web::{CheckedBody, Id, Page, Reply, done},
};

/// Letters a second.
const RATES: [i32; 4] = [1, 10, 100, 1000];

pub async fn start(page: Page, CheckedBody(selection): CheckedBody<Selection>) -> Reply {
    done(
        format!("/dead-letters?count={}", dead_letters::reprocess(&page.db, &page.actor, &selection).await?),
        "reprocessing",
    )
}

pub async fn cancel(page: Page, Id(id): Id<RetryId>) -> Reply {
    done(
        format!("/dead-letters?count={}", dead_letters::cancel_retry(&page.db, &page.actor, id).await?),
        "retry-cancelled",
    )
}

pub fn rate_choice() -> AnyView {
    let rates =
        RATES.map(|rate| view! { <option value=rate>{t!("retry-rate-per-second", count = rate)}</option> });
    view! {
        <label class="field">
            {t!("retry-rate")} <select name="perSecond">
                <option value="">{t!("retry-rate-full")}</option>
                {rates}
            </select>
        </label>
    }
    .into_any()
}

pub fn progress(retry: &Retry) -> AnyView {
    let title = t!(if retry.unsettled > 0 { "retry-running" } else { "retry-finished" }, count = retry.total);
    let counts = t!(
        "retry-counts",
        resolved = retry.resolved,
        failed = retry.failed_again(),
        waiting = retry.unsettled,
        cancelled = retry.cancelled
    );
    let rate = retry.per_second.map(|rate| format!("{} · ", t!("retry-rate-per-second", count = rate)));
    view! {
        <section class="card stack">
            <div class="page-head">
                <h2>{title.clone()}</h2>
                {(retry.waiting > 0)
                    .then(|| {
                        view! {
                            <PostButton
                                action=format!("/dead-letters/retries/{}/cancel", retry.id)
                                text=t!("retry-cancel")
                            />
                        }
                    })}
            </div>
            <progress max=retry.total value=retry.total - retry.unsettled aria-label=title />
            <p>
                {counts} " "
                <span class="muted">{rate} {retry.user_name.clone()} " · " <Ago at=retry.created_at /></span>
            </p>
        </section>
    }
    .into_any()
}
