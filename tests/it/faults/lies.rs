//! Outside systems that answer, and say what is not so.

use axum::response::{Html, IntoResponse};

use crate::support::{
    doubles::{Receiver, status},
    json,
    peer::Peer,
    suitecrm::{Crm, Mishap},
};

const THROTTLED: u32 = 0x58;

#[derive(Debug, Clone, Copy)]
pub enum Lie {
    /// It says 200, with a proxy's page for an answer.
    Ocs,
    /// It writes the record and reports a failure, or blames the request for its own database.
    Crm,
    /// It takes the event and says 500.
    Webhook,
    /// It puts every message off.
    Smsc,
}

pub struct Liars<'a> {
    pub ocs: &'a Receiver,
    pub crm: &'a Crm,
    pub webhook: &'a Receiver,
    pub smsc: &'a Peer,
}

impl Liars<'_> {
    pub async fn tell(&self, lie: Lie) {
        match lie {
            Lie::Ocs => self.ocs.answer(|_| Html("<h1>Maintenance</h1>").into_response()),
            Lie::Crm => self
                .crm
                .state()
                .mishaps
                .extend([Mishap::LostReply, Mishap::Database, Mishap::HtmlError].repeat(2)),
            Lie::Webhook => self.webhook.answer(|_| status(500)),
            Lie::Smsc => self.smsc.order(json!({ "refuseAll": THROTTLED })).await,
        }
    }

    pub async fn tell_the_truth(&self) {
        self.ocs.answer_logins(|_| Some("NOT_LOGGED_IN"));
        self.crm.state().mishaps.clear();
        self.webhook.answer(|_| status(200));
        self.smsc.order(json!({ "refuseAll": 0 })).await;
    }
}
