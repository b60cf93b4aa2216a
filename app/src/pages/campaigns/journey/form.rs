//! Reads the editor's form. A field is named by its JSON pointer, so a fault finds its field.

use std::collections::BTreeMap;

use domain::{
    journeys::{
        ConditionInput, FilterInput, GoalInput, JourneyInput, MAX_STEPS, MAX_TRANSLATIONS, MAX_VARIANTS,
        StepInput, TriggerInput, VariantInput,
    },
    text::{one_line, present},
};
use serde::Deserialize;

use crate::pages::campaigns::window;

/// A new translation starts as the first of these that its text lacks.
const LANGUAGES: [&str; 8] = ["en", "lo", "vi", "pt", "ru", "th", "zh", "fr"];

#[derive(Deserialize)]
pub struct Submitted(Vec<(String, String)>);

impl Submitted {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    fn text(&self, name: &str) -> Option<String> {
        present(self.get(name))
    }

    /// What is no number is refused as out of range, with the range.
    fn number(&self, name: &str) -> Option<i64> {
        self.text(name).map(|typed| typed.parse().unwrap_or(-1))
    }

    fn list(&self, name: &str) -> Vec<String> {
        self.get(name).unwrap_or_default().split(',').filter_map(|item| present(Some(item))).collect()
    }

    pub fn input(&self) -> JourneyInput {
        let days =
            self.0.iter().filter(|(name, _)| name == "windowDay").filter_map(|(_, day)| day.parse().ok());
        let goal = self.text("goal/kind").map(|kind| GoalInput {
            kind: Some(kind),
            name: self.text("goal/name"),
            within_days: self.number("goal/withinDays"),
        });
        JourneyInput {
            name: self.text("name").map(|name| one_line(&name)),
            trigger: self.trigger(),
            // Its field is hidden without a goal.
            holdout_percent: self.number("holdoutPercent").filter(|_| goal.is_some()),
            goal,
            reentry_days: self.number("reentryDays"),
            send_window: window::from_form(
                self.get("windowStart").unwrap_or_default(),
                self.get("windowEnd").unwrap_or_default(),
                &days.collect::<Vec<_>>(),
            ),
            max_recipients_per_day: self.number("maxRecipientsPerDay"),
            steps: (0..=MAX_STEPS).map_while(|index| self.step(&format!("steps/{index}"))).collect(),
        }
    }

    fn trigger(&self) -> TriggerInput {
        let kind = self.text("trigger/kind");
        let values = self.list("trigger/filter/values");
        let column = self.text("trigger/filter/column");
        TriggerInput {
            name: kind.as_ref().and_then(|kind| self.text(&format!("trigger/{kind}"))),
            kind,
            filter: (column.is_some() || !values.is_empty()).then(|| FilterInput {
                column,
                operator: self.text("trigger/filter/operator"),
                values,
            }),
            variables: self.list("trigger/variables"),
            is_marketing: self.get("trigger/isMarketing").is_some(),
        }
    }

    fn step(&self, path: &str) -> Option<StepInput> {
        let at = |field: &str| format!("{path}/{field}");
        let VariantInput { content, translations } = self.variant(path)?;
        Some(StepInput {
            key: self.text(&at("key")),
            kind: self.text(&at("kind")),
            after_hours: self.number(&at("afterHours")),
            only_if: self
                .text(&at("onlyIf/kind"))
                .map(|kind| ConditionInput { kind: Some(kind), name: self.text(&at("onlyIf/name")) }),
            content,
            translations,
            variants: (0..MAX_VARIANTS)
                .map_while(|place| self.variant(&at(&format!("variants/{place}"))))
                .collect(),
            track_links: self.get(&at("trackLinks")).is_some(),
            over_cap: self.text(&at("overCap")),
        })
    }

    fn variant(&self, path: &str) -> Option<VariantInput> {
        let mut translations = BTreeMap::new();
        let row = |row: usize| {
            self.get(&format!("{path}/language/{row}")).zip(self.get(&format!("{path}/translation/{row}")))
        };
        for (language, text) in (0..=MAX_TRANSLATIONS).map_while(row) {
            // A language that is typed twice keeps both its texts, and is refused.
            let mut key = language.trim().to_owned();
            while translations.contains_key(&key) {
                key.push(' ');
            }
            translations.insert(key, text.to_owned());
        }
        Some(VariantInput { content: self.get(&format!("{path}/content"))?.to_owned(), translations })
    }
}

/// Does what one of the editor's own buttons asks. `button` is a verb with the places of a step, a variant and a translation.
pub fn rearrange(input: &mut JourneyInput, button: &str) -> Option<()> {
    let (verb, places) = button.split_once(' ')?;
    let places: Vec<usize> = places.split(' ').filter_map(|place| place.parse().ok()).collect();
    let index = *places.first()?;
    let step = input.steps.get_mut(index)?;
    match (verb, &places[1..]) {
        ("add-step", []) => {
            let own = step.after_hours.unwrap_or(0);
            let after_hours = input
                .steps
                .get(index + 1)
                .and_then(|next| next.after_hours)
                .map_or(own.saturating_add(24), |next| own.midpoint(next));
            input
                .steps
                .insert(index + 1, StepInput { after_hours: Some(after_hours), ..StepInput::default() });
        }
        ("remove-step", []) => drop(input.steps.remove(index)),
        ("add-variant", []) => step
            .variants
            .push(VariantInput { content: step.content.clone(), translations: step.translations.clone() }),
        ("remove-variant", &[variant]) if (1..=step.variants.len()).contains(&variant) => {
            drop(step.variants.remove(variant - 1))
        }
        (_, &[variant, ref row @ ..]) => {
            let translations = match variant.checked_sub(1) {
                Some(place) => &mut step.variants.get_mut(place)?.translations,
                None => &mut step.translations,
            };
            match row {
                [row] => drop(translations.remove(&translations.keys().nth(*row)?.clone())),
                _ => {
                    let unused = LANGUAGES.into_iter().find(|&language| !translations.contains_key(language));
                    translations.entry(unused.unwrap_or_default().to_owned()).or_default();
                }
            }
        }
        _ => {}
    }
    Some(())
}
