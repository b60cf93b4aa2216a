use std::{
    collections::HashMap,
    io::Write,
    path::PathBuf,
    process::{Command, Output, Stdio},
};

use sqlx::{AssertSqlSafe, Connection, PgConnection, PgPool, postgres::PgPoolOptions};
use tempfile::TempDir;
use tokio::sync::OnceCell;

use super::{Api, Process, json, until, uuid};

pub const PASSWORD: &str = "a password for tests";

/// Each signs in as `{name}@{tenant}.example`.
const USERS: [(&str, &str, &str); 9] = [
    ("manager", "acme", "manager"),
    ("agent", "acme", "agent"),
    ("agent2", "acme", "agent"),
    ("marketer", "acme", "marketer"),
    ("marketer2", "acme", "marketer"),
    ("admin", "acme", "admin"),
    ("admin2", "acme", "admin"),
    ("operator", "acme", "operator"),
    ("stranger", "rival", "admin"),
];

const SETTINGS: &str = r#"
listen = "127.0.0.1:0"
app_keys = ["a key for tests, long enough to be accepted"]
sandbox = true
database_connections = 16

[tenants.acme]
name = "Acme"
country = "LA"
timezone = "Asia/Vientiane"
object_url = "https://storefront.example/objects/{id}"

[tenants.rival]
country = "LA"
"#;

/// A migrated database with the users, and their tokens. Each test gets a copy.
static TEMPLATE: OnceCell<(String, HashMap<&str, String>)> = OnceCell::const_new();

/// A database and a settings file of one test's own.
pub struct Installation {
    pub database_url: String,
    pub sql: PgPool,
    pub folder: TempDir,
    /// Set for the processes that start from now on.
    pub variables: Vec<(String, String)>,
    /// Another build than the one under test.
    pub program: Option<PathBuf>,
    database: String,
}

pub fn binary() -> Command {
    // `./x soak` names a copy.
    isolated(Command::new(std::env::var_os("TEST_BIN").unwrap_or(env!("CARGO_BIN_EXE_leadline").into())))
}

fn isolated(mut command: Command) -> Command {
    command.env_remove("DATABASE_URL").env_remove("RUST_LOG").env("NO_PROXY", "127.0.0.1");
    command
}

impl Installation {
    /// `settings` is TOML that follows the standard settings.
    pub async fn new(settings: &str) -> Self {
        let (template, _) = TEMPLATE.get_or_init(Self::make_template).await;
        Self::copy_of(template, settings).await
    }

    /// With no schema yet.
    pub async fn empty() -> Self {
        Self::copy_of("template0", "").await
    }

    /// The usual start of a test: web and workers in one process.
    pub async fn up(settings: &str) -> (Self, Process) {
        let installation = Self::new(settings).await;
        let process = installation.start("up").await;
        (installation, process)
    }

    async fn copy_of(template: &str, settings: &str) -> Self {
        let server = std::env::var("TEST_DATABASE_URL").expect("run the tests with ./x test");
        let database = format!("test_{}", uuid().replace('-', ""));
        let mut connection = PgConnection::connect(&server).await.unwrap();
        let create = format!("CREATE DATABASE {database} TEMPLATE {template}");
        sqlx::raw_sql(AssertSqlSafe(create)).execute(&mut connection).await.unwrap();
        let database_url = format!("{}/{database}", server.rsplit_once('/').unwrap().0);
        Self { database, ..Self::at(database_url, settings) }
    }

    pub fn at(database_url: String, settings: &str) -> Self {
        let sql = PgPoolOptions::new().max_connections(3).connect_lazy(&database_url).unwrap();
        let installation = Self {
            database_url,
            sql,
            folder: TempDir::new().unwrap(),
            variables: Vec::new(),
            program: None,
            database: String::new(),
        };
        installation.configure(settings);
        installation
    }

    async fn make_template() -> (String, HashMap<&'static str, String>) {
        let template = Self::empty().await;
        template.succeed(&["migrate"], "");
        // The benchmarks share this code, and must measure the real schema.
        if env!("CARGO_CRATE_NAME") != "bench" {
            template.execute(&super::states::guards()).await;
            template.sql.close().await;
        }
        let tokens = USERS.map(|(name, tenant, role)| {
            let email = Self::email(name);
            template.succeed(
                &["user", "add", "--tenant", tenant, "--email", &email, "--role", role, "--name", name],
                PASSWORD,
            );
            (name, template.succeed(&["token", "add", "--email", &email], "").trim().to_owned())
        });
        (template.database, tokens.into())
    }

