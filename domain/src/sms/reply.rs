//! What a reply from a handset asks for. In doubt it opts out, because a text too few does less harm.

use super::help::standard_help;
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

/// Carriers treat these as stop words too. They also begin ordinary sentences, so they count only alone.
const LONE_STOP_WORDS: [&str; 6] = ["cancel", "quit", "end", "stopall", "revoke", "optout"];

/// Courtesy, and words about the messages, as [`keyword`] spells them. None is a negation.
const SURROUNDING_WORDS: [&str; 5] = [
    "please pls plz kindly thanks thank you thx ty sorry hi hello ok okay yes just now immediately i id want would \
     like to can could me my us from all the this these that those your it any and send sending text texts texting \
     message messages messaging msg msgs sms subscription list number spam promos ads",
    "пожалуйста пжл спасибо прошу здравствуйте извините хочу я мне меня от все всех эти этой ваши вашей \
     рассылка рассылку рассылки сообщения сообщений смс отправлять присылать писать подписку подписки",
    "por favor pf pfv obrigado obrigada ola oi desculpe quero queria gostaria pode podem eu me de da das do com \
     a as o os esta estas essa essas todas tudo ja agora enviar mandar receber envio mensagem mensagens lista",
    "xin vuilong lamon camon chao toi minh em muon giup gium cho nhe nha di ngay tatca nay nhan gui tin \
     dangky dichvu quangcao",
    "ກະລຸນາ ຂໍ ແດ່ ເດີ ເດີ້ ຂອບໃຈ ສະບາຍດີ ຂ້ອຍ ຢາກ ຕ້ອງການ ໃຫ້ ຫາ ມາ ການ ສົ່ງ ຮັບ ຂໍ້ຄວາມ ທັງໝົດ ນີ້ ບໍລິການ",
];

const ORDINARY_PHRASES: [[&str; 2]; 3] = [["stop", "by"], ["stop", "in"], ["stop", "over"]];
/// A longer reply can only start with its stop word.
const MAX_CHARS_READ: usize = 300;

/// Ten parts, in which a stop word is looked for.
const MAX_CHARS_SEARCHED: usize = 1530;

crate::named_enum! {
    pub enum ReplyIntent as "reply-intent" {
        OptOut = "opt_out",
        OptIn = "opt_in",
        Help = "help",
        /// It has a stop word, and a person must say whether that is what it means.
        Flagged = "flagged",
    }
}

fn is_lao(c: char) -> bool {
    ('\u{e80}'..='\u{eff}').contains(&c)
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || is_lao(c)
}

/// Without case, accents, spaces or punctuation.
pub fn keyword(text: &str) -> String {
    fold(text).chars().filter(|&c| is_letter(c)).collect()
}

/// Only the word alone opts back in: a mistake there would text someone who said no.
pub fn reply_intent(reply: &str, opt_out_words: &[String], opt_in_words: &[String]) -> Option<ReplyIntent> {
    let start = first_chars(reply, MAX_CHARS_READ);
    let letters = Letters::of(&start);
    let stop_words: Vec<String> = opt_out_words.iter().map(|word| keyword(word)).collect();
    let starts_with_one = stop_words.iter().any(|word| letters.end_of(word, 0).is_some());
    if letters.are_only_about_stopping(&stop_words) || (starts_with_one && !starts_in_an_ordinary_way(&start))
    {
        Some(ReplyIntent::OptOut)
    } else if opt_in_words.iter().any(|word| keyword(word) == letters.text) {
        Some(ReplyIntent::OptIn)
    } else if standard_help(&start).is_some() {
        Some(ReplyIntent::Help)
    } else {
        Letters::of(&first_chars(reply, MAX_CHARS_SEARCHED))
            .have_any(&stop_words)
            .then_some(ReplyIntent::Flagged)
    }
}

/// It opts out or in, and says nothing else that a person should read.
pub fn is_only_a_keyword(reply: &str, opt_out_words: &[String], opt_in_words: &[String]) -> bool {
    let letters = Letters::of(&first_chars(reply, MAX_CHARS_READ));
    letters.are_only_about_stopping(&opt_out_words.iter().map(|word| keyword(word)).collect::<Vec<_>>())
        || opt_in_words.iter().any(|word| keyword(word) == letters.text)
}

fn first_chars(reply: &str, count: usize) -> String {
    reply.trim().chars().take(count).collect()
}

/// A reply's letters in one run, so that `S T O P` and `TUCHOI` are found too.
struct Letters {
    text: String,
    /// The byte offsets at which a word may end. Lao has no spaces, so there it may end anywhere.
    word_ends: Vec<usize>,
}

