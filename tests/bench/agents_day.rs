//! Today, the board, matches and the report, for one team of 20, on a large database and on one of a hundredth the size.

use crate::{
    measure::*,
    pages::{Site, leads},
    support::browser::Browser,
};

const REQUESTS: usize = 500;
const LEADS: &str = "SELECT lead_id::text FROM lead_work JOIN users ON users.id = owner WHERE name = 'agent' AND wants IS NOT NULL";
const LISTINGS: &str = "SELECT id::text FROM listings";
const ONCE_MORE: &str = "SELECT '' FROM generate_series(1, 1000)";

/// Its name, who asks, the ids to ask for, its address, and a text that it must have.
const PAGES: [(&str, &str, &str, &str, &str); 8] = [
    ("an agent's Today", "agent", ONCE_MORE, "/today", "Next page"),
    ("a manager's Today", "manager", ONCE_MORE, "/today", "Next page"),
    ("an agent's board", "agent", ONCE_MORE, "/board", "Show all"),
    ("a manager's board", "manager", ONCE_MORE, "/board", "Show all"),
    ("a lead's page, with what fits", "agent", LEADS, "/leads/{id}", "Listings that fit"),
    ("a lead's matches", "agent", LEADS, "/leads/{id}/matches", "class=\"listings\""),
    ("who wants a listing", "manager", LISTINGS, "/listings/{id}", "class=\"card causes\""),
    ("the team's report", "manager", ONCE_MORE, "/team", "Funnel by source"),
];

/// The leads came over a year, from 5 sources. A quarter have a signal, a fifth have a task, and three in five have searched:
/// in one of 5 cities, for one of 3 sizes, in a range that holds two fifths of the prices. Each has viewed 5 listings.
fn rows(lead_count: usize, listing_count: usize) -> String {
    let leads = leads(
        lead_count,
        &[
            ("agent_id", "(ARRAY(SELECT id FROM users WHERE role = 'agent' ORDER BY name))[1 + n % 20]"),
            ("source", "'Source ' || floor(random() * 5)"),
            ("created_on", "current_date - n * 7 % 365"),
        ],
    );
    format!(
        "INSERT INTO users (id, tenant_id, email, name, role, password_hash)
         SELECT gen_random_uuid(), 'acme', n || '@acme.example', 'colleague ' || n, 'agent', '' FROM generate_series(1, 18) n;
         {leads};
         INSERT INTO listings (tenant_id, id, own_id, title, price, currency, rooms, city_id, available, search_text, created_at)
         SELECT 'acme', md5(n::text)::uuid, n, 'Listing ' || n, 50000 + floor(random() * 100000), 'USD', 1 + floor(random() * 3),
             floor(random() * 5), true, '', now() - random() * interval '365 days'
         FROM generate_series(1, {listing_count}) n;
         INSERT INTO lead_objects
         SELECT lead_id, ARRAY(SELECT md5((1 + floor(random() * {listing_count}))::text)::uuid FROM generate_series(1, 5) WHERE lead_id IS NOT NULL), '{{}}', now()
         FROM lead_work;
         INSERT INTO signals (lead_id, code, subject_id, detail, fades_at)
         SELECT lead_id, 'FAVORITE', viewed[1], jsonb_build_object('listing', viewed[1]), '2100-01-01' FROM lead_objects WHERE random() < 0.25;
         INSERT INTO tasks (id, lead_id, title, due_at, author_id)
         SELECT gen_random_uuid(), lead_id, 'Send the plans', '2100-01-01', owner FROM lead_work WHERE random() < 0.2;
         UPDATE lead_work SET
             stage = (ARRAY['new', 'contacted', 'viewing', 'offer', 'won', 'lost'])[1 + floor(random() * 6)],
             stage_since = now() - random() * interval '30 days', first_contact_seconds = floor(random() * 9000),
             signal_rank = (SELECT 3e10 + random() * 1e9 FROM signals WHERE lead_id = lead_work.lead_id),
             next_task_at = (SELECT due_at FROM tasks WHERE lead_id = lead_work.lead_id),
             (searched_at, wanted_city_id, wanted_rooms, wanted_min, wanted_max, wants) = (
                 SELECT now() - random() * interval '30 days', city, ARRAY[rooms], price, price + 40000, jsonb_build_object(
                     'cityId', city, 'rooms', ARRAY[rooms], 'price', jsonb_build_object('min', price::text, 'max', (price + 40000)::text)
                 )
                 FROM (
                     SELECT floor(random() * 5)::int AS city, 1 + floor(random() * 3)::int AS rooms, 30000 + floor(random() * 100000)::int AS price
                     WHERE random() < 0.6 AND lead_id IS NOT NULL
                 ) search
             );
         INSERT INTO tally_changes SELECT 'acme', 'contacts', created_on, owner, '', count(*), 0, 0 FROM lead_work GROUP BY created_on, owner"
    )
}

/// A worker runs until it has folded the tallies, as it does every half minute.
async fn site(lead_count: usize) -> Site {
    let site = Site::with(&rows(lead_count, lead_count / 5)).await;
    let worker = site.installation.start("work").await;
    wait_until(&site.installation, "NOT EXISTS (TABLE tally_changes)").await;
    drop(worker);
    site.installation.execute("VACUUM ANALYZE tallies, tally_changes").await;
    settle(&site.installation).await;
    site
}

pub async fn run() {
    // The small one never shrinks, because its pages must be full too.
    let mut sites = [site(sized(500_000)).await, site(5000).await];
    for (name, user, ids, address, expected) in PAGES {
        for site in &mut sites {
            site.browser = Browser::of(&site.process, user).await;
        }
        let p99 = async |site: &Site| {
            let ids = site.installation.texts(&format!("{ids} ORDER BY random() LIMIT {REQUESTS}")).await;
            site.p99(
                ids.iter()
                    .cycle()
                    .take(samples(REQUESTS))
                    .map(|id| (address.replace("{id}", id), expected.to_owned())),
            )
            .await
        };
        let mut comparison = Comparison::default();
        for _ in runs() {
            comparison.add(p99(&sites[0]).await, p99(&sites[1]).await, peak_mb(&sites[0].process));
        }
        comparison.print(name, "ms at p99", "1.5 or less");
    }
    let [large, _] = sites;
    drop(large.process);
    large.installation.remove().await;
}
