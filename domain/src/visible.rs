//! Characters that come along with pasted text, and that nobody can see.

pub fn is_visible(c: char) -> bool {
    !c.is_whitespace() && !is_zero_width(c)
}

pub fn is_zero_width(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}
