//! All connections with their health, and the kinds that can be added.

use domain::{connections::ConnectionKind, named::Named};
use leptos::prelude::*;
use store::{
    connections::{self, Connection},
    setup,
};

use super::name;
use crate::{
    pages::checklist,
    ui::{Badge, Screen, Why, label},
    web::{Page, Reply},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Group {
    Gateways,
    Sources,
    Destinations,
}

impl Group {
    const ALL: [(Self, &str); 3] = [
        (Self::Gateways, "connections-gateways"),
        (Self::Sources, "connections-sources"),
        (Self::Destinations, "connections-destinations"),
    ];

    fn of(kind: ConnectionKind) -> Self {
        match kind.role() {
            _ if kind.is_gateway() => Self::Gateways,
            Some(_) => Self::Sources,
            None => Self::Destinations,
        }
    }
}

pub async fn show(page: Page) -> Reply {
    let all = connections::list(&page.db, &page.actor).await?;
    let steps = setup::checklist(&page.db, &page.actor).await?;
    page.show(None, || {
        let groups = Group::ALL.map(|(group, message)| section(group, message, &all));
        Screen::new(t!("connections"), (checklist::reminder(&steps), groups))
    })
}

fn section(group: Group, message: &str, all: &[Connection]) -> AnyView {
    let rows: Vec<AnyView> =
        all.iter().filter(|connection| Group::of(connection.kind) == group).map(row).collect();
    let is_taken =
        |kind: ConnectionKind| kind.is_single() && all.iter().any(|connection| connection.kind == kind);
    let kinds = ConnectionKind::ALL
        .iter()
        .filter(|&&kind| Group::of(kind) == group && kind.can_be_made_on_page() && !is_taken(kind))
        .map(|&kind| {
            view! { <a class="button" href=format!("/connections/new?kind={kind}")>{t!("connection-add-kind", kind = label(kind))}</a> }
        });
    view! {
        <section class="card stack">
            <h2>{t!(message)}</h2>
            <p class="muted">{t!(&format!("{message}-hint"))}</p>
            {(!rows.is_empty()).then(|| view! { <ul class="rows">{rows}</ul> })}
            <div class="actions">{kinds.collect_view()}</div>
        </section>
    }
    .into_any()
}

fn row(connection: &Connection) -> AnyView {
    let kind =
        connection.title.as_ref().map_or_else(|| t!("connection-in-settings"), |_| label(connection.kind));
    let priority =
        connection.kind.is_gateway().then(|| t!("connection-priority", count = connection.priority));
    let facts: Vec<String> =
        [Some(kind), connection.address.clone(), priority].into_iter().flatten().collect();
    view! {
        <li>
            <div>
                <a class="strong" href=format!("/connections/{}", connection.id)>{name(connection)}</a>
                <p class="muted breakable">{facts.join(" · ")}</p>
                {connection.fault.as_ref().map(|fault| view! { <Why fault=fault /> })}
            </div>
            <Badge state=connection.status />
        </li>
    }
    .into_any()
}
