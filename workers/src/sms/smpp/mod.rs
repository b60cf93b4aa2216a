//! SMPP 3.4. A node sends only over the binds that it holds.

mod binds;
mod incoming;
mod pdus;
mod session;

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Instant,
};

pub(crate) use binds::Links;
use domain::sms::{IdBase, Submission, Submitted, gateway_id};
pub use pdus::check_smpp;
use store::{Lease, runs::Outgoing};
use tokio::sync::{mpsc, oneshot};

use self::session::{Reply, Request};
use super::parts::LAST_PART_WITHIN;

type Link = mpsc::Sender<Request>;

#[derive(Default)]
pub struct Smpp {
    links: Mutex<Vec<Link>>,
}

impl Smpp {
    fn links(&self) -> MutexGuard<'_, Vec<Link>> {
        self.links.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Each in turn.
    pub(super) fn link(&self) -> Option<Link> {
        let mut links = self.links();
        links.retain(|link| !link.is_closed());
        let next = links.pop()?;
        links.insert(0, next.clone());
        Some(next)
    }

    /// Sends the parts that the SMSC does not have yet, in order.
    pub async fn submit(
        &self,
        message: &Outgoing,
        from: &str,
        ids: IdBase,
        lease: Option<Lease>,
    ) -> Submitted {
        let mut submitted = Submitted {
            submission: Submission::Refused,
            parts: message.parts_taken,
            gateway_ids: Vec::new(),
            receipts: 0,
        };
        let Some(parts) = pdus::submits(message, from) else { return submitted };
        (submitted.submission, submitted.receipts) = (Submission::Accepted, parts.len());
        let (link, deadline) = (self.link(), Instant::now() + LAST_PART_WITHIN);
        for pdu in parts.into_iter().skip(message.parts_taken) {
            let (reply, answer) = oneshot::channel();
            let answer = match &link {
                Some(link) if link.send(Request { pdu, deadline, lease, reply }).await.is_ok() => {
                    answer.await.unwrap_or(Reply::Not(Submission::Unclear))
                }
                _ => Reply::Not(Submission::Retryable),
            };
            match answer {
                Reply::Accepted(id) => {
                    submitted.gateway_ids.extend((!id.is_empty()).then(|| gateway_id(&id, ids)))
                }
                Reply::Not(submission) => return Submitted { submission, ..submitted },
            }
            submitted.parts += 1;
        }
        submitted
    }
}
