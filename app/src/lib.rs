//! Leadline's pages. Each is rendered whole on the server and works as plain HTML; the
//! islands and the scripts of `style/` add what changes by itself.
// `cargo install --git` reads no .cargo/config.toml, so there the views keep their deep types.
#![recursion_limit = "512"]

#[cfg(feature = "ssr")]
#[macro_use]
pub mod i18n;
pub mod islands;
#[cfg(feature = "ssr")]
pub mod live;
#[cfg(feature = "ssr")]
pub mod pages;
#[cfg(feature = "ssr")]
mod ui;
#[cfg(feature = "ssr")]
pub mod web;

#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    leptos::mount::hydrate_islands();
}
