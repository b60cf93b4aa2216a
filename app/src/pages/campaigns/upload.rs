//! The form for a sales file. A file from the page always gets a preview first.

use axum::{
    extract::Multipart,
    http::HeaderMap,
    response::{IntoResponse, Redirect},
};
use chrono::TimeDelta;
use domain::{
    dates::DateOrder,
    fault::Code,
    ids::{CampaignId, CohortId},
    time::date_in,
};
use leptos::prelude::*;
use store::{cohorts::CohortOptions, uploads::MAX_UPLOAD_BYTES};

use store::once::or_first;

use crate::{
    ui::{Input, Once, Screen, Select, once_in_address, options},
    web::{Failure, Form, Id, Page, Reply, short_text, upload},
};

pub async fn show(page: Page, Id(id): Id<CampaignId>) -> Reply {
    let yesterday = date_in(page.actor.now, page.actor.tenant.zone) - TimeDelta::days(1);
    render(
        &page,
        id,
        CohortOptions { business_date: Some(yesterday.to_string()), ..CohortOptions::default() },
        None,
    )
    .await
}

pub async fn receive(page: Page, Id(id): Id<CampaignId>, headers: HeaderMap, mut form: Multipart) -> Reply {
    let mut options = CohortOptions { dry_run: Some(true), is_previewed: true, ..CohortOptions::default() };
    match store_file(&page, id, &headers, &mut form, &mut options).await {
        Ok(preview) => Ok(Redirect::to(&format!("/campaigns/{id}/cohorts/{preview}")).into_response()),
        Err(error) => render(&page, id, options, Some(Failure::correctable(error)?)).await,
    }
}

pub async fn rehearse_day(page: Page, Id(id): Id<CampaignId>, Form(options): Form<CohortOptions>) -> Reply {
    match store::cohorts::rehearse_day(&page.db, &page.actor, id, options.business_date.clone()).await {
        Ok(preview) => Ok(Redirect::to(&format!("/campaigns/{id}/cohorts/{preview}")).into_response()),
        Err(error) => render(&page, id, options, Some(Failure::correctable(error)?)).await,
    }
}

/// The file is the form's last field, so the options are known when it starts to stream.
async fn store_file(
    page: &Page,
    id: CampaignId,
    headers: &HeaderMap,
    form: &mut Multipart,
    options: &mut CohortOptions,
) -> store::Result<CohortId> {
    while let Some(field) = form.next_field().await.map_err(|_| Code::RequestUnreadable.fault())? {
        match field.name() {
            Some("businessDate") => options.business_date = Some(short_text(field).await?),
            Some("dateOrder") => options.date_order = Some(short_text(field).await?),
            Some("file") => {
                let file = upload(headers, field.file_name().map(String::from), field);
                return or_first(store::cohorts::upload(&page.db, &page.actor, id, options, file).await);
            }
            _ => {}
        }
    }
    Err(Code::Required.at("/file").into())
}

async fn render(page: &Page, id: CampaignId, typed: CohortOptions, failure: Option<Failure>) -> Reply {
    let campaign = store::campaigns::get(&page.db, &page.actor, id).await?;
    let lists = store::saved_lists::list(&page.db, &page.actor).await?;
    page.show(failure, || {
        let one_time = campaign.definition.takes_list();
        let day = (!one_time).then(|| {
            view! {
                <Input
                    name="businessDate"
                    kind="date"
                    label=t!("upload-date")
                    hint=t!("upload-date-hint")
                    value=typed.business_date
                    required=true
                />
            }
        });
        let order = (!one_time).then(|| {
            view! {
                <Select
                    name="dateOrder"
                    label=t!("upload-date-order")
                    options={options::<DateOrder>(Some(t!("upload-date-order-detect")))}
                    value=typed.date_order
                />
            }
        });
        let from_database = (!one_time && page.actor.tenant.scan.is_some()).then(|| {
            view! {
                <button
                    formaction=format!("/campaigns/{id}/rehearse")
                    formenctype="application/x-www-form-urlencoded"
                    formnovalidate
                >
                    {t!("rehearse-day")}
                </button>
            }
        });
        let body = view! {
            <form
                class="card stack narrow"
                method="post"
                action=once_in_address(&format!("/campaigns/{id}/upload"))
                enctype="multipart/form-data"
            >
                {day}
                {order}
                <Input
                    name="file"
                    kind="file"
                    label=t!("upload-file")
                    hint=t!("upload-file-hint", megabytes = MAX_UPLOAD_BYTES >> 20)
                    required=true
                />
                <div class="actions">
                    <button class="primary">{t!("upload-preview")}</button>
                    {from_database}
                </div>
                <p class="hint">{t!("upload-nothing-sent")}</p>
                <Once />
            </form>
            {(one_time && campaign.takes_uploads()).then(|| super::saved_lists::choice(id, &lists))}
        };
        let title = if one_time {
            "upload-list"
        } else if campaign.takes_uploads() {
            "upload-title"
        } else {
            "rehearse"
        };
        Screen::new(t!(title), body).under(format!("/campaigns/{id}"), campaign.name)
    })
}
