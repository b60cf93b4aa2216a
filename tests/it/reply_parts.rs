//! Long replies over SMPP.

use domain::sms::Encoding;
use nix::sys::signal::Signal;

use crate::support::{campaigns::number, peer::Peer, *};

const REPLIES: &str = "messages WHERE kind = 'reply'";

async fn bound() -> (Peer, Installation, Process) {
    let smsc = smsc::start().await;
    let (installation, process) = Installation::up(&smsc::settings(smsc.port, "")).await;
    smsc.wait_for("bind", 1).await;
    (smsc, installation, process)
}

/// Returns once it is acknowledged. `numbering` is how the part says which it is: `udh`, `udh16` or `tlv`.
async fn deliver(
    smsc: &Peer,
    from: usize,
    numbering: &str,
    [index, total]: [u8; 2],
    coding: u8,
    bytes: &[u8],
) {
    let before = smsc.count("acknowledged");
    let part = json!({
        "from": number(from), "numbering": numbering, "index": index, "total": total, "coding": coding, "hex": hex::encode(bytes),
    });
    smsc.order(json!({ "part": part })).await;
    smsc.wait_for("acknowledged", before + 1).await;
}

async fn texts(installation: &Installation) -> Vec<String> {
    installation.texts(&format!("SELECT text FROM {REPLIES} ORDER BY isdn, seq")).await
}

#[tokio::test]
async fn parts_are_joined_in_any_order_by_header_or_tlv_at_any_node() {
    let (smsc, installation, mut process) = bound().await;
    let lao = "ສະບາຍດີ 🎉 ຂອບໃຈ";
    let units = Encoding::Ucs2.encode(lao);
    // The first cut is in the middle of the emoji.
    let ucs2 = [&units[..18], &units[18..24], &units[24..]];
    let gsm = ["Is it 5€ ", "@ the ", "door?"].map(|part| Encoding::Gsm7.encode(part));
    for index in [3, 1, 1, 2, 2] {
        if index == 2 {
            process.stop(Signal::SIGKILL).await;
            process = installation.start("work").await;
        }
        for (from, numbering) in ["udh", "udh16", "tlv"].into_iter().enumerate() {
            deliver(&smsc, from, numbering, [index, 3], 8, ucs2[usize::from(index) - 1]).await;
        }
        deliver(&smsc, 3, "udh", [index, 3], 0, &gsm[usize::from(index) - 1]).await;
    }
    assert_eq!(texts(&installation).await, [lao, lao, lao, "Is it 5€ @ the door?"]);
}

#[tokio::test]
async fn a_reply_with_a_part_missing_is_shown_and_a_late_part_completes_it() {
    let (smsc, installation, process) = bound().await;
    deliver(&smsc, 1, "udh", [2, 2], 0, b"stop by at five").await;
    deliver(&smsc, 2, "udh", [1, 2], 0, b"STOP, and ").await;
    assert_eq!(installation.texts("SELECT isdn::text FROM opt_outs").await, [number(2)]);
    installation.advance(&process.api("operator"), 1).await;
    installation.wait_for_count(&format!("{REPLIES} AND is_incomplete"), 2).await;
    deliver(&smsc, 1, "udh", [1, 2], 0, b"I will ").await;
    // The handset uses the same reference again.
    deliver(&smsc, 1, "udh", [1, 2], 0, b"Or at ").await;
    deliver(&smsc, 1, "udh", [2, 2], 0, b"six").await;
    assert_eq!(texts(&installation).await[..2], ["I will stop by at five", "Or at six"]);
    assert_eq!(installation.count(&format!("{REPLIES} AND is_incomplete")).await, 1);
}

#[tokio::test]
async fn a_reply_that_is_offered_again_is_stored_once_and_one_that_is_sent_again_twice() {
    let (smsc, installation, _process) = bound().await;
    let yes = json!({ "reply": { "from": number(1), "text": "Yes" } });
    smsc.order(yes.clone()).await;
    smsc.wait_for("acknowledged", 1).await;
    smsc.order(json!({ "deaf": true })).await;
    smsc.order(yes).await;
    installation.wait_for_count(REPLIES, 2).await;
    smsc.order(json!({ "deaf": false, "drop": true })).await;
    smsc.wait_for("acknowledged", 2).await;
    assert_eq!(texts(&installation).await, ["Yes"; 2]);
}
