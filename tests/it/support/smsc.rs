//! The SMSC of `end2end/peers/smsc.js`.

use super::{column, peer::Peer, text};

/// Each needs several parts, and has something at a boundary that must not be split.
pub fn hard_texts() -> [String; 4] {
    [
        format!("{}ນີ້ ຂອບໃຈທີ່ສັ່ງຊື້", "ສະບາຍດີ ".repeat(8) + "ກກ"),
        "Cảm ơn bạn đã đặt hàng. Hãy đăng nhập ứng dụng để nhận ưu đãi đặc biệt hôm nay!".to_owned(),
        format!("{}🎉 and 👩‍👩‍👧", "a".repeat(66)),
        format!("{}€ {{5}} @ £_", "a".repeat(152)),
    ]
}

pub async fn start() -> Peer {
    Peer::start("smsc.js", &[]).await
}

pub fn settings(port: u16, more: &str) -> String {
    format!(
        "[tenants.acme.sms]\nkind = \"smpp\"\nhost = \"127.0.0.1\"\nport = {port}\nsystem_id = \"acme\"\npassword = \"secret\"\nsender = \"1800\"\n{more}\n"
    )
}

/// The number of each part that it took.
pub fn texted(smsc: &Peer) -> Vec<String> {
    let mut numbers = column(&smsc.seen("submit"), "to");
    numbers.sort();
    numbers
}

/// What the handset makes of the parts.
pub fn joined(smsc: &Peer, number: &str) -> String {
    let mut parts = smsc.seen("submit");
    parts.retain(|part| text(&part["to"]).ends_with(number));
    parts.sort_by_key(|part| part["part"].as_u64());
    assert!(parts.iter().all(|part| part["reference"] == parts[0]["reference"]));
    column(&parts, "text").concat()
}
