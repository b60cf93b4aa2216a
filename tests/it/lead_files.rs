//! Leads in from a file, and out to one.

use crate::support::{browser::Browser, imports::*, *};

#[tokio::test]
async fn a_preview_changes_nothing_and_each_rejected_row_has_its_reason() {
    let (installation, process) = Installation::up("").await;
    let agent = Browser::of(&process, "agent").await;
    let file = "Leads for May\n\nFULL NAME;e_mail;Mobile;Agent\nJoão;J@mail.example;020 9123 4567;\nOnly a name;;;\nJoao;;2091234567;\n;x@mail.example;;\nRounded;;8,56209E+12;\nTheirs;;;agent2@acme.example\nNow with a name;x@mail.example;;\n";
    let path = preview(&agent, "leads", encoding_rs::WINDOWS_1252.encode(file).0).await;
    assert!(agent.page(&path).await.contains("Leads to create: 3"));
    assert_eq!(installation.count("leads").await, 0);
    let report = agent.page(&format!("{path}/rejected")).await;
    for reason in [
        "6,Line 4 has the same person",
        "7,FULL NAME: This is required",
        "8,\"Mobile: A spreadsheet has rounded",
        "9,Agent: An agent can take a lead",
    ] {
        assert!(report.contains(reason), "{reason} is not in {report}");
    }
    let other = Browser::of(&process, "agent2").await;
    assert_eq!(
        [
            other.get(&path).await.status,
            other.get(&format!("{path}/rejected")).await.status,
            other.submit(&path, &[]).await.status
        ],
        [404; 3]
    );

    agent.act(&path, &[]).await;
    assert_eq!(agent.submit(&path, &[]).await.status, 409);
    agent.page_with(&path, "Leads created: 3").await;
    let lead = process.api("agent").list("/leads?q=joao").await.remove(0);
    assert_eq!(
        [&lead["name"], &lead["phone"], &lead["email"], &lead["agentName"]],
        ["João", "8562091234567", "j@mail.example", "agent"]
    );
    assert!(agent.page(&preview(&agent, "leads", file).await).await.contains("Leads to create: 0"));
}

#[tokio::test]
async fn a_workbook_goes_through_the_same_reader_and_a_missing_column_is_named() {
    let (_installation, process) = Installation::up("").await;
    let agent = Browser::of(&process, "agent").await;
    assert!(
        import(&agent, "leads", std::fs::read(case_file("leads.xlsx")).unwrap())
            .await
            .contains("Leads created: 2")
    );
    assert_eq!(
        column(&process.api("agent").list("/leads").await, "phone"),
        ["8562055123456", "8562091234567"]
    );
    assert!(
        agent
            .page(&preview(&agent, "investors", "Name\nSomeone").await)
            .await
            .contains("no column headed Investor id")
    );
}

