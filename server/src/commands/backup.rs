//! A backup is one ZIP file: PostgreSQL's dump, the keys without which it cannot be used, and the settings file.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use anyhow::{Context, Result, bail, ensure};
use secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};
use store::{
    restore::{self, DatabaseEvent},
    schema,
};
use tempfile::NamedTempFile;
use url::Url;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::database::{Database, exposed};
use crate::{private_postgres::find_folder, settings::Settings};

const DUMP: &str = "leadline.dump";
const KEYS: &str = "keys.json";
const SETTINGS: &str = "leadline.toml";
/// libpq before version 16 cannot ask the system for its authorities.
const AUTHORITIES: [&str; 2] = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt"];

#[derive(Serialize, Deserialize)]
struct Keys {
    app_keys: Vec<String>,
    retired_keys: Vec<String>,
}

impl Keys {
    fn of(database: &Database, settings: &Settings) -> Result<Self> {
        Ok(Self { app_keys: database.app_keys(settings)?, retired_keys: exposed(&settings.retired_keys) })
    }

    fn all(&self) -> impl Iterator<Item = &str> {
        self.app_keys.iter().chain(&self.retired_keys).map(|key| key.trim())
    }
}

/// It takes a database of any schema, so a new binary can back up before it migrates.
pub async fn back_up(
    database: &Database,
    settings: &Settings,
    settings_file: Option<&Path>,
    file: &Path,
) -> Result<()> {
    ensure!(!file.exists(), "{} exists already: name a new file", file.display());
    ensure!(
        !schema::is_empty(&database.db).await?,
        "the database is empty: is `database_url` the right one?"
    );
    let keys = Keys::of(database, settings)?;
    let is_current = schema::check(&database.db).await.is_ok();
    if is_current {
        // A backup with other keys than the services use could not be restored.
        store::check_keys(&database.db).await?;
    }
    // Only its owner can read it, and it gets its name only once it is whole.
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let unfinished =
        NamedTempFile::new_in(folder).with_context(|| format!("cannot write in {}", folder.display()))?;
    let mut archive = ZipWriter::new(unfinished);
    let options = SimpleFileOptions::default().large_file(true).unix_permissions(0o600);
    archive.start_file(KEYS, options)?;
    serde_json::to_writer_pretty(&mut archive, &keys)?;
    if let Some(settings_file) = settings_file {
        archive.start_file(SETTINGS, options)?;
        archive.write_all(&fs::read(settings_file)?)?;
    }
    archive.start_file(DUMP, options)?;
    let mut dump = program("pg_dump", database, settings)
        .await?
        .arg("--format=custom")
        .stdout(Stdio::piped())
        .spawn()?;
    io::copy(&mut dump.stdout.take().context("pg_dump has no output")?, &mut archive)
        .context("cannot write the backup")?;
    wait_for(dump, "pg_dump")?;
    let finished = archive.finish()?;
    finished.as_file().sync_all()?;
    finished.persist_noclobber(file)?;
    if is_current {
        let _a_standby_takes_no_note = store::setup::note_backup(&database.db).await;
    }
    eprintln!("Wrote {}. It holds every secret, so keep it as safe as the settings.", file.display());
    Ok(())
}

