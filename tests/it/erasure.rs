//! After erasure the database holds nothing of a person, and still keeps its promises to them.

use crate::support::{
    browser::Browser,
    campaigns::*,
    imports::*,
    intake::submission,
    postgres::{program, succeed},
    storefront::*,
    *,
};

const INVESTOR: &str = "5e1f0a77-1111-4111-8111-111111111111";
const PHONE: &str = "8562055407731";

/// The lines of a dump that have any of the traces, in any case, as text or as bytes.
fn dumped_with(installation: &Installation, traces: &[&str]) -> Vec<String> {
    let dump = succeed(program("pg_dump").arg("--data-only").arg(&installation.database_url)).to_lowercase();
    let is_in = |line: &str, trace: &str| line.contains(trace) || line.contains(&hex::encode(trace));
    dump.lines()
        .filter(|line| traces.iter().any(|trace| is_in(line, trace)))
        .map(|line| line.chars().take(300).collect())
        .collect()
}

#[tokio::test]
async fn a_dump_holds_nothing_of_an_erased_person_and_totals_stay() {
    let studio = Studio::open("[tenants.acme.sales]\nvariables.name = \"FIRST\"").await;
    let Studio { installation, process, .. } = &studio;
    let (admin, operator) = (process.api("admin"), process.api("operator"));
    let browser = Browser::of(process, "admin").await;
    admin.post("/lead-fields", json!({ "name": "Employer" })).await.expect(201);
    admin.put("/settings", json!({ "testNumbers": [PHONE] })).await.expect(200);
    let file = format!(
        "Name,Phone,E-mail,Investor id,Employer,Tags,Note\nZorvana Quill,020 5540 7731,zq@mail.example,{INVESTOR},Secretworks,secrettag,A secret note\n"
    );
    import(&browser, "leads", &file).await;
    preview(&browser, "leads", file.replace("zq@", "zq@@")).await;
    let lead = installation.id("leads").await;
    let twin =
        admin.create("/leads", json!({ "name": "Zorvana Q", "email": "second-zq@mail.example" })).await;
    admin.post(&format!("/leads/{lead}/merge"), json!({ "from": twin })).await.expect(200);
    let bystander =
        admin.create("/leads", json!({ "name": "A neighbour", "email": "not-zq@mail.example" })).await;
    admin
        .post(
            &format!("/leads/{bystander}/notes"),
            json!({ "text": "Knows zq@mail.example,\n020 5540-7731. Keep this." }),
        )
        .await
        .expect(201);
    let opportunity = admin.create("/opportunities", json!({ "title": "Riverside" })).await;
    let request = json!({ "opportunityId": opportunity, "name": "Zorvana", "email": "second-zq@mail.example", "message": "A secret wish", "consent": true });
    Answer::to(submission(process, &request)).await.expect(201);
    deliver(installation, &operator, VIEWS, &[view(INVESTOR, 1), view(INVESTOR, -1)]).await;
    admin.post(&format!("/leads/{lead}/expire"), json!({})).await.expect(200);
    deliver(installation, &operator, VIEWS, &[view(&INVESTOR.to_uppercase(), -2)]).await;

    let campaign = studio.campaign(first_message("D0 for {{name|you}}")).await;
    let sales = format!("ISDN,FIRST\n{PHONE},Zorvana\n{},Kham\n{PHONE} / {},Zorvana", number(1), number(2));
    campaign.import(&format!("businessDate={DATE}&dryRun=true"), sales.clone()).await;
    campaign.import(&format!("businessDate={DATE}"), sales.clone()).await;
    browser.act(&format!("{}/test", campaign.path), &[]).await;
    studio.advance(73).await;
    campaign.run("D3", "COMPLETED").await;
    installation.wait_for_count("messages WHERE state = 'sent'", 3).await;
    let own = text(&admin.list("/leads?q=zq@mail.example").await[0]["id"]);
    admin.post(&format!("/leads/{own}/messages"), json!({ "text": "A secret offer" })).await.expect(202);
    doubles::reply(process, PHONE, "A secret answer").await;
    admin.create("/saved-replies", json!({ "name": "Owner", "text": "Call 020 5540 7731" })).await;
    let steps = json!([journeys::sms(0, "For {{name|you}}"), journeys::sms(999, "Later")]);
    let journey = journeys::Journey::approved(process, journeys::on_event(steps)).await;
    let basket =
        |id: &str| json!({ "id": id, "name": "basket", "isdn": PHONE, "variables": { "name": "Zorvana" } });
    admin.post("/customer-events", json!([basket("1"), basket("2")])).await.expect(202);
    journey.results_with("/steps/1/waiting", 1).await;
    doubles::call_back(process, "acme/inbound", json!({ "from": PHONE, "text": "STOP" }), 0)
        .await
        .expect(204);
    let unsent = [("once", "1"), ("name", "Z"), ("email", "zq@mail.example")];
    Browser::signed_out(process).submit("/leads/new", &unsent).await;
    let totals = async || campaign.runs().await.iter().map(counts).collect::<Vec<_>>();
    let before = totals().await;

    let by_address = json!({ "email": "zq@mail.example" });
    admin
        .create(&format!("/leads/{own}/tasks"), json!({ "title": "A secret wish", "dueAt": "2100-01-01" }))
        .await;
    let nothing = process.api("stranger").post("/people/export", by_address.clone()).await.expect(200);
    assert!(nothing.as_object().unwrap().values().all(|rows| rows == &json!([])));
    let held = admin.post("/people/export", by_address.clone()).await.expect(200);
    assert!(held.as_object().unwrap().values().all(|rows| rows != &json!([])), "{held}");
    assert!(!held.to_string().contains("neighbour"));
    assert!(browser.submit("/privacy", &[("phone", "020 5540 7731")]).await.text.contains("A secret wish"));
    let traces = [
        "zorvana",
        "quill",
        "\tzq@",
        " zq@",
        "af7a71406d61696c",
        "\"zq@",
        "second-zq",
        "55407731",
        "5540 7731",
        "5540-7731",
        "5e1f0a77",
        "secretworks",
        "secrettag",
        "a secret",
    ];
    assert!(dumped_with(installation, &traces).len() > 25);

    assert_eq!(
        admin.post("/people/erase", by_address).await.expect(200),
        json!({ "leads": 1, "requests": 1 })
    );
    assert_eq!(dumped_with(installation, &traces), [""; 0]);
    assert_eq!(totals().await, before);
    let steps = &journey.get("/results").await["steps"];
    assert_eq!([&steps[0]["sent"], &steps[1]["waiting"]], [1, 0]);
    assert_eq!(installation.count("dead_letters WHERE state = 'discarded'").await, 2);
    assert!(browser.page(&format!("/leads/{bystander}")).await.contains("Keep this."));
    assert_eq!(admin.post(&format!("/leads/{lead}/reopen"), json!({})).await.codes(409), ["LEAD_ERASED"]);
    for page in [
        format!("/leads/{lead}"),
        "/audit".into(),
        "/dead-letters?state=discarded".into(),
        "/leads/import".into(),
    ] {
        browser.page(&page).await;
    }

    // Their STOP holds for a later purchase, and under a new lead, until they take it back.
    studio.advance(24).await;
    let later = campaign.import("businessDate=2026-08-06", sales.clone()).await;
    assert_eq!(json!([later["memberCount"], later["leftOut"]["erased"]]), json!([1, 1]));
    assert_eq!(
        admin.post("/leads", json!({ "name": "Z", "phone": PHONE })).await.expect(201)["optedOut"],
        true
    );
    doubles::call_back(process, "acme/inbound", json!({ "from": PHONE, "text": "START" }), 0)
        .await
        .expect(204);
    assert_eq!(campaign.import("businessDate=2026-08-07&dryRun=true", sales).await["memberCount"], 2);
}

