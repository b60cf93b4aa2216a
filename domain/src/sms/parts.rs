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
    let encoding = Encoding::of(text);
    let (alone, per_part) = encoding.capacity();
    if encoding.units(text) <= alone {
        return vec![text];
    }
    let mut parts = Vec::new();
    let (mut start, mut end, mut used) = (0, 0, 0);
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