pub async fn restore(database: &Database, settings: &Settings, file: &Path) -> Result<()> {
    let unreadable = || format!("{} is not a whole backup from `leadline backup`", file.display());
    let mut archive =
        ZipArchive::new(File::open(file).with_context(|| format!("cannot read {}", file.display()))?)
            .with_context(unreadable)?;
    let keys: Keys = serde_json::from_reader(archive.by_name(KEYS).with_context(unreadable)?)
        .ok()
        .with_context(unreadable)?;
    ensure!(
        schema::is_empty(&database.db).await?,
        "the database is not empty: restore into a new one, or into a new --data-dir"
    );
    // The key file has no place for a retired key, which must not sign or verify again.
    let retired = exposed(&settings.retired_keys);
    match database.key_file(settings).filter(|_| keys.retired_keys.iter().all(|key| retired.contains(key))) {
        Some(key_file) => {
            fs::write(key_file, keys.app_keys.iter().map(|key| key.trim()).collect::<Vec<_>>().join("\n"))?
        }
        None => require_keys(&keys, Keys::of(database, settings).ok(), file)?,
    }
    let mut restoring = program("pg_restore", database, settings).await?;
    let mut restoring =
        restoring.args(["--no-owner", "--no-acl", "--single-transaction"]).stdin(Stdio::piped()).spawn()?;
    let mut input = restoring.stdin.take().context("pg_restore takes no input")?;
    let copied = io::copy(&mut archive.by_name(DUMP).with_context(unreadable)?, &mut input);
    drop(input);
    wait_for(restoring, "pg_restore")?;
    copied.with_context(unreadable)?;

    schema::migrate(&database.db).await?;
    eprintln!("Restored {}.", file.display());
    store::setup::note_backup(&database.db).await?;
    super::report_restore(&restore::explain_for_all(&database.db, DatabaseEvent::Restored).await?);
    if archive.by_name(SETTINGS).is_ok() {
        eprintln!("The settings of that time are in the backup, as {SETTINGS}.");
    }
    eprintln!(
        "Start Leadline, and follow \"After a restore or a move\" in docs/operations.md before you resume anything."
    );
    Ok(())
}

/// Settings are never written for their owner, so missing keys are handed over as a settings file of their own.
fn require_keys(needed: &Keys, present: Option<Keys>, backup: &Path) -> Result<()> {
    if present.is_some_and(|present| needed.all().all(|key| present.all().any(|known| known == key))) {
        return Ok(());
    }
    let path = PathBuf::from(format!("{}.keys.toml", backup.display()));
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
    let list = serde_json::to_string::<[String]>;
    writeln!(file, "app_keys = {}\nretired_keys = {}", list(&needed.app_keys)?, list(&needed.retired_keys)?)?;
    file.persist(&path)?;
    bail!(
        "the backup needs keys that the settings lack. Copy the two lines of {} into them, delete that file, and restore again",
        path.display()
    )
}

/// The password goes by the environment, because anyone on the machine can read a command line.
async fn program(name: &str, database: &Database, settings: &Settings) -> Result<Command> {
    let server = schema::server_version(&database.db).await?;
    let configured = settings.postgres_bin.as_deref();
    let folder = find_folder(configured, name, |major| major == server)
        .or_else(|| find_folder(configured, name, |major| major > server));
    let folder = folder.with_context(|| {
        format!("{name} {server} is not installed. Install PostgreSQL's client, or set `postgres_bin`")
    })?;
    let address = database.url.expose_secret();
    let mut url = Url::parse(address).ok().context("`database_url` cannot be read")?;
    let mut command = Command::new(folder.join(name));
    if let Some(password) = url.password() {
        command.env("PGPASSWORD", &*percent_encoding::percent_decode_str(password).decode_utf8_lossy());
        let _has_a_host = url.set_password(None);
    }
    if let Some(mode) = store::addresses::tls_mode_for_libpq(address) {
        let authorities =
            std::env::var_os("PGSSLROOTCERT").or(std::env::var_os("SSL_CERT_FILE")).map(PathBuf::from);
        let authorities =
            authorities.or_else(|| AUTHORITIES.into_iter().map(PathBuf::from).find(|file| file.exists()));
        command.env("PGSSLMODE", mode).envs(authorities.map(|file| ("PGSSLROOTCERT", file)));
    }
    command.args(["--no-password", "--dbname", url.as_str()]);
    Ok(command)
}

fn wait_for(mut child: Child, name: &str) -> Result<()> {
    ensure!(child.wait()?.success(), "{name} failed, for the reason above");
    Ok(())
}
