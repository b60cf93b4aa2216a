//! The demo's clients. All are made up.

use domain::{leads::LeadInput, own_fields::OwnFieldInput};
use uuid::Uuid;

use super::{AGENT, SECOND_AGENT, THIRD_AGENT};

/// The busiest come first.
const NAMES: [&str; 22] = [
    "Khamla Vongsavath",
    "Nguyễn Thị Lan",
    "ສົມພອນ ແກ້ວມະນີ",
    "Мария Соколова",
    "João Macuácua",
    "Noy Phommachanh",
    "Trần Văn Minh",
    "Daniel Whitford",
    "Bounmy Sisouk",
    "ມະນີວັນ ພັນທະວົງ",
    "Inês Carvalho",
    "Thongchanh Inthavong",
    "Дмитрий Орлов",
    "Phạm Quốc Huy",
    "Souksavanh Rattana",
    "Amélie Fournier",
    "Viengkeo Douangdy",
    "Lê Hoàng Yến",
    "Keo Xayasith",
    "Palinya Bouttavong",
    "Anousone Luangrath",
    "Chanthala Soulivong",
];

/// The last two have no storefront account yet, so their feeds are empty and say why.
pub const WITH_ACCOUNT: usize = NAMES.len() - 2;
pub const COUNT: usize = NAMES.len();

/// The others come one by one.
pub const FROM_THE_START: usize = 13;
const SOURCES: [&str; 4] = ["Website", "Referral", "Website", "Property fair"];
const FINANCING: [&str; 3] = ["Cash", "Mortgage", "Payment plan"];
/// Each goes to every so many clients.
const TAGS: [(usize, &str); 2] = [(3, "Investor"), (4, "First home")];

pub fn financing_field() -> OwnFieldInput {
    OwnFieldInput {
        name: Some("Financing".into()),
        kind: Some("choice".into()),
        choices: FINANCING.map(String::from).into(),
    }
}

/// The ninth client, typed in again by someone who had only her number.
pub fn duplicate() -> LeadInput {
    LeadInput {
        name: Some("Sisouk, Bounmy".into()),
        phone: Some(phone(8)),
        agent_email: Some(AGENT.into()),
        ..LeadInput::default()
    }
}

/// An id that is the same at every start, and looks like any other.
pub fn stable_id(kind: u8, index: usize) -> Uuid {
    let seed =
        (u128::from(kind) << 32 | index as u128).wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835);
    uuid::Builder::from_random_bytes(seed.to_be_bytes()).into_uuid()
}

pub fn investor(index: usize) -> Uuid {
    stable_id(1, index)
}

/// Valid in form; the sandbox sends to nobody.
pub fn phone(index: usize) -> String {
    format!("020 55{:06}", (index * 7919 + 120_013) % 1_000_000)
}

pub fn lead(index: usize) -> LeadInput {
    let folded = domain::text::fold(NAMES[index]).replace(' ', ".");
    let mailbox = if folded.is_ascii() { folded } else { format!("client{}", 140 + index) };
    let agent = match index % 6 {
        _ if [9, 12, 13, 20].contains(&index) => Some(THIRD_AGENT),
        4 => Some(SECOND_AGENT),
        5 => None,
        _ => Some(AGENT),
    };
    LeadInput {
        name: Some(NAMES[index].to_owned()),
        investor_user_id: (index < WITH_ACCOUNT).then(|| investor(index).to_string()),
        phone: Some(phone(index)),
        email: Some(format!("{mailbox}@mail.example")),
        agent_email: agent.map(String::from),
        tags: Some(
            TAGS.iter()
                .filter(|(every, _)| index.is_multiple_of(*every))
                .map(|(_, tag)| (*tag).to_owned())
                .collect(),
        ),
        visitor_id: None,
        source: Some(SOURCES[index % SOURCES.len()].to_owned()),
        fields: Some([("financing".to_owned(), FINANCING[index % FINANCING.len()].into())].into()),
    }
}
