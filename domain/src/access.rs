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

#[derive(Clone, Default, Deserialize, Validate)]
#[serde(rename_all = "camelCase")]
pub struct UserInput {
    #[serde(default, deserialize_with = "input::line")]
    #[validate(required, length(max = 120))]
    pub name: Option<String>,
    pub email: Option<String>,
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

const MIN_PASSWORD_CHARS: usize = 8;

pub fn check_password(password: &str) -> Result<(), Fault> {
    if password.chars().count() < MIN_PASSWORD_CHARS {
        return Err(Code::PasswordTooShort.at("/password").number("min", MIN_PASSWORD_CHARS));
    }
    Ok(())
}
