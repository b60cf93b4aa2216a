//! `leadline ocs`, over each kind of subscriber report.

use std::{process::Command, time::Instant};

use domain::campaigns::LOGIN_STATUS_PATH;
use reqwest::Method;
use sqlx::{Connection, PgConnection};

use crate::support::{campaigns::*, sales::Source, *};

/// The cases' numbers, written as the report's rows.
fn report() -> String {
    let rows = cases("login-status.jsonl").into_iter().enumerate().flat_map(|(index, case)| {
        let values = case["values"].as_array().unwrap().clone().into_iter();
        values.map(move |value| {
            format!(
                "('{}', {})",
                number(index),
                value.as_str().map_or("NULL".into(), |value| format!("'{value}'"))
            )
        })
    });
    format!(
        "CREATE TABLE all_report_stl_new (isdn varchar(20), login_superapp varchar(40));
         INSERT INTO all_report_stl_new VALUES {}",
        rows.collect::<Vec<_>>().join(", ")
    )
}

async fn service(source: &str) -> Process {
    service_by(binary(), source).await
}

async fn service_by(mut command: Command, source: &str) -> Process {
    let settings = [("LISTEN", "127.0.0.1:0"), ("API_KEY", "12345"), ("COUNTRY", "LA"), ("SOURCE", source)];
    command.arg("ocs").envs(settings.map(|(key, value)| (format!("LEADLINE_OCS_SERVICE__{key}"), value)));
    Process::start(command).await
}

async fn ask(service: &Process, key: &str, isdns: Vec<String>) -> Answer {
    let request = service.public().request(Method::POST, LOGIN_STATUS_PATH).header("x-api-key", key);
    Answer::to(request.json(&json!({ "requestId": "r-1", "isdns": isdns }))).await
}

async fn check_cases(source: &str) {
    let service = service(source).await;
    let cases = cases("login-status.jsonl");
    let asked: Vec<String> =
        numbers(0..cases.len()).into_iter().chain(["020 9000 0000".into(), "nonsense".into()]).collect();
    let reply = ask(&service, "12345", asked.clone()).await.expect(200);
    let results = reply["results"].as_array().unwrap();
    assert_eq!((&reply["requestId"], column(results, "isdn")), (&json!("r-1"), asked));
    for (result, case) in results.iter().zip(&cases) {
        assert_eq!(result["status"], case["status"], "{case}");
        assert!(
            case.get("loginCount").is_none_or(|count| result["loginCount"] == *count),
            "{case}: {result}"
        );
    }
    assert_eq!(column(&results[cases.len()..], "status"), [text(&cases[0]["status"]), "NOT_FOUND".into()]);
    assert!(!service.output().contains("856209"));
}

#[tokio::test]
async fn every_case_gets_its_status_from_postgresql() {
    let source = Source::postgres().await;
    source.execute(&report()).await;
    check_cases(&source.url).await;
}

#[tokio::test]
#[ignore = "needs MariaDB: ./x test-peers"]
async fn every_case_gets_its_status_from_mariadb() {
    let source = Source::mariadb().await;
    source.execute(&report()).await;
    check_cases(&source.url).await;
}

/// It also prints how long batches take in a report of a million numbers.
#[tokio::test]
#[ignore = "needs HiveServer2: ./x test-peers"]
async fn every_case_gets_its_status_from_hive() {
    let address = std::env::var("TEST_HIVE_ADDRESS").unwrap();
    let beeline = std::env::var("BEELINE").unwrap();
    let many = "INSERT INTO all_report_stl_new SELECT string(8562091000000 + id), string(id % 2)
         FROM range(1000000)";
    let statements = format!(
        "CREATE DATABASE ocs; USE ocs; {}; {many};",
        report().replacen("); ", ") USING parquet; ", 1)
    );
    let filled = Command::new(beeline)
        .args(["-u", &format!("jdbc:hive2://{address}"), "-n", "test", "-e", &statements])
        .output()
        .unwrap();
    assert!(filled.status.success(), "{}", String::from_utf8_lossy(&filled.stderr));
    let source = format!("hive://leadline:a%40b@{address}/ocs");
    check_cases(&source).await;
    let files = Installation::empty().await;
    let (key, certificate) = files.certificate();
    let tls = peer::Peer::start("tls.js", &[&key, &certificate, address.rsplit(':').next().unwrap()]).await;
    for (trusted, status) in [("/dev/null", 503), (&certificate, 200)] {
        let mut command = binary();
        command.env("SSL_CERT_FILE", trusted);
        let service = service_by(command, &format!("hive://a:b@127.0.0.1:{}/ocs?ssl=true", tls.port)).await;
        ask(&service, "12345", numbers(0..1)).await.expect(status);
    }

    let service = service(&source).await;
    for batch in [100, 500, 1000] {
        let mut times = Vec::new();
        for round in 0..5 {
            let started = Instant::now();
            let reply =
                ask(&service, "12345", numbers((0..batch).map(|index| 1_000_000 + index * 997 + round)))
                    .await
                    .expect(200);
            times.push(started.elapsed());
            assert_eq!(
                column(reply["results"].as_array().unwrap(), "status")
                    .iter()
                    .filter(|status| *status == "LOGGED_IN")
                    .count(),
                batch / 2
            );
        }
        times.sort();
        println!("Hive answers a batch of {batch} in a median of {:.2?}", times[2]);
    }
}

#[tokio::test]
async fn a_source_that_does_not_answer_times_out_with_its_code() {
    let source = Source::postgres().await;
    source.execute(&report()).await;
    let mut blocker = PgConnection::connect(&source.url).await.unwrap();
    sqlx::raw_sql("BEGIN; LOCK all_report_stl_new").execute(&mut blocker).await.unwrap();
    assert_eq!(ask(&service(&source.url).await, "12345", numbers(0..1)).await.codes(504), ["OCS_TIMEOUT"]);
}

#[tokio::test]
async fn a_wrong_key_a_large_batch_and_a_broken_source_each_have_their_code() {
    let source = Installation::empty().await;
    let service = service(&source.database_url).await;
    assert_eq!(ask(&service, "1234", numbers(0..1)).await.codes(401), ["API_KEY_INVALID"]);
    assert_eq!(ask(&service, "12345", numbers(0..1001)).await.codes(422), ["TOO_MANY"]);
    assert_eq!(ask(&service, "12345", numbers(0..1000)).await.codes(503), ["OCS_SOURCE_UNAVAILABLE"]);
    assert_eq!(service.public().get("/metrics").await.status, 401);
    assert!(
        Api::new(service.url.clone(), Some("12345".into()))
            .get("/metrics")
            .await
            .text
            .contains("status=\"503\"} 1")
    );
}
