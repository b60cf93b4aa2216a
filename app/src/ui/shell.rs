//! What surrounds every page: the navigation, the sandbox banner, the title and the messages.

use domain::access::Role;
use leptos::prelude::*;
use serde::Deserialize;
use store::Actor;

use super::{FormFaults, Icon, KeptFresh, Notice, PostButton, Time, fields::fault_list, label, menu};
use crate::{
    i18n::reader,
    live::{Fragment, LivePart},
    web::{Query, Visitor, query_string},
};

pub struct Screen {
    title: String,
    parent: Option<(String, String)>,
    status: Option<AnyView>,
    subtitle: Option<AnyView>,
    actions: Option<AnyView>,
    body: AnyView,
}

impl Screen {
    pub fn new(title: String, body: impl IntoView + 'static) -> Self {
        Self { title, parent: None, status: None, subtitle: None, actions: None, body: body.into_any() }
    }

    pub fn under(self, href: impl Into<String>, text: String) -> Self {
        Self { parent: Some((href.into(), text)), ..self }
    }

    pub fn status(self, status: AnyView) -> Self {
        Self { status: Some(status), ..self }
    }

    /// What belongs right under the title, also on a phone.
    pub fn subtitle(self, subtitle: AnyView) -> Self {
        Self { subtitle: Some(subtitle), ..self }
    }

    pub fn actions(self, actions: impl IntoView + 'static) -> Self {
        Self { actions: Some(actions.into_any()), ..self }
    }
}

pub fn document(visitor: &Visitor, screen: Screen) -> AnyView {
    let assets = &visitor.web.assets;
    let asset = |file: &str| format!("{}/{file}", assets.prefix);
    let actor = visitor.actor.as_deref();
    view! {
        <html lang=reader().language.tag()>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                // As a child, the text would be followed by a marker of Leptos's, which a title shows.
                <title inner_html=format!("{} · Leadline", html_escape::encode_text(&screen.title)) />
                <link rel="icon" href=asset("favicon.svg") />
                <link rel="stylesheet" href=asset("leadline.css") />
                {actor.map(|_| ["pages.js", "live.js", "search.js"].map(|script| view! { <script type="module" src=asset(script) /> }))}
                <script type="module" src=asset("islands.js") />
            </head>
            <body class=if actor.is_some() { "app" } else { "lobby" }>
                <a class="skip" href="#main">
                    {t!("nav-skip")}
                </a>
                {actor.map(|actor| sidebar(actor, menu::section_of(visitor.uri.path())))}
                <div class="sheet">
                    {actor.filter(|actor| actor.sandbox).map(|actor| sandbox_banner(visitor, actor))}
                    <main id="main">
                        <header class="page-head">
                            <div>
                                {screen
                                    .parent
                                    .map(|(href, text)| {
                                        view! {
                                            <a class="parent" href=href>
                                                {text}
                                            </a>
                                        }
                                    })} <div class="title">
                                    <h1>{screen.title}</h1>
                                    {screen.status}
                                </div>
                                {screen.subtitle}
                            </div>
                            <div class="actions">{screen.actions}</div>
                        </header>
                        {messages(visitor)}
                        {screen.body}
                    </main>
                    {actor.map(|_| live_notices(visitor))}
                    <div id="toast" aria-live="polite" data-not-sent=t!("form-not-sent") />
                </div>
            </body>
        </html>
    }
    .into_any()
}

fn sidebar(actor: &Actor, section: String) -> AnyView {
    let fragment = Fragment { html: menu::links(actor, &section).to_html(), ..Fragment::default() };
    view! {
        <header class="sidebar">
            <a class="brand" href="/">
                <Icon name="leadline" />
                "Leadline"
            </a>
            <a class="search" href="/search" aria-keyshortcuts="/ Control+K" data-failed=t!("search-failed")>
                <Icon name="search" /> <span>{t!("leads-search")}</span> <kbd aria-hidden="true">"/"</kbd>
            </a>
            <nav aria-label=t!("nav-main")><KeptFresh part=LivePart::Menu { section } fragment=fragment /></nav>
            <div class="account">
                <a href="/profile">
                    <strong>{actor.name.clone()}</strong>
                    <span>{format!("{} · {}", label(actor.role), actor.tenant.name)}</span>
                </a>
                <PostButton action="/sign-out" text=t!("sign-out") class="quiet" />
            </div>
        </header>
    }
    .into_any()
}

/// `style/live.js` shows the one that says why the page is no longer fresh.
fn live_notices(visitor: &Visitor) -> AnyView {
    let sign_in = format!("/sign-in?{}", query_string([("next", &visitor.back)]));
    view! {
        <div id="live-notices" aria-live="polite">
            <p class="stale" data-for="stale" hidden>{t!("live-stale")}</p>
            <p class="stale" data-for="gone" hidden>{t!("live-gone")}</p>
            <p class="stale" data-for="signed-out" hidden>{t!("live-signed-out")} " " <a href=sign_in>{t!("sign-in")}</a></p>
        </div>
    }
    .into_any()
}

fn sandbox_banner(visitor: &Visitor, actor: &Actor) -> AnyView {
    let moves_clock = visitor.web.demo.is_some() || actor.role == Role::Operator;
    let next_day = format!("/sandbox/next-day?{}", query_string([("back", &visitor.back)]));
    view! {
        <aside class="sandbox" aria-label=t!("sandbox")>
            <p>
                <strong>{t!("sandbox")}</strong>
                <Icon name="clock" />
                <Time at=actor.now text=reader().date_time(actor.now) />
            </p>
            {moves_clock
                .then(|| view! { <PostButton action=next_day text=t!("sandbox-next-day") class="small" /> })}
        </aside>
    }
    .into_any()
}

#[derive(Default, Deserialize)]
struct Done {
    done: Option<String>,
    count: Option<i64>,
}

/// The word on the last change, or the faults that no field has shown.
fn messages(visitor: &Visitor) -> AnyView {
    let total = expect_context::<FormFaults>().total;
    if total > 0 {
        let unshown = FormFaults::take("");
        let see_fields = (unshown.len() < total).then(|| view! { <p>{t!("form-has-faults")}</p> });
        return view! {
            <div class="notice" data-tone="bad" role="alert">
                {see_fields}
                {fault_list(&unshown)}
            </div>
        }
        .into_any();
    }
    let Done { done, count } =
        Query::parse(visitor.uri.query().unwrap_or_default().as_bytes()).unwrap_or_default();
    let tone = if done.as_deref() == Some("not-sent") { "warn" } else { "good" };
    // Only known messages are shown, so a link cannot put its own words on the page.
    let text = done
        .map(|what| t!(&format!("done-{what}"), count = count.unwrap_or(1)))
        .filter(|text| !text.starts_with('⟦'));
    text.map(|text| view! { <Notice tone=tone content=view! { <p role="status">{text}</p> } /> }.into_any())
        .into_any()
}
