//! Which encoding a text needs and where it splits (3GPP TS 23.038 and 23.040).

use serde::Serialize;
use unicode_segmentation::UnicodeSegmentation;

/// The default alphabet, beyond ASCII letters and digits.
const GSM_BASIC: &str = "@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !\"#¤%&'()*+,-./:;<=>?¡ÄÖÑÜ§¿äöñüà";
/// Each of these takes an escape septet too.
const GSM_EXTENSION: &str = "\u{c}^{}\\[~]|€";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "backend", derive(utoipa::ToSchema))]
pub enum Encoding {
    #[serde(rename = "GSM-7")]
    Gsm7,
    #[serde(rename = "UCS-2")]
    Ucs2,
}

impl Encoding {
    fn of(text: &str) -> Self {
        if text.chars().all(is_gsm) { Self::Gsm7 } else { Self::Ucs2 }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Gsm7 => "GSM-7",
            Self::Ucs2 => "UCS-2",
        }
    }

    /// Units in a lone message, and in each part of a long one, whose header takes room.
    fn capacity(self) -> (usize, usize) {
        match self {
            Self::Gsm7 => (160, 153),
            Self::Ucs2 => (70, 67),
        }
    }

    fn units(self, text: &str) -> usize {
        match self {
            Self::Gsm7 => text.chars().map(|c| 1 + usize::from(GSM_EXTENSION.contains(c))).sum(),
            Self::Ucs2 => text.encode_utf16().count(),
        }
    }
}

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

/// The characters that force UCS-2, each once, in order.
pub fn non_gsm_characters(text: &str) -> Vec<char> {
    let mut found = Vec::new();
    for c in text.chars() {
        if !is_gsm(c) && !found.contains(&c) {
            found.push(c);
        }
    }
    found
}

fn is_gsm(c: char) -> bool {
    c.is_ascii_alphanumeric() || GSM_BASIC.contains(c) || GSM_EXTENSION.contains(c)
}
