//! A telecom's database, of either kind.

use sqlx::{AssertSqlSafe, Connection, MySqlConnection, PgConnection};

use super::{Installation, campaigns::number, uuid};

pub struct Source {
    pub url: String,
}

impl Source {
    pub async fn postgres() -> Self {
        Self { url: Installation::empty().await.database_url }
    }

    pub async fn mariadb() -> Self {
        let server = Self { url: std::env::var("TEST_MYSQL_URL").unwrap() };
        let name = format!("test_{}", uuid().replace('-', ""));
        server.execute(&format!("CREATE DATABASE {name} CHARACTER SET utf8mb4")).await;
        Self { url: format!("{}/{name}", server.url) }
    }

    pub async fn execute(&self, statements: &str) {
        let statements = sqlx::raw_sql(AssertSqlSafe(statements));
        if self.url.starts_with("mysql") {
            statements.execute(&mut MySqlConnection::connect(&self.url).await.unwrap()).await.unwrap();
        } else {
            statements.execute(&mut PgConnection::connect(&self.url).await.unwrap()).await.unwrap();
        }
    }

    pub async fn with_sales_table(self) -> Self {
        let time = if self.url.starts_with("mysql") { "datetime" } else { "timestamp" };
        self.execute(&format!(
            "CREATE TABLE sale_trans (SALE_TRANS_ID bigint, SALE_TRANS_DATE {time}, ISDN varchar(20),
                 STATUS integer, CUST_NAME varchar(99))"
        ))
        .await;
        self
    }

    pub fn settings(&self) -> String {
        format!(
            "[tenants.acme.sales]\nurl = \"{}\"\nonline_rule = {{ STATUS = [\"2\", \"3\"] }}\nvariables = {{ name = \"CUST_NAME\" }}\n",
            self.url
        )
    }

    /// Online sales at noon on this day of August 2026.
    pub async fn sell(&self, day: u32, buyers: impl IntoIterator<Item = usize>) {
        let rows: Vec<String> = buyers
            .into_iter()
            .map(|buyer| format!("({buyer}, '2026-08-{day:02} 12:00:00', '{}', 2, NULL)", number(buyer)))
            .collect();
        self.execute(&format!("INSERT INTO sale_trans VALUES {}", rows.join(", "))).await;
    }
}