    /// Frees the disk at once, instead of when the server ends.
    #[allow(dead_code, reason = "for the benchmarks")]
    pub async fn remove(self) {
        let mut connection =
            PgConnection::connect(&std::env::var("TEST_DATABASE_URL").unwrap()).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(format!("DROP DATABASE {} WITH (FORCE)", self.database)))
            .execute(&mut connection)
            .await
            .unwrap();
    }

    pub fn email(user: &str) -> String {
        let (_, tenant, _) = USERS.iter().find(|(name, ..)| *name == user).unwrap();
        format!("{user}@{tenant}.example")
    }

    pub fn token(user: &str) -> String {
        TEMPLATE.get().unwrap().1[user].clone()
    }

    pub fn config(&self) -> PathBuf {
        self.folder.path().join("leadline.toml")
    }

    /// The files of a new key and its certificate for 127.0.0.1.
    pub fn certificate(&self) -> (String, String) {
        let [key, certificate] =
            ["key.pem", "certificate.pem"].map(|name| self.folder.path().join(name).display().to_string());
        let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=peer -addext subjectAltName=IP:127.0.0.1";
        super::postgres::succeed(Command::new("openssl").args(request.split(' ')).args([
            "-keyout",
            &key,
            "-out",
            &certificate,
        ]));
        (key, certificate)
    }

    pub fn configure(&self, settings: &str) {
        let text = format!("database_url = \"{}\"\n{SETTINGS}\n{settings}", self.database_url);
        std::fs::write(self.config(), text).unwrap();
    }

    pub fn set(&mut self, variable: &str, value: &str) {
        self.variables.push((variable.to_owned(), value.to_owned()));
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command =
            self.program.as_ref().map_or_else(binary, |program| isolated(Command::new(program)));
        command.args(arguments).arg("--config").arg(self.config()).envs(self.variables.iter().cloned());
        command
    }

    pub fn run(&self, arguments: &[&str], input: &str) -> Output {
        let mut command = self.command(arguments);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // A command that fails early never reads it.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child.wait_with_output().unwrap()
    }

    pub fn succeed(&self, arguments: &[&str], input: &str) -> String {
        let output = self.run(arguments, input);
        assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// What a command that must fail says.
    pub fn refusal(&self, arguments: &[&str], input: &str) -> String {
        let output = self.run(arguments, input);
        assert!(!output.status.success(), "{arguments:?} succeeded");
        String::from_utf8(output.stderr).unwrap()
    }

    /// Returns why the next migration is not undone.
    pub fn undo_all_that_can_be(&self) -> String {
        let mut attempts = std::iter::repeat_with(|| self.run(&["migrate", "--down"], ""));
        String::from_utf8(attempts.find(|attempt| !attempt.status.success()).unwrap().stderr).unwrap()
    }

    pub async fn start(&self, role: &str) -> Process {
        Process::start(self.command(&[role])).await
    }

    pub async fn execute(&self, statements: &str) {
        sqlx::raw_sql(AssertSqlSafe(statements)).execute(&self.sql).await.unwrap();
    }

    /// `rows` is what follows `FROM`.
    pub async fn count(&self, rows: &str) -> i64 {
        sqlx::query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {rows}")))
            .fetch_one(&self.sql)
            .await
            .unwrap()
    }

    pub async fn wait_for_count(&self, rows: &str, expected: i64) {
        until(&format!("{expected} of {rows}"), async || self.count(rows).await == expected).await;
    }

    /// The id of the first of `rows`.
    pub async fn id(&self, rows: &str) -> String {
        self.texts(&format!("SELECT id::text FROM {rows}")).await.remove(0)
    }

    pub async fn texts(&self, query: &str) -> Vec<String> {
        sqlx::query_scalar(AssertSqlSafe(query)).fetch_all(&self.sql).await.unwrap()
    }

    /// Jumps there, past whatever is due on the way.
    pub async fn set_clock(&self, time: &str) {
        let offset = format!("extract(epoch FROM '{time}'::timestamptz - now())");
        self.execute(&format!("UPDATE installation SET clock_offset = {offset}, clock_target = {offset}"))
            .await;
    }

    /// Moves the sandbox's clock, and waits until it has arrived.
    pub async fn advance(&self, operator: &Api, hours: i64) {
        operator.post("/sandbox/clock", json!({ "advanceSeconds": hours * 3600 })).await.expect(200);
        self.wait_for_count("installation WHERE clock_offset = clock_target", 1).await;
    }
}
