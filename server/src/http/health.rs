//! What every process with a database answers, also one that only runs workers.

use app::web::Reply;
use axum::{
    Router,
    extract::{FromRef, State},
    routing::get,
};
use metrics_exporter_prometheus::PrometheusHandle;
use store::Db;

use crate::{api::Caller, metrics};

pub fn routes<S: Clone + Send + Sync + 'static>(recorder: PrometheusHandle) -> Router<S>
where
    Db: FromRef<S>,
{
    let metrics = async move |Caller { actor, db }: Caller| -> Reply<String> {
        Ok(metrics::installation(&db, &actor).await? + &recorder.render())
    };
    Router::new().route("/healthz", get("ok")).route("/readyz", get(ready)).route("/metrics", get(metrics))
}

async fn ready(State(db): State<Db>) -> Reply<&'static str> {
    db.ping().await?;
    Ok("ok")
}
