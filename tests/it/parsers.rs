//! No input makes a parser panic, or gives a result that breaks its own rules.

use app::i18n::Language;
use domain::{
    activity::{Content, Contract, Record},
    business::BusinessSettings,
    campaigns::login_status,
    cohorts::read_date,
    intake::idempotency_key,
    leads::search_words,
    phone::{Country, Isdn},
    sms::{self, Encoding, IdBase, Variables, Wording},
    table, text as typed_text,
};
use proptest::{
    prelude::*,
    sample::{Index, select},
};
use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::support::{campaigns::*, storefront::*, *};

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
        "en;q=",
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
    let (zone, country, business) =
        (chrono_tz::Asia::Vientiane, Country::try_from("LA".to_owned()).ok(), BusinessSettings::default());
    let property = |typed: String| {
        if let Ok(isdn) = Isdn::mobile(&typed, country).or(Isdn::any(&typed, country)) {
            prop_assert!(
                isdn.digits().bytes().all(|digit| digit.is_ascii_digit()) && isdn.masked() != isdn.digits()
            );
        }
        prop_assert!(
            !typed_text::clean(&typed).contains('\0') && !table::guarded(&typed).starts_with(['=', '+', '@'])
        );
        prop_assert!(search_words(&typed, "0").iter().all(|word| !word.contains('\0')));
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
            Language::negotiate(&typed),
        );
        let _ = (
            sms::wish(&typed, &business),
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
    let snapshot =
        json!({ "City": { "CityId": 1, "CityName": "Pakse" }, "Price": { "Min": 2.5 }, "Rooms": [2] });
    let property = |(is_view, at, cut, typed): (bool, Index, usize, String)| {
        let (topic, message) =
            if is_view { (VIEWS, view(&uuid(), 1)) } else { (ACTIONS, filter(&uuid(), snapshot.clone())) };
        let mut body = message.to_string().into_bytes();
        let at = at.index(body.len());
        body.splice(at..(at + cut).min(body.len()), typed.bytes());
        let reading = Contract::default().read(&Record {
            topic: topic.into(),
            headers: [("MessageId".into(), typed.clone())].into(),
            body,
        });
        prop_assert!(!matches!(reading.content, Content::Invalid(faults) if faults.is_empty()));
        prop_assert!(store::trace::parse(&typed).is_none());
        Ok(())
    };
    seeded(4000).run(&(any::<bool>(), any::<Index>(), 0..6_usize, texts()), property).unwrap();
}

fn damaged(random: &mut StdRng, mut bytes: Vec<u8>) -> Vec<u8> {
    for _ in 0..random.random_range(1..6) {
        let at = random.random_range(0..bytes.len());
        bytes[at] = [b'"', b'\n', b',', b'[', 0, random.random()][random.random_range(0..6)];
    }
    bytes
}

#[tokio::test]
async fn a_damaged_file_gives_a_cohort_or_a_cause() {
    let (_installation, process) = Installation::up("").await;
    let (campaign, mut random) = (Campaign::approved(&process, json!({})).await, StdRng::seed_from_u64(1));
    for name in ["clean.csv", "excel-semicolons.csv", "numeric-cells.xlsx"].iter().cycle().take(60) {
        let cohort = campaign
            .import(
                &format!("businessDate={DATE}&dryRun=true"),
                damaged(&mut random, std::fs::read(case_file(&format!("sales/{name}"))).unwrap()),
            )
            .await;
        assert!(
            cohort["status"] == "READY"
                || ["FILE_", "SALES_"].iter().any(|start| text(&cohort["errorCode"]).starts_with(start)),
            "{cohort}"
        );
    }
    assert!(!process.output().contains("panicked"));
}

#[test]
fn damaged_settings_give_an_error() {
    let (file, mut random) = (tempfile::NamedTempFile::new().unwrap(), StdRng::seed_from_u64(1));
    let settings = "listen = \"127.0.0.1:0\"\n[kafka]\nbrokers = \"b\"\nclient.a.b = 1\n[tenants.acme]\ncountry = \"LA\"\nsuitecrm = { enabled = false }\nsales.online_rule = { A = [\"1\"] }";
    for _ in 0..60 {
        std::fs::write(&file, damaged(&mut random, settings.into())).unwrap();
        // Without its own section, this command ends before it connects to anything.
        let output = binary().args(["ocs", "--config"]).arg(file.path()).output().unwrap();
        assert!(output.status.code() == Some(1) && output.stderr.starts_with(b"error: "), "{output:?}");
    }
}
