//! A PostgreSQL of Leadline's own, in the data folder. It listens on loopback only, and
//! takes nothing but a random password that only the folder's owner can read.

mod programs;

use std::{
    fs::{self, File, Permissions},
    io::{ErrorKind, Write},
    net::TcpListener,
    os::unix::fs::{OpenOptionsExt, PermissionsExt},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use secrecy::{ExposeSecret, SecretString};
use store::Db;
use tokio::process::Child;

use self::programs::Programs;
pub use self::programs::find_folder;

const POLL: Duration = Duration::from_millis(100);
/// Recovery after a crash can take a while.
const START_POLLS: u32 = 1200;

pub struct PrivatePostgres {
    pub url: SecretString,
    folder: PathBuf,
    /// Absent when another Leadline process runs the server.
    server: Option<Child>,
}

impl PrivatePostgres {
    pub fn exists(folder: &Path) -> bool {
        folder.join("postgres/data/PG_VERSION").exists()
    }

    /// Starts the server, or joins it if it is running.
    pub async fn start(folder: &Path, bin: Option<&Path>) -> Result<Self> {
        fs::create_dir_all(folder).with_context(|| {
            format!("cannot create the data folder {}; choose another with --data-dir", folder.display())
        })?;
        let mut private = Self { url: "".into(), folder: folder.canonicalize()?, server: None };
        let password = private.secret("database-password")?;
        let url = |port: u16| {
            SecretString::from(format!("postgres://leadline:{password}@127.0.0.1:{port}/postgres"))
        };
        let home = private.folder.join("postgres");
        if let Some(port) = running_port(&home)
            && Db::connect(url(port).expose_secret(), 1).await.is_ok()
        {
            private.url = url(port);
            return Ok(private);
        }

        let version = fs::read_to_string(home.join("data/PG_VERSION")).ok();
        let programs = Programs::find(bin, version.as_deref().map(str::trim), &home)?;
        if version.is_none() {
            initialise(&programs, &home, &password).await?;
        }
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        private.url = url(port);
        private.server = Some(launch(&programs, &home, port, &private.url).await?);
        Ok(private)
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// A random secret, made at first use and kept in the data folder.
    pub fn secret(&self, name: &str) -> Result<String> {
        let path = self.path_of(name);
        let created = File::options().write(true).create_new(true).mode(0o600).open(&path);
        match created {
            Ok(mut file) => write!(file, "{:032x}{:032x}", rand::random::<u128>(), rand::random::<u128>())
                .and_then(|()| file.sync_all())?,
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error).with_context(|| format!("cannot write {}", path.display())),
        }
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
    }

    pub async fn stop(self) {
        let Some(mut server) = self.server else { return };
        // SIGINT is PostgreSQL's fast, clean shutdown.
        if let Some(pid) = server.id().and_then(|id| i32::try_from(id).ok())
            && kill(Pid::from_raw(pid), Signal::SIGINT).is_ok()
        {
            let _exit_status = server.wait().await;
        }
    }
}

/// The fourth line of the server's pid file.
fn running_port(home: &Path) -> Option<u16> {
    fs::read_to_string(home.join("data/postmaster.pid")).ok()?.lines().nth(3)?.trim().parse().ok()
}

/// Built aside and then renamed, so that an interrupted first start leaves no half-made database.
async fn initialise(programs: &Programs, home: &Path, password: &str) -> Result<()> {
    fs::create_dir_all(home)?;
    fs::set_permissions(home, Permissions::from_mode(0o700))?;
    let building = home.join("building");
    let password_file = home.join("password");
    if building.exists() {
        fs::remove_dir_all(&building)?;
    }
    fs::write(&password_file, password)?;
    programs.hand_over(home, &[&password_file])?;

    let mut initdb = programs.command("initdb", home);
    // Trigram search needs a locale that knows which characters are letters.
    initdb.args([
        "--username=leadline",
        "--auth=scram-sha-256",
        "--encoding=UTF8",
        "--locale=C",
        "--lc-ctype=C.UTF-8",
    ]);
    let output = initdb.arg("--pgdata").arg(&building).arg("--pwfile").arg(&password_file).output().await;
    fs::remove_file(password_file)?;
    let output = output.with_context(|| programs.cannot_run(home))?;
    if !output.status.success() {
        bail!("{}\n{}", programs.cannot_run(home), String::from_utf8_lossy(&output.stderr).trim());
    }
    Ok(fs::rename(building, home.join("data"))?)
}

async fn launch(programs: &Programs, home: &Path, port: u16, url: &SecretString) -> Result<Child> {
    let log_path = home.with_extension("log");
    let log = File::options().create(true).write(true).truncate(true).mode(0o600).open(&log_path)?;
    let mut postgres = programs.command("postgres", home);
    postgres.arg("-D").arg(home.join("data")).args(["-p", &port.to_string()]);
    postgres.args([
        "-c",
        "listen_addresses=127.0.0.1",
        "-c",
        "unix_socket_directories=",
        "-c",
        "log_error_verbosity=terse",
    ]);
    let mut server =
        postgres.stdout(log.try_clone()?).stderr(log).spawn().with_context(|| programs.cannot_run(home))?;
    for _ in 0..START_POLLS {
        if server.try_wait()?.is_some() {
            break;
        }
        if Db::connect(url.expose_secret(), 1).await.is_ok() {
            return Ok(server);
        }
        tokio::time::sleep(POLL).await;
    }
    bail!("the private PostgreSQL did not start:\n{}", fs::read_to_string(log_path)?.trim())
}
