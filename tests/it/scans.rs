//! The daily scan of the sales database. Each test starts at noon on 5 August 2026, and scans are at 02:00.

use nix::sys::signal::Signal;
use sqlx::{Connection, PgConnection};

use crate::support::{browser::Browser, campaigns::*, sales::Source, *};

async fn scanning(source: &Source, changes: Value) -> (Studio, Campaign) {
    let studio = Studio::open(&source.settings()).await;
    studio.installation.set_clock("2026-08-05 12:00+07").await;
    let campaign = studio.campaign(changes).await;
    (studio, campaign)
}

async fn scan_where(campaign: &Campaign, field: &str, value: &str) -> Value {
    let read = async || {
        Some(campaign.marketer.get(&format!("{}/scan", campaign.path)).await.expect(200))
            .filter(|scan| scan[field] == value)
    };
    eventually(&format!("the scan's {field} to be {value}"), read).await
}

async fn scan_now(studio: &Studio, campaign: &Campaign) {
    campaign.marketer.post(&format!("{}/scan", campaign.path), json!({})).await.expect(202);
    studio.installation.wait_for_count("live_scans WHERE due_at <= business_now()", 0).await;
}

async fn check_daily_scan(source: Source) {
    let source = source.with_sales_table().await;
    let rows = "(1, '2026-08-04 23:59:59', '2090000009', 2, NULL), (2, '2026-08-05 00:00:00', '02090000000', 2, 'Lân'),
        (3, '2026-08-05 09:00:00', '8562090000000', 3, 'Later'), (4, '2026-08-05 23:59:59', ' 2090000001', 3, 'see win.example'),
        (5, '2026-08-05 10:00:00', '2090000008', 1, NULL), (6, '2026-08-05 10:00:00', NULL, 2, NULL), (7, '2026-08-05 10:00:00', '12', 2, NULL),
        (8, '2026-08-06 00:00:00', '2090000002', 2, NULL)";
    source.execute(&format!("INSERT INTO sale_trans VALUES {rows}")).await;
    let (studio, campaign) = scanning(&source, first_message("D0 {{name|friend}}")).await;
    let _second_node = studio.installation.start("work").await;
    studio.advance(13).await;
    assert_eq!(studio.installation.count("cohorts").await, 0);
    studio.advance(2).await;
    campaign.run("D0", "COMPLETED").await;
    let mut texts = column(&studio.gateway.accepted(), "text");
    texts.sort();
    assert_eq!(
        (studio.texted("D0"), texts),
        (numbers(0..2), ["D0 Lân", "D0 friend"].map(String::from).into())
    );
    let cohort = campaign.marketer.list(&format!("{}/cohorts", campaign.path)).await.remove(0);
    assert_eq!(cohort["leftOut"], json!({ "repeated": 1, "no_number": 1, "invalid_number": 1 }));
    let traced = "cohort_members JOIN cohorts ON id = cohort_id WHERE sale_trans_id = '2' AND sale_trans_date = '2026-08-04 17:00Z' AND source #>> '{onlineRule,STATUS,1}' = '3'";
    assert_eq!(studio.installation.count(traced).await, 1);

    // A rescan finds nothing new, and the next day's recheck only the row that came late.
    scan_now(&studio, &campaign).await;
    source.sell(5, [1, 3]).await;
    studio.advance(24).await;
    scan_where(&campaign, "lastCompletedBusinessDate", "2026-08-06").await;
    studio.installation.wait_for_count("campaign_runs WHERE status = 'COMPLETED'", 3).await;
    assert_eq!((studio.texted("D0"), studio.installation.count("cohorts").await), (numbers(0..4), 3));
}

#[tokio::test]
async fn each_day_of_postgresql_is_read_once_and_late_rows_are_found() {
    check_daily_scan(Source::postgres().await).await;
}

#[tokio::test]
#[ignore = "needs MariaDB: ./x test-peers"]
async fn each_day_of_mariadb_is_read_once_and_late_rows_are_found() {
    check_daily_scan(Source::mariadb().await).await;
}

