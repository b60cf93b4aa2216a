//! SMPP, against an SMSC that is built on another library.

use nix::sys::signal::Signal;

use crate::support::{
    browser::Browser,
    campaigns::*,
    peer::Peer,
    smsc::{self, hard_texts, joined, texted},
    *,
};

async fn connected(settings: &str) -> (Peer, Installation, Process) {
    let smsc = smsc::start().await;
    let (installation, process) = Installation::up(&smsc::settings(smsc.port, settings)).await;
    smsc.wait_for("bind", 1).await;
    (smsc, installation, process)
}

#[tokio::test]
async fn lao_vietnamese_emoji_and_gsm_escapes_arrive_intact() {
    let (smsc, installation, process) = connected("").await;
    for (index, message) in hard_texts().iter().enumerate() {
        let run = Campaign::approved(&process, first_message(message)).await.send([index]).await;
        assert_eq!((&joined(&smsc, &number(index)), &run["counts"]["parts"]), (message, &json!(2)));
    }
    let seconds: Vec<Value> = smsc.seen("submit").into_iter().filter(|part| part["part"] == 2).collect();
    assert!(
        column(&seconds, "text")
            .iter()
            .zip(["ນີ້", "", "🎉", "€"])
            .all(|(part, start)| part.starts_with(start))
    );
    installation.wait_for_count("deliveries WHERE state = 'delivered'", 4).await;
}

#[tokio::test]
async fn a_receipt_finds_its_message_however_the_id_is_spelt() {
    for (settings, spellings) in [
        ("response_ids = \"hex\"", [("hex", "text"), ("long", "text"), ("hex", "tlv")]),
        ("", [("uuid", "text"), ("decimal", "tlv"), ("decimal", "early")]),
    ] {
        let (smsc, installation, process) = connected(settings).await;
        for (round, (ids, receipts)) in (1..).zip(spellings) {
            smsc.order(json!({ "ids": ids, "receipts": receipts, "lose": [number(1)] })).await;
            Campaign::approved(&process, json!({})).await.send(0..2).await;
            installation
                .wait_for_count("campaign_runs WHERE (sent, delivered, failed) = (1, 1, 1)", round)
                .await;
        }
    }
}

#[tokio::test]
async fn a_message_is_delivered_only_when_every_part_is_even_at_another_node() {
    let (smsc, installation, mut process) = connected("").await;
    smsc.order(json!({ "withholdAfterPart": 1 })).await;
    Campaign::approved(&process, first_message(&"a".repeat(200))).await.send([0]).await;
    installation.wait_for_count("sms_parts WHERE delivered", 1).await;
    assert_eq!(installation.texts("SELECT state FROM deliveries").await, ["sent"]);

    let _other = installation.start("work").await;
    assert!(process.stop(Signal::SIGTERM).await.success());
    smsc.order(json!({ "release": true })).await;
    installation.wait_for_count("deliveries WHERE state = 'delivered'", 1).await;
    assert_eq!(smsc.count("unbind"), 1);
}

#[tokio::test]
async fn only_the_throttled_part_is_sent_again_with_the_same_reference() {
    let (smsc, _installation, process) = connected("").await;
    smsc.order(json!({ "throttle": [2] })).await;
    let message = "abc".repeat(120);
    let run = Campaign::approved(&process, first_message(&message)).await.send([0]).await;
    assert_eq!(
        (joined(&smsc, &number(0)), &run["counts"]["parts"], &smsc.seen("refused")[0]["part"]),
        (message, &json!(3), &json!(2))
    );
}

#[tokio::test]
async fn a_retry_of_a_message_that_was_refused_halfway_repeats_no_part() {
    let (smsc, _installation, process) = connected("").await;
    smsc.order(json!({ "refuse": [2] })).await;
    let message = "abc".repeat(120);
    let marketer = process.api("marketer");
    let campaign = Campaign::approved(&process, first_message(&message)).await;
    marketer
        .post(&format!("/runs/{}/deliveries/retry-failed", text(&campaign.send([0]).await["id"])), json!({}))
        .await
        .expect(202);
    assert_eq!(
        (counts(&campaign.run("D0", "COMPLETED").await), joined(&smsc, &number(0))),
        ([1, 0, 0, 0], message)
    );
}

#[tokio::test]
async fn throttling_delays_and_a_refusal_fails_one_recipient() {
    let (smsc, _installation, process) = connected("").await;
    smsc.order(json!({ "throttle": (6..=12).collect::<Vec<_>>(), "refuse": [number(19)] })).await;
    assert_eq!(counts(&Campaign::approved(&process, json!({})).await.send(0..20).await), [19, 1, 0, 0]);
    assert_eq!(texted(&smsc), numbers(0..19));
}

