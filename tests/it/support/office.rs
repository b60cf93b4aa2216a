//! A company with its own website, at ten on a Wednesday morning.

use super::{Api, Installation, Process, Value, column, json, text};

pub const MORNING: &str = "2026-08-05T10:00:00+07:00";

pub struct Office {
    pub installation: Installation,
    pub process: Process,
    pub website: Api,
    pub agent: Api,
    pub admin: Api,
}

impl Office {
    pub async fn open(settings: &str) -> Self {
        let installation = Installation::new(settings).await;
        installation.set_clock(MORNING).await;
        let process = installation.start("up").await;
        let admin = process.api("admin");
        let token = admin.post("/website-tokens", json!({ "name": "Site" })).await.expect(201);
        let website = Api::new(format!("{}/api/v1", process.url), Some(text(&token["token"])));
        Self { agent: process.api("agent"), installation, process, website, admin }
    }

    /// The agent's lead, named as its visitor.
    pub async fn lead(&self, visitor: &str) -> String {
        self.agent.create("/leads", json!({ "name": visitor, "visitorId": visitor })).await
    }

    /// Returns once the workers have examined them.
    pub async fn send(&self, events: impl Into<Value>) -> Value {
        let received = self.website.post("/website/events", events.into()).await.expect(202);
        self.settle().await;
        received
    }

    pub async fn load(&self, listings: Value) {
        self.admin.post("/listings", listings).await.expect(200);
        self.settle().await;
    }

    pub async fn settle(&self) {
        self.installation
            .wait_for_count("(SELECT FROM touched_leads UNION ALL SELECT FROM listing_changes) work", 0)
            .await;
    }

    pub async fn set(&self, settings: Value) {
        self.admin.put("/lead-settings", settings).await.expect(200);
    }

    /// Returns once all that fell due has been done.
    pub async fn pass(&self, hours: i64) {
        self.installation.advance(&self.process.api("operator"), hours).await;
        let due = "(SELECT FROM tasks WHERE done_at IS NULL AND (NOT is_due AND due_at <= business_now() OR remind_at <= business_now())
            UNION ALL SELECT FROM signals WHERE is_open AND fades_at <= business_now()
            UNION ALL SELECT FROM interest_requests WHERE answer_by <= business_now()
            UNION ALL SELECT FROM users WHERE digest_at <= business_now()) due";
        self.installation.wait_for_count(due, 0).await;
    }

    /// Each row of someone's Today, as the lead's name and its reasons' codes.
    pub async fn today(&self, user: &str) -> Vec<String> {
        let rows = self.process.api(user).list("/today").await;
        rows.iter()
            .map(|row| {
                format!(
                    "{} {}",
                    text(&row["name"]),
                    column(row["reasons"].as_array().unwrap(), "code").join(" ")
                )
            })
            .collect()
    }

    pub async fn sentences(&self) -> Vec<String> {
        self.agent
            .list("/today")
            .await
            .iter()
            .flat_map(|row| column(row["reasons"].as_array().unwrap(), "text"))
            .collect()
    }

    pub async fn names(&self, query: &str) -> Vec<String> {
        let mut names = column(&self.admin.list(&format!("/leads?{query}")).await, "name");
        names.sort();
        names
    }

    pub async fn opportunity(&self) -> String {
        self.admin.create("/opportunities", json!({ "title": "Riverside" })).await
    }

    /// Returns the request.
    pub async fn ask(&self, opportunity: &str, name: &str) -> Value {
        let email = format!("{}@mail.example", name.to_lowercase());
        let body = json!({ "opportunityId": opportunity, "name": name, "email": email, "message": "Is it free?", "consent": true });
        self.website.post("/interest-requests", body).await.expect(201);
        self.admin.list("/interest-requests").await.remove(0)
    }
}

pub fn viewed(visitor: &str, listing: &str) -> Value {
    json!({ "type": "view", "visitorId": visitor, "listingId": listing })
}

pub fn favoured(visitor: &str, listing: &str) -> Value {
    json!({ "type": "favorite", "visitorId": visitor, "listingId": listing })
}

pub fn searched(visitor: &str, city: &str, rooms: i32, price_max: i64) -> Value {
    json!({ "type": "search", "visitorId": visitor, "city": city, "rooms": [rooms], "priceMax": price_max })
}

/// `day` is one of August 2026, or with its month, such as `07-20`.
pub fn on(day: &str, mut event: Value) -> Value {
    let day = if day.contains('-') { day.to_owned() } else { format!("08-{day}") };
    event["occurredAt"] = json!(format!("2026-{day}T09:00:00+07:00"));
    event
}
