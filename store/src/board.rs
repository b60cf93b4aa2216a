//! The active leads, by stage.

use domain::stages::Stage;
use sqlx::QueryBuilder;
use uuid::Uuid;

use crate::{
    Actor, Db, Result,
    leads::{self, Card, Reach},
    tallies,
    today::AgentFilter,
};

/// The lead list has the rest.
const CARDS_OF_A_STAGE: i64 = 15;

pub struct Column {
    pub stage: Stage,
    pub count: i64,
    /// Those that came into the stage last.
    pub cards: Vec<Card>,
}

pub async fn columns(db: &Db, actor: &Actor, filter: &AgentFilter) -> Result<Vec<Column>> {
    let reach = Reach::of(db, actor, filter.agent.as_deref()).await?;
    let stages = &actor.tenant.stages.0;
    let mut query = QueryBuilder::new("SELECT lead_id FROM unnest(");
    query
        .push_bind(stages.iter().map(|stage| stage.key.clone()).collect::<Vec<_>>())
        .push(") shown, LATERAL ");
    reach.push_first(&mut query, "stage_since DESC", CARDS_OF_A_STAGE, |query| {
        query.push("is_active AND stage = shown");
    });
    let ids: Vec<Uuid> = query.build_query_scalar().persistent(false).fetch_all(&db.pool).await?;
    let mut cards = leads::cards(db, leads::get_all(db, actor, &ids).await?).await?;
    let counts = tallies::by_stage(db, actor, "active", reach.owners()).await?;
    let column = |stage: &Stage| Column {
        stage: stage.clone(),
        count: counts.iter().find(|(key, _)| *key == stage.key).map_or(0, |&(_, count)| count),
        cards: cards.extract_if(.., |card| card.lead.stage == stage.key).collect(),
    };
    Ok(stages.iter().map(column).collect())
}
