//! The side bar's links.

use domain::access::Permission;
use leptos::prelude::*;
use store::Actor;

use super::Icon;
use crate::{i18n::reader, web::Visitor};

/// Address, message, icon and the right that it takes, if any.
const SECTIONS: [(&str, &str, &str, Option<Permission>); 22] = [
    ("/overview", "nav-overview", "gauge", Some(Permission::Administer)),
    ("/today", "nav-today", "sun", Some(Permission::WorkLeads)),
    ("/inbox", "nav-inbox", "chat", None),
    ("/leads", "nav-leads", "people", Some(Permission::WorkLeads)),
    ("/board", "nav-board", "columns", Some(Permission::WorkLeads)),
    ("/listings", "nav-listings", "home", Some(Permission::WorkLeads)),
    ("/team", "nav-team", "bars", Some(Permission::ManageLeads)),
    ("/requests", "nav-requests", "inbox", Some(Permission::WorkLeads)),
    ("/notifications", "nav-notifications", "bell", None),
    ("/opportunities", "nav-opportunities", "building", Some(Permission::Administer)),
    ("/campaigns", "nav-campaigns", "message", Some(Permission::RunCampaigns)),
    ("/numbers", "nav-numbers", "ban", Some(Permission::RunCampaigns)),
    ("/handset", "nav-handset", "phone", Some(Permission::RunCampaigns)),
    ("/dead-letters", "nav-dead-letters", "warning", Some(Permission::Administer)),
    ("/outbox", "nav-outbox", "send", Some(Permission::Administer)),
    ("/connections", "connections", "plug", Some(Permission::Administer)),
    ("/activity", "nav-activity", "pulse", Some(Permission::Operate)),
    ("/companies", "activity-tenants", "building", Some(Permission::Operate)),
    ("/users", "nav-users", "key", Some(Permission::Administer)),
    ("/privacy", "nav-privacy", "shield", Some(Permission::Administer)),
    ("/settings", "nav-settings", "sliders", Some(Permission::Administer)),
    ("/audit", "nav-audit", "list", Some(Permission::Administer)),
];
const MOST_SHOWN: i64 = 99;

/// Some pages have addresses of their own, but belong to a section.
pub fn section_of(path: &str) -> String {
    let section = match path.split('/').nth(1).unwrap_or_default() {
        "runs" | "journeys" | "reports" | "calendar" | "saved-lists" => "campaigns",
        "imports" => "leads",
        "saved-replies" => "inbox",
        "company" | "lead-fields" | "lead-settings" | "stages" | "website" => "settings",
        own => own,
    };
    format!("/{section}")
}

pub fn links(actor: &Actor, current: &str) -> AnyView {
    let is_demo = expect_context::<Visitor>().web.demo.is_some();
    let sections = SECTIONS.into_iter().filter(|&(href, .., right)| {
        let is_wanted = match right {
            Some(Permission::WorkLeads | Permission::ManageLeads) => actor.tenant.has_leads,
            // Opt-outs are kept under Numbers, and hold for every kind of message.
            Some(Permission::RunCampaigns) => actor.tenant.has_campaigns || href != "/campaigns",
            _ => actor.tenant.has_leads || href != "/opportunities",
        };
        let may = is_wanted && right.is_none_or(|right| actor.role.may(right));
        if href == "/handset" { (may || is_demo) && actor.tenant.has_sandbox_gateway() } else { may }
    });
    let links = sections.map(|(href, text, drawing, _)| {
        let count = match href {
            "/inbox" => actor.unread_conversations,
            "/notifications" if current != href => actor.unread_notifications,
            _ => 0,
        };
        let more = if count > MOST_SHOWN { "+" } else { "" };
        let unread = (count > 0).then(|| view! { <span class="new">{reader().number(count.min(MOST_SHOWN)) + more}</span> });
        view! { <a href=href aria-current=(current == href).then_some("page")><Icon name=drawing /> {t!(text)} {unread}</a> }
    });
    links.collect_view().into_any()
}
