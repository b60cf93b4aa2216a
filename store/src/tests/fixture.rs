//! A database of one test's own, with a tenant, and a worker's steps that the test takes by hand.

use domain::{
    campaigns::CampaignInput,
    cohorts::{SaleOutcome, SaleRow},
    connections::ConnectionKind,
    dates::DateOrder,
    ids::{CampaignId, CohortId, ConnectionId, RunId, TenantId},
    input::Checked,
    phone::{Country, Isdn},
    sms::{Outgoing, Submission, Submitted},
    time::date_in,
};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tokio::sync::OnceCell;
use uuid::Uuid;

use crate::{
    Actor, Db,
    access::{
        self,
        tenants::{self, DeclaredTenant},
    },
    campaign_lifecycle, campaigns,
    cohorts::{self, CohortOptions},
    connections::{self, DeclaredConnection},
    runs::Preparation,
    schema,
    sending::{self, ClaimedRun, GatewayInUse, Next, Stage},
    uploads::Upload,
};

pub const LATE_HOURS: i64 = 48;
static TEMPLATE: OnceCell<String> = OnceCell::const_new();

pub struct Fixture {
    pub db: Db,
    pub tenant: TenantId,
}

pub fn http_gateway(address: &str, deduplicates: bool) -> DeclaredConnection {
    DeclaredConnection {
        address: Some(address.to_owned()),
        deduplicates,
        ..DeclaredConnection::new(ConnectionKind::Http, "sms")
    }
}

pub fn number(index: usize) -> Isdn {
    Isdn::stored(format!("856209{index:07}"))
}

/// D0, D3 and D5, each with its day and then `text`.
pub fn definition(text: &str) -> Value {
    let actions = ["D0", "D3", "D5"].map(|day| {
        json!({
            "type": "NOTIFICATION_SMS",
            "onlinePurchaseDay": day,
            "notificationSmsData": { "content": format!("{day} {text}") },
        })
    });
    json!({
        "name": "Online care",
        "type": "FROM_EVENT",
        "eventCampaignType": "ONLINE_PURCHASE_CUSTOMER_CARE",
        "actionChains": [{ "actions": actions }],
    })
}

pub fn campaign_input(definition: Value) -> Checked<CampaignInput> {
    Checked::new(serde_json::from_value(definition).unwrap())
}

pub fn answer(message: Outgoing, submission: Submission) -> (Outgoing, Submitted) {
    let parts = usize::from(submission == Submission::Accepted);
    let submitted = Submitted { parts, ..Submitted::nothing_more(&message, submission) };
    (message, submitted)
}

async fn copy_of(template: &str) -> (String, Db) {
    let server = std::env::var("TEST_DATABASE_URL").expect("run the tests with ./x test");
    let name = format!("test_{}", Uuid::new_v4().simple());
    let mut connection = PgConnection::connect(&server).await.unwrap();
    let create = format!("CREATE DATABASE {name} TEMPLATE {template}");
    sqlx::raw_sql(AssertSqlSafe(create)).execute(&mut connection).await.unwrap();
    let db = Db::connect(&format!("{}/{name}", server.rsplit_once('/').unwrap().0), 4).await.unwrap();
    (name, db)
}

async fn make_template() -> String {
    let (name, db) = copy_of("template0").await;
    schema::migrate(&db).await.unwrap();
    schema::fix_mode(&db, true).await.unwrap();
    let fixture = Fixture { db, tenant: TenantId("acme".to_owned()) };
    fixture.declare(vec![http_gateway("http://first", false)]).await;
    fixture.execute(&super::states::guards()).await;
    fixture
        .execute(
            "INSERT INTO users (id, tenant_id, email, name, role, password_hash)
             SELECT gen_random_uuid(), 'acme', name || '@acme.example', name, rtrim(name, '2'), ''
             FROM unnest(ARRAY['agent', 'agent2', 'marketer', 'marketer2', 'admin', 'admin2', 'operator']) name",
        )
        .await;
    fixture.db.pool.close().await;
    name
}

impl Fixture {
    pub async fn new() -> Self {
        let (_, db) = copy_of(TEMPLATE.get_or_init(make_template).await).await;
        Self { db, tenant: TenantId("acme".to_owned()) }
    }

    pub async fn declare(&self, connections: Vec<DeclaredConnection>) {
        let tenant = DeclaredTenant {
            id: &self.tenant,
            name: "Acme",
            country: Country::try_from("LA".to_owned()).ok(),
            zone: chrono_tz::Asia::Vientiane,
            scan: None,
            variables: Vec::new(),
            object_url: None,
            connections,
        };
        tenants::declare(&self.db, &tenant).await.unwrap();
    }

