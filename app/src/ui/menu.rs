//! The side bar's links. Whoever has one kind of work sees a plain list, and an admin sees folding groups.

use domain::access::Permission::{self, Administer, ManageLeads, Operate, RunCampaigns, WorkLeads};
use leptos::prelude::*;
use store::Actor;

use super::Icon;
use crate::{i18n::reader, web::Visitor};

/// Address, message, icon and the right that it takes, if any.
type Section = (&'static str, &'static str, &'static str, Option<Permission>);

const OVERVIEW: Section = ("/overview", "nav-overview", "gauge", Some(Administer));
const FOR_EVERYONE: [Section; 2] =
    [("/inbox", "nav-inbox", "chat", None), ("/notifications", "nav-notifications", "bell", None)];

/// Each has its name's message.
const GROUPS: [(&str, &[Section]); 4] = [
    (
        "nav-group-clients",
        &[
            ("/today", "nav-today", "sun", Some(WorkLeads)),
            ("/leads", "nav-leads", "people", Some(WorkLeads)),
            ("/board", "nav-board", "columns", Some(WorkLeads)),
            ("/requests", "nav-requests", "inbox", Some(WorkLeads)),
            ("/listings", "nav-listings", "home", Some(WorkLeads)),
            ("/team", "nav-team", "bars", Some(ManageLeads)),
        ],
    ),
    (
        "nav-group-marketing",
        &[
            ("/campaigns", "nav-campaigns", "message", Some(RunCampaigns)),
            ("/numbers", "nav-numbers", "ban", Some(RunCampaigns)),
            ("/handset", "nav-handset", "phone", Some(RunCampaigns)),
        ],
    ),
    (
        "nav-group-operations",
        &[
            ("/connections", "connections", "plug", Some(Administer)),
            ("/outbox", "nav-outbox", "send", Some(Administer)),
            ("/dead-letters", "nav-dead-letters", "warning", Some(Administer)),
            ("/activity", "nav-activity", "pulse", Some(Operate)),
        ],
    ),
    (
        "nav-group-administration",
        &[
            ("/users", "nav-users", "key", Some(Administer)),
            ("/opportunities", "nav-opportunities", "building", Some(Administer)),
            ("/settings", "nav-settings", "sliders", Some(Administer)),
            ("/privacy", "nav-privacy", "shield", Some(Administer)),
            ("/audit", "nav-audit", "list", Some(Administer)),
            ("/companies", "activity-tenants", "building", Some(Operate)),
        ],
    ),
];

/// The pages that are tabs of a section: address, message, and that section.
const TABS: [(&str, &str, &str); 9] = [
    ("/reports", "nav-reports", "/campaigns"),
    ("/calendar", "nav-calendar", "/campaigns"),
    ("/saved-lists", "saved-lists", "/campaigns"),
    ("/saved-replies", "saved-replies", "/inbox"),
    ("/company", "profile-tenant", "/settings"),
    ("/lead-fields", "own-fields", "/settings"),
    ("/lead-settings", "lead-settings", "/settings"),
    ("/stages", "stages", "/settings"),
    ("/website", "website", "/settings"),
];

const MOST_SHOWN: i64 = 99;

/// Some pages have addresses of their own, but belong to a section.
pub fn section_of(path: &str) -> String {
    let own = match path.split('/').nth(1).unwrap_or_default() {
        "runs" | "journeys" => "/campaigns".to_owned(),
        "imports" => "/leads".to_owned(),
        own => format!("/{own}"),
    };
    TABS.iter().find(|(href, ..)| *href == own).map_or(own, |(.., section)| (*section).to_owned())
}

/// The address and the name of each page that the search offers.
pub fn places(actor: &Actor) -> Vec<(&'static str, String)> {
    let all = [OVERVIEW].into_iter().chain(grouped()).chain(FOR_EVERYONE);
    let sections: Vec<(&str, &str)> =
        all.filter(|section| is_shown(actor, section)).map(|(href, text, ..)| (href, text)).collect();
    let tabs = TABS.into_iter().filter(|(.., section)| sections.iter().any(|(href, _)| href == section));
    let tabs: Vec<(&str, &str)> = tabs.map(|(href, text, _)| (href, text)).collect();
    [sections, tabs].concat().into_iter().map(|(href, text)| (href, t!(text))).collect()
}

pub fn links(actor: &Actor, current: &str) -> AnyView {
    let shown = |sections: &[Section]| {
        let sections = sections.iter().filter(|section| is_shown(actor, section));
        sections.map(|section| link(actor, section, current)).collect::<Vec<_>>()
    };
    if !actor.role.may(Administer) {
        // A phone shows only the first few, and the inbox has a count to be seen.
        let mut links = shown(&grouped().collect::<Vec<_>>());
        let after_first = links.len().min(1);
        links.splice(after_first..after_first, shown(&FOR_EVERYONE));
        return links.into_any();
    }
    let groups = GROUPS.into_iter().map(|(name, sections)| {
        let is_open = sections
            .iter()
            .any(|&(href, ..)| href == current || (current == "/overview" && href == "/connections"));
        let links = shown(sections);
        (!links.is_empty())
            .then(|| view! { <details id=name open=is_open><summary>{t!(name)}</summary> {links}</details> })
    });
    (shown(&[OVERVIEW]), shown(&FOR_EVERYONE), groups.collect_view()).into_any()
}

fn grouped() -> impl Iterator<Item = Section> {
    GROUPS.into_iter().flat_map(|(_, sections)| sections.iter().copied())
}

fn is_shown(actor: &Actor, &(href, .., right): &Section) -> bool {
    let is_wanted = match right {
        Some(WorkLeads | ManageLeads) => actor.tenant.has_leads,
        // Opt-outs are kept under Numbers, and hold for every kind of message.
        Some(RunCampaigns) => actor.tenant.has_campaigns || href != "/campaigns",
        _ => actor.tenant.has_leads || href != "/opportunities",
    };
    let may = is_wanted && right.is_none_or(|right| actor.role.may(right));
    if href == "/handset" {
        (may || expect_context::<Visitor>().web.demo.is_some()) && actor.tenant.has_sandbox_gateway()
    } else {
        may
    }
}

fn link(actor: &Actor, &(href, text, drawing, _): &Section, current: &str) -> AnyView {
    let count = match href {
        "/inbox" => actor.unread_conversations,
        "/notifications" if current != href => actor.unread_notifications,
        _ => 0,
    };
    let more = if count > MOST_SHOWN { "+" } else { "" };
    let unread = (count > 0)
        .then(|| view! { <span class="new">{reader().number(count.min(MOST_SHOWN)) + more}</span> });
    view! { <a href=href aria-current=(current == href).then_some("page")><Icon name=drawing /> {t!(text)} {unread}</a> }.into_any()
}
