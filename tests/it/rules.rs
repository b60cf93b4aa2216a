//! The pure rules against their cases.

use domain::{
    phone::{Country, Isdn},
    sms::{analyse, split},
};
use proptest::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use crate::support::*;

#[test]
fn numbers_are_stored_as_the_cases_say() {
    for case in cases("isdn.jsonl") {
        let stored = Isdn::mobile(&text(&case["input"]), Country::try_from(text(&case["country"])).ok());
        assert_eq!(stored.as_ref().ok().map(Isdn::digits), case["isdn"].as_str(), "{case}");
    }
}

#[tokio::test]
async fn parts_are_counted_as_the_cases_say() {
    let (_installation, process) = Installation::up("").await;
    let marketer = process.api("marketer");
    for case in cases("sms-parts.jsonl") {
        let counted = marketer.post("/sms/analyse", json!({ "content": case["content"] })).await.expect(200);
        assert_eq!([&counted["encoding"], &counted["parts"]], [&case["encoding"], &case["parts"]], "{case}");
    }
}

#[test]
fn parts_join_to_the_text_and_never_split_a_character() {
    let pieces = prop::sample::select(vec!["a", "€", "{", "ນີ້", "👩‍👩‍👧", "ế", "aaaaaaaaaaaaaaaaaaaa"]);
    let property = |pieces: Vec<&str>| {
        let text = pieces.concat();
        let parts = split(&text);
        prop_assert_eq!(parts.concat(), text.as_str());
        prop_assert!(parts.iter().flat_map(|part| part.graphemes(true)).eq(text.graphemes(true)));
        prop_assert!(parts.iter().all(|part| analyse(part).parts == 1));
        Ok(())
    };
    seeded(200).run(&prop::collection::vec(pieces, 0..120), property).unwrap();
}
