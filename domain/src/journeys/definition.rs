//! A journey as it is approved. Its JSON is also what the API takes and gives.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Filter;
use crate::sms::{links_in, variables_in};

crate::named_enum! {
    pub enum TriggerKind as "trigger" {
        Event = "event",
        List = "list",
        Sales = "sales",
        InterestRequest = "interest_request",
        Signal = "signal",
        Stage = "stage",
    }
}

crate::named_enum! {
    pub enum GoalKind as "goal" {
        Event = "event",
        Login = "login",
        Sale = "sale",
        Click = "click",
        Reply = "reply",
    }
}

crate::named_enum! {
    /// All but the first are about what has happened since the person entered.
    pub enum ConditionKind as "condition" {
        NotLoggedIn = "not_logged_in",
        DidEvent = "did_event",
        DidNotDoEvent = "did_not_do_event",
        Clicked = "clicked",
        NotClicked = "not_clicked",
        Replied = "replied",
        NotReplied = "not_replied",
    }
}

crate::named_enum! {
    pub enum StepKind as "step-kind" {
        Sms = "sms",
        Task = "task",
    }
}

crate::named_enum! {
    pub enum OverCap as "over-cap" {
        Skip = "skip",
        Defer = "defer",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Journey {
    pub trigger: Trigger,
    pub goal: Option<Goal>,
    pub holdout_percent: i64,
    pub reentry_days: Option<i64>,
    pub steps: Vec<JourneyStep>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Trigger {
    pub kind: TriggerKind,
    /// An event's name, a signal's code or a stage's key.
    pub name: Option<String>,
    pub filter: Option<Filter>,
    pub variables: Vec<String>,
    pub is_marketing: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Goal {
    pub kind: GoalKind,
    pub name: Option<String>,
    pub within_days: i64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    pub kind: ConditionKind,
    pub name: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct JourneyStep {
    pub key: String,
    pub kind: StepKind,
    pub after_hours: i64,
    pub only_if: Option<Condition>,
    /// That of variant A.
    #[serde(flatten)]
    pub text: StepText,
    /// Those of B and on.
    pub variants: Vec<StepText>,
    pub track_links: bool,
    pub over_cap: OverCap,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StepText {
    pub content: String,
    pub translations: BTreeMap<String, String>,
}

impl TriggerKind {
    pub fn is_for_leads(self) -> bool {
        matches!(self, Self::InterestRequest | Self::Signal | Self::Stage)
    }
}

impl ConditionKind {
    pub fn names_an_event(self) -> bool {
        matches!(self, Self::DidEvent | Self::DidNotDoEvent)
    }
}

impl Condition {
    /// Nobody can meet both.
    pub(super) fn excludes(&self, other: &Self) -> bool {
        use ConditionKind::*;
        let pair = (self.kind.min(other.kind), self.kind.max(other.kind));
        self.name == other.name
            && matches!(pair, (DidEvent, DidNotDoEvent) | (Clicked, NotClicked) | (Replied, NotReplied))
    }
}

impl StepText {
    /// `pt-BR` gets its own translation, else that of `pt`, else the content.
    pub fn in_language(&self, language: Option<&str>) -> &str {
        let tags = std::iter::successors(language, |tag| Some(tag.rsplit_once(['-', '_'])?.0));
        let mut translations = tags.filter_map(|tag| {
            self.translations.iter().find(|(own, _)| own.eq_ignore_ascii_case(tag)).map(|(_, text)| text)
        });
        translations.next().unwrap_or(&self.content)
    }

    /// Each with its language, which the content lacks.
    pub fn all(&self) -> impl Iterator<Item = (Option<&str>, &str)> {
        let translations = self.translations.iter().map(|(tag, text)| (Some(tag.as_str()), text.as_str()));
        std::iter::once((None, self.content.as_str())).chain(translations)
    }
}

impl JourneyStep {
    /// A step that lacks a variant sends its own text.
    pub fn text_of(&self, variant: usize) -> &StepText {
        self.texts().nth(variant).unwrap_or(&self.text)
    }

    pub fn texts(&self) -> impl Iterator<Item = &StepText> {
        std::iter::once(&self.text).chain(&self.variants)
    }

    pub fn templates(&self) -> impl Iterator<Item = &str> {
        self.texts().flat_map(StepText::all).map(|(_, template)| template)
    }

    pub fn asks(&self, kind: ConditionKind) -> bool {
        self.only_if.as_ref().is_some_and(|condition| condition.kind == kind)
    }

    pub fn has_tracked_link(&self) -> bool {
        self.track_links && self.templates().any(|template| links_in(template).next().is_some())
    }
}

impl Journey {
    /// With A.
    pub fn variant_count(&self) -> usize {
        self.steps.iter().map(|step| step.variants.len() + 1).max().unwrap_or(1)
    }

    /// The earlier SMS of the same hour, whose conditions are the opposite of this step's.
    pub fn other_branches(&self, step: usize) -> Vec<usize> {
        let is_branch = |&other: &usize| {
            self.steps[other].kind == StepKind::Sms
                && self.steps[other].after_hours == self.steps[step].after_hours
        };
        (0..step).filter(is_branch).collect()
    }

    pub fn has_goal(&self, kind: GoalKind) -> bool {
        self.goal.as_ref().is_some_and(|goal| goal.kind == kind)
    }

    pub fn asks_ocs(&self) -> bool {
        self.has_goal(GoalKind::Login) || self.steps.iter().any(|step| step.asks(ConditionKind::NotLoggedIn))
    }

    /// Those that its texts use.
    pub fn variables(&self) -> BTreeSet<&str> {
        self.steps
            .iter()
            .flat_map(JourneyStep::templates)
            .flat_map(variables_in)
            .map(|(name, _)| name)
            .collect()
    }

    /// The columns that a list or a sale must bring.
    pub fn columns(&self) -> BTreeSet<&str> {
        let filtered = self.trigger.filter.as_ref().map(|filter| filter.column.as_str());
        self.variables()
            .into_iter()
            .chain(filtered)
            .filter(|name| !crate::sms::BUILT_IN.contains(name))
            .collect()
    }

    /// Those that leave a gap in a text when they have no usable value.
    pub fn variables_without_default(&self) -> BTreeSet<&str> {
        let used = self
            .steps
            .iter()
            .filter(|step| step.kind == StepKind::Sms)
            .flat_map(JourneyStep::templates)
            .flat_map(variables_in);
        used.filter(|(name, default)| default.is_empty() && !crate::sms::BUILT_IN.contains(name))
            .map(|(name, _)| name)
            .collect()
    }

    /// Each step's index with an address that it tracks. A link's number is its place here.
    pub fn links(&self) -> Vec<(usize, &str)> {
        let tracking = self.steps.iter().enumerate().filter(|(_, step)| step.track_links);
        let links: BTreeSet<(usize, &str)> = tracking
            .flat_map(|(index, step)| step.templates().flat_map(links_in).map(move |link| (index, link)))
            .collect();
        links.into_iter().collect()
    }

    /// A step's text with its tracked links in the place of its addresses. `code` stands for the person's own.
    pub fn with_tracked_links(&self, step: usize, template: &str, site: Option<&str>, code: &str) -> String {
        let Some(site) = site.filter(|_| self.steps[step].track_links) else { return template.to_owned() };
        let links = self.links();
        crate::sms::replace_links(template, |address| {
            let number = links.iter().position(|&link| link == (step, address)).unwrap_or_default();
            crate::sms::tracked_link(site, code, number)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_translation_falls_back_on_its_language_and_then_on_the_content() {
        let translations =
            [("pt", "Olá"), ("pt-MZ", "Hoyo")].map(|(tag, text)| (tag.into(), text.into())).into();
        let text = StepText { content: "Hello".into(), translations };
        let chosen =
            [Some("pt-mz"), Some("pt-BR"), Some("PT"), Some("vi"), None].map(|tag| text.in_language(tag));
        assert_eq!(chosen, ["Hoyo", "Olá", "Olá", "Hello", "Hello"]);
    }
}