impl Letters {
    fn of(reply: &str) -> Self {
        let mut text = String::new();
        let mut word_ends = Vec::new();
        for c in fold(&reply.replace(char::is_whitespace, " ")).chars() {
            if !is_letter(c) || is_lao(c) || text.ends_with(is_lao) {
                word_ends.push(text.len());
            }
            text.extend(is_letter(c).then_some(c));
        }
        word_ends.push(text.len());
        word_ends.dedup();
        Self { text, word_ends }
    }

    /// Where `word` ends, if it stands whole at `start`.
    fn end_of(&self, word: &str, start: usize) -> Option<usize> {
        let end = start + word.len();
        (!word.is_empty() && self.text[start..].starts_with(word) && self.word_ends.contains(&end))
            .then_some(end)
    }

    fn have_any(&self, stop_words: &[String]) -> bool {
        let mut words = stop_words.iter().map(String::as_str).chain(LONE_STOP_WORDS);
        words.any(|word| [0].iter().chain(&self.word_ends).any(|&start| self.end_of(word, start).is_some()))
    }

    /// Whether they divide into stop words and surrounding words, with at least one stop word.
    fn are_only_about_stopping(&self, stop_words: &[String]) -> bool {
        let stop_words = stop_words.iter().map(String::as_str).chain(LONE_STOP_WORDS);
        let words: Vec<(String, bool)> = stop_words
            .map(|word| (word.to_owned(), true))
            .chain(surrounding_words().map(|word| (word, false)))
            .collect();
        // For each offset that words lead to: whether a stop word is among them.
        let mut reached: Vec<Option<bool>> = vec![None; self.text.len() + 1];
        reached[0] = Some(false);
        for start in 0..self.text.len() {
            let Some(has_stop_word) = reached[start] else { continue };
            for (word, is_stop_word) in &words {
                if let Some(end) = self.end_of(word, start) {
                    reached[end] = reached[end].max(Some(has_stop_word || *is_stop_word));
                }
            }
        }
        reached[self.text.len()] == Some(true)
    }
}

fn surrounding_words() -> impl Iterator<Item = String> {
    SURROUNDING_WORDS.into_iter().flat_map(str::split_whitespace).map(keyword)
}

/// As in "Stop by at 5?", or with Huy, which is a name as well as HỦY without its accent.
fn starts_in_an_ordinary_way(reply: &str) -> bool {
    let words: Vec<&str> = reply.split_whitespace().collect();
    let [first, second, ..] = words[..] else { return false };
    if ORDINARY_PHRASES.contains(&[&first.to_lowercase(), &keyword(second)]) {
        return true;
    }
    let rest = Letters::of(&reply[first.len()..]);
    let is_about_messages = surrounding_words().any(|word| rest.end_of(&word, 0).is_some());
    // Someone who writes accents elsewhere would have written this one.
    let has_accents = !reply.is_ascii();
    first.eq_ignore_ascii_case("huy")
        && (has_accents || first == "Huy" && words.len() > 2 && !is_about_messages)
}

/// A handset cannot reply to a sender made of letters.
pub fn takes_replies(sender: &str) -> bool {
    let digits = sender.trim_start_matches('+');
    !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::cases;

    fn intent(reply: &str) -> Option<ReplyIntent> {
        reply_intent(reply, &OPT_OUT_WORDS.map(String::from), &OPT_IN_WORDS.map(String::from))
    }

    #[test]
    fn replies_opt_out_as_the_cases_say() {
        for case in cases("replies.jsonl") {
            let opts_out = intent(case["text"].as_str().unwrap()) == Some(ReplyIntent::OptOut);
            assert_eq!(case["optsOut"], opts_out, "{case}");
        }
    }

    #[test]
    fn only_the_word_alone_opts_back_in() {
        assert_eq!(["Start", "start what?", ""].map(intent), [Some(ReplyIntent::OptIn), None, None]);
    }

    #[test]
    fn any_other_reply_with_a_stop_word_is_flagged_and_help_counts_alone() {
        for reply in [
            "Stop by at 5?",
            "Why can you not stop this",
            "ບໍ່ຕ້ອງຢຸດ",
            "Cancel my viewing",
            "help, stop it all now or else",
        ] {
            assert_eq!(intent(reply), Some(ReplyIntent::Flagged), "{reply}");
        }
        assert_eq!(["stopwatch", "A weekend?", "I need help"].map(intent), [None; 3]);
        assert_eq!(["Help!", "tro giup", "помощь"].map(intent), [Some(ReplyIntent::Help); 3]);
    }
}
