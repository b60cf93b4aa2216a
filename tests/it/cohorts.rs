//! From a sales file to a cohort.

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::support::{campaigns::*, *};

const BUYERS: [&str; 3] = ["8562055123456", "8562091234567", "8562098765432"];

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

async fn members(installation: &Installation, cohort: &Value) -> Vec<String> {
    installation
        .texts(&format!(
            "SELECT isdn FROM cohort_members WHERE cohort_id = '{}' ORDER BY isdn",
            text(&cohort["id"])
        ))
        .await
}

#[tokio::test]
async fn files_as_people_save_them_give_the_same_buyers() {
    let (installation, process) = Installation::up("").await;
    let read = |name: &str| std::fs::read(case_file(&format!("sales/{name}"))).unwrap();
    let clean = String::from_utf8(read("clean.csv")).unwrap();
    let titled = encoding_rs::WINDOWS_1251
        .encode(&format!("Продажи за день\r\r{}\r,,\r", clean.to_lowercase().replace('\n', "\r")))
        .0
        .into_owned();
    let saved = [
        "clean.csv",
        "excel-semicolons.csv",
        "numeric-cells.xlsx",
        "oracle-dates.csv",
        "cover-and-two-sheets.xlsx",
    ]
    .map(read);
    for (index, file) in saved.into_iter().chain([utf16(&clean.replace(',', "\t")), titled]).enumerate() {
        let cohort =
            Campaign::approved(&process, json!({})).await.import(&format!("businessDate={DATE}"), file).await;
        assert_eq!(members(&installation, &cohort).await, BUYERS, "file {index}: {cohort}");
    }
}

#[tokio::test]
async fn a_file_that_cannot_be_trusted_names_its_cause_and_sends_nothing() {
    let (installation, process) = Installation::up("").await;
    let campaign = Campaign::approved(&process, json!({})).await;
    let read = |name: &str| std::fs::read(case_file(&format!("sales/{name}"))).unwrap();
    for (file, code) in [
        (read("refuse-no-isdn-column.csv"), "FILE_COLUMN_MISSING"),
        (read("refuse-rounded-numbers.csv"), "SALES_NUMBERS_ROUNDED"),
        (read("numeric-cells.xlsx")[..900].to_vec(), "FILE_UNREADABLE"),
        (read("refuse-sheets-differ.xlsx"), "FILE_SHEETS_DIFFER"),
        (utf16("ISDN,NOTE\n2091234567,\"open\n2055123456,x\n"), "FILE_QUOTE_UNCLOSED"),
        (b"%PDF-1.7".to_vec(), "FILE_FORMAT_UNSUPPORTED"),
        (b"ISDN,NOTE\n2091234567,\"open\n2055123456,x\n".to_vec(), "FILE_QUOTE_UNCLOSED"),
        (b"ISDN,DATE\n2091234567,05/08/2026\n2055123456,08/05/2026\n".to_vec(), "SALES_DATE_ORDER_AMBIGUOUS"),
        (b"ISDN,DATE\n2091234567,2026-08-04\n".to_vec(), "SALES_NO_ROWS_ON_DATE"),
    ] {
        let cohort = campaign.import(&format!("businessDate={DATE}"), file).await;
        assert_eq!([&cohort["status"], &cohort["errorCode"]], ["FAILED", code]);
    }
    assert_eq!(installation.count("campaign_runs").await, 0);
}

#[tokio::test]
async fn every_row_is_accounted_for() {
    let (_installation, process) =
        Installation::up("[tenants.acme.sales]\nonline_rule = { STATUS = [\"2\"] }").await;
    let campaign = Campaign::approved(&process, json!({})).await;
    let file = "ISDN,DATE,STATUS\n2091234567,2026-08-05,2\n02091234567,2026-08-05,2.0\n\n12,2026-08-05,2\n2055123456,2026-08-05,9\n2055123456,soon,2\n2055123456,2026-08-06,2";
    let cohort = campaign.import(&format!("businessDate={DATE}"), file).await;
    assert_eq!([&cohort["rowsRead"], &cohort["memberCount"]], [6, 1]);
    assert_eq!(
        cohort["leftOut"],
        json!({ "repeated": 1, "invalid_number": 1, "not_online": 1, "unreadable_date": 1, "other_day": 1 })
    );
    let rejected =
        campaign.marketer.list(&format!("{}/cohorts/{}/rejected", campaign.path, text(&cohort["id"]))).await;
    assert_eq!(rejected[0], json!({ "line": 5, "reason": "invalid_number", "value": "12" }));
}

#[tokio::test]
async fn the_same_buyer_and_day_never_make_a_second_sms() {
    let studio = Studio::open("").await;
    let campaign = studio.campaign(json!({})).await;
    let first = numbers(0..30);
    let overlapping = numbers(20..40);
    tokio::join!(campaign.add_buyers(&first), campaign.add_buyers(&overlapping));
    assert_eq!(campaign.add_buyers(&first).await["memberCount"], 0);
    studio.installation.wait_for_count("campaign_runs WHERE day = 'D0' AND status = 'COMPLETED'", 2).await;
    assert_eq!(studio.texted("D0"), numbers(0..40));
}

#[tokio::test]
async fn a_later_file_of_the_day_tells_its_own_repeats_from_those_already_in() {
    let studio = Studio::open("").await;
    let campaign = studio.campaign(json!({})).await;
    let first = campaign.add_buyers(&[numbers(0..5), numbers(0..1)].concat()).await;
    assert_eq!(json!([first["memberCount"], first["leftOut"]]), json!([5, { "repeated": 1 }]));

    let later = campaign.add_buyers(&[numbers(2..9), numbers(4..6)].concat()).await;
    assert_eq!(
        json!([later["memberCount"], later["leftOut"]]),
        json!([4, { "repeated": 2, "already_in_cohort": 3 }])
    );
}

#[tokio::test]
async fn a_dry_run_counts_and_sends_nothing() {
    let (installation, process) = Installation::up("").await;
    let campaign = Campaign::approved(&process, json!({})).await;
    let preview = campaign.import(&format!("businessDate={DATE}&dryRun=true"), "ISDN\n2091234567").await;
    assert_eq!(preview["memberCount"], 1);
    assert_eq!(
        (installation.count("cohort_members").await, installation.count("campaign_runs").await),
        (0, 0)
    );
}

#[tokio::test]
async fn a_file_or_an_archive_past_the_size_limit_is_refused_without_being_read() {
    let (_installation, process) = Installation::up("").await;
    let campaign = Campaign::approved(&process, json!({})).await;
    let mut socket = TcpStream::connect(process.url.trim_start_matches("http://")).await.unwrap();
    let head = format!(
        "POST /api/v1{}/cohorts?businessDate={DATE} HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {}",
        campaign.path,
        Installation::token("marketer")
    );
    socket
        .write_all(format!("{head}\r\nContent-Length: {}\r\n\r\n", (1u64 << 30) + 1).as_bytes())
        .await
        .unwrap();
    let mut reply = [0; 12];
    socket.read_exact(&mut reply).await.unwrap();
    assert_eq!(&reply, b"HTTP/1.1 413");

    // The archive's directory says that its first entry was streamed, and expands to 3 GB.
    let mut workbook = std::fs::read(case_file("sales/numeric-cells.xlsx")).unwrap();
    let entry = workbook.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    workbook[entry + 8] |= 0b1000;
    workbook[entry + 24..entry + 28].copy_from_slice(&3_000_000_000u32.to_le_bytes());
    assert_eq!(
        campaign.import(&format!("businessDate={DATE}"), workbook).await["errorCode"],
        "FILE_TOO_LARGE"
    );
}
