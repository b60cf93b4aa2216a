use crate::support::{browser::Browser, imports, office::*, *};

fn flat(id: &str, city: &str, rooms: i32, price: i64) -> Value {
    json!({ "id": id, "title": format!("Flat {id}"), "city": city, "rooms": rooms, "price": price, "currency": "USD" })
}

#[tokio::test]
async fn a_batch_adds_or_replaces_by_id_and_says_which_rows_failed() {
    let office = Office::open("").await;
    let bad = json!([{ "id": 1, "title": "Good" }, { "title": "No id", "price": -1 }, { "id": "B", "title": "B", "url": "javascript:x", "rooms": [] }]);
    let refusal = office.admin.post("/listings", bad).await.expect(422);
    assert_eq!(
        column(refusal["errors"].as_array().unwrap(), "pointer"),
        ["/1/id", "/1/price", "/2/rooms", "/2/url"]
    );
    assert_eq!(
        office.admin.post("/listings", json!([{ "id": 1, "title": "A", "prize": 5 }])).await.codes(422),
        ["FIELD_MISSPELT"]
    );
    assert_eq!(
        office.admin.post("/listings", json!(vec![flat("A", "", 1, 1); 1001])).await.codes(422),
        ["TOO_MANY"]
    );
    assert_eq!(office.installation.count("listings").await, 0);

    office.load(json!([flat("A", "Pakse", 1, 5), { "id": 4711, "title": "Old" }])).await;
    let saved = office
        .admin
        .post("/listings", json!([{ "id": "4711", "title": "Névé", "price": "123456789012345678" }]))
        .await;
    assert_eq!(saved.expect(200), json!({ "added": 0, "replaced": 1 }));
    assert_eq!(office.agent.get("/listings/4711").await.expect(200)["price"], "123456789012345678");
    assert_eq!(column(&office.agent.list("/listings?q=neve").await, "id"), ["4711"]);
    office.process.api("stranger").get("/listings/4711").await.expect(404);
    office.admin.post("/listings/4711/delete", json!({})).await.expect(204);
    assert_eq!(column(&office.agent.list("/listings?limit=1").await, "id"), ["A"]);
}

#[tokio::test]
async fn a_lead_shows_what_fits_and_a_listing_who_wants_it() {
    let office = Office::open("").await;
    let mut sold = flat("sold", "Pakse", 2, 90);
    sold["available"] = json!(false);
    let unfit =
        [flat("dear", "Pakse", 2, 101), flat("small", "Pakse", 1, 90), flat("far", "Vientiane", 2, 90)];
    let vague =
        [json!({ "id": "priced", "title": "P", "price": 100 }), json!({ "id": "bare", "title": "B" })];
    office
        .load(
            [&[flat("fits", "PAKSE", 2, 90), flat("loved", "Vientiane", 4, 500), sold][..], &unfit, &vague]
                .concat()
                .into(),
        )
        .await;
    let lead = office.lead("seeker").await;
    let silent = office.lead("silent").await;
    office.process.api("agent2").create("/leads", json!({ "name": "theirs", "visitorId": "theirs" })).await;
    let searches = ["seeker", "silent", "theirs"].map(|visitor| searched(visitor, "Pakse", 2, 100));
    office
        .send(
            [
                &searches[..],
                &[favoured("seeker", "loved"), viewed("seeker", "dear"), viewed("theirs", "fits")],
            ]
            .concat(),
        )
        .await;
    office.agent.post(&format!("/leads/{silent}/do-not-contact"), json!({})).await.expect(200);

    let matches = office.agent.list(&format!("/leads/{lead}/matches")).await;
    assert_eq!(column(&matches, "listingId"), ["loved", "fits", "priced"]);
    assert_eq!(
        column(matches[1]["reasons"].as_array().unwrap(), "text"),
        [
            "In PAKSE, where they search",
            "2 rooms, as they want",
            "Within their price range (Up to 100\u{a0}USD)"
        ]
    );
    assert_eq!(column(&office.admin.list("/listings/fits/interested").await, "name"), ["theirs", "seeker"]);
    assert_eq!(column(&office.agent.list("/listings/fits/interested").await, "name"), ["seeker"]);
    assert!(office.admin.list("/listings/far/interested").await.is_empty());
}

#[tokio::test]
async fn a_price_drop_or_a_new_listing_puts_the_right_clients_on_today_while_it_holds() {
    let office = Office::open("").await;
    for visitor in ["looked", "seeker", "elsewhere"] {
        office.lead(visitor).await;
    }
    office.send([on("07-01", viewed("looked", "A"))]).await;
    office.load(json!([flat("A", "Pakse", 2, 100)])).await;
    office.send([searched("seeker", "Pakse", 2, 100), searched("elsewhere", "Vientiane", 2, 100)]).await;
    office.load(json!([flat("A", "Pakse", 2, 110)])).await;
    office.load(json!([{ "id": "A", "title": "Flat A", "price": 50, "currency": "EUR" }])).await;
    office.load(json!([flat("A", "Pakse", 2, 0)])).await;
    office.load(json!([flat("A", "Pakse", 2, 100)])).await;
    assert!(office.today("agent").await.is_empty());

    office
        .load(json!([flat("A", "Pakse", 2, 90), flat("B", "Pakse", 2, 95), flat("C", "Pakse", 3, 95)]))
        .await;
    assert_eq!(office.today("agent").await, ["looked PRICE_DROP", "seeker NEW_MATCH"]);
    assert_eq!(
        office.sentences().await,
        [
            "Flat A, which they looked at, is down from 100\u{a0}USD to 90\u{a0}USD",
            "Flat B is new, and fits their search"
        ]
    );
    office
        .load(json!([flat("A", "Pakse", 2, 100), { "id": "B", "title": "Flat B", "available": false }]))
        .await;
    assert!(office.today("agent").await.is_empty());
}

