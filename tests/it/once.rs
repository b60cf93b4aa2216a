//! A form or a call acts once, and never over a change that its sender has not seen. `routes` walks them all.

use reqwest::Method;

use crate::support::{
    browser::{Browser, hidden_field},
    campaigns::*,
    doubles::status,
    *,
};

#[tokio::test]
async fn a_double_click_makes_one_and_both_clicks_lead_to_it() {
    let (installation, process) = Installation::up("").await;
    let admin = Browser::of(&process, "admin").await;
    let notes =
        format!("/leads/{}/notes", process.api("admin").create("/leads", json!({ "name": "Noted" })).await);
    let fields = [
        ("name", "New"),
        ("text", "A note"),
        ("type", "ONE_TIME"),
        ("channel", "NOTIFICATION_SMS"),
        ("content", "Hi"),
    ];
    let page = admin.page("/leads/new").await;
    for (path, rows) in [
        ("/leads/new", "leads WHERE name = 'New'"),
        (&notes, "lead_history WHERE kind = 'note'"),
        ("/campaigns/new", "campaigns"),
    ] {
        let click = || admin.submit_from(&page, path, &fields);
        let (first, second) = tokio::join!(click(), click());
        assert_eq!((first.status, first.header("location")), (303, second.header("location")), "{path}");
        assert_eq!(installation.count(rows).await, 1, "{path}");
    }
}

#[tokio::test]
async fn a_reload_changes_nothing_and_undoes_no_later_stop() {
    let (installation, process) = Installation::up("").await;
    let admin = Browser::of(&process, "admin").await;
    let page = admin.page("/numbers").await;
    // Another process has only the database to go by.
    let other = installation.start("serve").await;
    let elsewhere = Browser::of(&other, "admin").await;
    let opt_out =
        async || process.api("admin").post("/opt-outs", json!({ "isdn": number(0) })).await.expect(201);
    let reset = format!("/users/{}/reset", installation.id("users WHERE name = 'agent'").await);
    let isdn = number(0);
    let fields = [
        ("isdn", &*isdn),
        ("optOut", "false"),
        ("name", "New"),
        ("email", "new@acme.example"),
        ("role", "agent"),
        ("scopes", "read"),
    ];
    opt_out().await;
    for path in ["/numbers", &reset, "/profile/tokens", "/users"] {
        assert_eq!(admin.submit_from(&page, path, &fields).await.status, 200, "{path}");
        opt_out().await;
        let changes = installation.count("audit_log").await;
        let reload = elsewhere.submit_from(&page, path, &fields).await;
        assert!(reload.header("location").ends_with("done=repeated"), "{path}: {}", reload.text);
        assert_eq!(
            [installation.count("audit_log").await, installation.count("opt_outs").await],
            [changes, 1]
        );
    }
}

#[tokio::test]
async fn a_stale_page_is_refused_with_what_changed_and_keeps_what_was_typed() {
    let (installation, process) = Installation::up("").await;
    let mine = Browser::of(&process, "admin").await;
    let colleague = Browser::of(&process, "admin2").await;
    let lead =
        format!("/leads/{}/edit", process.api("admin").create("/leads", json!({ "name": "A client" })).await);
    let campaign = format!("{}/edit", Campaign::draft(&process, one_time(None)).await.path);
    let user = format!("/users/{}", installation.id("users WHERE name = 'agent'").await);
    let others = [
        ("type", "ONE_TIME"),
        ("channel", "NOTIFICATION_SMS"),
        ("content", "Once"),
        ("role", "agent"),
        ("capDays", "7"),
        ("optOutWords", "STOP"),
        ("leadLifetimeDays", "90"),
    ];
    for (path, field) in [(&*lead, "name"), (&campaign, "name"), (&user, "name"), ("/settings", "currency")] {
        let typed = |value| [&others[..], &[(field, value)]].concat();
        let opened = mine.page(path).await;
        assert_eq!(
            colleague.submit_from(&colleague.page(path).await, path, &typed("Theirs")).await.status,
            303,
            "{path}"
        );
        let refused = mine.submit_from(&opened, path, &typed("Mine")).await;
        assert_eq!(refused.status, 412, "{path}");
        assert!(
            refused.text.contains("changed it to “Theirs”") && refused.text.contains("value=\"Mine\""),
            "{path}"
        );
        assert_eq!(mine.submit_from(&refused.text, path, &typed("Mine")).await.status, 303, "{path}");
    }
}

