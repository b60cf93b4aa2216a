//! From a day of sales to a READY cohort.

use std::{
    fmt::Write,
    process::{Command, Stdio},
};

use url::Url;

use crate::{
    measure::*,
    support::{
        campaigns::*,
        postgres::{program, succeed},
        sales::Source,
        *,
    },
};

/// It scatters the numbers, as a day's sales are.
const STRIDE: usize = 3_141_593;
const COPY: &str = "COPY cohort_members (family_id, business_date, cohort_id, sale_trans_id, sale_trans_date, isdn) FROM STDIN";

pub fn buyer(sale: usize) -> String {
    number(sale * STRIDE % 10_000_000)
}

fn table(rows: usize, start: &str, line: impl Fn(usize, String) -> String) -> String {
    (0..rows).fold(start.to_owned(), |mut text, sale| {
        writeln!(
            text,
            "{}",
            line(sale, format!("{DATE} {:02}:{:02}:{:02}", sale * 24 / rows, sale / 60 % 60, sale % 60))
        )
        .unwrap();
        text
    })
}

pub fn sales_file(rows: usize) -> String {
    table(rows, "SALE_TRANS_ID,SALE_TRANS_DATE,ISDN,STATUS\n", |sale, at| {
        format!("{sale},{at},{},2", buyer(sale))
    })
}

/// Its ceiling holds the run, so that nothing but the import is timed.
async fn importer(settings: &str) -> (Installation, Process, Campaign) {
    let (installation, process) = Installation::up(settings).await;
    installation.set_clock("2026-08-05 12:00+07").await;
    let campaign = Campaign::approved(&process, json!({ "maxRecipientsPerDay": 1 })).await;
    settle(&installation).await;
    (installation, process, campaign)
}

async fn ready(installation: &Installation, rows: usize) {
    wait_until(installation, "SELECT bool_and(status <> 'BUILDING') FROM cohorts").await;
    assert_eq!(installation.count(&format!("cohorts WHERE member_count = {rows}")).await, 1);
}

async fn from_file(rows: usize) -> (Installation, f64, f64) {
    let (installation, process, campaign) = importer("").await;
    let file = sales_file(rows);
    let import = async {
        campaign
            .marketer
            .upload(&format!("{}/cohorts?businessDate={DATE}", campaign.path), file)
            .await
            .expect(202);
        ready(&installation, rows).await;
    };
    let took = milliseconds(import).await;
    (installation, took, peak_mb(&process))
}

/// Pipes the program's output into the emptied member table.
async fn piped(installation: Installation, rows: usize, source: &mut Command) -> f64 {
    assert_eq!(installation.count("cohort_members").await, rows as i64);
    installation.execute("TRUNCATE cohort_members").await;
    settle(&installation).await;
    let copy = async {
        let mut source = source.stdout(Stdio::piped()).spawn().unwrap();
        let copied = succeed(
            program("psql")
                .args([&installation.database_url, "-c", COPY])
                .stdin(source.stdout.take().unwrap()),
        );
        assert!(source.wait().unwrap().success() && copied.trim() == format!("COPY {rows}"));
    };
    let took = milliseconds(copy).await;
    installation.remove().await;
    took
}

pub async fn run() {
    let rows = sized(1_000_000);
    let keys = [uuid(), DATE.to_owned(), uuid()];
    let members = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(
        &members,
        table(rows, "", |sale, at| format!("{}\t{sale}\t{at}\t{}", keys.join("\t"), buyer(sale))),
    )
    .unwrap();
    let source = Source::mariadb().await.with_sales_table().await;
    let sale = format!(
        "seq, '{DATE}' + INTERVAL seq * 86400 DIV {rows} SECOND, concat('856209', lpad(seq * {STRIDE} % 10000000, 7, '0')), 2, NULL"
    );
    source.execute(&format!("INSERT INTO sale_trans SELECT {sale} FROM seq_0_to_{}", rows - 1)).await;
    let url = Url::parse(&source.url).unwrap();
    let mut client = Command::new("mariadb");
    let select = format!(
        "SELECT '{}', SALE_TRANS_ID, SALE_TRANS_DATE, ISDN FROM sale_trans WHERE STATUS IN (2, 3)",
        keys.join("', '")
    );
    client
        .args([
            "--no-defaults",
            "--quick",
            "-BN",
            "-h127.0.0.1",
            "-uleadline",
            &format!("-P{}", url.port().unwrap()),
            "-e",
            &select,
            &url.path()[1..],
        ])
        .env("MYSQL_PWD", url.password().unwrap());

    let mut file = Comparison::default();
    let mut scan = Comparison::default();
    for _ in runs() {
        let (installation, took, peak) = from_file(rows).await;
        file.add(took, piped(installation, rows, Command::new("cat").arg(members.path())).await, peak);

        let (installation, process, campaign) =
            importer(&source.settings().replace("variables", "# variables")).await;
        installation.set_clock("2026-08-06 01:00+07").await;
        let took = milliseconds(async {
            campaign.marketer.post(&format!("{}/scan", campaign.path), json!({})).await.expect(202);
            ready(&installation, rows).await;
        })
        .await;
        let peak = peak_mb(&process);
        drop(process);
        scan.add(took, piped(installation, rows, &mut client).await, peak);
    }
    file.print("CSV against COPY", "ms", "1.3 or less");
    scan.print("MariaDB against COPY", "ms", "2 or less");
}

pub async fn scale() {
    ten_times("import", async |times| {
        let (installation, took, peak) = from_file(sized(1_000_000) * times).await;
        installation.remove().await;
        (took, peak)
    })
    .await;
}
