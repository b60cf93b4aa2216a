//! The demo's campaigns and sales files.

use std::fmt::Write;

use anyhow::Result;
use chrono::TimeDelta;
use domain::{campaigns::CampaignInput, ids::CampaignId, input::Checked, time::date_in};
use serde_json::json;
use store::{
    Actor, Db, access, campaign_lifecycle, campaigns,
    cohorts::{self, CohortOptions},
    uploads::Upload,
};

use super::{MARKETER, SECOND_MARKETER, clients};

pub async fn set_business(db: &Db, admin: &Actor) -> Result<()> {
    let settings = json!({
        "smsPrice": "250",
        "currency": "LAK",
        "optOutFooter": "Reply STOP to opt out",
        "testNumbers": ["020 5500 0001"],
    });
    access::tenants::set_business(db, admin, &Checked::new(serde_json::from_value(settings)?)).await?;
    Ok(())
}

pub async fn start_running(db: &Db) -> Result<CampaignId> {
    let id = submit(db, "Online buyers: welcome to the app", [
        "Thank you for your order, {{name|friend}}! Follow it in the Mekong app: mekong.example/app",
        "Your receipt and warranty are waiting in the Mekong app. Sign in with this number: mekong.example/app",
        "Last reminder: sign in to the Mekong app this week and your first service visit is free.",
    ])
    .await?;
    campaign_lifecycle::approve(db, &access::act_as_sandbox_user(db, SECOND_MARKETER).await?, id, Some(1))
        .await?;
    Ok(id)
}

pub async fn leave_for_approval(db: &Db) -> Result<CampaignId> {
    submit(
        db,
        "Online buyers, in Lao",
        [
            "ຂອບໃຈທີ່ຊື້ອອນລາຍ! ຕິດຕາມຄຳສັ່ງຊື້ໄດ້ໃນແອັບ Mekong.",
            "ໃບຮັບເງິນຂອງທ່ານຢູ່ໃນແອັບ Mekong. ເຂົ້າລະບົບດ້ວຍເບີນີ້ໄດ້ເລີຍ.",
            "ເຂົ້າແອັບ Mekong ພາຍໃນອາທິດນີ້ ເພື່ອຮັບບໍລິການຟຣີຄັ້ງທຳອິດ.",
        ],
    )
    .await
}

async fn submit(db: &Db, name: &str, texts: [&str; 3]) -> Result<CampaignId> {
    let actions = ["D0", "D3", "D5"].into_iter().zip(texts);
    let actions: Vec<_> = actions
        .map(|(day, text)| {
            json!({
                "type": "NOTIFICATION_SMS",
                "onlinePurchaseDay": day,
                "notificationSmsData": { "content": text },
            })
        })
        .collect();
    let input: CampaignInput = serde_json::from_value(json!({
        "name": name,
        "type": "FROM_EVENT",
        "eventCampaignType": "ONLINE_PURCHASE_CUSTOMER_CARE",
        "actionChains": [{ "actions": actions }],
        "sendWindow": { "start": "08:00", "end": "20:00" },
        "maxRecipientsPerDay": 500,
    }))?;
    let marketer = access::act_as_sandbox_user(db, MARKETER).await?;
    let id = campaigns::create(db, &marketer, &Checked::new(input)).await?;
    campaign_lifecycle::submit(db, &marketer, id).await?;
    Ok(id)
}

/// Sales of yesterday that the database lacks, with two bad rows.
pub async fn upload_sales(db: &Db, campaign: CampaignId) -> Result<()> {
    let marketer = access::act_as_sandbox_user(db, MARKETER).await?;
    let date = date_in(marketer.now, marketer.tenant.zone) - TimeDelta::days(1);
    let buyers = 100..112;
    let mut csv = "SALE_TRANS_ID,SALE_TRANS_DATE,ISDN\n".to_owned();
    for (row, number) in
        buyers.map(clients::phone).chain(["021 212 345".to_owned(), String::new()]).enumerate()
    {
        writeln!(csv, "{},{date} {:02}:{:02}:00,{number}", 4_100_000 + row, 8 + row % 12, row * 7 % 60)?;
    }
    let options = CohortOptions { business_date: Some(date.to_string()), ..CohortOptions::default() };
    let file = Upload {
        file_name: Some(format!("sales-{date}.csv")),
        announced_bytes: None,
        bytes: futures::stream::iter([Ok(csv.into_bytes())]),
    };
    cohorts::upload(db, &marketer, campaign, &options, file).await?;
    Ok(())
}