#[tokio::test]
async fn a_call_with_a_key_acts_once_and_a_put_with_an_old_etag_is_refused() {
    let (installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    let create = |name: &str| {
        Answer::to(
            agent
                .request(Method::POST, "/leads")
                .header("idempotency-key", "k")
                .json(&json!({ "name": name })),
        )
    };
    let (first, second) = tokio::join!(create("A client"), create("A client"));
    let tag = first.header("etag").to_owned();
    let lead = first.expect(201);
    assert_eq!((&second.expect(201), installation.count("leads").await), (&lead, 1));
    assert_eq!(create("Another").await.codes(409), ["IDEMPOTENCY_CONFLICT"]);

    let rename = |name: &str| {
        let put = agent.request(Method::PUT, &format!("/leads/{}", text(&lead["id"])));
        Answer::to(put.header("if-match", &tag).json(&json!({ "name": name })))
    };
    rename("First").await.expect(200);
    assert_eq!(rename("Second").await.codes(412), ["CHANGED_MEANWHILE"]);
}

#[tokio::test]
async fn two_admins_cannot_remove_each_other() {
    let (installation, process) = Installation::up("").await;
    let (one, other) = (Browser::of(&process, "admin").await, Browser::of(&process, "admin2").await);
    let disable = format!("/users/{}/disable", installation.id("users WHERE name = 'admin2'").await);
    let demote = format!("/users/{}", installation.id("users WHERE name = 'admin'").await);
    tokio::join!(one.submit(&disable, &[]), other.submit(&demote, &[("name", "admin"), ("role", "agent")]));
    assert_eq!(
        installation.count("users WHERE tenant_id = 'acme' AND role = 'admin' AND disabled_at IS NULL").await,
        1
    );
}

#[tokio::test]
async fn an_order_to_send_again_covers_only_the_messages_that_its_page_showed() {
    let studio = Studio::open("").await;
    studio.gateway.answer(|_| status(500));
    let campaign = studio.campaign(json!({})).await;
    let run = format!("/runs/{}", text(&campaign.send(0..4).await["id"]));
    let admins = [Browser::of(&studio.process, "admin").await, Browser::of(&studio.process, "admin2").await];
    let pages = [admins[0].page(&run).await, admins[1].page(&run).await];
    for (admin, page) in admins.iter().zip(&pages) {
        let shown = [("lastFailureAt", hidden_field(page, "lastFailureAt").unwrap())];
        assert_eq!(
            admin.submit_from(page, &format!("{run}/deliveries/resend-unknown"), &shown).await.status,
            303
        );
        campaign.run("D0", "COMPLETED").await;
    }
    assert_eq!(studio.gateway.received().len(), 8);
}

#[tokio::test]
async fn a_note_that_is_sent_after_the_session_has_ended_is_kept_for_its_writer_alone() {
    let (installation, process) = Installation::up("").await;
    let lead =
        format!("/leads/{}", process.api("agent").create("/leads", json!({ "name": "A client" })).await);
    let page = Browser::of(&process, "agent").await.page(&lead).await;
    for (user, is_shown) in [("agent2", false), ("agent", true)] {
        let mut browser = Browser::signed_out(&process);
        let sent = browser.submit_from(&page, &format!("{lead}/notes"), &[("text", "Call at five")]).await;
        assert_eq!(sent.header("location"), "/sign-in?next=%2Funsent");
        browser.keep_cookie(&sent);
        let signed_in = browser
            .submit("/sign-in", &[("email", &Installation::email(user)), ("password", PASSWORD)])
            .await;
        browser.keep_cookie(&signed_in);
        assert_eq!(browser.get("/unsent").await.text.contains("Call at five"), is_shown);
    }
    assert_eq!(installation.count("lead_history WHERE kind = 'note'").await, 0);
}

#[tokio::test]
async fn a_pages_own_refresh_does_not_prolong_the_session() {
    let (installation, process) = Installation::up("").await;
    let admin = Browser::of(&process, "admin").await;
    installation.execute("UPDATE tower_sessions.session SET expiry_date = now() + interval '1 hour'").await;
    assert_eq!(admin.refresh(json!("Overview")).await.status, 200);
    assert_eq!(installation.count("tower_sessions.session WHERE expiry_date > now() + '2 hours'").await, 0);
}

#[tokio::test]
async fn a_file_is_a_repeat_only_if_it_and_its_options_are_the_same() {
    let (_installation, process) = Installation::up("").await;
    let campaign = Campaign::approved(&process, json!({})).await;
    let marketer = Browser::of(&process, "marketer").await;
    let form = format!("{}/upload?once=1", campaign.path);
    let mut previews = Vec::new();
    for (date, buyer) in [(DATE, 0), (DATE, 0), ("2026-08-06", 0), (DATE, 1)] {
        let preview =
            marketer.upload(&form, &[("businessDate", date)], format!("ISDN\n{}", number(buyer))).await;
        previews.push(preview);
    }
    previews.dedup();
    assert_eq!(previews.len(), 3);

    let call = async |buyer: usize| {
        let request = campaign
            .marketer
            .request(Method::POST, &format!("{}/cohorts?businessDate={DATE}", campaign.path));
        Answer::to(request.header("idempotency-key", "k").body(format!("ISDN\n{}", number(buyer)))).await
    };
    let first = call(0).await.expect(202);
    campaign.act("stop").await;
    assert_eq!(call(0).await.expect(202), first);
    assert_eq!(call(1).await.codes(409), ["IDEMPOTENCY_CONFLICT"]);
}

#[tokio::test]
async fn both_clicks_show_the_secret_and_both_set_the_password() {
    let (_installation, process) = Installation::up("").await;
    let admin = Browser::of(&process, "admin").await;
    let fields = [("once", "1"), ("name", "New"), ("email", "new@acme.example"), ("role", "agent")];
    let (first, second) = tokio::join!(admin.submit("/users", &fields), admin.submit("/users", &fields));
    assert_eq!(first.text, second.text);
    let link =
        format!("/password/{}", first.text.split("/password/").nth(1).unwrap().split('<').next().unwrap());
    let invited = Browser::signed_out(&process);
    let page = invited.page(&link).await;
    let click = || invited.submit_from(&page, &link, &[("password", PASSWORD)]);
    let (first, second) = tokio::join!(click(), click());
    assert_eq!([first.status, second.status], [303; 2]);
}

#[tokio::test]
async fn a_field_that_only_the_colleague_changed_comes_back_with_their_value() {
    let (_installation, process) = Installation::up("").await;
    let admin = Browser::of(&process, "admin").await;
    let lead = format!(
        "/leads/{}",
        process.api("admin").create("/leads", json!({ "name": "A client", "agentEmail": "" })).await
    );
    let edit = format!("{lead}/edit");
    let opened = admin.page(&edit).await;
    Browser::of(&process, "agent").await.act(&format!("{lead}/take"), &[]).await;
    let refused = admin.submit_from(&opened, &edit, &[("name", "Renamed"), ("agentEmail", "")]).await.text;
    assert!(
        refused.contains("value=\"agent@acme.example\" selected") && refused.contains("value=\"Renamed\"")
    );
}

#[tokio::test]
async fn a_stale_page_cannot_bring_an_erased_person_back() {
    let desk = intake::Desk::open("").await;
    let request = desk.ask("a").await;
    desk.admin(&format!("/interest-requests/{request}/erase")).await;
    let lead = format!("/leads/{}", desk.installation.id("leads").await);
    let admin = Browser::of(&desk.process, "admin").await;
    for action in ["edit", "notes", "reopen"] {
        let answer =
            admin.submit(&format!("{lead}/{action}"), &[("name", "José a"), ("text", "A note")]).await;
        assert!(answer.status == 409 && answer.text.contains("LEAD_ERASED"), "{action}");
    }
}
