//! When people or their leads move, nothing is stranded and nothing is skipped.

use std::collections::BTreeSet;

use crate::support::{browser::Browser, intake::Desk, storefront::*, *};

#[tokio::test]
async fn an_agent_who_becomes_a_marketer_strands_no_lead_even_one_that_the_successor_has_too() {
    let (installation, process) = Installation::up("").await;
    let (_, investor) = linked_lead(&process.api("agent")).await;
    linked_lead(&process.api("agent")).await;
    process.api("agent2").create("/leads", json!({ "name": "The same", "investorUserId": investor })).await;
    let admin = Browser::of(&process, "admin").await;
    let user = format!("/users/{}", installation.id("users WHERE name = 'agent'").await);
    let fields = [
        ("name", "agent"),
        ("email", "Moved@acme.example"),
        ("role", "marketer"),
        ("agentEmail", "agent2@acme.example"),
    ];
    let page = admin.page(&admin.act(&user, &fields).await).await;
    assert!(
        page.contains("1 of their leads went to agent2.") && page.contains("1 of their leads went to admin.")
    );
    Browser::with_password(&process, "moved@acme.example", PASSWORD).await.page("/campaigns").await;
}

#[tokio::test]
async fn an_unread_request_follows_its_lead_and_assigning_needs_a_choice() {
    let desk = Desk::open("").await;
    desk.ask("a").await;
    let lead = desk.process.api("admin").list("/leads").await.remove(0);
    let (from, to) = if lead["agentName"] == "agent" { ("agent", "agent2") } else { ("agent2", "agent") };
    let admin = Browser::of(&desk.process, "admin").await;
    let id = text(&lead["id"]);
    assert_eq!(admin.submit("/leads", &[("ids", &id), ("agentEmail", "")]).await.status, 422);
    admin.act("/leads", &[("ids", &id), ("agentEmail", &Installation::email(to))]).await;
    for (user, has_it) in [(from, false), (to, true)] {
        let page = Browser::of(&desk.process, user).await.page("/notifications").await;
        assert_eq!(page.contains("asks about Riverside"), has_it, "{user}");
    }
}

#[tokio::test]
async fn paging_gives_each_lead_once_while_activity_changes_their_order() {
    let (installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    let mut investors = Vec::new();
    for _ in 0..12 {
        investors.push(linked_lead(&agent).await.1);
    }
    let mut given = Vec::new();
    let mut cursor = String::new();
    for investor in &investors[..4] {
        let page = agent.get(&format!("/leads?limit=3&cursor={cursor}")).await.expect(200);
        given.extend(column(page["items"].as_array().unwrap(), "id"));
        cursor = page["nextCursor"].as_str().unwrap_or_default().to_owned();
        deliver(&installation, &process.api("operator"), VIEWS, &[view(investor, 1)]).await;
    }
    assert_eq!((given.iter().collect::<BTreeSet<_>>().len(), cursor.as_str()), (12, ""));
    let export = Browser::of(&process, "agent").await.page("/leads/export").await;
    let listed = column(&agent.list("/leads").await, "investorUserId");
    assert!(listed.iter().map(|investor| export.find(investor).unwrap()).is_sorted());
}

#[tokio::test]
async fn an_extension_outlasts_a_reopening_and_a_request_extends_its_lead() {
    let desk = Desk::open("").await;
    let admin = desk.process.api("admin");
    let lead = format!("/leads/{}", admin.create("/leads", json!({ "name": "Extended" })).await);
    let extended = admin.post(&format!("{lead}/extend"), json!({})).await.expect(200);
    desk.admin(&format!("{lead}/expire")).await;
    assert_eq!(desk.admin(&format!("{lead}/reopen")).await["expiresAt"], extended["expiresAt"]);

    desk.ask("a").await;
    desk.installation.execute("UPDATE leads SET expires_at = now() + interval '1 hour'").await;
    desk.ask("a").await;
    assert_eq!(desk.installation.count("leads WHERE expires_at > now() + interval '89 days'").await, 1);
}

#[tokio::test]
async fn the_audit_log_is_filtered_by_person_kind_subject_and_date() {
    let (installation, process) = Installation::up("").await;
    installation.set_clock("2026-08-05 23:30+07").await;
    process.api("agent").create("/leads", json!({ "name": "Khamla" })).await;
    process.api("agent2").create("/leads", json!({ "name": "Noy" })).await;
    installation.execute("UPDATE audit_log SET at = business_now() WHERE action = 'lead.created'").await;
    for (query, count) in [
        ("person=Agent@acme.example", 1),
        ("kind=lead", 2),
        ("kind=lead.edited", 0),
        ("subject=kham", 1),
        ("from=2026-08-05&to=2026-08-05", 2),
        ("kind=lead&from=2026-08-06", 0),
    ] {
        assert_eq!(process.api("admin").list(&format!("/audit-log?{query}")).await.len(), count, "{query}");
    }
}
