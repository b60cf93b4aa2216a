//! Styles, icons and the islands' bundle, all from inside the binary.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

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
use include_dir::{Dir, include_dir};

static STYLE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../style");
static SCRIPT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/app.js"));
static WASM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/app_bg.wasm"));

/// The stylesheets as one, in the order of their names.
static STYLESHEET: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let sheets =
        STYLE.files().filter(|file| file.path().extension().is_some_and(|extension| extension == "css"));
    sheets
        .map(|file| (file.path(), file.contents()))
        .collect::<BTreeMap<_, _>>()
        .into_values()
        .flatten()
        .copied()
        .collect()
});

pub fn paths() -> AssetPaths {
    let mut hasher = DefaultHasher::new();
    STYLE
        .files()
        .map(|file| file.contents())
        .chain([SCRIPT, WASM])
        .for_each(|content| content.hash(&mut hasher));
    AssetPaths { prefix: format!("/assets/{:x}", hasher.finish()), has_islands: !WASM.is_empty() }
}

pub fn routes() -> Router {
    Router::new().route("/assets/{version}/{name}", get(serve))
}

async fn serve(Path((_, name)): Path<(String, String)>) -> Response {
    let content = match name.as_str() {
        "leadline.css" => Some(STYLESHEET.as_slice()),
        "app.js" => Some(SCRIPT),
        "app_bg.wasm" => Some(WASM),
        other => STYLE.get_file(other).map(|file| file.contents()),
    };
    let content_type = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("woff2") => "font/woff2",
        Some("txt") => "text/plain; charset=utf-8",
        _ => "image/svg+xml",
    };
    let headers = [(CONTENT_TYPE, content_type), (CACHE_CONTROL, "public, max-age=31536000, immutable")];
    content.map(|content| (headers, content)).ok_or(StatusCode::NOT_FOUND).into_response()
}
