//! Styles, icons and the islands' bundle. A release has all of them inside the binary.

use std::sync::LazyLock;

use app::web::AssetPaths;
use axum::{
    Router,
    extract::Path,
    http::{
        StatusCode,
        header::{CACHE_CONTROL, CONTENT_TYPE},
    },
    response::{IntoResponse, Response},
    routing::get,
};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

#[derive(Embed)]
#[folder = "../style"]
struct Style;

/// `build.rs` puts the islands' bundle here.
#[derive(Embed)]
#[folder = "$OUT_DIR/bundle"]
struct Bundle;

/// A debug build reads the bundle from here, so that it can run before the bundle is built.
const BUNDLE_FOLDER: Option<&str> = option_env!("BUNDLE_FOLDER");
const BUNDLE_TYPES: [(&str, &str); 2] = [("app.js", "text/javascript"), ("app_bg.wasm", "application/wasm")];

/// The stylesheets as one, in the order of their names.
static STYLESHEET: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let sheets = Style::iter().filter(|name| name.ends_with(".css")).filter_map(|name| Style::get(&name));
    sheets.flat_map(|sheet| sheet.data.into_owned()).collect()
});

pub fn paths() -> AssetPaths {
    let files =
        Style::iter().chain(Bundle::iter()).filter_map(|name| Style::get(&name).or(Bundle::get(&name)));
    let hash =
        files.fold(Sha256::new(), |hash, file| hash.chain_update(file.metadata.sha256_hash())).finalize();
    let version: String = hash[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    AssetPaths { prefix: format!("/assets/{version}") }
}

pub fn expects_bundle() -> bool {
    BUNDLE_FOLDER.is_some() || Bundle::iter().next().is_some()
}

pub fn routes() -> Router {
    Router::new().route("/assets/{version}/{name}", get(serve))
}

async fn serve(Path((_, name)): Path<(String, String)>) -> Response {
    let cached = (CACHE_CONTROL, "public, max-age=31536000, immutable");
    match Style::get(&name).or(Bundle::get(&name)) {
        Some(file) => ([(CONTENT_TYPE, file.metadata.mimetype()), cached], file.data).into_response(),
        None if name == "leadline.css" => {
            ([(CONTENT_TYPE, "text/css"), cached], STYLESHEET.as_slice()).into_response()
        }
        None => from_bundle_folder(&name).await.unwrap_or_else(|| StatusCode::NOT_FOUND.into_response()),
    }
}

async fn from_bundle_folder(name: &str) -> Option<Response> {
    let (name, kind) = BUNDLE_TYPES.into_iter().find(|&(known, _)| known == name)?;
    let content = tokio::fs::read(std::path::Path::new(BUNDLE_FOLDER?).join(name)).await.ok()?;
    Some(([(CONTENT_TYPE, kind), (CACHE_CONTROL, "no-cache")], content).into_response())
}
