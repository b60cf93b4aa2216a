use domain::{connections::ConnectionKind, outbox::EventKind};
use serde_json::json;
use uuid::Uuid;

use super::fixture::*;
use crate::{connections::DeclaredConnection, outbox};

#[tokio::test]
async fn each_of_two_webhooks_gets_the_types_of_event_that_it_subscribes_to() {
    let fixture = Fixture::new().await;
    let webhook = |name: &str, kind: EventKind| DeclaredConnection {
        event_types: vec![kind],
        ..DeclaredConnection::new(ConnectionKind::Webhook, name)
    };
    fixture
        .declare(vec![
            webhook("reports", EventKind::RunCompleted),
            webhook("sales desk", EventKind::InterestSubmitted),
        ])
        .await;
    let mut tx = fixture.db.begin_system_work().await.unwrap();
    for kind in [EventKind::RunCompleted, EventKind::InterestSubmitted, EventKind::ConsentWithdrawn] {
        outbox::emit(&mut tx, &fixture.tenant, kind, Uuid::new_v4(), json!({})).await.unwrap();
    }
    tx.commit().await.unwrap();

    let waiting =
        "SELECT name || ': ' || type FROM outbox_deliveries JOIN outbox_events event ON event.id = event_id
         JOIN connections ON connections.id = destination_id WHERE enabled ORDER BY name";
    assert_eq!(
        fixture.texts(waiting).await,
        ["reports: CampaignRunCompleted", "sales desk: ExpressionOfInterestSubmitted"]
    );
}