    pub async fn actor(&self, name: &str) -> Actor {
        access::act_as_sandbox_user(&self.db, &format!("{name}@acme.example")).await.unwrap()
    }

    pub async fn gateway(&self) -> ConnectionId {
        connections::called_back(&self.db, "acme").await.unwrap()[0].id
    }

    pub async fn execute(&self, statements: &str) {
        sqlx::raw_sql(AssertSqlSafe(statements)).execute(&self.db.pool).await.unwrap();
    }

    pub async fn texts(&self, query: &str) -> Vec<String> {
        sqlx::query_scalar(AssertSqlSafe(query)).fetch_all(&self.db.pool).await.unwrap()
    }

    pub async fn approved_campaign(&self, definition: Value) -> CampaignId {
        let marketer = self.actor("marketer").await;
        let id = campaigns::create(&self.db, &marketer, &campaign_input(definition)).await.unwrap();
        campaign_lifecycle::submit(&self.db, &marketer, id).await.unwrap();
        campaign_lifecycle::approve(&self.db, &self.actor("marketer2").await, id, Some(1)).await.unwrap();
        id
    }

    /// Starts the cohort of the sales of so many days ago.
    pub async fn upload(&self, campaign: CampaignId, days_ago: i64) -> crate::Result<CohortId> {
        let marketer = self.actor("marketer").await;
        let date = date_in(marketer.now, marketer.tenant.zone) - chrono::TimeDelta::days(days_ago);
        let options = CohortOptions { business_date: Some(date.to_string()), ..CohortOptions::default() };
        let file = Upload {
            file_name: None,
            announced_bytes: None,
            bytes: futures::stream::iter([Ok(b"unread".to_vec())]),
        };
        cohorts::upload(&self.db, &marketer, campaign, &options, file).await
    }

    /// Uploads and builds it.
    pub async fn add_cohort(
        &self,
        campaign: CampaignId,
        days_ago: i64,
        buyers: impl IntoIterator<Item = usize>,
    ) -> crate::Result<CohortId> {
        let id = self.upload(campaign, days_ago).await?;
        let sale = |buyer: usize| SaleRow {
            line: buyer as u64,
            only_if: None,
            outcome: SaleOutcome::Buyer {
                isdn: number(buyer),
                sale_id: String::new(),
                sold_at: None,
                columns: Default::default(),
            },
        };
        let sales: Vec<SaleRow> = buyers.into_iter().map(sale).collect();
        let mut build = cohorts::claim(&self.db, id).await?.unwrap();
        build.add(&sales, sales.len() as i64).await?;
        build.finish(DateOrder::DayFirst).await??;
        Ok(id)
    }

    /// The D0 of a new campaign, with its recipients fixed.
    pub async fn run_ready_to_send(&self, buyers: impl IntoIterator<Item = usize>) -> RunId {
        let campaign = self.approved_campaign(definition("text")).await;
        self.add_cohort(campaign, 1, buyers).await.unwrap();
        let query =
            format!("SELECT id::text FROM campaign_runs WHERE day = 'D0' AND campaign_id = '{campaign}'");
        let run = self.texts(&query).await[0].parse().unwrap();
        Preparation::begin(&self.db, run, LATE_HOURS).await.unwrap().unwrap().fix_target().await.unwrap();
        run
    }

    pub async fn claim(&self, run: RunId) -> Option<ClaimedRun> {
        sending::claim(&self.db, run, Stage::Send, LATE_HOURS).await.unwrap()
    }

    pub async fn take(&self, run: &mut ClaimedRun, count: usize) -> Vec<Outgoing> {
        let gateway = GatewayInUse { connection: self.gateway().await, receipts_name_our_id: true };
        match run.next_messages(Some(gateway), count).await.unwrap() {
            Next::Send(messages) => messages,
            Next::NoRoom | Next::OnlyForOthers | Next::Completed(_) | Next::Released => Vec::new(),
        }
    }

    /// Runs and gateways wait in real time, which no test has.
    pub async fn end_rests(&self) {
        self.execute("UPDATE campaign_runs SET retry_at = '-infinity'; UPDATE connections SET rests_until = '-infinity'").await;
    }

    /// As when their workers have died.
    pub async fn let_leases_end(&self) {
        self.execute("UPDATE campaign_runs SET lease_until = now() - interval '1 s'").await;
    }

    /// In the order of their numbers.
    pub async fn message_states(&self) -> Vec<String> {
        self.texts("SELECT state FROM deliveries ORDER BY isdn").await
    }
}
