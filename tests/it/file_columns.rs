//! A person sees how a file's columns were read, and changes it.

use crate::support::{browser::Browser, campaigns::*, imports::*, *};

/// Sends the form of columns, and returns the new preview once it is ready.
async fn choose(browser: &Browser, path: &str, encoding: &str, targets: &[&str]) -> String {
    let mut fields = vec![("encoding", encoding), ("hasHeadings", "true")];
    fields.extend(targets.iter().map(|&target| ("target", target)));
    let new = browser.act(path, &fields).await.replace("?done=columns-changed", "");
    assert_ne!(new, path);
    browser.page_with(&new, "Choose another file").await;
    new
}

#[tokio::test]
async fn an_unknown_heading_costs_one_choice_and_any_column_can_be_kept() {
    let (installation, process) = Installation::up("").await;
    let admin = Browser::of(&process, "admin").await;
    let file = |name: &str| format!("Wer,Stadt,Etage,Gruppe,Wunsch,Leer\n{name},Pakse,3,Messe,Ein Balkon,\n");
    let path = preview(&admin, "leads", file("Noy")).await;
    let page = admin.page(&path).await;
    for shown in [
        "no column headed Name",
        "Ein Balkon",
        "not used: Wer, Stadt, Etage, Gruppe, Wunsch.",
        "left out: Leer.",
    ] {
        assert!(page.contains(shown), "{shown}");
    }
    let chosen =
        choose(&admin, &path, "UTF-8", &["name", "ignore", "new_field", "tags", "note", "ignore"]).await;
    assert_eq!(installation.count("leads").await, 0, "a changed form only previews");
    assert_eq!(admin.submit(&path, &[]).await.status, 409);
    admin.act(&chosen, &[]).await;
    admin.page_with(&chosen, "Leads created: 1").await;

    let again = import_by_api(&process.api("agent"), "", file("Kham")).await;
    assert_eq!(json!([again["created"], again["ignoredColumns"]]), json!([1, ["Stadt"]]));
    for lead in process.api("admin").list("/leads").await {
        assert_eq!(json!([lead["tags"], lead["fields"]]), json!([["Messe"], { "etage": "3" }]));
    }
    assert_eq!(installation.count("lead_history WHERE detail ->> 'text' = 'Wunsch: Ein Balkon'").await, 2);
    assert_eq!(
        import_by_api(&process.api("stranger"), "", file("Dala")).await["errorCode"],
        "FILE_COLUMN_MISSING"
    );
}

#[tokio::test]
async fn another_encoding_can_be_chosen() {
    let (_installation, process) = Installation::up("").await;
    let agent = Browser::of(&process, "agent").await;
    let path = preview(&agent, "leads", encoding_rs::MACINTOSH.encode("Name\nInês").0).await;
    assert!(!agent.page(&path).await.contains("Inês"));
    assert!(agent.page(&choose(&agent, &path, "macintosh", &["name"]).await).await.contains("Inês"));
}

#[tokio::test]
async fn the_mobile_is_taken_and_the_other_numbers_and_addresses_go_to_a_note() {
    let (installation, process) = Installation::up("").await;
    let file = "Họ,Tên,Business Phone,Phone 1 - Value,E-mail 1 - Value\n\
        Trần,Minh,021 254 017,021 254 018 ::: 020 5540 1212,minh@mail.example ::: work@mail.example\n";
    import_by_api(&process.api("agent"), "", file).await;
    let lead = process.api("agent").list("/leads").await.remove(0);
    assert_eq!(
        [&lead["name"], &lead["phone"], &lead["email"]],
        ["Trần Minh", "8562055401212", "minh@mail.example"]
    );
    let note =
        installation.texts("SELECT detail ->> 'text' FROM lead_history WHERE kind = 'note'").await.concat();
    assert!(
        ["Business Phone: 021 254 017", "021 254 018", "work@mail.example"]
            .iter()
            .all(|kept| note.contains(kept)),
        "{note}"
    );
}

