//! A record's bytes, laid out for a person.

use serde::de::IgnoredAny;

/// Deeper levels are not indented further, so the text stays in proportion to the record.
const MAX_INDENT: usize = 8;

/// Indents JSON without parsing its values, so every number keeps its digits and every key its place.
pub fn readable(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes).replace('\0', "\u{fffd}");
    let text = text.trim_start_matches('\u{feff}');
    if serde_json::from_str::<IgnoredAny>(text).is_err() {
        return text.to_owned();
    }
    let new_line = |depth: usize| format!("\n{}", "  ".repeat(depth.min(MAX_INDENT)));
    let mut out = String::new();
    let mut depth = 0;
    let mut in_string = false;
    let mut escaped = false;
    for c in text.chars() {
        match c {
            _ if in_string => {
                out.push(c);
                in_string = escaped || c != '"';
                escaped = !escaped && c == '\\';
            }
            '{' | '[' => {
                depth += 1;
                out.push(c);
                out.push_str(&new_line(depth));
            }
            '}' | ']' => {
                depth -= 1;
                out.truncate(out.trim_end().len());
                if !out.ends_with(['{', '[']) {
                    out.push_str(&new_line(depth));
                }
                out.push(c);
            }
            ',' => out.push_str(&format!(",{}", new_line(depth))),
            ':' => out.push_str(": "),
            _ if c.is_whitespace() => {}
            _ => {
                out.push(c);
                in_string = c == '"';
            }
        }
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indenting_keeps_digits_order_and_strings() {
        let text = readable(br#"{"b":123456789012345678.10,"a":[],"c":"x\",{ y\\"}"#);
        assert_eq!(text, "{\n  \"b\": 123456789012345678.10,\n  \"a\": [],\n  \"c\": \"x\\\",{ y\\\\\"\n}");
    }
}
