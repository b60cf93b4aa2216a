//! Message templates: text with `{{variable}}` or `{{variable|default}}`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::analyse;
use crate::visible::is_visible;

/// Handsets join longer messages unreliably.
pub const MAX_PARTS: usize = 10;
pub const BUILT_IN: [&str; 2] = ["isdn", "businessDate"];
/// A source column is typed by customers or shop staff, and nobody approves it.
const MAX_VALUE_CHARS: usize = 30;

/// A buyer's values of the source columns, by variable.
pub type Columns = BTreeMap<String, String>;

#[derive(Debug, Clone, Copy)]
pub struct Variables<'a> {
    pub isdn: &'a str,
    pub business_date: &'a str,
    pub columns: &'a Columns,
}

impl Variables<'_> {
    /// Values of the usual length, for previews and counting.
    pub const SAMPLE: Variables<'static> =
        Variables { isdn: "8562091234567", business_date: "2026-08-05", columns: &Columns::new() };

    fn get(&self, name: &str) -> Option<&str> {
        match name {
            "isdn" => Some(self.isdn),
            // A journey's run has people of several days.
            "businessDate" => Some(self.columns.get(name).map_or(self.business_date, String::as_str)),
            _ => self.columns.get(name).map(String::as_str).filter(|value| is_harmless(value)),
        }
    }
}

/// Handsets make a link of anything like `a.bc` or `x://`.
fn is_harmless(value: &str) -> bool {
    let has_domain = value
        .split(['.', '。'])
        .skip(1)
        .any(|after| after.chars().take_while(|c| c.is_alphanumeric()).count() > 1);
    value.chars().any(is_visible)
        && value.chars().count() <= MAX_VALUE_CHARS
        && !has_domain
        && !value.contains("://")
        && !value.contains(char::is_control)
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TemplateProblem {
    Blank,
    ControlCharacter(char),
    UnknownVariable(String),
    UnclosedVariable,
    SingleBraces(String),
    TooManyParts(usize),
}

/// What a tenant adds to the language of templates.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Wording {
    pub columns: Vec<String>,
    pub footer: Option<String>,
}

impl Wording {
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        BUILT_IN.into_iter().chain(self.columns.iter().map(String::as_str))
    }

    /// The whole SMS. A variable that the operator has since removed gives its default.
    pub fn render(&self, template: &str, variables: Variables<'_>) -> String {
        let mut text = fill(template, |name| variables.get(name));
        text.extend(self.footer.iter().flat_map(|footer| ["\n", footer]));
        text
    }

    pub fn check(&self, template: &str) -> Result<(), TemplateProblem> {
        check_template(template, &self.variables().collect::<Vec<_>>())?;
        check_text(&Self::default().render(template, Variables::SAMPLE))?;
        check_text(&self.render(template, Variables::SAMPLE))
    }
}

#[cfg(feature = "backend")]
impl TemplateProblem {
    pub fn at(self, pointer: &str) -> crate::fault::Fault {
        let invalid =
            |problem: &str| crate::fault::Code::SmsContentInvalid.at(pointer).text("problem", problem);
        match self {
            Self::Blank => invalid("blank"),
            Self::ControlCharacter(c) => invalid("control").text("character", format!("U+{:04X}", c as u32)),
            Self::UnknownVariable(name) => invalid("variable").text("name", name),
            Self::UnclosedVariable => invalid("unclosed"),
            Self::SingleBraces(name) => invalid("braces").text("name", name),
            Self::TooManyParts(parts) => invalid("length").number("parts", parts).number("max", MAX_PARTS),
        }
    }
}

/// A variable without a value gives its default.
pub fn fill<'a>(template: &'a str, value_of: impl Fn(&str) -> Option<&'a str>) -> String {
    let mut text = String::with_capacity(template.len());
    for (before, variable) in pieces(template) {
        text.push_str(before);
        text.extend(variable.map(|(name, default)| value_of(name).unwrap_or(default)));
    }
    text
}

