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
    /// Audiences that an ID token may name beside `client_id`, such as Zitadel's project.
    #[serde(default)]
    pub other_audiences: Vec<String>,
    /// For a provider that never says whether an address is verified, and whose users cannot choose theirs.
    #[serde(default)]
    pub trusts_email: bool,
    /// `groups` when absent. Dots lead into nested claims.
    role_claim: Option<String>,
    /// Each role with the claim's values that give it. The highest wins.
    pub roles: BTreeMap<Role, Vec<String>>,
}

impl OidcSettings {
    /// Entra often has the address only as the name that one signs in with.
    pub fn email<'a>(&self, claims: &'a Value) -> Option<&'a str> {
        claims["email"].as_str().or(claims["preferred_username"].as_str().filter(|_| self.trusts_email))
    }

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
