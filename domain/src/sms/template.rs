//! Message templates: text with `{{variable}}` or `{{variable|default}}`.

use super::analyse;

/// Handsets join longer messages unreliably.
pub const MAX_PARTS: usize = 10;

#[derive(Debug, Clone, Copy)]
pub struct Variables<'a> {
    pub isdn: &'a str,
    pub business_date: &'a str,
}

impl Variables<'_> {
    /// Values of the usual length, for previews and counting.
    pub const SAMPLE: Variables<'static> = Variables { isdn: "8562091234567", business_date: "2026-08-05" };

    fn get(&self, name: &str) -> Option<&str> {
        match name {
            "isdn" => Some(self.isdn),
            "businessDate" => Some(self.business_date),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TemplateProblem {
    Blank,
    ControlCharacter(char),
    UnknownVariable(String),
    UnclosedVariable,
    TooManyParts(usize),
}

pub fn render(template: &str, variables: Variables<'_>) -> Result<String, TemplateProblem> {
    let mut text = String::with_capacity(template.len());
    let mut rest = template;
    while let Some((before, opened)) = rest.split_once("{{") {
        let (inside, after) = opened.split_once("}}").ok_or(TemplateProblem::UnclosedVariable)?;
        let (name, default) = inside.split_once('|').unwrap_or((inside, ""));
        let value = variables
            .get(name.trim())
            .ok_or_else(|| TemplateProblem::UnknownVariable(name.trim().to_owned()))?;
        text.push_str(before);
        text.push_str(if value.is_empty() { default.trim() } else { value });
        rest = after;
    }
    text.push_str(rest);
    Ok(text)
}

pub fn check_template(template: &str) -> Result<(), TemplateProblem> {
    if let Some(control) = template.chars().find(|&c| c.is_control() && c != '\n' && c != '\r') {
        return Err(TemplateProblem::ControlCharacter(control));
    }
    if !template.chars().any(is_visible) {
        return Err(TemplateProblem::Blank);
    }
    match analyse(&render(template, Variables::SAMPLE)?).parts {
        ..=MAX_PARTS => Ok(()),
        parts => Err(TemplateProblem::TooManyParts(parts)),
    }
}

fn is_visible(c: char) -> bool {
    let zero_width = matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
    !c.is_whitespace() && !zero_width
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variables_are_filled_in() {
        let text = render("Hi {{ isdn }}, {{businessDate|today}}", Variables::SAMPLE);
        assert_eq!(text.unwrap(), "Hi 8562091234567, 2026-08-05");
    }

    #[test]
    fn each_broken_template_names_its_problem() {
        assert_eq!(check_template(" \u{200b}\n"), Err(TemplateProblem::Blank));
        assert_eq!(check_template("a\0"), Err(TemplateProblem::ControlCharacter('\0')));
        assert_eq!(check_template("{{nme}}"), Err(TemplateProblem::UnknownVariable("nme".into())));
        assert_eq!(check_template("{{isdn"), Err(TemplateProblem::UnclosedVariable));
        assert_eq!(check_template(&"a".repeat(1531)), Err(TemplateProblem::TooManyParts(11)));
        assert_eq!(check_template(&"a".repeat(1530)), Ok(()));
    }
}