/// The name and the default of each.
pub fn variables_in(template: &str) -> impl Iterator<Item = (&str, &str)> {
    pieces(template).filter_map(|(_, variable)| variable)
}

pub fn check_template(template: &str, variables: &[&str]) -> Result<(), TemplateProblem> {
    if let Some(control) = template.chars().find(|&c| c.is_control() && c != '\n' && c != '\r') {
        return Err(TemplateProblem::ControlCharacter(control));
    }
    for (before, variable) in pieces(template) {
        match variable {
            None if before.contains("{{") => return Err(TemplateProblem::UnclosedVariable),
            Some((name, _)) if !variables.contains(&name) => {
                return Err(TemplateProblem::UnknownVariable(name.to_owned()));
            }
            _ => {}
        }
        if let Some(name) = name_in_single_braces(before) {
            return Err(TemplateProblem::SingleBraces(name.to_owned()));
        }
    }
    Ok(())
}

/// For a text as it will be sent.
pub fn check_text(text: &str) -> Result<(), TemplateProblem> {
    match analyse(text).parts {
        _ if !text.chars().any(is_visible) => Err(TemplateProblem::Blank),
        ..=MAX_PARTS => Ok(()),
        parts => Err(TemplateProblem::TooManyParts(parts)),
    }
}

/// Each run of plain text, with the name and default of the variable after it.
fn pieces(template: &str) -> impl Iterator<Item = (&str, Option<(&str, &str)>)> {
    let mut rest = Some(template);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let variable =
            text.split_once("{{").and_then(|(before, opened)| Some((before, opened.split_once("}}")?)));
        let Some((before, (inside, after))) = variable else { return Some((text, None)) };
        let (name, default) = inside.split_once('|').unwrap_or((inside, ""));
        rest = Some(after);
        Some((before, Some((name.trim(), default.trim()))))
    })
}

/// The name in `{name}` or `{name|default}`, which would be sent as it is typed.
fn name_in_single_braces(text: &str) -> Option<&str> {
    let insides = text.split('{').skip(1).filter_map(|opened| Some(opened.split_once('}')?.0));
    let mut names = insides.filter_map(|inside| inside.split('|').next()).map(str::trim);
    names.find(|name| {
        name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || c == '_')
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_that_is_blank_long_or_a_link_gives_the_default() {
        let greet = |name: &str| {
            let columns = Columns::from([("name".to_owned(), name.to_owned())]);
            Wording::default()
                .render("Hi {{ name | friend }}", Variables { columns: &columns, ..Variables::SAMPLE })
        };
        assert_eq!([greet("J. Smith"), greet("{{isdn}}")], ["Hi J. Smith", "Hi {{isdn}}"]);
        for name in ["", &"a".repeat(31), "win.example", "tg://prize", "10.20.30.40", "a\nb"] {
            assert_eq!(greet(name), "Hi friend", "{name}");
        }
    }

    #[test]
    fn each_broken_template_names_its_problem() {
        let plain = Wording::default();
        assert_eq!(plain.check(" \u{200b}\n"), Err(TemplateProblem::Blank));
        assert_eq!(plain.check("a\0"), Err(TemplateProblem::ControlCharacter('\0')));
        assert_eq!(plain.check("{{nme}}"), Err(TemplateProblem::UnknownVariable("nme".into())));
        assert_eq!(plain.check("{{isdn"), Err(TemplateProblem::UnclosedVariable));
        assert_eq!(plain.check("Hi {name}, thanks"), Err(TemplateProblem::SingleBraces("name".into())));
        assert_eq!(plain.check("{{isdn}} {} {50%}"), Ok(()));
        assert_eq!(plain.check(&"a".repeat(1530)), Ok(()));
        assert_eq!(
            Wording { footer: Some("STOP".into()), ..plain }.check(&"a".repeat(1530)),
            Err(TemplateProblem::TooManyParts(11))
        );
    }
}
