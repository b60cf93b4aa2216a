//! Rings the open pages. Each holds a server-sent stream that names what has changed, and then fetches that part.

use std::{
    collections::{BTreeSet, HashSet},
    convert::Infallible,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use app::web::{Page, Query, Reply};
use axum::{
    Extension,
    http::StatusCode,
    response::{IntoResponse, Sse, sse::Event},
};
use domain::ids::LeadId;
use futures::{Stream, StreamExt, stream};
use serde::Deserialize;
use store::{Db, rings};
use tokio::sync::broadcast;
use tokio_util::sync::CancellationToken;

pub const PATH: &str = "/fn/events";
/// A page that hears nothing for much longer takes its stream for lost.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// The page then opens another, for which its session is checked again.
const STREAM_LIFE: Duration = Duration::from_secs(1800);
const RECONNECT: Duration = Duration::from_secs(1);
/// A stream that falls further behind ends, and its page catches up.
const BACKLOG: usize = 1024;

type Topics = Arc<HashSet<String>>;

#[derive(Clone)]
pub struct Doorbell {
    /// Absent while the database is not listened to. Taking it away ends every stream.
    bell: Arc<Mutex<Option<broadcast::Sender<Topics>>>>,
    max_streams: usize,
}

impl Doorbell {
    pub fn start(db: &Db, max_streams: usize, shutdown: &CancellationToken) -> Self {
        let doorbell = Self { bell: Arc::default(), max_streams };
        let (own, db, shutdown) = (doorbell.clone(), db.clone(), shutdown.clone());
        tokio::spawn(async move {
            shutdown.run_until_cancelled(own.listen_for_ever(&db)).await;
            own.hang(None);
        });
        doorbell
    }

    fn hang(&self, bell: Option<broadcast::Sender<Topics>>) {
        *self.bell.lock().unwrap_or_else(PoisonError::into_inner) = bell;
    }

    async fn listen_for_ever(&self, db: &Db) {
        loop {
            if let Ok(mut listener) = rings::Listener::connect(db).await {
                let bell = broadcast::Sender::new(BACKLOG);
                self.hang(Some(bell.clone()));
                while let Some(topics) = listener.next().await {
                    let _no_page_may_be_open = bell.send(Arc::new(topics.into_iter().collect()));
                }
                self.hang(None);
            }
            tokio::time::sleep(RECONNECT).await;
        }
    }

    fn subscribe(&self) -> Option<broadcast::Receiver<Topics>> {
        let bell = self.bell.lock().unwrap_or_else(PoisonError::into_inner);
        bell.as_ref()
            .filter(|bell| bell.receiver_count() < self.max_streams)
            .map(broadcast::Sender::subscribe)
    }
}

#[derive(Deserialize)]
pub struct Watched {
    lead: Option<LeadId>,
}

/// Without a doorbell the stream is empty, and the page polls until it has one.
pub async fn stream(
    page: Page,
    Extension(doorbell): Extension<Doorbell>,
    Query(watched): Query<Watched>,
) -> Reply {
    let topics = rings::topics(&page.db, &page.actor, watched.lead).await?;
    let Some(heard) = doorbell.subscribe() else { return Ok(StatusCode::NO_CONTENT.into_response()) };
    let events = stream::iter(["open".to_owned()])
        .chain(kinds_rung(heard, topics))
        .take_until(tokio::time::sleep(STREAM_LIFE));
    let events = events.map(|kinds| Ok::<_, Infallible>(Event::default().data(kinds)));
    // Without these, nginx and its like would collect the events before passing them on.
    let unbuffered = [("x-accel-buffering", "no"), ("cache-control", "no-store, no-transform")];
    Ok((unbuffered, Sse::new(events)).into_response())
}

/// Each item has the kinds of the topics that were rung, with spaces between them, or is a heartbeat.
fn kinds_rung(heard: broadcast::Receiver<Topics>, topics: Vec<String>) -> impl Stream<Item = String> {
    stream::unfold((heard, topics), |(mut heard, topics)| async move {
        let next_ring = async {
            loop {
                let rung = heard.recv().await.ok()?;
                let own = topics.iter().filter(|&topic| rung.contains(topic));
                let kinds: BTreeSet<&str> = own.filter_map(|topic| topic.split(' ').next()).collect();
                if !kinds.is_empty() {
                    return Some(Vec::from_iter(kinds).join(" "));
                }
            }
        };
        let item = tokio::time::timeout(HEARTBEAT, next_ring).await.unwrap_or(Some("beat".to_owned()))?;
        Some((item, (heard, topics)))
    })
}
