//! Tells the open pages, through any process, that something of theirs has changed.
//!
//! Triggers note each change's topics in the table `rings`. After the commit they are sent on in batches. A topic is
//! a kind, a space and a subject, and holds no data: a page fetches its part again, and so its rights are checked.

use std::{convert::Infallible, time::Duration};

use domain::{access::Permission, ids::LeadId};
use sqlx::postgres::PgListener;

use crate::{Actor, Db, Result, leads, with_deadline};

const CHANNEL: &str = "leadline_rings";
/// Changes that come within it share a batch.
const PAUSE: Duration = Duration::from_millis(20);
const SILENCE_BEFORE_TEST: Duration = Duration::from_secs(10);
const DEADLINE: Duration = Duration::from_secs(10);

/// Every process runs this. What a killed one leaves goes out with another's next batch.
pub async fn send_for_ever(db: &Db) -> Infallible {
    loop {
        db.changed.notified().await;
        let _the_next_sweep_tries_again = with_deadline(DEADLINE, send(db)).await;
        tokio::time::sleep(PAUSE).await;
    }
}

/// A notification holds 8,000 bytes.
async fn send(db: &Db) -> Result<()> {
    sqlx::query!(
        "WITH taken AS (DELETE FROM rings WHERE ctid = ANY(ARRAY(SELECT ctid FROM rings FOR UPDATE SKIP LOCKED)) RETURNING topics)
         SELECT FROM (
             SELECT pg_notify($1, string_agg(left(topic, 150), ','))
             FROM (SELECT topic, row_number() OVER () / 50 AS part FROM (SELECT DISTINCT unnest(topics) AS topic FROM taken) once) numbered
             GROUP BY part
         ) sent",
        CHANNEL
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}

/// The topics of a page, which may be a lead's.
pub async fn topics(db: &Db, actor: &Actor, lead: Option<LeadId>) -> Result<Vec<String>> {
    let (user, tenant) = (actor.id, &actor.tenant.id);
    let mut topics = vec![format!("notifications {user}")];
    let owners = match (actor.role.may(Permission::ManageLeads), actor.role.may(Permission::WorkLeads)) {
        (true, _) => vec![format!("team {tenant}")],
        (false, true) => vec![user.to_string(), format!("unassigned {tenant}")],
        (false, false) => Vec::new(),
    };
    topics.extend(owners.iter().flat_map(|owner| [format!("today {owner}"), format!("inbox {owner}")]));
    topics.extend(actor.role.may(Permission::RunCampaigns).then(|| format!("inbox marketers {tenant}")));
    if let Some(lead) = lead {
        let lead = leads::get(db, actor, lead).await?.id;
        topics.extend(["timeline", "interests", "messages"].map(|kind| format!("{kind} {lead}")));
        topics.push("many leads".to_owned());
    }
    Ok(topics)
}

pub struct Listener(PgListener);

impl Listener {
    pub async fn connect(db: &Db) -> Result<Self> {
        with_deadline(DEADLINE, async {
            let mut listener = PgListener::connect_with(&db.pool).await?;
            listener.eager_reconnect(false);
            listener.listen(CHANNEL).await?;
            Ok(Self(listener))
        })
        .await
    }

    /// The next batch of topics. `None` once the connection is lost, and with it perhaps a batch.
    pub async fn next(&mut self) -> Option<Vec<String>> {
        loop {
            if let Ok(heard) = tokio::time::timeout(SILENCE_BEFORE_TEST, self.0.try_recv()).await {
                return Some(heard.ok()??.payload().split(',').map(String::from).collect());
            }
            with_deadline(DEADLINE, async { Ok(sqlx::raw_sql("SELECT").execute(&mut self.0).await?) })
                .await
                .ok()?;
        }
    }
}
