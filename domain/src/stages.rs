//! The steps from a new lead to a won or lost one. They are apart from its status, which decides who receives activity.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use validator::Validate;

use crate::{
    fault::{Code, Fault},
    input::{self, Checked},
    table, text,
    version::Version,
};

/// Every company has these three, at the start and at the end, under any name.
pub const NEW: &str = "new";
pub const WON: &str = "won";
pub const LOST: &str = "lost";
/// A first contact moves a new lead here, if the company has it.
pub const CONTACTED: &str = "contacted";
/// These have a name in every language.
const STANDARD_KEYS: [&str; 6] = [NEW, CONTACTED, "viewing", "offer", WON, LOST];
const MAX_STAGES: usize = 20;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    /// Made from its first name. It never changes.
    pub key: String,
    /// Absent for a standard stage that has not been renamed.
    pub name: Option<String>,
}

impl Stage {
    pub fn is_fixed(&self) -> bool {
        [NEW, WON, LOST].contains(&self.key.as_str())
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Stages(pub Vec<Stage>);

#[derive(Clone, Default, Serialize, Deserialize, ToSchema, Validate)]
#[serde(default)]
pub struct StageInput {
    /// Absent for a new stage.
    #[serde(deserialize_with = "input::line")]
    pub key: Option<String>,
    /// Without one, a standard stage has its name in each reader's language.
    #[serde(deserialize_with = "input::line")]
    #[validate(length(max = 40))]
    #[schema(max_length = 40)]
    pub name: Option<String>,
}

#[derive(Clone, Default, Deserialize, ToSchema, Validate)]
#[serde(default)]
pub struct StageChange {
    /// A key of `GET /stages`.
    #[schema(value_type = String, required)]
    pub stage: Option<String>,
    /// Why the lead is lost.
    #[serde(deserialize_with = "input::line")]
    #[validate(length(max = 200))]
    #[schema(max_length = 200)]
    pub reason: Option<String>,
    /// The stage that the caller saw. The change is refused if the lead has left it.
    pub from: Option<String>,
}

impl Stages {
    pub fn find(&self, key: &str) -> Option<&Stage> {
        self.0.iter().find(|stage| stage.key == key)
    }

    pub fn choose(&self, typed: Option<&str>, pointer: &str) -> Result<&Stage, Fault> {
        let typed = text::present(typed).ok_or_else(|| Code::Required.at(pointer))?;
        let keys: Vec<&str> = self.0.iter().map(|stage| stage.key.as_str()).collect();
        self.find(&typed.to_lowercase())
            .ok_or_else(|| Code::ChoiceInvalid.at(pointer).text("choices", keys.join(", ")))
    }

    pub fn version(&self) -> Version {
        Version::default().field("", Some(format!("{:?}", self.0)))
    }

    /// The stages in the order given, with the fixed ones in their places.
    pub fn replaced_by(&self, rows: Vec<StageInput>) -> Result<Self, Vec<Fault>> {
        if rows.len() > MAX_STAGES {
            return Err(vec![Code::TooMany.fault().number("max", MAX_STAGES)]);
        }
        let mut taken: Vec<String> = Vec::new();
        let mut stages = input::read_rows(rows, |_, row| {
            let StageInput { key, name } = Checked::new(row).valid()?.clone();
            let name_key = name.as_deref().map(table::key);
            let key = match key {
                Some(key) => self.choose(Some(&key), "/key").map_err(|fault| vec![fault])?.key.clone(),
                None => name_key.clone().unwrap_or_default(),
            };
            if key.is_empty() || name.is_none() && !STANDARD_KEYS.contains(&key.as_str()) {
                return Err(vec![Code::Required.at("/name")]);
            }
            let own = [format!("key {key}"), format!("name {}", name_key.unwrap_or_else(|| key.clone()))];
            if own.iter().any(|own| taken.contains(own)) {
                return Err(vec![Code::NameTaken.at("/name")]);
            }
            taken.extend(own);
            Ok(Stage { key, name })
        })?;
        if stages.iter().filter(|stage| stage.is_fixed()).count() < 3 {
            return Err(vec![Code::StageFixed.fault()]);
        }
        stages.sort_by_key(|stage| (stage.key != NEW, stage.key == LOST, stage.key == WON));
        Ok(Self(stages))
    }
}
