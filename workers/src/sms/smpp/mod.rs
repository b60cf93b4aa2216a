//! SMPP 3.4. A node sends only over the binds that it holds.

mod bind;
mod frames;
mod incoming;
mod pdus;
mod session;

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Instant,
};

pub(super) use bind::keep_bound;
use domain::{
    fault::Fault,
    sms::{Outgoing, Submission, Submitted, gateway_id},
};
pub use pdus::check_smpp;
use store::Lease;
use tokio::sync::{mpsc, oneshot};

use self::session::{Reply, Request, Session};
use super::{Answer, SmsSettings, parts::LAST_PART_WITHIN};

type ToSession = mpsc::Sender<Request>;

/// Whatever the SMSC offers meanwhile is left unanswered, so it offers that again to a worker.
pub(super) async fn bind_once(settings: &SmsSettings) -> Result<(), Fault> {
    let _the_bind_has_worked = Session::open(settings).await?.unbind().await;
    Ok(())
}

#[derive(Default)]
pub struct Smpp {
    sessions: Mutex<Vec<ToSession>>,
}

impl Smpp {
    fn sessions(&self) -> MutexGuard<'_, Vec<ToSession>> {
        self.sessions.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Each of this node's open sessions in turn.
    pub(super) fn next_session(&self) -> Option<ToSession> {
        let mut sessions = self.sessions();
        sessions.retain(|session| !session.is_closed());
        let next = sessions.pop()?;
        sessions.insert(0, next.clone());
        Some(next)
    }

    /// Sends the parts that the SMSC does not have yet, in order.
    pub async fn submit(
        &self,
        message: &Outgoing,
        settings: &SmsSettings,
        lease: Option<Lease>,
    ) -> Submitted {
        let ids = settings.response_ids;
        let mut submitted = Submitted::nothing_more(message, Submission::NumberRefused);
        let Some(parts) = pdus::submits(message, settings) else { return submitted };
        submitted.submission = Submission::Accepted;
        submitted.receipts = parts.len();
        let session = self.next_session();
        let deadline = Instant::now() + LAST_PART_WITHIN;
        for pdu in parts.into_iter().skip(message.parts_taken) {
            let (reply, answer) = oneshot::channel();
            let answer = match &session {
                Some(session) if session.send(Request { pdu, deadline, lease, reply }).await.is_ok() => {
                    answer.await.unwrap_or(Reply::Not(Submission::Unclear.into()))
                }
                _ => Reply::Not(Submission::Retryable.into()),
            };
            match answer {
                Reply::Accepted(id) => {
                    submitted.gateway_ids.extend((!id.is_empty()).then(|| gateway_id(&id, ids)))
                }
                Reply::Not(Answer { submission, status }) => {
                    return Submitted { submission, status, ..submitted };
                }
            }
            submitted.parts += 1;
        }
        submitted
    }
}
