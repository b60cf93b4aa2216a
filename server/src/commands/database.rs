//! The database that a command works on: the one in the settings, or the private one.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use domain::ids::TenantId;
use secrecy::{ExposeSecret, SecretString};
use store::{
    Db, Keyring,
    access::tenants::{self, DeclaredTenant},
};
use workers::connections::ConnectionSettings;

use crate::{private_postgres::PrivatePostgres, settings::Settings};

const KEY_FILE: &str = "app-key";

pub struct Database {
    pub db: Db,
    pub url: SecretString,
    private: Option<PrivatePostgres>,
}

pub fn default_data_dir(demo: bool) -> PathBuf {
    let user_data = std::env::var_os("XDG_DATA_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(std::env::home_dir()?.join(".local/share")));
    // Root's home is closed to the user that PostgreSQL runs as.
    let base = user_data.filter(|_| !nix::unistd::geteuid().is_root()).unwrap_or_else(|| "/var/lib".into());
    base.join(if demo { "leadline-demo" } else { "leadline" })
}

impl Database {
    pub async fn open(settings: &Settings, data_dir: &Path, may_create: bool) -> Result<Self> {
        let (url, private) = match &settings.database_url {
            Some(url) => (url.clone(), None),
            None if may_create || PrivatePostgres::exists(data_dir) => {
                let private = PrivatePostgres::start(data_dir, settings.postgres_bin.as_deref()).await?;
                (private.url.clone(), Some(private))
            }
            None => bail!(
                "`database_url` is not set, and {} has no private database: set it, or run `leadline up` first",
                data_dir.display()
            ),
        };
        let mut db = Db::connect(url.expose_secret(), settings.database_connections)
            .await
            .context("cannot connect to `database_url`")?;
        db.timing = settings.timing.into();
        db.reach = settings.reach();
        let mut database = Self { db, url, private };
        database.db.keys = database.keyring(settings).ok();
        Ok(database)
    }

    pub async fn close(self) {
        if let Some(private) = self.private {
            private.stop().await;
        }
    }

    /// Checks that the settings suit this database, and copies their tenants into it.
    pub async fn adopt(&self, settings: &Settings) -> Result<()> {
        store::schema::fix_mode(&self.db, settings.sandbox).await?;
        self.declare_tenants(settings, &[]).await
    }

    /// A command's settings may lack what the services have from their environment, so it changes no tenant.
    pub async fn add_new_tenants(&self, settings: &Settings) -> Result<()> {
        self.declare_tenants(settings, &tenants::ids(&self.db).await?).await
    }

    /// Those that came from the settings are suspended. Those from a page keep only what every company has.
    pub async fn settle_other_tenants(&self, settings: &Settings) -> Result<()> {
        let declared: Vec<&TenantId> = settings.tenants.keys().collect();
        tenants::suspend_all_but(&self.db, &declared).await?;
        Ok(store::companies::declare_all_but(&self.db, &declared, &settings.standing_connections()).await?)
    }

    async fn declare_tenants(&self, settings: &Settings, except: &[TenantId]) -> Result<()> {
        for (id, tenant) in settings.tenants.iter().filter(|(id, _)| !except.contains(id)) {
            let declared = DeclaredTenant {
                id,
                name: tenant.name(id),
                country: tenant.country,
                zone: tenant.zone(),
                scan: tenant.sales.schedule(tenant.zone()),
                variables: tenant.sales.variables.keys().cloned().collect(),
                object_url: tenant.object_url.as_deref(),
                connections: settings
                    .connections(id, tenant)
                    .iter()
                    .map(ConnectionSettings::to_declared)
                    .collect(),
            };
            tenants::declare(&self.db, &declared).await?;
        }
        Ok(())
    }

    /// There is no default key. Beside a private database, a random one is kept, or those that a restore has brought.
    pub fn app_keys(&self, settings: &Settings) -> Result<Vec<String>> {
        match (settings.app_keys.as_slice(), &self.private) {
            ([], Some(private)) => {
                Ok(private.secret(KEY_FILE)?.split_inclusive('\n').map(String::from).collect())
            }
            ([], None) => bail!(
                "`app_keys` is missing: set it to a list with a random key, such as one from `openssl rand -hex 32`"
            ),
            (keys, _) => Ok(exposed(keys)),
        }
    }

    /// The file from which its keys come, unless the settings have them.
    pub fn key_file(&self, settings: &Settings) -> Option<PathBuf> {
        self.private
            .as_ref()
            .filter(|_| settings.app_keys.is_empty())
            .map(|private| private.path_of(KEY_FILE))
    }

    pub fn keyring(&self, settings: &Settings) -> Result<Keyring> {
        let keys = self.app_keys(settings)?;
        // White space around a key is no part of it, but receipts may have been signed when it was.
        let as_written = [keys.clone(), exposed(&settings.retired_keys)].concat();
        let trimmed = |keys: &[String]| keys.iter().map(|key| key.trim().to_owned()).collect::<Vec<_>>();
        Ok(Keyring::new(&trimmed(&keys), &[trimmed(&as_written), as_written].concat())?)
    }
}

pub fn exposed(keys: &[SecretString]) -> Vec<String> {
    keys.iter().map(|key| key.expose_secret().to_owned()).collect()
}