#[tokio::test]
async fn a_file_of_opt_outs_covers_every_number_of_a_row_with_or_without_headings() {
    let (installation, process) = Installation::up("").await;
    let marketer = Browser::of(&process, "marketer").await;
    let path = preview(&marketer, "opt_outs", "020 5540 1212 / 020 5540 1213\n020 5540 1214").await;
    assert!(marketer.page(&path).await.contains("Numbers to opt out: 3"));
    marketer.act(&path, &[]).await;
    marketer.page_with(&path, "Numbers opted out: 3").await;
    assert_eq!(installation.count("opt_outs").await, 3);
}

#[tokio::test]
async fn a_placeholder_is_blank_a_footer_is_nobody_and_a_reason_names_its_column() {
    let (_installation, process) = Installation::up("").await;
    let api = process.api("agent");
    let file = "Buyer,Cell,Mail,Tags\nNoy,020 5540 1212,n/a,\"\"\"VIP\"\",\"\"Fair\"\"\"\nKham,-,kham@mail.example,\n\
        ,020 5540 1213,,\nTotal,,,\nPrepared by: Dala,,,\n";
    let import = import_by_api(&api, "", file).await;
    assert_eq!(import["created"], 2);
    assert_eq!(api.list("/leads?q=Noy").await[0]["tags"], json!(["VIP", "Fair"]));
    let rejected = api.list(&format!("/lead-imports/{}/rejected", import["id"].as_str().unwrap())).await;
    assert_eq!(rejected[0]["message"], "Buyer: This is required.");
    assert_eq!([&rejected[1]["code"], &rejected[2]["code"]], ["IMPORT_ROW_IS_FOOTER"; 2]);
}

#[tokio::test]
async fn a_buyer_whom_the_file_marks_is_not_texted() {
    let studio = Studio::open("").await;
    let campaign = studio.campaign(json!({})).await;
    let rows = [(1, "no"), (2, "yes"), (3, ""), (4, "2026-07-01")]
        .map(|(buyer, mark)| format!("{},{mark}\n", number(buyer)));
    campaign.import(&format!("businessDate={DATE}"), format!("ISDN,SMS Opt Out\n{}", rows.concat())).await;
    campaign.run("D0", "COMPLETED").await;
    assert_eq!(studio.texted("D0"), numbers([1, 3]));
}

#[tokio::test]
async fn a_sales_file_is_sent_as_its_preview_read_it_and_no_guess_goes_unseen() {
    let studio = Studio::open("").await;
    let campaign = studio.campaign(json!({})).await;
    let file = |day: &str, first: usize| {
        let row = |sold: &str, buyer: usize| {
            format!("{},{},{sold},2026-07-01\n", number(first + 50), number(buyer))
        };
        format!("Seller,Buyer,Sold,Joined\n{}{}", row(day, first), row("2026-08-01", first + 1))
    };
    let refused = campaign.import(&format!("businessDate={DATE}"), file(DATE, 1)).await;
    assert_eq!(refused["errorCode"], "FILE_COLUMN_MISSING");

    let marketer = Browser::of(&studio.process, "marketer").await;
    let path =
        marketer.upload(&format!("{}/upload", campaign.path), &[("businessDate", DATE)], file(DATE, 1)).await;
    let page = marketer.page_with(&path, "no column headed").await;
    assert!(page.contains("856•••••••051") && !page.contains(&number(51)));
    let unclear = choose(&marketer, &path, "UTF-8", &["ignore", "mobile", "sale_date", "sale_date"]).await;
    assert!(marketer.page(&unclear).await.contains("“Sold” and “Joined”"));
    let chosen = choose(&marketer, &unclear, "UTF-8", &["ignore", "mobile", "sale_date", "ignore"]).await;
    marketer.act(&chosen, &[]).await;
    campaign.run("D0", "COMPLETED").await;
    assert_eq!(studio.texted("D0"), numbers([1]));

    let remembered = campaign.import("businessDate=2026-08-06", file("2026-08-06", 11)).await;
    assert_eq!(
        json!([remembered["memberCount"], remembered["ignoredColumns"]]),
        json!([1, ["Seller", "Joined"]])
    );
}
