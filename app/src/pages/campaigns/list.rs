use leptos::prelude::*;
use store::{Paging, campaigns::Campaign};

use crate::{
    i18n::reader,
    ui::{Ago, Badge, Empty, Pager, Screen, Table, label},
    web::{Page, Query, Reply},
};

const COLUMNS: [(&str, &str); 5] = [
    ("campaign-name", ""),
    ("campaign-state", ""),
    ("rehearsal-recipients", "number optional"),
    ("campaign-sent", "number optional"),
    ("campaign-edited", "optional"),
];

pub async fn show(page: Page, Query(paging): Query<Paging>) -> Reply {
    let campaigns = store::campaigns::list(&page.db, &page.actor, &paging).await?;
    page.show(None, || {
        let table = view! {
            <Table headings=&COLUMNS rows=campaigns.items.iter().map(row) />
            <Pager
                address="/campaigns"
                cursor=paging.cursor.as_deref()
                next_cursor=campaigns.next_cursor.as_deref()
            />
        };
        let body = if campaigns.items.is_empty() {
            view! { <Empty title=t!("campaigns-empty") next_step=t!("campaigns-empty-next") /> }.into_any()
        } else {
            table.into_any()
        };
        Screen::new(t!("nav-campaigns"), body).actions(view! {
            <a class="button" href="/campaigns/new?type=ONE_TIME">
                {t!("campaign-new-one-time")}
            </a>
            <a class="button primary" href="/campaigns/new">
                {t!("campaign-new")}
            </a>
        })
    })
}

fn row(campaign: &Campaign) -> AnyView {
    let stuck = (campaign.stuck_runs > 0).then(|| {
        view! {
            <span class="badge" data-state="held">
                {t!("campaign-stuck", count = campaign.stuck_runs)}
            </span>
        }
    });
    view! {
        <tr>
            <td>
                <a class="strong" href=format!("/campaigns/{}", campaign.id)>
                    {campaign.name.clone()}
                </a>
                <div class="muted">{label(campaign.definition.campaign_type)}</div>
            </td>
            <td>
                <Badge state=campaign.status />
                " "
                {stuck}
            </td>
            <td class="number optional">{reader().number(campaign.buyers)}</td>
            <td class="number optional">{reader().number(campaign.sent)}</td>
            <td class="optional">
                <Ago at=campaign.edited_at />
                <div class="muted">{campaign.author_name.clone()}</div>
            </td>
        </tr>
    }
    .into_any()
}
