//! Input past any real size is refused at once, in little memory, and the process lives.

use std::io::Write;

use futures::future::join_all;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::support::{browser::Browser, campaigns::*, storefront::*, *};

/// What a refused input may add to the process's peak.
const MEMORY_CAP_KB: u64 = 80_000;
/// Four refused files add 70 to 90 MB. Keeping the cells of the huge row alone would take 750 MB.
const FILES_MEMORY_CAP_KB: u64 = 160_000;

/// A heading, and then rows that each have one value in the last column that Excel has.
fn workbook_to_xfd(rows: usize) -> Vec<u8> {
    let cell = |at: String| format!("<c r=\"{at}\" t=\"inlineStr\"><is><t>ISDN</t></is></c>");
    let rows: String =
        (2..rows).map(|row| format!("<row r=\"{row}\">{}</row>", cell(format!("XFD{row}")))).collect();
    let relation = |kind: &str, target: &str| {
        format!(
            "<Relationships><Relationship Id=\"a\" Type=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}\" Target=\"{target}\"/></Relationships>"
        )
    };
    let mut zip = ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, xml) in [
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            "<workbook><sheets><sheet name=\"A\" sheetId=\"1\" r:id=\"a\"/></sheets></workbook>".into(),
        ),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/a.xml")),
        (
            "xl/worksheets/a.xml",
            format!(
                "<worksheet><sheetData><row r=\"1\">{}</row>{rows}</sheetData></worksheet>",
                cell("A1".into())
            ),
        ),
    ] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[tokio::test]
async fn a_huge_row_cell_or_width_is_refused_with_its_line() {
    let (_installation, process) = Installation::up("").await;
    let campaign = Campaign::approved(&process, json!({})).await;
    campaign.send([0]).await;
    let before = process.memory_kb("VmHWM");
    let csv = |rest: String| format!("ISDN,Note\n{},{rest}", number(1)).into_bytes();
    for (file, code) in [
        (csv(",".repeat(30 << 20)), "FILE_ROW_TOO_LARGE"),
        (csv("a".repeat(40_000)), "FILE_CELL_TOO_LONG"),
        (csv("a,".repeat(1000)), "FILE_TOO_WIDE"),
        (workbook_to_xfd(20_000), "FILE_TOO_WIDE"),
    ] {
        let cohort = campaign.import(&format!("businessDate={DATE}"), file).await;
        assert!(cohort["errorCode"] == code && text(&cohort["errorMessage"]).contains("ine 2 "), "{cohort}");
    }
    let growth_kb = process.memory_kb("VmHWM") - before;
    assert!(growth_kb < FILES_MEMORY_CAP_KB, "grew by {growth_kb} KB");
}

#[tokio::test]
async fn a_record_with_a_huge_list_or_text_is_a_dead_letter_and_a_stored_one_still_renders() {
    let (installation, process) = Installation::up("").await;
    let (lead, investor) = linked_lead(&process.api("agent")).await;
    let filters = [
        json!({ "Rooms": vec![0; 20_000] }),
        json!({ "City": { "CityName": "a".repeat(1001) } }),
        json!({ "Rooms": [1] }),
    ];
    deliver(
        &installation,
        &process.api("operator"),
        ACTIONS,
        &filters.map(|snapshot| filter(&investor, snapshot)),
    )
    .await;
    assert_eq!(
        installation.count("dead_letters WHERE faults -> 0 ->> 'code' = 'ACTIVITY_FIELD_TOO_LONG'").await,
        2
    );
    let rooms = "to_jsonb(ARRAY(SELECT number % 2 * number FROM generate_series(1, 20000) number))";
    installation
        .execute(&format!("UPDATE lead_events SET payload = jsonb_set(payload, '{{rooms}}', {rooms})"))
        .await;
    assert!(
        Browser::of(&process, "agent").await.page(&format!("/leads/{lead}")).await.contains("Studio, 1, 3")
    );
}

#[tokio::test]
async fn uploads_have_a_quota_and_a_token_has_a_rate() {
    let (installation, process) = Installation::up("[limits]\napi_per_minute = 500").await;
    let campaign = Campaign::approved(&process, json!({})).await;
    installation
        .execute("INSERT INTO uploads (id, tenant_id, size) VALUES (gen_random_uuid(), 'acme', 10737418240)")
        .await;
    let upload =
        campaign.marketer.upload(&format!("{}/cohorts?businessDate={DATE}", campaign.path), "ISDN").await;
    assert_eq!(upload.codes(413), ["UPLOAD_QUOTA_USED"]);
    installation.execute("UPDATE rates SET requests = 500").await;
    assert_eq!(campaign.marketer.get("/campaigns").await.codes(429), ["RATE_LIMITED"]);
    process.api("admin").get("/campaigns").await.expect(200);
}

#[tokio::test]
async fn silent_and_half_sent_connections_are_closed() {
    let (_installation, process) = Installation::up("").await;
    let half_a_body = "POST /sign-in HTTP/1.1\r\nHost: a\r\nSec-Fetch-Site: same-origin\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 9\r\n\r\nemail";
    let starts = ["", "GET / HTTP/1.1\r\nHo", "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n", half_a_body];
    let closings = starts.iter().cycle().take(200).map(async |start| {
        let mut socket = TcpStream::connect(process.url.trim_start_matches("http://")).await.unwrap();
        socket.write_all(start.as_bytes()).await.unwrap();
        let _reset_is_closed_too = socket.read_to_end(&mut Vec::new()).await;
    });
    let (closed, health) = tokio::join!(tokio::time::timeout(PATIENCE, join_all(closings)), async {
        process.public().get("/readyz").await
    });
    assert!(closed.is_ok() && health.status == 200);
}

#[tokio::test]
async fn a_whole_office_signs_in_at_once_from_one_address_in_little_memory() {
    let (_installation, process) = Installation::up("").await;
    Browser::of(&process, "agent").await;
    let before = process.memory_kb("VmHWM");
    join_all((0..55).map(|_| Browser::of(&process, "agent"))).await;
    assert!(process.memory_kb("VmHWM") < before + MEMORY_CAP_KB);
}
