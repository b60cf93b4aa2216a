//! No input makes a parser panic, or gives a result that breaks its own rules.

use proptest::{
    prelude::*,
    sample::{Index, select},
};
use serde_json::json;

use crate::{
    activity::{ACTION_TOPICS, Content, Contract, Record, VIEW_TOPIC},
    business::BusinessSettings,
    campaigns::login_status,
    dates::read_date,
    intake::idempotency_key,
    leads::searches,
    phone::{Country, Isdn},
    sms::{self, Encoding, IdBase, Variables, Wording},
    table,
    test_support::seeded,
    text as typed_text,
};

/// Pieces of what the parsers look for, among arbitrary characters.
fn texts() -> impl Strategy<Value = String> {
    let known = vec![
        "{{",
        "}}",
        "|",
        "isdn",
        "+856",
        "020",
        "9123",
        "99999999999999999999",
        "E+12",
        "e-400",
        ".",
        "-",
        "/",
        ":",
        " ",
        "T",
        "Z",
        "2026",
        "08",
        "31",
        "AUG",
        "PM",
        "0",
        "໒",
        "\0",
        "\"",
        "'",
        "=",
        "%",
        "id:",
        "stat:",
        ",",
        "\u{feff}",
    ];
    prop::collection::vec(
        prop_oneof![4 => select(known).prop_map(String::from), 1 => any::<char>().prop_map(String::from)],
        0..12,
    )
    .prop_map(|pieces| pieces.concat())
}

#[test]
fn text_parsers_take_anything() {
    let zone = chrono_tz::Asia::Vientiane;
    let country = Country::try_from("LA".to_owned()).ok();
    let business = BusinessSettings::default();
    let property = |typed: String| {
        if let Ok(isdn) = Isdn::mobile(&typed, country).or(Isdn::any(&typed, country)) {
            prop_assert!(
                isdn.digits().bytes().all(|digit| digit.is_ascii_digit()) && isdn.masked() != isdn.digits()
            );
        }
        prop_assert!(
            !typed_text::clean(&typed).contains('\0') && !table::guarded(&typed).starts_with(['=', '+', '@'])
        );
        prop_assert!(searches(&typed, country).iter().flatten().all(|word| !word.contains('\0')));
        prop_assert!(
            [IdBase::Text, IdBase::Hex].iter().all(|&base| !sms::gateway_id(&typed, base).contains('\0'))
        );
        prop_assert_eq!(Encoding::of(&typed).decode(&Encoding::of(&typed).encode(&typed)), typed.as_str());
        prop_assert_eq!(sms::split(&typed.repeat(20)).concat(), typed.repeat(20));
        let wording = Wording::default();
        prop_assert!(wording.check(&typed).is_err() || !wording.render(&typed, Variables::SAMPLE).is_empty());
        let _ = (
            read_date(&typed, zone),
            typed_text::time(&typed, zone, ""),
            typed_text::date(&typed, ""),
            idempotency_key(&typed),
        );
        let _ = (
            sms::reply_intent(&typed, &business.opt_out_words, &business.opt_in_words),
            sms::receipt_field(&typed, "id"),
            Encoding::Gsm7.decode(typed.as_bytes()),
            login_status(&[Some(typed.clone())]),
        );
        Ok(())
    };
    seeded(4000).run(&texts(), property).unwrap();
}

#[test]
fn a_damaged_record_is_read_or_has_a_cause() {
    let id = "7b0c2f6e-3f0b-4a57-9d0e-0d7f6c1a2b3c";
    let at = "2026-08-05T09:18:01+03:00";
    let message = json!({
        "MessageId": id,
        "CreatedAt": at,
        "Payload": {
            "UserId": id, "PropertyObjectId": id, "SessionId": id, "DurationSeconds": 1, "ViewedAt": at,
            "ActionType": "ApplyFilter", "OccurredAt": at,
            "FilterSnapshot": { "City": { "CityId": 1, "CityName": "Pakse" }, "Price": { "Min": 2.5 }, "Rooms": [2] },
        },
    });
    let property = |(is_view, at, cut, typed): (bool, Index, usize, String)| {
        let topic = if is_view { VIEW_TOPIC } else { ACTION_TOPICS[0] };
        let mut body = message.to_string().into_bytes();
        let at = at.index(body.len());
        body.splice(at..(at + cut).min(body.len()), typed.bytes());
        let reading = Contract::default().read(&Record {
            topic: topic.into(),
            headers: [("MessageId".into(), typed.clone())].into(),
            body,
        });
        prop_assert!(!matches!(reading.content, Content::Invalid(faults) if faults.is_empty()));
        Ok(())
    };
    seeded(4000).run(&(any::<bool>(), any::<Index>(), 0..6_usize, texts()), property).unwrap();
}
