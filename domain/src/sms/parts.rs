//! Where a text splits into parts (3GPP TS 23.040).

use serde::Serialize;
use unicode_segmentation::UnicodeSegmentation;

use super::Encoding;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "backend", derive(utoipa::ToSchema))]
pub struct Analysis {
    pub encoding: Encoding,
    pub parts: usize,
    /// Septets or UTF-16 code units.
    pub units: usize,
}

pub fn analyse(text: &str) -> Analysis {
    let encoding = Encoding::of(text);
    Analysis { encoding, parts: split(text).len(), units: encoding.units(text) }
}

/// The text of each part. What a reader sees as one character stays in one part.
pub fn split(text: &str) -> Vec<&str> {
    split_as(text, Encoding::of(text))
}

/// For an SMSC that cannot take the text in its usual encoding.
pub fn split_as(text: &str, encoding: Encoding) -> Vec<&str> {
    let (alone, per_part) = encoding.capacity();
    if encoding.units(text) <= alone {
        return vec![text];
    }
    let mut parts = Vec::new();
    let mut start = 0;
    let mut end = 0;
    let mut used = 0;
    for cluster in text.graphemes(true) {
        // A cluster longer than a whole part can only be cut between its code points.
        let oversized = encoding.units(cluster) > per_part;
        for piece in cluster.split_inclusive(|_| oversized) {
            let units = encoding.units(piece);
            if used + units > per_part {
                parts.push(&text[start..end]);
                (start, used) = (end, 0);
            }
            used += units;
            end += piece.len();
        }
    }
    parts.push(&text[start..]);
    parts
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::test_support::{cases, seeded};

    #[test]
    fn parts_are_counted_as_the_cases_say() {
        for case in cases("sms-parts.jsonl") {
            let counted = analyse(case["content"].as_str().unwrap());
            assert_eq!(case["encoding"], counted.encoding.name(), "{case}");
            assert_eq!(case["parts"], counted.parts, "{case}");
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
}
