//! When two sets of details are one person, and how a text may mention someone.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    fault::{Code, Fault, Faults},
    ids::{LeadId, TenantId},
    leads::{LeadDetails, LeadInput},
    phone::{Country, Isdn},
    text::{self, fold_name},
};

crate::named_enum! {
    /// What two sets of details have in common, the surest first.
    pub enum Likeness as "likeness" {
        Investor = "same_investor",
        Address = "same_email",
        NumberAndName = "same_phone_and_name",
        /// It only suggests one person, because families share phones.
        Number = "same_phone",
    }
}

impl Likeness {
    pub fn between(a: &LeadDetails, b: &LeadDetails) -> Option<Self> {
        if a.investor.is_some() && a.investor == b.investor {
            Some(Self::Investor)
        } else if a.email.is_some() && a.email == b.email {
            Some(Self::Address)
        } else if a.phone.is_some() && a.phone == b.phone {
            Some(if names_are_alike(&a.name, &b.name) { Self::NumberAndName } else { Self::Number })
        } else {
            None
        }
    }

    pub fn is_same_person(self) -> bool {
        self != Self::Number
    }
}

/// Every word of one is a word of the other, or its initial. A near spelling is not enough: Mario may be Maria's brother.
pub fn names_are_alike(a: &str, b: &str) -> bool {
    let words = |name: &str| -> Vec<String> {
        let folded = fold_name(name);
        folded.split([' ', ',', '.', '-']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
    };
    let (a, b) = (words(a), words(b));
    !a.is_empty() && (a.concat() == b.concat() || is_short_for(&a, &b) || is_short_for(&b, &a))
}

fn is_short_for(short: &[String], long: &[String]) -> bool {
    let mut unused: Vec<&String> = long.iter().filter(|word| !short.contains(word)).collect();
    let has_whole_word = unused.len() < long.len();
    has_whole_word
        && short.iter().filter(|word| !long.contains(word)).all(|initial| {
            let is_its_word =
                |word: &&String| initial.chars().count() == 1 && word.starts_with(initial.as_str());
            unused.iter().position(is_its_word).map(|at| unused.swap_remove(at)).is_some()
        })
}

/// At least one of them.
#[derive(Clone, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PersonInput {
    pub email: Option<String>,
    pub phone: Option<String>,
    pub investor_user_id: Option<String>,
    /// The id that the company's website has for them.
    #[serde(default, deserialize_with = "crate::input::scalar")]
    pub visitor_id: Option<String>,
    /// Tells apart people who share a number.
    pub lead_id: Option<LeadId>,
}

impl PersonInput {
    /// They have no name.
    pub fn details(&self, tenant: &TenantId, country: Option<Country>) -> Result<LeadDetails, Vec<Fault>> {
        let Self { email, phone, investor_user_id, visitor_id, lead_id } = self.clone();
        let typed = LeadInput { phone, investor_user_id, visitor_id, ..LeadInput::default() };
        let mut faults = Faults::default();
        let details = LeadDetails {
            name: String::new(),
            investor: faults.check(typed.investor(tenant)).flatten(),
            phone: faults.check(typed.phone(country)).flatten(),
            email: faults
                .check(text::optional(email.as_deref(), |email| text::email(email, "/email")))
                .flatten(),
        };
        let details = faults.finish(Some(details))?;
        if details == LeadDetails::default() && lead_id.is_none() {
            return Err(vec![Code::PersonNotNamed.fault()]);
        }
        Ok(details)
    }
}

/// One of PostgreSQL's regular expressions that finds just this text.
pub fn regex_literal(text: &str) -> String {
    text.chars().map(|c| if c.is_ascii_punctuation() { format!(r"\{c}") } else { c.to_string() }).collect()
}

/// One of PostgreSQL's regular expressions, which finds any of these whole words, or the numbers however written.
pub fn mention_pattern(words: &[String], numbers: &[Isdn]) -> String {
    const GAP: &str = r"[\s().-]*";
    let words = words.iter().map(|word| format!(r"(?<![\w.+-]){}(?![\w@-]|\.\w)", regex_literal(word)));
    let numbers = numbers.iter().map(|number| {
        let [code, trunk_prefix, national] = number.parts();
        let digits: Vec<String> = national.chars().map(String::from).collect();
        format!(r"(?<!\d)(?:(?:\+|00)?{code}{GAP})?(?:{trunk_prefix}{GAP})?{}(?!\d)", digits.join(GAP))
    });
    let never = r"\A\Zx".to_owned();
    words.chain(numbers).reduce(|all, next| format!("{all}|{next}")).unwrap_or(never)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_like_its_other_spellings_and_unlike_a_relatives() {
        for other in
            ["SAMPAIO, Marta", "Márta  Sampaio", "M. Sampaio", "Marta", "Marta Lima Sampaio", "MartaSampaio"]
        {
            assert!(names_are_alike("Marta Sampaio", other), "{other}");
        }
        for other in ["Mário Sampaio", "J. Sampaio", "M. S.", "Marta Lima", ""] {
            assert!(!names_are_alike("Marta Sampaio", other), "{other}");
        }
    }
}