#[tokio::test]
async fn a_timeline_names_listings_and_loads_pictures_only_from_listed_sites() {
    let mut installation = Installation::new("").await;
    installation.set("LEADLINE_IMAGE_ORIGINS", "https://img.example");
    let process = installation.start("up").await;
    let (lead, investor) = storefront::linked_lead(&process.api("agent")).await;
    let views = [1, 2].map(|seconds| storefront::view(&investor, seconds));
    let listings = views.iter().zip(["https://img.example/a.jpg", "https://img.example.other.example/b.jpg"]).map(|(view, picture)| {
        json!({ "id": view["Payload"]["PropertyObjectId"], "title": "<b>12B", "price": 95000, "currency": "USD", "rooms": 2, "imageUrl": picture })
    });
    process.api("admin").post("/listings", listings.collect()).await.expect(200);
    storefront::deliver(&installation, &process.api("operator"), storefront::VIEWS, &views).await;

    let page = Browser::of(&process, "agent").await.get(&format!("/leads/{lead}")).await;
    assert!(page.header("content-security-policy").ends_with("img-src 'self' https://img.example"));
    assert!(
        page.text.contains("&lt;b&gt;12B") && page.text.contains("95,000\u{a0}USD · 2 rooms"),
        "{}",
        page.text
    );
    assert!(page.text.contains("https://img.example/a.jpg") && !page.text.contains("b.jpg"));
}

#[tokio::test]
async fn a_file_of_listings_is_read_as_people_write_it_and_a_price_list_changes_only_prices() {
    let office = Office::open("").await;
    let browser = Browser::of(&office.process, "admin").await;
    let file = "Our offer, August\nRef;Name;Price;Bedrooms;Area;City;Status\n\
        A-1;Riverside 12B;120.000 €;T2;64,5 m²;Pakse;Available\nA-2;Loft;on request;Studio;;Pakse;Sold\nA-3;Villa;1.2 million;4;;;\n";
    let report = imports::import(&browser, "listings", file).await;
    assert!(report.contains("Listings added or replaced: 2") && report.contains("Price: "), "{report}");
    imports::import(&browser, "listings", "Id,Price\nA-1,\"110,000\"\nA-9,5").await;

    let shown = |listing: &Value| {
        json!(["title", "price", "currency", "rooms", "area", "available"].map(|field| &listing[field]))
    };
    assert_eq!(
        shown(&office.agent.get("/listings/A-1").await.expect(200)),
        json!(["Riverside 12B", "110000", "EUR", 2, "64.5", true])
    );
    assert_eq!(
        shown(&office.agent.get("/listings/A-2").await.expect(200)),
        json!(["Loft", null, null, 0, null, false])
    );
    assert_eq!(office.installation.count("listings").await, 2);
}

#[tokio::test]
async fn a_preview_shows_the_largest_price_change_and_refuses_a_repeat_or_a_list_of_clients() {
    let office = Office::open("").await;
    office.load(json!(["A", "B", "C"].map(|id| flat(id, "Pakse", 2, 57_500)))).await;
    let browser = Browser::of(&office.process, "admin").await;
    let path = imports::preview(&browser, "listings", "Id,Price\nA,57000\nB,575\nC,\nA,1").await;
    let preview = browser.page(&path).await;
    let changes = ["“Flat B” goes from 57,500 to 575.", "“Flat A” goes from 57,500 to 57,000."]
        .map(|text| preview.find(text).unwrap());
    assert!(changes[0] < changes[1] && preview.contains("Line 2 has the same id."));
    browser.act(&path, &[]).await;
    browser.page_with(&path, "Back to the list").await;
    assert_eq!(office.agent.get("/listings/C").await.expect(200)["price"], "57500");

    let clients =
        imports::preview(&browser, "listings", "ID,Name,Phone,City\n1,Noy,020 5555 0101,Pakse").await;
    assert!(browser.page(&clients).await.contains("no column headed Price"));
}

#[tokio::test]
async fn a_new_listing_reaches_more_clients_than_one_step_takes() {
    let office = Office::open("").await;
    let tenant = "(SELECT tenant_id FROM users WHERE name = 'agent')";
    let crowd = format!(
        "INSERT INTO leads (id, tenant_id, name, expires_at)
         SELECT gen_random_uuid(), {tenant}, 'Seeker', 'infinity' FROM generate_series(1, 5100);
         UPDATE lead_work SET searched_at = now(), first_search_seq = 0, wanted_rooms = '{{2}}'"
    );
    office.installation.execute(&crowd).await;
    office.load(json!([flat("A", "Pakse", 2, 100)])).await;
    assert_eq!(office.installation.count("lead_work WHERE today_rank IS NOT NULL").await, 5100);
    office.admin.post("/listings/A/delete", json!({})).await.expect(204);
    assert_eq!(office.installation.count("lead_work WHERE today_rank IS NOT NULL").await, 0);
}
