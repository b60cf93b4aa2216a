//! Whole pages, one request at a time, on a large database and on one of a hundredth the size.

use crate::{
    measure::*,
    support::{browser::Browser, *},
};

const REQUESTS: usize = 1000;
const EVENTS_PER_LEAD: usize = 20;
/// A page's name, and its address for a lead's id, name and number.
type Page = (&'static str, fn(&[&str]) -> String);
const PAGES: [Page; 4] = [
    ("feed page", |lead| format!("/leads/{}", lead[0])),
    ("lead list", |_| "/leads".to_owned()),
    ("search by name", |lead| format!("/leads?q={}", lead[1].replace(' ', "+"))),
    ("search by number", |lead| format!("/leads?q=0{}", &lead[2][3..])),
];

pub struct Site {
    pub installation: Installation,
    pub process: Process,
    pub browser: Browser,
}

impl Site {
    pub async fn with(rows: &str) -> Self {
        let installation = Installation::new("").await;
        installation.execute(rows).await;
        installation.execute("VACUUM ANALYZE").await;
        settle(&installation).await;
        let process = installation.start("serve").await;
        Self { browser: Browser::of(&process, "admin").await, installation, process }
    }

    pub async fn p99(&self, addresses: impl IntoIterator<Item = (String, String)>) -> f64 {
        let mut times = Vec::new();
        for (address, expected) in addresses {
            times.push(
                milliseconds(async {
                    assert!(self.browser.page(&address).await.contains(&expected), "{address}")
                })
                .await,
            );
        }
        percentile(times, 99)
    }

    async fn p99_of_leads(&self, (name, address): Page) -> f64 {
        let leads = self
            .installation
            .texts(&format!(
                "SELECT concat_ws(',', id, name, phone) FROM leads ORDER BY random() LIMIT {}",
                samples(REQUESTS)
            ))
            .await;
        let leads = leads.iter().map(|lead| lead.split(',').collect::<Vec<_>>());
        self.p99(
            leads.map(|lead| {
                (address(&lead), if name == "lead list" { "Next page" } else { lead[1] }.to_owned())
            }),
        )
        .await
    }
}

/// Names are made of 30 syllables: 900 given names and 27,000 family names.
/// `further` has more columns of a lead, each with its value for the number `n`.
pub fn leads(count: usize, further: &[(&str, &str)]) -> String {
    let columns: String = further.iter().map(|(column, _)| format!(", {column}")).collect();
    let values: String = further.iter().map(|(_, value)| format!(", {value}")).collect();
    let syllable = "(string_to_array('ka kham la vong sa van phet thi ngu yen ma ri na jo se sil va pe tro dao lin bou chan keo mi noi som thong an do', ' '))[1 + floor(random() * 30)]";
    format!(
        "INSERT INTO leads (id, tenant_id, name, phone, email, investor_user_id, expires_at, last_event_at{columns})
         SELECT gen_random_uuid(), 'acme', name, '856209' || lpad((n::bigint * 3141593 % 10000000)::text, 7, '0'),
             replace(lower(name), ' ', '.') || '@mail.example',
             gen_random_uuid(), '2100-01-01', now() - random() * interval '30 days'{values}
         FROM (SELECT n, initcap(concat({syllable}, {syllable}, ' ', {syllable}, {syllable}, {syllable})) AS name
             FROM generate_series(1, {count}) n) named;
         INSERT INTO lead_search SELECT id, tenant_id, email, phone,
             concat_ws(' ', replace(lower(name), ' ', ''), phone, email) FROM leads;
         ALTER TABLE lead_events DROP CONSTRAINT lead_events_pkey, DROP CONSTRAINT ux_lead_events_source_message_id;
         INSERT INTO lead_events (lead_id, tenant_id, occurred_at, type, source_message_id, payload)
         SELECT id, 'acme', last_event_at - n * interval '7 hours', 'PropertyObjectViewed', gen_random_uuid(),
             jsonb_build_object('propertyObjectId', id, 'sessionId', investor_user_id, 'durationSeconds', n)
         FROM generate_series(1, {EVENTS_PER_LEAD}) n, LATERAL (SELECT * FROM leads WHERE n > 0 OFFSET 0) scattered;
         ALTER TABLE lead_events ADD PRIMARY KEY (lead_id, occurred_at, seq),
             ADD CONSTRAINT ux_lead_events_source_message_id UNIQUE (source_message_id)"
    )
}

pub async fn run() {
    let small = Site::with(&leads(sized(5000), &[])).await;
    let large = Site::with(&leads(sized(500_000), &[])).await;
    for page in PAGES {
        let mut comparison = Comparison::default();
        for _ in runs() {
            comparison.add(
                large.p99_of_leads(page).await,
                small.p99_of_leads(page).await,
                peak_mb(&large.process),
            );
        }
        comparison.print(page.0, "ms at p99", "1.5 or less");
    }
    drop(large.process);
    large.installation.remove().await;
}

pub async fn dead_letters() {
    let letters = |count: usize| {
        format!(
            "INSERT INTO dead_letters (id, tenant_id, source, code, cause, faults, origin, original)
             SELECT gen_random_uuid(), 'acme', 'activity', 'CRM_ACTIVITY_INVALID_PAYLOAD', 'cause ' || n % 5,
                 '[{{\"code\": \"NOT_FOUND\"}}]', 'a topic', repeat('x', 400)::bytea
             FROM generate_series(1, {count}) n"
        )
    };
    let small = Site::with(&letters(1000)).await;
    let large = Site::with(&letters(sized(100_000))).await;
    let mut comparison = Comparison::default();
    let console = || std::iter::repeat_n(("/dead-letters".to_owned(), "Next page".to_owned()), 200);
    for _ in runs() {
        comparison.add(large.p99(console()).await, small.p99(console()).await, peak_mb(&large.process));
    }
    comparison.print("the console with 100,000 letters against 1,000", "ms at p99", "1.3 or less");
}