#[tokio::test]
async fn a_dropped_connection_leaves_only_its_window_in_doubt() {
    let (smsc, _installation, process) = connected("window = 5").await;
    smsc.order(json!({ "receipts": "silent" })).await;
    let campaign = Campaign::approved(&process, json!({})).await;
    campaign.add_buyers(&numbers(0..40)).await;
    smsc.wait_for("submit", 5).await;
    campaign.act("pause").await;
    smsc.order(json!({ "receipts": "text", "drop": true })).await;
    campaign.act("resume").await;
    assert_eq!(
        (counts(&campaign.run("D0", "COMPLETED").await), texted(&smsc)),
        ([35, 0, 5, 0], numbers(0..40))
    );
}

#[tokio::test]
async fn a_refused_bind_delays_the_run_and_says_why() {
    let smsc = smsc::start().await;
    let (installation, process) =
        Installation::up(&smsc::settings(smsc.port, "").replace("secret", "wrong")).await;
    let campaign = Campaign::approved(&process, json!({})).await;
    campaign.add_buyers(&numbers(0..3)).await;
    assert_eq!(counts(&campaign.run_where("D0", "errorCode", "SMS_BIND_REFUSED").await), [0; 4]);
    installation.configure(&smsc::settings(smsc.port, ""));
    let _mended = installation.start("work").await;
    assert_eq!(counts(&campaign.run("D0", "COMPLETED").await), [3, 0, 0, 0]);
}

#[tokio::test]
async fn keepalives_go_both_ways_and_none_before_the_bind() {
    let smsc = smsc::start().await;
    smsc.order(json!({ "bindDelay": 2500 })).await;
    let _running = Installation::up(&smsc::settings(smsc.port, "keepalive_seconds = 1")).await;
    assert!(smsc.wait_for("enquire_link", 2).await.iter().all(|enquiry| enquiry["bound"] == true));
    smsc.order(json!({ "enquire": 4711 })).await;
    assert_eq!(
        (&smsc.wait_for("enquire_link_resp", 1).await[0]["sequence"], smsc.count("bind")),
        (&json!(4711), 1)
    );
}

#[tokio::test]
async fn a_reply_opts_out_and_back_in() {
    let (smsc, installation, process) = connected("").await;
    for (index, word) in [" Stop ", "ຢຸດ", "стоп", "thank you", "PARAR"].into_iter().enumerate() {
        smsc.order(json!({ "reply": { "from": number(index), "text": word } })).await;
    }
    smsc.order(json!({ "reply": { "from": "02090000004", "text": "start" } })).await;
    installation.wait_for_count("opt_out_log", 5).await;
    assert_eq!(
        (counts(&Campaign::approved(&process, json!({})).await.send(0..5).await), texted(&smsc)),
        ([2, 0, 0, 3], numbers(3..5))
    );
}

#[tokio::test]
async fn the_binds_and_the_rate_of_parts_hold_across_nodes() {
    let (smsc, installation, process) = connected("binds = 2\nper_second = 40").await;
    let _others = [installation.start("work").await, installation.start("work").await];
    let long = first_message(&"a".repeat(200));
    let one = Campaign::approved(&process, long.clone()).await;
    let other = Campaign::approved(&process, long).await;
    tokio::join!(one.send(0..40), other.send(40..80));
    let times: Vec<i64> = smsc.seen("submit").iter().map(|part| part["at"].as_i64().unwrap()).collect();
    // Only too fast can fail: 160 parts take four seconds, and counting messages or nodes apart would halve that.
    assert!(times.len() == 160 && times[159] - times[0] > 3000, "{times:?}");
    assert_eq!(smsc.seen("bind").iter().filter_map(|bind| bind["binds"].as_u64()).max(), Some(2));
}

#[tokio::test]
async fn tls_is_used_and_the_certificate_is_checked() {
    let mut installation = Installation::new("").await;
    let (key, certificate) = installation.certificate();
    let smsc = Peer::start("smsc.js", &[&key, &certificate]).await;
    installation.configure(&smsc::settings(smsc.port, "tls = true"));
    let distrusting = installation.start("work").await;
    assert!(
        text(&distrusting.wait_for_log("the SMSC cannot be reached").await["error"]).contains("certificate")
    );
    drop(distrusting);
    installation.set("SSL_CERT_FILE", &certificate);
    let process = installation.start("up").await;
    assert_eq!(
        (counts(&Campaign::approved(&process, json!({})).await.send([0]).await), texted(&smsc)),
        ([1, 0, 0, 0], numbers([0]))
    );
}