#[tokio::test]
async fn missed_days_are_caught_up_and_all_but_the_latest_are_held() {
    let source = Source::postgres().await.with_sales_table().await;
    let (studio, campaign) = scanning(&source, json!({})).await;
    for day in [5, 6, 8] {
        source.sell(day, [day as usize]).await;
    }
    campaign.act("pause").await;
    studio.advance(96).await;
    campaign.act("resume").await;
    assert_eq!(
        scan_where(&campaign, "lastCompletedBusinessDate", "2026-08-08").await["lastErrorCode"],
        "SALES_DAY_EMPTY"
    );
    campaign.run("D0", "COMPLETED").await;
    let held: Vec<Value> =
        campaign.runs().await.into_iter().filter(|run| run["errorCode"] == "RUN_CATCH_UP").collect();
    assert_eq!(
        (column(&held, "businessDate"), studio.texted("D0")),
        (["2026-08-06", "2026-08-05"].map(String::from).into(), numbers([8]))
    );
    campaign.marketer.post(&format!("/runs/{}/release", text(&held[0]["id"])), json!({})).await.expect(202);
    until("the released day", async || studio.texted("D0") == numbers([6, 8])).await;
}

#[tokio::test]
async fn the_author_cannot_lift_the_ceiling_of_a_scanned_day() {
    let source = Source::postgres().await.with_sales_table().await;
    let (studio, campaign) = scanning(&source, json!({ "maxRecipientsPerDay": 1 })).await;
    source.sell(5, [1, 2]).await;
    studio.advance(15).await;
    let release = format!("/runs/{}/release", text(&campaign.run("D0", "HELD").await["id"]));
    assert_eq!(campaign.marketer.post(&release, json!({})).await.codes(403), ["SELF_APPROVAL"]);
    studio.process.api("marketer2").post(&release, json!({})).await.expect(202);
}

#[tokio::test]
async fn an_empty_day_moves_the_cursor_and_an_upload_does_not() {
    let (studio, campaign) = scanning(&Source::postgres().await.with_sales_table().await, json!({})).await;
    studio.advance(15).await;
    assert_eq!(
        scan_where(&campaign, "lastErrorCode", "SALES_DAY_EMPTY").await["lastCompletedBusinessDate"],
        DATE
    );
    assert_eq!(studio.installation.count("cohorts").await, 0);
    campaign.import("businessDate=2026-08-06", "ISDN\n2091234567").await;
    scan_where(&campaign, "lastCompletedBusinessDate", DATE).await;
}

#[tokio::test]
async fn a_day_whose_sales_are_all_rejected_keeps_them_once_however_often_it_is_read() {
    let source = Source::postgres().await.with_sales_table().await;
    source.execute("INSERT INTO sale_trans VALUES (1, '2026-08-05 12:00:00', '258841234567', 2, NULL)").await;
    let (studio, campaign) = scanning(&source, json!({})).await;
    studio.advance(15).await;
    scan_where(&campaign, "lastCompletedBusinessDate", DATE).await;
    scan_now(&studio, &campaign).await;
    let kept = "SELECT concat_ws(' ', fault ->> 'code', reason) FROM cohorts JOIN cohort_rejections ON cohort_id = id";
    assert_eq!(studio.installation.texts(kept).await, ["SALES_NO_VALID_NUMBERS invalid_number"]);
}

#[tokio::test]
async fn a_stream_that_breaks_fails_the_cohort_and_leaves_the_cursor() {
    let source = Source::postgres().await;
    let view = |status: &str| {
        format!(
            "CREATE OR REPLACE VIEW sale_trans AS
             SELECT n AS sale_trans_id, timestamp '2026-08-05 12:00' AS sale_trans_date,
                 '209' || lpad((n % 3)::text, 7, '0') AS isdn,
                 {status} AS status, '' AS cust_name FROM generate_series(1, 12000) n"
        )
    };
    source.execute(&view("2 + 0 / (11000 - n)")).await;
    let (studio, campaign) = scanning(&source, json!({})).await;
    studio.installation.set_clock("2026-08-06 02:00:01+07").await;
    assert_eq!(
        scan_where(&campaign, "lastErrorCode", "SALES_SOURCE_FAILED").await["lastCompletedBusinessDate"],
        Value::Null
    );
    let found = [
        studio.installation.count("cohorts WHERE status = 'FAILED'").await,
        studio.installation.count("cohort_members").await,
        campaign.runs().await.len() as i64,
    ];
    assert_eq!(found, [1, 0, 0]);

    source.execute(&view("2")).await;
    studio.advance(1).await;
    campaign.run("D0", "COMPLETED").await;
    assert_eq!(studio.texted("D0"), numbers(0..3));
}

