//! A message in doubt is judged by the gateway that it was given to.

use super::fixture::*;
use crate::connections::DeclaredConnection;

/// One of two messages is in flight through `before` when its worker dies. `after` then goes on.
async fn states_after_recovery(before: DeclaredConnection, after: DeclaredConnection) -> Vec<String> {
    let fixture = Fixture::new().await;
    fixture.declare(vec![before]).await;
    let run = fixture.run_ready_to_send(0..2).await;
    fixture.take(&mut fixture.claim(run).await.unwrap(), 1).await;
    fixture.let_leases_end().await;
    fixture.declare(vec![after]).await;
    fixture.claim(run).await.unwrap().recover(Some(fixture.gateway().await)).await.unwrap();
    fixture.message_states().await
}

#[tokio::test]
async fn it_is_sent_again_only_through_the_same_gateway_that_drops_repeats() {
    let states =
        states_after_recovery(http_gateway("http://first", true), http_gateway("http://first", true));
    assert_eq!(states.await, ["queued", "queued"]);
}

#[tokio::test]
async fn it_is_unknown_if_the_gateway_keeps_repeats_or_began_to_drop_them_later() {
    for drops_repeats_now in [false, true] {
        let after = http_gateway("http://first", drops_repeats_now);
        assert_eq!(
            states_after_recovery(http_gateway("http://first", false), after).await,
            ["unknown", "queued"]
        );
    }
}

#[tokio::test]
async fn it_is_unknown_if_another_gateway_has_taken_over() {
    let renamed = DeclaredConnection { name: "second".to_owned(), ..http_gateway("http://second", true) };
    for after in [http_gateway("http://second", true), renamed] {
        assert_eq!(
            states_after_recovery(http_gateway("http://first", true), after).await,
            ["unknown", "queued"]
        );
    }
}
