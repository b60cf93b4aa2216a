//! The web addresses in a text, and the short links that stand for them.

/// The variable that holds a person's own code.
pub const LINK_CODE_VARIABLE: &str = "#link";
/// Of the real length, for previews and counting.
pub const SAMPLE_LINK_CODE: &str = "k7Qm2xT9bd";
pub const LINK_CODE_CHARS: usize = SAMPLE_LINK_CODE.len();

/// `number` tells a journey's addresses apart.
pub fn tracked_link(site: &str, code: &str, number: usize) -> String {
    format!("{site}/l/{code}{number}")
}

pub fn links_in(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().filter_map(|word| Some(split_at_link(word)?.1))
}

/// The first word that a handset would make a link of, although it lacks `https://`.
pub fn bare_address_in(text: &str) -> Option<&str> {
    let is_address = |word: &str| {
        let host = word.split_once('/').map(|(host, _)| host).or(word.starts_with("www.").then_some(word));
        let ending = host
            .and_then(|host| host.trim_end_matches('.').rsplit_once('.'))
            .map_or("", |(_, ending)| ending);
        ending.len() > 1 && ending.chars().all(|c| c.is_ascii_alphabetic())
    };
    text.split_whitespace().find(|word| split_at_link(word).is_none() && is_address(word))
}

pub fn replace_links(text: &str, replacement: impl Fn(&str) -> String) -> String {
    let words = text.split_inclusive(char::is_whitespace).map(|word| match split_at_link(word.trim_end()) {
        Some((before, link)) => {
            format!("{before}{}{}", replacement(link), &word[before.len() + link.len()..])
        }
        None => word.to_owned(),
    });
    words.collect()
}

/// What comes before the address, and the address without the punctuation that follows it.
fn split_at_link(word: &str) -> Option<(&str, &str)> {
    let lower = word.to_ascii_lowercase();
    let start = ["https://", "http://"].into_iter().filter_map(|scheme| lower.find(scheme)).min()?;
    let (before, link) = word.split_at(start);
    let is_punctuation = |c: char| ".,;:!?\"'»”’。".contains(c) || c == ')' && !link.contains('(');
    Some((before, link.trim_end_matches(is_punctuation)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_ends_before_the_punctuation_of_its_sentence() {
        let text =
            "See https://a.example/x?y=1, or (HTTP://b.example/).\nHere:https://c.example/a_(b)! a.example";
        let links: Vec<&str> = links_in(text).collect();
        assert_eq!(links, ["https://a.example/x?y=1", "HTTP://b.example/", "https://c.example/a_(b)"]);
        assert_eq!(replace_links(text, |_| "L".into()), "See L, or (L).\nHere:L! a.example");
        let bare = ["See a.example/b.", "At www.a.example.", "Only 1.50/day, and/or https://a.example/b"]
            .map(bare_address_in);
        assert_eq!(bare, [Some("a.example/b."), Some("www.a.example."), None]);
    }
}