#[tokio::test]
async fn a_crash_or_a_failed_insert_loses_no_buyer_and_doubles_none() {
    let source = Source::postgres().await.with_sales_table().await;
    source.sell(5, 0..50).await;
    let (mut studio, mut campaign) = scanning(&source, json!({})).await;
    let mut blocker = PgConnection::connect(&studio.installation.database_url).await.unwrap();
    sqlx::raw_sql("BEGIN; LOCK campaign_runs IN SHARE MODE").execute(&mut blocker).await.unwrap();
    studio.installation.set_clock("2026-08-06 02:00:01+07").await;
    studio.installation.wait_for_count("pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation' AND query LIKE 'INSERT INTO campaign_runs%'", 1).await;
    studio.process.stop(Signal::SIGKILL).await;
    blocker.close().await.unwrap();

    studio.installation.execute("ALTER TABLE cohort_members ADD CONSTRAINT broken CHECK (false)").await;
    studio.process = studio.installation.start("up").await;
    campaign.marketer = studio.process.api("marketer");
    studio.process.wait_for_log("a job failed").await;
    assert_eq!(
        (
            studio.installation.count("campaign_scans WHERE last_completed_day IS NULL").await,
            campaign.runs().await.len()
        ),
        (1, 0)
    );
    studio.installation.execute("ALTER TABLE cohort_members DROP CONSTRAINT broken").await;
    campaign.run("D0", "COMPLETED").await;
    assert_eq!(studio.texted("D0"), numbers(0..50));
}

#[tokio::test]
async fn without_a_rule_for_online_sales_nothing_is_read() {
    let source = Source::postgres().await.with_sales_table().await;
    source.sell(5, [0]).await;
    let (installation, process) =
        Installation::up(&format!("[tenants.acme.sales]\nurl = \"{}\"", source.url)).await;
    installation.set_clock("2026-08-05 12:00+07").await;
    let campaign = Campaign::approved(&process, json!({})).await;
    installation.set_clock("2026-08-06 03:00+07").await;
    scan_where(&campaign, "lastErrorCode", "SALES_RULE_MISSING").await;
    assert!(campaign.runs().await.is_empty());
}

#[tokio::test]
async fn a_replacement_takes_over_the_cursor_while_the_old_cohort_finishes() {
    let source = Source::postgres().await.with_sales_table().await;
    source.sell(5, [0]).await;
    source.sell(6, [1]).await;
    let (studio, old) = scanning(&source, json!({})).await;
    studio.advance(15).await;
    old.run("D0", "COMPLETED").await;
    let new = Campaign {
        path: format!(
            "/campaigns/{}",
            old.marketer.create(&format!("{}/replace", old.path), json!({})).await
        ),
        marketer: old.marketer.clone(),
    };
    let reworded: Value = serde_json::from_str(&definition().to_string().replace(" text", " new")).unwrap();
    new.marketer.put(&new.path, reworded).await.expect(200);
    new.approve(&studio.process).await;
    assert_eq!(new.add_buyers(&numbers([0])).await["memberCount"], 0);
    studio.advance(24 * 7).await;
    new.run("D5", "COMPLETED").await;
    let got = |index| {
        studio
            .gateway
            .accepted()
            .iter()
            .filter(|message| message["to"] == number(index))
            .map(|message| text(&message["text"]))
            .collect::<Vec<_>>()
    };
    assert_eq!([got(0), got(1)], [["D0 text", "D3 text", "D5 text"], ["D0 new", "D3 new", "D5 new"]]);
    until("the old campaign to complete", async || {
        old.marketer.get(&old.path).await.json["status"] == "COMPLETED"
    })
    .await;
}

#[tokio::test]
async fn a_draft_is_rehearsed_on_a_real_day_and_its_approver_sees_a_rival_and_the_connections() {
    let source = Source::postgres().await.with_sales_table().await;
    source.sell(4, 0..7).await;
    let (studio, _rival) = scanning(&source, json!({ "name": "The first one" })).await;
    let draft = Campaign::draft(&studio.process, json!({})).await;
    let marketer = Browser::of(&studio.process, "marketer2").await;
    marketer
        .page_with(
            &marketer.act(&format!("{}/rehearse", draft.path), &[("businessDate", "2026-08-04")]).await,
            "at most 7",
        )
        .await;
    assert_eq!(studio.installation.count("cohort_members").await, 0);

    source.execute("DROP TABLE sale_trans").await;
    draft.act("submit").await;
    let page = marketer.page_with(&draft.path, "The sales database cannot be read").await;
    assert!(
        page.contains("already texted by: The first one")
            && page.contains("It is reachable")
            && page.contains("no way to opt out")
    );
}
