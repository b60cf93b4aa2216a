//! A website's own ids, such as `4711` or `APT-204`, as the UUIDs that Leadline keeps.

use uuid::Uuid;

use crate::{
    fault::{Code, Fault},
    ids::TenantId,
};

const MAX_ID_CHARS: usize = 200;
/// Stored ids depend on it, so it never changes.
const NAMESPACE: Uuid = Uuid::from_u128(0x6c1d_52a4_8f0e_4b7a_9a35_1e7c_0b4d_92f6);

#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum IdOf {
    Visitor,
    Listing,
    Project,
    Session,
    Event,
}

/// A UUID stays as it is, except an event's: those are unique across tenants, so one could hide another's.
pub fn website_id(tenant: &TenantId, of: IdOf, text: &str, pointer: &str) -> Result<Uuid, Fault> {
    if text.chars().count() > MAX_ID_CHARS {
        return Err(Code::TooLong.at(pointer).number("max", MAX_ID_CHARS));
    }
    if text.starts_with(['{', '[']) && serde_json::from_str::<serde_json::Value>(text).is_ok() {
        return Err(Code::ValueInvalid.at(pointer));
    }
    let own = text.parse().ok().filter(|id: &Uuid| !id.is_nil() && of != IdOf::Event);
    let tenants_namespace = Uuid::new_v5(&NAMESPACE, tenant.0.as_bytes());
    Ok(own.unwrap_or_else(|| Uuid::new_v5(&tenants_namespace, format!("{of}:{text}").as_bytes())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_id_is_its_tenants_own_and_never_changes() {
        let id = |tenant: &str, of, text| website_id(&TenantId(tenant.into()), of, text, "").unwrap();
        assert_eq!(id("acme", IdOf::Visitor, "4711").to_string(), "f7d5a4ca-a7ea-5c0f-b6e8-743aabc6d690");
        assert_ne!(id("acme", IdOf::Visitor, "4711"), id("rival", IdOf::Visitor, "4711"));
        let uuid = "3f2b8c1e-5a4d-4e6f-8a7b-9c0d1e2f3a4b";
        assert_eq!(id("acme", IdOf::Listing, uuid).to_string(), uuid);
        assert_ne!(id("acme", IdOf::Event, uuid), id("rival", IdOf::Event, uuid));
    }
}
