//! Files of leads, through the API and through the page.

use super::{Api, Value, browser::Browser, eventually, text};

/// The import, once it has ended. `query` may be empty.
pub async fn import_by_api(api: &Api, query: &str, file: impl Into<Vec<u8>>) -> Value {
    let id = text(&api.upload(&format!("/lead-imports?{query}"), file).await.expect(202)["id"]);
    eventually("the import to end", async || {
        let import = api.get(&format!("/lead-imports/{id}")).await.expect(200);
        (import["status"] == "DONE" || import["status"] == "FAILED").then_some(import)
    })
    .await
}

/// Created, matched and rejected.
pub fn tally(import: &Value) -> [i64; 3] {
    ["created", "matched", "rejected"].map(|count| import[count].as_i64().unwrap())
}

/// Returns the address of the preview, once it is ready.
pub async fn preview(browser: &Browser, kind: &str, file: impl AsRef<[u8]>) -> String {
    let form = match kind {
        "opt_outs" => "/numbers/import",
        "listings" => "/listings/import",
        _ => "/leads/import",
    };
    let path = browser.upload(form, &[("kind", kind)], file).await;
    browser.page_with(&path, "Choose another file").await;
    path
}

/// Returns its report.
pub async fn import(browser: &Browser, kind: &str, file: impl AsRef<[u8]>) -> String {
    let path = preview(browser, kind, file).await;
    browser.act(&path, &[]).await;
    browser.page_with(&path, "Back to the list").await
}
