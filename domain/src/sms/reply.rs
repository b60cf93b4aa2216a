//! What a reply from a handset asks for.

use crate::text::fold;

/// In English, Russian, Portuguese, Vietnamese and Lao.
pub const OPT_OUT_WORDS: [&str; 11] = [
    "STOP",
    "UNSUBSCRIBE",
    "СТОП",
    "ОТПИСАТЬСЯ",
    "PARAR",
    "SAIR",
    "CANCELAR",
    "HỦY",
    "TỪ CHỐI",
    "ຢຸດ",
    "ຍົກເລີກ",
];
pub const OPT_IN_WORDS: [&str; 5] = ["START", "СТАРТ", "INICIAR", "ĐĂNG KÝ", "ເລີ່ມ"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReplyIntent {
    OptOut,
    OptIn,
}

/// Without case, accents, spaces or punctuation.
pub fn keyword(text: &str) -> String {
    fold(text).chars().filter(|&c| c.is_alphanumeric() || ('\u{e80}'..='\u{eff}').contains(&c)).collect()
}

/// "Stop please" opts out, but only the word alone opts back in: a mistake there would text someone who said no.
pub fn reply_intent(reply: &str, opt_out_words: &[String], opt_in_words: &[String]) -> Option<ReplyIntent> {
    let starts: Vec<String> = reply
        .split_whitespace()
        .scan(String::new(), |start, word| {
            start.push_str(&keyword(word));
            Some(start.clone())
        })
        .take(40)
        .collect();
    if opt_out_words.iter().any(|word| starts.contains(&keyword(word))) {
        return Some(ReplyIntent::OptOut);
    }
    opt_in_words.iter().any(|word| keyword(word) == keyword(reply)).then_some(ReplyIntent::OptIn)
}

/// A handset cannot reply to a sender made of letters.
pub fn takes_replies(sender: &str) -> bool {
    let digits = sender.trim_start_matches('+');
    !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_are_found_in_any_case_spacing_and_language() {
        let intent =
            |reply| reply_intent(reply, &OPT_OUT_WORDS.map(String::from), &OPT_IN_WORDS.map(String::from));
        for reply in [
            " stop. ",
            "S T O P",
            "Stop please",
            "стоп!",
            "Parar",
            "huy",
            "tu  choi",
            "TUCHOI",
            "ຢຸດ",
            "ຍົກ ເລີກ",
        ] {
            assert_eq!(intent(reply), Some(ReplyIntent::OptOut), "{reply}");
        }
        assert_eq!(
            ["Start", "start what?", "stopwatch", "bus stop", ""].map(intent),
            [Some(ReplyIntent::OptIn), None, None, None, None]
        );
    }
}
