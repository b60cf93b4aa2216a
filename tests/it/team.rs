//! The team's report, and the tallies behind it.

use crate::support::{browser::Browser, office::*, *};

#[tokio::test]
async fn the_report_counts_each_agents_work_and_each_figure_opens_its_leads() {
    let office = Office::open("").await;
    let mut leads = Vec::new();
    for (name, source) in [("quick", "=Fair"), ("slow", "=Fair"), ("cold", ""), ("late", "")] {
        leads.push(office.agent.create("/leads", json!({ "name": name, "source": source })).await);
    }
    office.admin.create("/leads", json!({ "name": "nobody's" })).await;
    let call = async |lead: &String| {
        office.agent.post(&format!("/leads/{lead}/contacts"), json!({ "channel": "call" })).await.expect(201)
    };
    office.pass(1).await;
    call(&leads[0]).await;
    office.pass(2).await;
    call(&leads[1]).await;
    office
        .agent
        .create(&format!("/leads/{}/tasks", leads[3]), json!({ "title": "Ring", "dueAt": "2026-08-07" }))
        .await;
    office.agent.post(&format!("/leads/{}/stage", leads[0]), json!({ "stage": "won" })).await.expect(200);
    office.pass(14 * 24).await;
    call(&leads[1]).await;

    let report = office.process.api("manager").get("/reports/team").await.expect(200);
    assert_eq!(column(report["items"].as_array().unwrap(), "agentName"), ["agent", "agent2"]);
    let agent = &report["items"][0];
    assert_eq!(
        json!(["newLeads", "contacted", "contacts", "overdueTasks", "coldLeads"].map(|name| &agent[name])),
        json!([4, 2, 3, 1, 1])
    );
    assert_eq!(agent["averageFirstContactSeconds"].as_i64().unwrap() / 600, 12);
    assert_eq!(
        (&agent["stages"], &report["unassigned"]["coldLeads"]),
        (&json!({ "new": 2, "contacted": 1, "won": 1 }), &json!(1))
    );
    assert_eq!(
        (&report["sources"][1]["source"], &report["sources"][1]["newLeads"]),
        (&json!("=Fair"), &json!(2))
    );
    let later = office.admin.get("/reports/team?from=2026-08-06").await.expect(200);
    assert_eq!((&later["items"][0]["newLeads"], &later["items"][0]["contacts"]), (&json!(0), &json!(1)));
    assert_eq!(
        office.admin.get("/reports/team?from=2026-08-06&to=2026-08-05").await.codes(422),
        ["PERIOD_INVALID"]
    );

    let browser = Browser::of(&office.process, "manager").await;
    assert!(
        browser
            .page("/team/export")
            .await
            .contains("2026-07-21,2026-08-19,source,'=Fair,2,2,120,,,,0,1,0,0,1,0")
    );
    let page = browser.page("/team").await;
    let cells = page
        .split("<td class=\"number\"><a href=\"")
        .skip(1)
        .map(|cell| cell.split_once("</a>").unwrap().0.split_once("\">").unwrap());
    let cells: Vec<(&str, &str)> = cells.filter(|(address, _)| !address.contains("contactedBy")).collect();
    assert!(cells.len() > 15);
    for (address, figure) in cells {
        let list = browser.page(&address.replace("&amp;", "&")).await;
        assert!(list.contains(&format!(">{figure} lead")), "{address} is not {figure}");
    }
    assert_eq!(office.names("contactedBy=agent@acme.example&contactedFrom=2026-08-06").await, ["slow"]);
}

#[tokio::test]
async fn the_tallies_equal_a_count_of_the_leads_after_any_changes() {
    use rand::{RngExt, SeedableRng, rngs::StdRng};
    let office = Office::open("").await;
    let mut random = StdRng::seed_from_u64(16);
    let mut leads = vec![office.lead("first").await];
    for round in 0..250 {
        let [lead, other] = [(); 2].map(|()| leads[random.random_range(0..leads.len())].clone());
        let stage = ["new", "offer", "won", "lost"][random.random_range(0..4)];
        let (action, body) = match random.random_range(0..14) {
            0..=2 => {
                leads.push(
                    office
                        .admin
                        .create("/leads", json!({ "name": round.to_string(), "source": stage }))
                        .await,
                );
                continue;
            }
            3 => ("contacts", json!({ "channel": "call", "followUp": "tomorrow" })),
            4 => ("tasks", json!({ "title": "Ring", "dueAt": "2026-08-01" })),
            5 => ("stage", json!({ "stage": stage })),
            6 => ("merge", json!({ "from": other })),
            7 => (["expire", "reopen", "snooze"][round % 3], json!({})),
            8 => (["do-not-contact", "allow-contact"][round % 2], json!({})),
            9 => ("delete", json!({})),
            10 => {
                office.admin.post("/people/erase", json!({ "leadId": lead })).await;
                continue;
            }
            _ => {
                office
                    .admin
                    .post("/leads/bulk", json!({ "ids": [lead, other], "agentEmail": "agent@acme.example" }))
                    .await;
                continue;
            }
        };
        let answer = office.admin.post(&format!("/leads/{lead}/{action}"), body).await;
        assert!(answer.status < 500, "{action}: {}", answer.text);
    }
    let differences = "(
        SELECT FROM (
            SELECT * FROM current_tallies WHERE figure <> 'contacts'
            UNION ALL SELECT tally.tenant_id, figure, day, key, tally.stage, -count, -contacted, -seconds FROM lead_work, tallies_of(lead_work) tally
        ) both_ways GROUP BY figure, day, key, stage HAVING (sum(count), sum(contacted), sum(seconds)) <> (0, 0, 0)
        UNION ALL
        SELECT FROM leads LEFT JOIN lead_work ON lead_id = id WHERE CASE WHEN merged_into IS NOT NULL THEN lead_id IS NOT NULL ELSE
            (owner, is_active, may_be_contacted, lead_work.source, next_task_at) IS DISTINCT FROM
            (owner_of(agent_id), status = 'Active', do_not_contact_at IS NULL, leads.source,
                (SELECT min(due_at) FROM tasks WHERE tasks.lead_id = leads.id AND done_at IS NULL)) END
    ) wrong";
    assert_eq!(office.installation.count(differences).await, 0);
    assert!(office.installation.count("lead_work").await > 10);
}
