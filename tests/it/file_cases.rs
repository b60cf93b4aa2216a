//! Files, leads and searches as people really give them, with their right answers.

use crate::support::{campaigns::*, imports::*, *};

/// Takes on the country of each case in turn.
async fn move_to(installation: &Installation, case: &Value) {
    installation.execute(&format!("UPDATE tenants SET country = '{}'", text(&case["country"]))).await;
}

fn file_of(case: &Value) -> Vec<u8> {
    std::fs::read(case_file(&format!("files/{}", text(&case["file"])))).unwrap()
}

/// A pattern lists words, of which the explanation must have one.
fn names_the_cause(outcome: &Value, explanation: &str) -> bool {
    let mut patterns = outcome["names"].as_array().into_iter().flatten();
    patterns.all(|pattern| text(pattern).split('|').any(|word| explanation.to_lowercase().contains(word)))
}

fn sorted(items: &Value) -> Vec<String> {
    let mut items: Vec<String> = items.as_array().into_iter().flatten().map(Value::to_string).collect();
    items.sort();
    items
}

#[tokio::test]
async fn each_file_of_leads_gives_its_leads_or_its_cause() {
    let (installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    for case in cases("files.jsonl").iter().filter(|case| text(&case["file"]).starts_with("leads/")) {
        move_to(&installation, case).await;
        let import = import_by_api(&agent, "", file_of(case)).await;
        let leads = agent.list(&format!("/leads?import={}", text(&import["id"]))).await;
        let created = leads
            .iter()
            .map(|lead| json!({ "name": lead["name"], "phone": lead["phone"], "email": lead["email"] }))
            .collect();
        let is_right = |outcome: &Value| match outcome["refused"] == true {
            true => import["status"] == "FAILED" && names_the_cause(outcome, &import.to_string()),
            false => {
                sorted(&created) == sorted(&outcome["created"])
                    && import["rejected"] == outcome["rejected"]
                    && sorted(&outcome["ignored"])
                        .iter()
                        .all(|name| sorted(&import["ignoredColumns"]).contains(name))
            }
        };
        assert!(
            case["anyOf"].as_array().unwrap().iter().any(is_right),
            "{}: {import} {created}",
            case["file"]
        );
        agent.post(&format!("/lead-imports/{}/undo", text(&import["id"])), json!({})).await.expect(200);
    }
}

#[tokio::test]
async fn each_list_and_sales_file_gives_its_buyers_or_its_cause() {
    let (installation, process) = Installation::up("").await;
    for case in cases("files.jsonl").iter().filter(|case| !text(&case["file"]).starts_with("leads/")) {
        move_to(&installation, case).await;
        let campaign = match text(&case["file"]).starts_with("lists/") {
            true => Campaign::draft(&process, one_time(None)).await,
            false => Campaign::approved(&process, json!({})).await,
        };
        let cohort = campaign.import(&format!("businessDate={DATE}"), file_of(case)).await;
        let members = installation
            .texts(&format!("SELECT isdn FROM cohort_members WHERE cohort_id = '{}'", text(&cohort["id"])))
            .await;
        let is_right = |outcome: &Value| {
            names_the_cause(outcome, &cohort.to_string())
                && (outcome["refused"] == true) == (cohort["status"] == "FAILED")
                && sorted(&json!(members)) == sorted(&outcome["texted"])
        };
        assert!(
            case["anyOf"].as_array().unwrap().iter().any(is_right),
            "{}: {cohort} {members:?}",
            case["file"]
        );
    }
}

#[tokio::test]
async fn each_lead_is_stored_or_refused_and_each_search_finds_its_lead() {
    let (installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    for case in cases("leads.jsonl") {
        move_to(&installation, &case).await;
        let answer = agent.post("/leads", case["body"].clone()).await.json;
        let is_right = |outcome: &Value| match outcome["stored"].as_object() {
            Some(stored) => stored.iter().all(|(field, value)| answer[field] == *value),
            None => answer["errors"][0]["pointer"]
                .as_str()
                .is_some_and(|at| at.to_lowercase() == outcome["refusedAt"]),
        };
        assert!(case["anyOf"].as_array().unwrap().iter().any(is_right), "{case}: {answer}");
    }
    let searches = cases("searches.jsonl");
    for case in &searches {
        agent.create("/leads", json!({ "name": case["name"] })).await;
    }
    for case in &searches {
        assert_eq!(
            column(&agent.list(&format!("/leads?q={}", text(&case["q"]))).await, "name"),
            [text(&case["name"])]
        );
    }
}

#[tokio::test]
async fn a_workbook_gives_the_same_in_each_format_and_names_what_it_leaves_out() {
    let (_installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    let campaign = Campaign::approved(&process, json!({})).await;
    for format in ["xlsx", "xls", "ods"] {
        let file = std::fs::read(case_file(&format!("files/workbooks/clients.{format}"))).unwrap();
        let import = import_by_api(&agent, "", file.clone()).await;
        let id = text(&import["id"]);
        assert_eq!(
            (tally(&import), &import["ignoredColumns"]),
            ([3, 0, 2], &json!(["Date"])),
            "{format}: {import}"
        );
        let hidden = agent.list(&format!("/lead-imports/{id}/rejected")).await;
        assert_eq!(
            json!([hidden[0]["line"], hidden[1]["line"], hidden[1]["code"]]),
            json!([5, 6, "IMPORT_ROW_HIDDEN"]),
            "{format}"
        );
        let leads = agent.list(&format!("/leads?import={id}&sort=newest")).await;
        assert_eq!(column(&leads, "name"), ["Мария Соколова", "ນ້ອຍ ແກ້ວມະນີ", "Inês Carvalho"]);
        assert_eq!(column(&leads, "phone"), ["8562055401215", "8562055401214", "8562055401211"]);
        agent.post(&format!("/lead-imports/{id}/undo"), json!({})).await.expect(200);

        let cohort = campaign.import(&format!("businessDate={DATE}&dryRun=true"), file).await;
        assert_eq!(
            json!([cohort["memberCount"], cohort["leftOut"]]),
            json!([2, { "hidden": 2, "other_day": 1 }]),
            "{format}"
        );
    }
}
