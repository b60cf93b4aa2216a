use serde::Deserialize;
use validator::Validate;

use crate::{
    fault::{Code, Fault},
    input,
};

crate::named_enum! {
    pub enum Role as "role" {
        Agent = "agent",
        Marketer = "marketer",
        Manager = "manager",
        Admin = "admin",
        Operator = "operator",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Permission {
    /// One's own leads and the unassigned ones.
    WorkLeads,
    /// Everyone's leads, and the team's report.
    ManageLeads,
    RunCampaigns,
    /// Everything in the tenant.
    Administer,
    /// The installation, and what belongs to no tenant.
    Operate,
}

impl Role {
    pub fn may(self, permission: Permission) -> bool {
        match self {
            Self::Agent => permission == Permission::WorkLeads,
            Self::Marketer => permission == Permission::RunCampaigns,
            Self::Manager => matches!(permission, Permission::WorkLeads | Permission::ManageLeads),
            Self::Admin => permission != Permission::Operate,
            Self::Operator => true,
        }
    }

    /// Whether it may make or change someone of the `other` role.
    pub fn manages(self, other: Self) -> bool {
        self.may(if other == Self::Operator { Permission::Operate } else { Permission::Administer })
    }
}

#[derive(Clone, Default, Deserialize, utoipa::ToSchema, Validate)]
#[serde(rename_all = "camelCase")]
pub struct UserInput {
    #[serde(default, deserialize_with = "input::line")]
    #[validate(required, length(max = 120))]
    #[schema(value_type = String, required, max_length = 120)]
    pub name: Option<String>,
    pub email: Option<String>,
    #[schema(value_type = Role)]
    pub role: Option<String>,
    /// Who gets the active leads of someone who becomes a marketer; `none` unassigns them.
    pub agent_email: Option<String>,
}

#[derive(Clone, Default, Deserialize, utoipa::ToSchema, Validate)]
pub struct TokenInput {
    #[serde(default, deserialize_with = "input::line")]
    #[validate(required, length(max = 80))]
    #[schema(value_type = String, required, max_length = 80)]
    pub name: Option<String>,
}

crate::named_enum! {
    /// What a token may be used for. Its owner's role limits it further.
    pub enum TokenScope as "token-scope" {
        /// Every `GET` of the API.
        Read = "read",
        Leads = "leads",
        Campaigns = "campaigns",
        Activity = "activity",
        Admin = "admin",
        Metrics = "metrics",
    }
}

impl TokenScope {
    /// Whether a scope is of any use to someone of this role.
    pub fn suits(self, role: Role) -> bool {
        match self {
            Self::Read => true,
            Self::Leads => role.may(Permission::WorkLeads),
            Self::Campaigns => role.may(Permission::RunCampaigns),
            Self::Admin => role.may(Permission::Administer),
            Self::Activity | Self::Metrics => role.may(Permission::Operate),
        }
    }
}

/// A person's own token for the API.
#[derive(Clone, Default, Deserialize, Validate)]
pub struct OwnTokenInput {
    #[serde(default, deserialize_with = "input::line")]
    #[validate(required, length(max = 80))]
    pub name: Option<String>,
    #[serde(default)]
    pub scopes: Vec<TokenScope>,
    /// How long it works; for ever when absent.
    #[validate(range(min = 1, max = 3650))]
    pub days: Option<i32>,
}

/// Such as `Firefox, Windows`. Each browser also names those that it descends from, so the order matters.
pub fn device_name(user_agent: &str) -> Option<String> {
    const BROWSERS: [(&str, &str); 5] = [
        ("Edg", "Edge"),
        ("OPR/", "Opera"),
        ("Firefox/", "Firefox"),
        ("Chrome/", "Chrome"),
        ("Safari/", "Safari"),
    ];
    const SYSTEMS: [(&str, &str); 6] = [
        ("Android", "Android"),
        ("iPhone", "iPhone"),
        ("iPad", "iPad"),
        ("Windows", "Windows"),
        ("Mac OS", "macOS"),
        ("Linux", "Linux"),
    ];
    let named =
        [&BROWSERS[..], &SYSTEMS[..]].map(|known| known.iter().find(|(mark, _)| user_agent.contains(mark)));
    let names: Vec<&str> = named.into_iter().flatten().map(|&(_, name)| name).collect();
    (!names.is_empty()).then(|| names.join(", "))
}

const MIN_PASSWORD_CHARS: usize = 8;

pub fn check_password(password: &str) -> Result<(), Fault> {
    if password.chars().count() < MIN_PASSWORD_CHARS {
        return Err(Code::PasswordTooShort.at("/password").number("min", MIN_PASSWORD_CHARS));
    }
    Ok(())
}