#[tokio::test]
async fn investor_ids_are_matched_by_address_or_number_within_the_agents_reach() {
    let (installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    for lead in [
        json!({ "email": "a@mail.example" }),
        json!({ "phone": "2091234567" }),
        json!({ "email": "twice@mail.example" }),
        json!({ "email": "twice@mail.example" }),
        json!({ "email": "linked@mail.example", "investorUserId": uuid() }),
    ] {
        let mut lead = lead;
        lead["name"] = json!("A client");
        agent.create("/leads", lead).await;
    }
    process.api("agent2").create("/leads", json!({ "name": "Theirs", "email": "theirs@mail.example" })).await;
    let rows = [
        "A@mail.example,",
        ",+856 20 9123 4567",
        "twice@mail.example,",
        "linked@mail.example,",
        "theirs@mail.example,",
    ]
    .map(|contact| format!("{},{contact}\n", uuid()));
    let page = import(
        &Browser::of(&process, "agent").await,
        "investors",
        format!("Investor id,E-mail,Phone\n{}", rows.concat()),
    )
    .await;
    for text in ["Leads linked: 2", "Several leads have", "linked to another investor", "No active lead has"]
    {
        assert!(page.contains(text), "{text}");
    }
    assert_eq!(installation.count("lead_history WHERE kind = 'linked'").await, 2);
    assert_eq!(
        installation.texts("SELECT action FROM audit_log WHERE action ~ 'linked|leads'").await,
        ["leads.imported"]
    );
}

#[tokio::test]
async fn an_import_ends_when_its_owner_is_disabled() {
    let installation = Installation::new("").await;
    let server = installation.start("serve").await;
    Browser::of(&server, "agent").await.upload("/leads/import", &[("kind", "leads")], "Name\nA client").await;
    installation.execute("UPDATE users SET disabled_at = now() WHERE name = 'agent'").await;
    let _worker = installation.start("work").await;
    installation
        .wait_for_count("lead_imports WHERE status = 'FAILED' AND fault ->> 'code' = 'FORBIDDEN'", 1)
        .await;
}

#[tokio::test]
async fn an_export_has_only_the_agents_leads_runs_no_formula_and_reads_back_the_same() {
    let (_installation, process) = Installation::up("").await;
    let agent = Browser::of(&process, "agent").await;
    let many: String = (0..510).map(|index| format!("Client {index},c{index}@mail.example\n")).collect();
    import(&agent, "leads", format!("Name,E-mail\n{many}")).await;
    process
        .api("agent")
        .create("/leads", json!({ "name": "=1+1, \"ສົມ\"", "phone": "+258 84 123 4567" }))
        .await;
    for user in ["agent2", "stranger"] {
        process.api(user).create("/leads", json!({ "name": "Not yours" })).await;
    }
    let export = agent.page("/leads/export").await;
    assert_eq!(export.lines().count(), 1 + 511);
    assert!(export.contains("\"'=1+1, \"\"ສົມ\"\"\",00258 84 123 4567,") && !export.contains("Not yours"));
    assert!(!agent.page("/leads/export?agent=agent2@acme.example").await.contains("Not yours"));

    let one = agent.page("/leads/export?q=258841").await.replace("agent@acme.example", "");
    import(&Browser::of(&process, "stranger").await, "leads", one).await;
    assert_eq!(
        column(&process.api("stranger").list("/leads?q=258841234567").await, "name"),
        ["=1+1, \"ສົມ\""]
    );
}

#[tokio::test]
async fn known_people_are_skipped_or_filled_in_and_a_colleagues_client_is_left_alone() {
    let (installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    let own = agent
        .create("/leads", json!({ "name": "Noy Keomany", "phone": "2055401212", "tags": ["VIP"] }))
        .await;
    let theirs = process
        .api("agent2")
        .create("/leads", json!({ "name": "Dala V.", "email": "dala@mail.example" }))
        .await;
    let file = "Name,Phone,E-mail,Tags,Notes\nKeomany Noy,020 5540 1212,noy@mail.example,\"vip, Fair\",Met in May\n\
        Dala Vongsa,020 5540 1213,dala@mail.example,,\nKham Keomany,020 5540 1212,,,\n";
    assert_eq!(tally(&import_by_api(&agent, "dryRun=true", file).await), [1, 2, 0]);
    assert_eq!(installation.count("leads").await, 2);
    let browser = Browser::of(&process, "agent").await;
    let page = browser.page(&preview(&browser, "leads", file).await).await;
    assert!(
        page.contains("a client of agent2")
            && page.contains(&own)
            && !page.contains(&theirs)
            && !page.contains("Dala V.")
    );

    assert_eq!(tally(&import_by_api(&agent, "", file).await), [1, 2, 0]);
    assert_eq!(agent.get(&format!("/leads/{own}")).await.expect(200)["email"], Value::Null);
    for _ in 0..2 {
        assert_eq!(tally(&import_by_api(&agent, "known=fill", file).await), [0, 3, 0]);
    }
    let filled = agent.get(&format!("/leads/{own}")).await.expect(200);
    assert_eq!(
        json!([filled["name"], filled["email"], filled["tags"]]),
        json!(["Noy Keomany", "noy@mail.example", ["VIP", "Fair"]])
    );
    assert_eq!(installation.count("lead_history WHERE detail ->> 'text' = 'Notes: Met in May'").await, 1);
    assert_eq!(
        process.api("agent2").get(&format!("/leads/{theirs}")).await.expect(200)["phone"],
        Value::Null
    );
}

#[tokio::test]
async fn a_repeat_is_found_many_batches_later_and_two_imports_of_one_file_make_one_lead_each() {
    let (installation, process) = Installation::up("").await;
    let rows: String =
        (0..600).chain([0]).map(|index| format!("Client {index},c{index}@mail.example\n")).collect();
    let file = format!("Name,E-mail\n{rows}Only a name,\n");
    let [first, second] = [process.api("admin"), process.api("admin2")];
    let (first, second) =
        tokio::join!(import_by_api(&first, "", file.clone()), import_by_api(&second, "", file));
    let [first, second] = [tally(&first), tally(&second)];
    assert_eq!([0, 1, 2].map(|count| first[count] + second[count]), [601, 601, 2]);
    assert_eq!([installation.count("leads").await, installation.count("lead_import_keys").await], [601, 0]);
}

#[tokio::test]
async fn an_imports_leads_are_listed_and_the_untouched_are_deleted_together() {
    let (_installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    agent.create("/leads", json!({ "name": "From before", "email": "a@mail.example" })).await;
    let file =
        "Name,E-mail,Note\nA,a@mail.example,\nB,b@mail.example,Imported note\nC,c@mail.example,\nD,bad,\n";
    let id = text(&import_by_api(&agent, "", file).await["id"]);
    let rejected = agent.list(&format!("/lead-imports/{id}/rejected")).await;
    assert_eq!(json!([rejected[0]["line"], rejected[0]["code"]]), json!([5, "EMAIL_INVALID"]));
    let made = agent.list(&format!("/leads?import={id}&sort=newest")).await;
    assert_eq!(column(&made, "name"), ["C", "B"]);
    agent
        .post(&format!("/leads/{}/notes", text(&made[0]["id"])), json!({ "text": "Called" }))
        .await
        .expect(201);

    let undo = format!("/lead-imports/{id}/undo");
    process.api("agent2").post(&undo, json!({})).await.expect(404);
    assert_eq!(agent.post(&undo, json!({})).await.expect(200)["count"], 1);
    assert_eq!(column(&agent.list("/leads?sort=newest").await, "name"), ["C", "From before"]);
}
