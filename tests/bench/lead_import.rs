//! A file of leads through the API, from its upload until every lead is made. A tenth of its people are known already.

use crate::{measure::*, support::*};

fn file(people: impl Iterator<Item = usize>) -> String {
    let row = |person: usize| {
        format!("Client {person},020 9{:07},client{person}@mail.example\n", person * 7919 % 10_000_000)
    };
    format!("Name,Phone,E-mail\n{}", people.map(row).collect::<String>())
}

async fn import(installation: &Installation, process: &Process, file: String) {
    let id = text(&process.api("admin").upload("/lead-imports", file).await.expect(202)["id"]);
    wait_until(
        installation,
        &format!("SELECT status IN ('DONE', 'FAILED') FROM lead_imports WHERE id = '{id}'"),
    )
    .await;
}

pub async fn run() {
    ten_times("lead import", async |times| {
        let rows = sized(10_000) * times;
        let (installation, process) = Installation::up("").await;
        import(&installation, &process, file((0..rows).step_by(10))).await;
        settle(&installation).await;
        let took = milliseconds(import(&installation, &process, file(0..rows))).await;
        assert_eq!(installation.count("leads").await, rows as i64);
        assert_eq!(installation.count("lead_import_rows WHERE state = 'matched'").await, rows as i64 / 10);
        let peak = peak_mb(&process);
        drop(process);
        installation.remove().await;
        (took, peak)
    })
    .await;
}
