//! The rules of a journey's steps: each by itself, and then their order.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::{
    Condition, ConditionInput, ConditionKind, Goal, GoalKind, JourneyStep, MAX_TRANSLATIONS, MAX_VARIANTS,
    OverCap, StepInput, StepKind, StepText, Surroundings, TriggerKind,
    events::{event_name, language_tag, variable_name},
};
use crate::{
    fault::{Code, Fault, Faults},
    named::Named,
    sms::{SAMPLE_LINK_CODE, Wording, bare_address_in, links_in, replace_links, tracked_link, variables_in},
    text,
};

const MAX_HOURS: i64 = 8760;
const MAX_KEY_CHARS: usize = 60;
/// As for a task that a person plans.
const MAX_TITLE_CHARS: usize = 200;
/// Far more than ten parts hold, once long addresses are shortened.
const MAX_CONTENT_BYTES: usize = 20_000;

pub(super) struct StepReader<'a> {
    pub around: &'a Surroundings,
    pub trigger: TriggerKind,
    pub variables: Vec<String>,
    /// A variable that is not known is then taken, if it has a default.
    pub are_columns_open: bool,
}

impl StepReader<'_> {
    /// After a fault the step is only good for checking the others against.
    pub fn read(&self, index: usize, input: &StepInput, faults: &mut Faults) -> JourneyStep {
        let at = |field: &str| format!("/steps/{index}/{field}");
        let key = text::present(input.key.as_deref())
            .map_or_else(|| (index + 1).to_string(), |key| text::one_line(&key));
        if key.chars().count() > MAX_KEY_CHARS {
            faults.push(Code::TooLong.at(at("key")).number("max", MAX_KEY_CHARS));
        }
        let kind = choice_or(StepKind::Sms, &input.kind, &at("kind"), faults);
        if kind == StepKind::Task && !self.trigger.is_for_leads() {
            faults.push(Code::TaskNeedsLead.at(at("kind")));
        }
        let after_hours = input.after_hours.ok_or_else(|| Code::Required.at(at("afterHours")));
        faults.check(after_hours.and_then(|hours| text::within(hours, &at("afterHours"), 0..=MAX_HOURS)));
        let is_sms = kind == StepKind::Sms;
        let track_links = input.track_links && is_sms;
        if track_links && self.around.site.is_none() {
            faults.push(Code::LinksNeedPublicUrl.at(at("trackLinks")));
        }
        if is_sms && input.variants.len() >= MAX_VARIANTS {
            faults.push(Code::TooMany.at(at("variants")).number("max", MAX_VARIANTS - 1));
        }
        let step = format!("/steps/{index}");
        let text = match kind {
            StepKind::Sms => self.text(&input.content, &input.translations, track_links, &step, faults),
            StepKind::Task => self.title(&input.content, &at("content"), faults),
        };
        let variants = input.variants.iter().take(if is_sms { MAX_VARIANTS } else { 0 }).enumerate();
        let variants = variants.map(|(place, variant)| {
            self.text(
                &variant.content,
                &variant.translations,
                track_links,
                &format!("{step}/variants/{place}"),
                faults,
            )
        });
        JourneyStep {
            key,
            kind,
            after_hours: input.after_hours.unwrap_or_default(),
            text,
            variants: variants.collect(),
            only_if: input
                .only_if
                .as_ref()
                .and_then(|condition| self.condition(condition, kind, &at("onlyIf"), faults)),
            track_links,
            over_cap: choice_or(OverCap::Skip, &input.over_cap, &at("overCap"), faults),
        }
    }

    fn condition(
        &self,
        input: &ConditionInput,
        step: StepKind,
        pointer: &str,
        faults: &mut Faults,
    ) -> Option<Condition> {
        let at_kind = format!("{pointer}/kind");
        let kind: ConditionKind =
            faults.check(text::choice(input.kind.as_deref().unwrap_or_default(), &at_kind))?;
        if kind == ConditionKind::NotLoggedIn && step == StepKind::Task {
            faults.push(Code::TaskCannotAskOcs.at(at_kind));
        } else if kind == ConditionKind::NotLoggedIn && !self.around.has_ocs {
            faults.push(Code::JourneyNeedsOcs.at(at_kind));
        }
        let name = kind
            .names_an_event()
            .then(|| faults.check(event_name(input.name.as_deref(), &format!("{pointer}/name"))));
        Some(Condition { kind, name: name.flatten() })
    }

    fn title(&self, typed: &str, pointer: &str, faults: &mut Faults) -> StepText {
        let content = text::one_line(&text::clean(typed));
        if content.chars().count() > MAX_TITLE_CHARS {
            faults.push(Code::TooLong.at(pointer).number("max", MAX_TITLE_CHARS));
        } else {
            faults.check(self.check(&content, false, pointer));
        }
        StepText { content, translations: BTreeMap::new() }
    }

    fn text(
        &self,
        content: &str,
        translations: &BTreeMap<String, String>,
        tracks: bool,
        pointer: &str,
        faults: &mut Faults,
    ) -> StepText {
        let template = |typed: &str, pointer: &str, faults: &mut Faults| {
            // Browsers submit CRLF, and a decomposed accent costs a second unit.
            let template: String = typed.replace("\r\n", "\n").nfc().collect();
            faults.check(self.check(&template, tracks, pointer));
            template
        };
        let mut text = StepText {
            content: template(content, &format!("{pointer}/content"), faults),
            translations: BTreeMap::new(),
        };
        if translations.len() > MAX_TRANSLATIONS {
            faults.push(Code::TooMany.at(format!("{pointer}/translations")).number("max", MAX_TRANSLATIONS));
        }
        for (typed_tag, translation) in translations.iter().take(MAX_TRANSLATIONS) {
            let pointer = format!("{pointer}/translations/{typed_tag}");
            let tag = faults.check(language_tag(typed_tag, &pointer)).unwrap_or_default();
            if text.translations.keys().any(|known| known.eq_ignore_ascii_case(&tag)) {
                faults.push(Code::NameTaken.at(&pointer));
            }
            text.translations.insert(tag, template(translation, &pointer, faults));
        }
        text
    }

    /// The text is counted as it is sent, with its tracked links.
    fn check(&self, template: &str, tracks: bool, pointer: &str) -> Result<(), Fault> {
        if template.len() > MAX_CONTENT_BYTES {
            return Err(Code::TooLong.at(pointer).number("max", MAX_CONTENT_BYTES));
        }
        let untrackable =
            links_in(template).find(|link| link.contains("{{") || url::Url::parse(link).is_err());
        if let Some(link) = untrackable.or(bare_address_in(template)).filter(|_| tracks) {
            return Err(Code::LinkNotTrackable.at(pointer).text("link", link));
        }
        let with_default = variables_in(template).filter(|&(name, default)| {
            self.are_columns_open && !default.is_empty() && variable_name(name, "").is_ok()
        });
        let columns =
            self.variables.iter().cloned().chain(with_default.map(|(name, _)| name.to_owned())).collect();
        let sent = match self.around.site.as_deref().filter(|_| tracks) {
            Some(site) => replace_links(template, |_| tracked_link(site, SAMPLE_LINK_CODE, 0)),
            None => template.to_owned(),
        };
        Wording { columns, footer: self.around.wording.footer.clone() }
            .check(&sent)
            .map_err(|problem| problem.at(pointer))
    }
}

