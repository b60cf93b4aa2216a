//! A connection as a form has it, checked, and ready to be tested or saved.

use domain::{
    access::Permission,
    connections::{ConnectionInput, ConnectionKind, Settings},
    fault::{Code, Fault, Faults},
    ids::ConnectionId,
    named::Named,
    outbox::EventKind,
    text,
    time::real_now,
};

use super::{Connection, get};
use crate::{Actor, Db, Error, Result, addresses::is_loopback};

pub(super) struct Draft {
    pub kind: ConnectionKind,
    pub settings: Settings,
    /// What it replaces.
    pub stored: Option<Connection>,
}

impl Draft {
    /// `faults` are those that the caller has found.
    pub async fn read(
        db: &Db,
        actor: &Actor,
        id: Option<ConnectionId>,
        input: &ConnectionInput,
        mut faults: Faults,
    ) -> Result<Self> {
        actor.require(Permission::Administer)?;
        let stored = match id {
            Some(id) => Some(get_own(db, actor, id).await?),
            None => None,
        };
        let kind = faults.check(kind_of(input, stored.as_ref()));
        let Some(kind) = kind else { return Err(faults.finish::<()>(None).err().unwrap_or_default().into()) };
        let before = stored.as_ref().and_then(|stored| stored.settings.as_ref());
        let mut settings = Settings::read(kind, &input.settings, before, &mut faults);
        add_defaults(&mut settings, kind, actor);
        if let Some(before) = before.filter(|_| kind == ConnectionKind::Webhook) {
            settings.keep_previous_secret(before, real_now());
        }
        settings.check(kind, &mut faults);
        check_surroundings(db, actor, kind, &settings, &mut faults).await;
        Ok(faults.finish(Some(Self { kind, settings, stored }))?)
    }

    pub fn stored_settings(&self) -> Option<&Settings> {
        self.stored.as_ref()?.settings.as_ref()
    }

    pub fn is_as_stored(&self) -> bool {
        self.stored_settings() == Some(&self.settings)
    }
}

/// One that its admins may change.
pub(super) async fn get_own(db: &Db, actor: &Actor, id: ConnectionId) -> Result<Connection> {
    let connection = get(db, actor, id).await?;
    if connection.is_made_on_page() {
        Ok(connection)
    } else {
        Err(Error::Conflict(Code::ConnectionInSettings.fault()))
    }
}

fn kind_of(
    input: &ConnectionInput,
    stored: Option<&Connection>,
) -> std::result::Result<ConnectionKind, Fault> {
    let kinds = ConnectionKind::ALL.iter().copied().filter(|kind| kind.can_be_made_on_page());
    match (text::present(input.kind.as_deref()), stored) {
        (Some(typed), Some(stored)) if typed != stored.kind.as_str() => {
            Err(Code::ConnectionKindLocked.at("/kind"))
        }
        (_, Some(stored)) => Ok(stored.kind),
        (typed, None) => {
            kinds.clone().find(|kind| typed.as_deref() == Some(kind.as_str())).ok_or_else(|| {
                Code::ChoiceInvalid
                    .at("/kind")
                    .text("choices", kinds.map(Named::as_str).collect::<Vec<_>>().join(", "))
            })
        }
    }
}

/// Those that come from the company are written in, so that renaming or moving it changes no connection.
fn add_defaults(settings: &mut Settings, kind: ConnectionKind, actor: &Actor) {
    match kind {
        ConnectionKind::Sales => settings.set_default("timezone", actor.tenant.zone),
        ConnectionKind::Webhook | ConnectionKind::RabbitMq => {
            settings.set_default("event_types", EventKind::subscribable().collect::<Vec<_>>())
        }
        _ if kind.is_gateway() => settings.set_default("sender", &actor.tenant.name),
        _ => {}
    }
}

async fn check_surroundings(
    db: &Db,
    actor: &Actor,
    kind: ConnectionKind,
    settings: &Settings,
    faults: &mut Faults,
) {
    if (kind.is_gateway() || kind == ConnectionKind::Sales) && actor.tenant.country.is_none() {
        faults.push(Code::ConnectionNeedsCountry.fault());
    }
    match settings.host() {
        Some((host, pointer)) if db.reach.refuses(&host).await => {
            faults.push(Code::AddressNotAllowed.at(pointer))
        }
        // Nobody sends a password in the clear by leaving something out.
        Some((host, _))
            if kind == ConnectionKind::Smpp && !is_loopback(&host) && !settings.0.contains_key("tls") =>
        {
            faults.push(Code::Required.at("/settings/tls"))
        }
        None if kind == ConnectionKind::Twilio && db.link_site.is_none() => {
            faults.push(Code::ConnectionNeedsPublicUrl.fault())
        }
        _ => {}
    }
}