#[tokio::test]
async fn an_erased_buyer_is_not_texted_again_for_the_same_day_even_after_a_change_of_key() {
    let mut studio = Studio::open("").await;
    let campaign = studio.campaign(json!({})).await;
    campaign.send(1..3).await;
    studio.process.api("admin").post("/people/erase", json!({ "phone": number(1) })).await.expect(200);
    assert_eq!(campaign.add_buyers_of(6, [1, 3]).await["leftOut"], json!({ "erased": 1 }), "within 12 hours");

    studio.process.stop(nix::sys::signal::Signal::SIGTERM).await;
    studio.installation.set("LEADLINE_APP_KEYS", "a new key that is long enough to be accepted");
    assert!(studio.installation.refusal(&["work"], "").contains("`retired_keys`"));
    studio.installation.set("LEADLINE_RETIRED_KEYS", r#"["a key for tests, long enough to be accepted"]"#);
    studio.process = studio.installation.start("up").await;
    let campaign = Campaign { marketer: studio.process.api("marketer"), ..campaign };
    studio.advance(73).await;
    assert_eq!(campaign.add_buyers(&numbers(1..3)).await["memberCount"], 0);
    assert_eq!(campaign.add_buyers_of(8, [1]).await["memberCount"], 1, "a new purchase is a new customer");
    studio.installation.wait_for_count("campaign_runs WHERE day = 'D3' AND status = 'COMPLETED'", 2).await;
    assert_eq!(studio.texted("D3"), numbers([2, 3]));
}

#[tokio::test]
async fn a_waiting_message_counts_as_skipped_and_one_with_the_gateway_puts_the_erasure_off() {
    let studio = Studio::open("").await;
    studio.gateway.stall(true);
    let campaign = studio.campaign(json!({})).await;
    campaign.add_buyers(&numbers(1..41)).await;
    studio.gateway.wait_for_requests(32).await;
    let erase = async |buyer: usize| {
        studio.process.api("admin").post("/people/erase", json!({ "phone": number(buyer) })).await
    };
    assert_eq!(erase(1).await.codes(409), ["ERASURE_WAITS_FOR_MESSAGE"]);
    erase(40).await.expect(200);
    studio.gateway.stall(false);
    assert_eq!(counts(&campaign.run("D0", "COMPLETED").await), [39, 0, 0, 1]);
    assert_eq!(studio.texted("D0"), numbers(1..40));
}

#[tokio::test]
async fn a_relative_with_the_same_number_is_never_erased_along() {
    let (installation, process) = Installation::up("").await;
    let admin = process.api("admin");
    let noy = admin.create("/leads", json!({ "name": "Noy Keomany", "phone": PHONE })).await;
    let kham = admin.create("/leads", json!({ "name": "Kham Keomany", "phone": PHONE })).await;
    admin.post("/opt-outs", json!({ "isdn": PHONE })).await;
    assert_eq!(admin.post("/people/erase", json!({})).await.codes(422), ["PERSON_NOT_NAMED"]);
    for action in ["erase", "export"] {
        assert_eq!(
            admin.post(&format!("/people/{action}"), json!({ "phone": PHONE })).await.codes(409),
            ["PERSON_AMBIGUOUS"]
        );
        process
            .api("stranger")
            .post(&format!("/people/{action}"), json!({ "leadId": noy }))
            .await
            .expect(404);
    }

    // The page erases only whom it showed.
    let browser = Browser::of(&process, "admin").await;
    let shown = browser.page(&format!("/privacy?lead={noy}")).await;
    admin.create("/leads", json!({ "name": "N. Keomany", "phone": PHONE })).await;
    let stale = browser.submit_from(&shown, "/privacy/erase", &[("leadId", &noy)]).await;
    assert_eq!((stale.status, installation.count("leads WHERE erased_at IS NOT NULL").await), (412, 0));
    assert_eq!(browser.submit_from(&stale.text, "/privacy/erase", &[("leadId", &noy)]).await.status, 303);
    assert_eq!(installation.count("leads WHERE erased_at IS NOT NULL").await, 2);
    let relative = admin.get(&format!("/leads/{kham}")).await.expect(200);
    assert_eq!(
        json!([relative["name"], relative["phone"], relative["optedOut"]]),
        json!(["Kham Keomany", PHONE, true])
    );
}

#[tokio::test]
async fn a_file_that_waits_to_be_read_puts_the_erasure_off() {
    let installation = Installation::new("").await;
    let admin = installation.start("serve").await;
    admin.api("admin").upload("/lead-imports", format!("Name,Phone\nNoy,{PHONE}")).await.expect(202);
    assert_eq!(
        admin.api("admin").post("/people/erase", json!({ "phone": PHONE })).await.codes(409),
        ["ERASURE_WAITS_FOR_FILE"]
    );
}

#[tokio::test]
async fn no_public_form_short_name_or_made_up_address_drags_a_stranger_into_an_erasure() {
    let desk = intake::Desk::open("").await;
    let admin = desk.process.api("admin");
    let lead = async |name: &str, email: &str, phone: &str| {
        admin.create("/leads", json!({ "name": name, "email": email, "phone": phone })).await
    };
    let erase = async |id: &str| {
        admin.post("/people/erase", json!({ "leadId": id })).await.expect(200)["leads"].clone()
    };
    let assistant = lead("An assistant", "a@mail.example", "").await;
    let boss = lead("José a", "boss@mail.example", "2091234567").await;
    desk.ask("a").await;
    let held = admin.post("/people/export", json!({ "leadId": assistant })).await.expect(200);
    assert!(held["requests"][0].is_object() && !held.to_string().contains("boss@"));
    assert_eq!([erase(&boss).await, erase(&assistant).await], [1, 1]);

    let marta = lead("Marta Sampaio", "", PHONE).await;
    lead("M. Sampaio", "", PHONE).await;
    lead("Mário Sampaio", "", PHONE).await;
    assert_eq!(erase(&marta).await, 1);

    let mut nameless = String::new();
    for index in 0..21 {
        nameless = lead(&format!("Client {index}"), "none@none.example", "").await;
    }
    assert_eq!(erase(&nameless).await, 1);
}
