//! Which values a lead has after another is merged into it.

use std::collections::BTreeMap;

use serde::Deserialize;
use utoipa::ToSchema;

use super::{LeadDetails, LeadExtras};
use crate::{
    fault::{Code, Fault, Faults},
    ids::LeadId,
    phone::Isdn,
    text,
};

/// Each choice is one of the two leads' values. Without one, the survivor keeps its own, or fills a blank.
#[derive(Clone, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MergeInput {
    /// The other lead.
    #[schema(value_type = Uuid, required)]
    pub from: Option<String>,
    pub name: Option<String>,
    pub phone: Option<String>,
    pub email: Option<String>,
    /// Required if the two leads have different ones.
    pub investor_user_id: Option<String>,
    pub agent_email: Option<String>,
    #[serde(default)]
    #[schema(value_type = Object)]
    pub fields: BTreeMap<String, String>,
}

#[derive(Clone)]
pub struct Mergeable {
    pub details: LeadDetails,
    pub extras: LeadExtras,
    pub agent_email: Option<String>,
}

impl MergeInput {
    pub fn other_lead(&self, survivor: LeadId) -> Result<LeadId, Fault> {
        let typed = text::present(self.from.as_deref()).ok_or_else(|| Code::Required.at("/from"))?;
        let other = LeadId(text::uuid(&typed, "/from")?);
        if other == survivor { Err(Code::MergeSameLead.at("/from")) } else { Ok(other) }
    }

    /// Returns the survivor, and the other lead with the values that were not chosen.
    pub fn apply(&self, mut own: Mergeable, mut other: Mergeable) -> Result<[Mergeable; 2], Vec<Fault>> {
        let mut faults = Faults::default();
        let investors = own.details.investor.zip(other.details.investor);
        if investors.is_some_and(|(own, other)| own != other)
            && text::present(self.investor_user_id.as_deref()).is_none()
        {
            faults.push(Code::MergeTwoInvestors.at("/investorUserId"));
        }
        let (kept, left) = (&mut own.details, &mut other.details);
        let mut names = [Some(kept.name.clone()), Some(left.name.clone())];
        let [kept_name, left_name] = &mut names;
        let phone = self.phone.as_ref().map(|typed| typed.chars().filter(char::is_ascii_digit).collect());
        let digits = |number: &Isdn| number.digits().to_owned();
        let choices = [
            choose("/name", &self.name, kept_name, left_name, String::clone),
            choose("/phone", &phone, &mut kept.phone, &mut left.phone, digits),
            choose("/email", &self.email, &mut kept.email, &mut left.email, String::clone),
            choose(
                "/investorUserId",
                &self.investor_user_id,
                &mut kept.investor,
                &mut left.investor,
                ToString::to_string,
            ),
            choose(
                "/agentEmail",
                &self.agent_email,
                &mut own.agent_email,
                &mut other.agent_email,
                String::clone,
            ),
        ];
        choices.into_iter().filter_map(Result::err).for_each(|fault| faults.push(fault));
        [kept.name, left.name] = names.map(Option::unwrap_or_default);

        own.extras = own.extras.filled_from(&other.extras);
        for (key, chosen) in &self.fields {
            let [mut kept, mut left] = [&mut own, &mut other].map(|lead| lead.extras.fields.remove(key));
            faults.check(choose(
                &format!("/fields/{key}"),
                &Some(chosen.clone()),
                &mut kept,
                &mut left,
                String::clone,
            ));
            own.extras.fields.extend(kept.map(|value| (key.clone(), value)));
            other.extras.fields.extend(left.map(|value| (key.clone(), value)));
        }
        faults.finish(Some([own, other]))
    }
}

/// Swaps the two values if the one in `left` is chosen, or is the only one.
fn choose<T>(
    pointer: &str,
    chosen: &Option<String>,
    kept: &mut Option<T>,
    left: &mut Option<T>,
    as_text: impl Fn(&T) -> String,
) -> Result<(), Fault> {
    let [kept_text, left_text] = [&*kept, &*left].map(|value| value.as_ref().map(&as_text));
    let chosen = text::present(chosen.as_deref()).or(kept_text.clone()).or(left_text.clone());
    if chosen == kept_text {
        return Ok(());
    }
    if chosen != left_text {
        return Err(Code::MergeChoiceUnknown.at(pointer));
    }
    std::mem::swap(kept, left);
    Ok(())
}
