//! The two encodings of an SMS (3GPP TS 23.038).

use serde::Serialize;

/// The default alphabet, in the order of its codes.
const GSM_BASIC: &str = "@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞ\u{1b}ÆæßÉ !\"#¤%&'()*+,-./0123456789:;<=>?\
                         ¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà";
const ESCAPE: u8 = 0x1b;
/// Each of these follows an escape.
const GSM_EXTENSION: [(char, u8); 10] = [
    ('\u{c}', 0x0a),
    ('^', 0x14),
    ('{', 0x28),
    ('}', 0x29),
    ('\\', 0x2f),
    ('[', 0x3c),
    ('~', 0x3d),
    (']', 0x3e),
    ('|', 0x40),
    ('€', 0x65),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "backend", derive(utoipa::ToSchema))]
pub enum Encoding {
    #[serde(rename = "GSM-7")]
    Gsm7,
    #[serde(rename = "UCS-2")]
    Ucs2,
}

impl Encoding {
    pub fn of(text: &str) -> Self {
        if text.chars().all(is_gsm) { Self::Gsm7 } else { Self::Ucs2 }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Gsm7 => "GSM-7",
            Self::Ucs2 => "UCS-2",
        }
    }

    /// Units in a lone message, and in each part of a long one, whose header takes room.
    pub(super) fn capacity(self) -> (usize, usize) {
        match self {
            Self::Gsm7 => (160, 153),
            Self::Ucs2 => (70, 67),
        }
    }

    pub(super) fn units(self, text: &str) -> usize {
        match self {
            Self::Gsm7 => text.chars().map(|c| 1 + usize::from(extension_code(c).is_some())).sum(),
            Self::Ucs2 => text.encode_utf16().count(),
        }
    }

    /// As SMPP carries it: a byte for each septet, or UTF-16.
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Gsm7 => text
                .chars()
                .flat_map(|c| {
                    extension_code(c).map_or([None, basic_code(c)], |code| [Some(ESCAPE), Some(code)])
                })
                .flatten()
                .collect(),
            Self::Ucs2 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }

    pub fn decode(self, bytes: &[u8]) -> String {
        if self == Self::Ucs2 {
            return String::from_utf16_lossy(
                &bytes.as_chunks().0.iter().copied().map(u16::from_be_bytes).collect::<Vec<_>>(),
            );
        }
        let mut bytes = bytes.iter().copied();
        let characters = std::iter::from_fn(|| match bytes.next()? {
            ESCAPE => bytes
                .next()
                .map(|code| GSM_EXTENSION.iter().find(|&&(_, known)| known == code).map(|&(c, _)| c)),
            code => Some(GSM_BASIC.chars().nth(code.into())),
        });
        characters.map(|c| c.unwrap_or('?')).collect()
    }
}

fn basic_code(c: char) -> Option<u8> {
    if c.is_ascii_alphanumeric() || c == ' ' {
        return Some(c as u8);
    }
    (0..).zip(GSM_BASIC.chars()).find(|&(code, known)| known == c && code != ESCAPE).map(|(code, _)| code)
}

fn extension_code(c: char) -> Option<u8> {
    GSM_EXTENSION.iter().find(|&&(known, _)| known == c).map(|&(_, code)| code)
}

fn is_gsm(c: char) -> bool {
    basic_code(c).or(extension_code(c)).is_some()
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

/// Replaces the quotes, dashes and spaces that word processors put in, which would more than double the parts.
/// Invisible characters go only if the text then fits GSM-7, because emoji and some scripts need them.
pub fn with_plain_punctuation(text: &str) -> String {
    let plain = replace_typographic_characters(text);
    let visible = plain.replace(crate::visible::is_zero_width, "");
    if Encoding::of(&visible) == Encoding::Gsm7 { visible } else { plain }
}

fn replace_typographic_characters(text: &str) -> String {
    text.replace(['‘', '’', '‚', '′', '`', '´'], "'")
        .replace(['“', '”', '„', '«', '»', '″'], "\"")
        .replace(['‐', '‑', '‒', '–', '—', '−'], "-")
        .replace(['\u{a0}', '\u{2009}', '\u{202f}'], " ")
        .replace('…', "...")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invisible_character_is_removed_unless_an_emoji_needs_it() {
        assert_eq!(with_plain_punctuation("Thanks\u{200c} – bye"), "Thanks - bye");
        assert_eq!(with_plain_punctuation("👩\u{200d}👧"), "👩\u{200d}👧");
    }

    #[test]
    fn gsm_has_its_own_codes_and_an_escape() {
        assert_eq!(GSM_BASIC.chars().count(), 128);
        assert_eq!(Encoding::Gsm7.encode("@a_€à"), [0x00, 0x61, 0x11, 0x1b, 0x65, 0x7f]);
        assert_eq!(Encoding::Gsm7.decode(&[0x00, 0x61, 0x11, 0x1b, 0x65, 0x7f]), "@a_€à");
    }
}