#[tokio::test]
async fn twenty_thousand_with_workers_killed_again_and_again_have_no_duplicate_and_no_gap() {
    const BUYERS: usize = 20_000;
    const KILLS: usize = 8;
    let smsc = smsc::start().await;
    let installation = Installation::new(&smsc::settings(smsc.port, "window = 64")).await;
    let web = installation.start("serve").await;
    let mut workers = vec![installation.start("work").await, installation.start("work").await];
    let campaign = Campaign::approved(&web, json!({})).await;
    campaign.add_buyers(&numbers(0..BUYERS)).await;
    for kill in 1..=KILLS {
        until("more messages", async || smsc.count("submit") >= kill * 2000).await;
        let sender =
            workers.iter().position(|worker| !worker.logged("bound to the SMSC").is_empty()).unwrap();
        workers.remove(sender).stop(Signal::SIGKILL).await;
        // Spares the test the rest of the dead worker's lease.
        installation.execute("UPDATE campaign_runs SET lease_until = '-infinity'").await;
        workers.push(installation.start("work").await);
    }
    let [sent, failed, unknown, skipped] =
        counts(&campaign.run("D0", "COMPLETED").await).map(|count| count as usize);
    assert_eq!((sent + unknown, failed, skipped), (BUYERS, 0, 0));
    assert!((1..=KILLS * 64).contains(&unknown), "{unknown} unknown");
    let at_smsc = texted(&smsc);
    assert!(at_smsc.is_sorted_by(|a, b| a < b), "a number was texted twice");
    let logged = installation.texts("SELECT isdn FROM deliveries WHERE state IN ('sent', 'delivered')").await;
    assert!(logged.len() == sent && logged.iter().all(|number| at_smsc.binary_search(number).is_ok()));
}

#[tokio::test]
async fn each_case_is_answered_and_the_bind_stays() {
    let (smsc, installation, process) = connected("").await;
    smsc.order(json!({ "ids": "from7001", "receipts": "early", "withholdAfterPart": 0 })).await;
    for (index, case) in cases("smpp.jsonl").iter().enumerate() {
        let isdn = text(&case["isdn"]);
        if case["messageId"].is_string() {
            let campaign = Campaign::approved(&process, json!({})).await;
            campaign.add_buyers(std::slice::from_ref(&isdn)).await;
            campaign.run("D0", "COMPLETED").await;
        }
        smsc.order(json!({ "raw": case["hex"] })).await;
        let responses = || [smsc.seen("deliver_sm_resp"), smsc.seen("data_sm_resp")].concat();
        until("the response", async || responses().len() > index).await;
        let sequence = u64::from_str_radix(&text(&case["hex"])[24..32], 16).unwrap();
        let response = responses().into_iter().find(|response| response["sequence"] == sequence).unwrap();
        assert_eq!(response["event"] == "data_sm_resp", text(&case["name"]).starts_with("data_sm"), "{case}");
        for (field, rows) in
            [("optsOut", "opt_outs WHERE"), ("becomes", "deliveries WHERE state = 'delivered' AND")]
        {
            if !case[field].is_null() {
                assert_eq!(response["status"], 0, "{case}");
                installation.wait_for_count(&format!("{rows} isdn = '{isdn}'"), 1).await;
            }
        }
    }
    smsc.order(json!({ "reply": { "from": number(1), "text": "STOP" } })).await;
    installation.wait_for_count(&format!("opt_outs WHERE isdn = '{}'", number(1)), 1).await;
    assert_eq!(smsc.count("bind"), 1);
}

#[tokio::test]
async fn an_account_without_credit_costs_no_recipient() {
    let (smsc, _installation, process) = connected("").await;
    smsc.order(json!({ "refuseAll": 0x40b })).await;
    let campaign = Campaign::approved(&process, json!({})).await;
    campaign.add_buyers(&numbers(0..60)).await;
    Browser::of(&process, "marketer")
        .await
        .page_with(&campaign.path, "refuses every message (status 0x40B)")
        .await;
    smsc.order(json!({ "refuseAll": 0 })).await;
    assert_eq!(
        (counts(&campaign.run("D0", "COMPLETED").await), texted(&smsc)),
        ([60, 0, 0, 0], numbers(0..60))
    );
}

#[tokio::test]
async fn a_submit_has_the_telecoms_addressing_and_alphabet_and_ends_with_the_window() {
    let settings = "source_ton = 2\nsource_npi = 8\ndestination_ton = 0\ndestination_npi = 9\ndefault_alphabet = \"ascii\"";
    let (smsc, installation, process) = connected(settings).await;
    installation.set_clock("2026-08-06 18:00+07").await;
    let window = json!({ "sendWindow": { "start": "08:00", "end": "20:00" } });
    Campaign::approved(&process, with(first_message("Café"), window)).await.send([0]).await;
    let submit = smsc.seen("submit").remove(0);
    assert_eq!(
        [&submit["addressing"], &submit["coding"], &submit["text"]],
        [&json!([2, 8, 0, 9]), &json!(8), &json!("Café")]
    );
    let minutes = (submit["validUntil"].as_i64().unwrap() - submit["at"].as_i64().unwrap()) / 60_000;
    assert!((115..=120).contains(&minutes), "{submit}");
}