fn choice_or<T: Named>(usual: T, typed: &Option<String>, pointer: &str, faults: &mut Faults) -> T {
    faults
        .check(text::optional(typed.as_deref(), |typed| text::choice(typed, pointer)))
        .flatten()
        .unwrap_or(usual)
}

pub(super) fn check_sequence(
    steps: &[JourneyStep],
    trigger: TriggerKind,
    goal: Option<&Goal>,
    faults: &mut Faults,
) {
    for (index, step) in steps.iter().enumerate() {
        let at = |field: &str| format!("/steps/{index}/{field}");
        let earlier = &steps[..index];
        if earlier.iter().any(|other| other.key == step.key) {
            faults.push(Code::NameTaken.at(at("key")));
        }
        if let Some(other) = earlier.iter().rfind(|other| comes_too_soon(step, other)) {
            faults.push(Code::WaitsOutOfOrder.at(at("afterHours")).number("hours", other.after_hours));
        }
        if step.asks(ConditionKind::NotClicked) && !earlier.iter().any(JourneyStep::has_tracked_link) {
            faults.push(Code::GoalNeedsLink.at(at("onlyIf/kind")));
        }
        if let Some(why) =
            step.only_if.as_ref().and_then(|condition| why_unreachable(condition, earlier, trigger, goal))
        {
            faults.push(Code::StepUnreachable.at(at("onlyIf/kind")).text("why", why));
        }
    }
    if goal.is_some_and(|goal| goal.kind == GoalKind::Click)
        && !steps.iter().any(JourneyStep::has_tracked_link)
    {
        faults.push(Code::GoalNeedsLink.at("/goal/kind"));
    }
}

/// Two steps may share an hour if nobody can get two SMS from them.
fn comes_too_soon(step: &JourneyStep, earlier: &JourneyStep) -> bool {
    let is_branch =
        step.only_if.as_ref().zip(earlier.only_if.as_ref()).is_some_and(|(own, other)| own.excludes(other));
    let texts_twice = step.kind == StepKind::Sms && earlier.kind == StepKind::Sms && !is_branch;
    step.after_hours < earlier.after_hours || step.after_hours == earlier.after_hours && texts_twice
}

fn why_unreachable(
    condition: &Condition,
    earlier: &[JourneyStep],
    trigger: TriggerKind,
    goal: Option<&Goal>,
) -> Option<&'static str> {
    let is_goal = |kind: GoalKind| goal.is_some_and(|goal| goal.kind == kind && goal.name == condition.name);
    match condition.kind {
        ConditionKind::DidEvent if is_goal(GoalKind::Event) => Some("goal"),
        ConditionKind::Clicked if is_goal(GoalKind::Click) => Some("goal"),
        ConditionKind::Replied if is_goal(GoalKind::Reply) => Some("goal"),
        ConditionKind::Replied if trigger.is_for_leads() => Some("reply"),
        ConditionKind::Clicked if !earlier.iter().any(JourneyStep::has_tracked_link) => Some("link"),
        ConditionKind::Replied if earlier.is_empty() => Some("first"),
        _ => None,
    }
}
