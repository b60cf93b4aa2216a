//! A tenant's OpenID Connect provider, and how its claims give a role.

use std::collections::BTreeMap;

use domain::access::Role;
use secrecy::SecretString;
use serde::Deserialize;
use serde_json::Value;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OidcSettings {
    pub issuer: String,
    pub client_id: String,
    pub client_secret: SecretString,
    /// Asked for beside `openid`, `email` and `profile`.
    #[serde(default)]
    pub scopes: Vec<String>,
    /// `groups` when absent. Dots lead into nested claims.
    role_claim: Option<String>,
    /// Each role with the claim's values that give it. The highest wins.
    pub roles: BTreeMap<Role, Vec<String>>,
}

impl OidcSettings {
    pub fn role(&self, claims: &Value) -> Option<Role> {
        let name = self.role_claim.as_deref().unwrap_or("groups");
        let claim = claims.get(name).or_else(|| claims.pointer(&format!("/{}", name.replace('.', "/"))))?;
        let values = claim.as_array().map_or(std::slice::from_ref(claim), Vec::as_slice);
        self.roles
            .iter()
            .rev()
            .find(|(_, givers)| givers.iter().any(|giver| values.iter().any(|value| value == giver)))
            .map(|(&role, _)| role)
    }
}
