//! A company as a page makes or changes it, and the steps of setting it up.

use chrono_tz::Tz;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use validator::Validate;

use crate::{
    fault::{Code, Faults},
    input,
    phone::Country,
    text,
};

const MAX_ID_CHARS: usize = 30;

crate::named_enum! {
    /// The checklist of a new company, in its order.
    pub enum SetupStep as "setup-step" {
        Gateway = "gateway",
        TestSms = "test_sms",
        Colleagues = "colleagues",
        /// Only an operator sees it.
        Backup = "backup",
    }
}

/// A switch that is left out is off in a form, and stays as it is in the API.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema, Validate)]
#[serde(default, rename_all = "camelCase")]
pub struct CompanyInput {
    #[serde(deserialize_with = "input::line")]
    #[validate(required, length(max = 120))]
    #[schema(value_type = String, required, max_length = 120)]
    pub name: Option<String>,
    /// Two letters, such as `LA`.
    pub country: Option<String>,
    /// The country's when absent, if it has only one.
    pub timezone: Option<String>,
    pub has_leads: Option<bool>,
    pub has_campaigns: Option<bool>,
    pub requires_two_step: Option<bool>,
    /// These two are of a new company's first admin.
    #[serde(deserialize_with = "input::line")]
    #[validate(length(max = 120))]
    #[schema(max_length = 120)]
    pub admin_name: Option<String>,
    pub admin_email: Option<String>,
}

impl CompanyInput {
    pub fn place(&self, faults: &mut Faults) -> Option<(Country, Tz)> {
        let typed = text::present(self.country.as_deref()).unwrap_or_default();
        let country = faults.check(Country::try_from(typed).map_err(|_| Code::CountryInvalid.at("/country")));
        let read = |name: &str| name.parse::<Tz>().map_err(|_| Code::ValueInvalid.at("/timezone"));
        let (country, zone) = country.zip(faults.check(text::optional(self.timezone.as_deref(), read)))?;
        let zone = faults
            .check(zone.or_else(|| only_zone_of(country)).ok_or_else(|| Code::ZoneNeeded.at("/timezone")))?;
        Some((country, zone))
    }

    /// The address and the name.
    pub fn admin(&self, faults: &mut Faults) -> Option<(String, String)> {
        let email = faults.check(text::email(self.admin_email.as_deref().unwrap_or_default(), "/adminEmail"));
        email.zip(faults.check(self.admin_name.clone().ok_or_else(|| Code::Required.at("/adminName"))))
    }

    /// A form sends nothing for a box that is not ticked.
    pub fn as_form_has_it(self) -> Self {
        let ticked = |value: Option<bool>| Some(value == Some(true));
        Self {
            has_leads: ticked(self.has_leads),
            has_campaigns: ticked(self.has_campaigns),
            requires_two_step: ticked(self.requires_two_step),
            ..self
        }
    }
}

pub fn only_zone_of(country: Country) -> Option<Tz> {
    let start = format!("{} ", String::from(country));
    include_str!("zones.txt").lines().find_map(|line| line.strip_prefix(&start)?.parse().ok())
}

/// The key by which addresses, events and the settings file name a company.
pub fn new_id(name: &str, taken: &[String]) -> String {
    let folded = text::fold(name);
    let words: Vec<&str> =
        folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(MAX_ID_CHARS).collect();
    let stem = if stem.is_empty() { "company" } else { stem.trim_end_matches('-') };
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    std::iter::once(stem.to_owned()).chain(numbered).find(|id| !taken.contains(id)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_plain_and_new_in_any_script() {
        let taken = ["company".to_owned(), "acme".to_owned()];
        assert_eq!(
            ["Nhà Đẹp & Co.", "ບ້ານ", "ACME"].map(|name| new_id(name, &taken)),
            ["nha-dep-co", "company-2", "acme-2"]
        );
    }
}
