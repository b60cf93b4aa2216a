//! PostgreSQL's own programs: a server that a test may restart, and backups.

use std::{
    os::unix::{fs::chown, process::CommandExt},
    path::Path,
    process::Command,
};

use nix::unistd::{User, geteuid};
use tempfile::TempDir;

use super::{Installation, free_port, peer::Daemon, uuid};

pub fn program(name: &str) -> Command {
    Command::new(Path::new(&std::env::var("LEADLINE_POSTGRES_BIN").unwrap()).join(name))
}

pub fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// With the commands of docs/operations.md.
pub fn back_up(installation: &Installation) -> impl Fn(&str) + use<> {
    let file = tempfile::NamedTempFile::new().unwrap();
    succeed(
        program("pg_dump")
            .args(["--format=custom", "--file"])
            .arg(file.path())
            .arg(&installation.database_url),
    );
    move |url| {
        drop(succeed(
            program("pg_restore").args(["--no-owner", "--exit-on-error", "--dbname", url]).arg(file.path()),
        ))
    }
}

pub struct Server {
    pub url: String,
    pub port: u16,
    folder: TempDir,
}

impl Server {
    pub fn start() -> Self {
        let port = free_port();
        let password = uuid();
        let folder = TempDir::new_in("/var/tmp").unwrap();
        let server =
            Self { url: format!("postgres://leadline:{password}@127.0.0.1:{port}/postgres"), port, folder };
        std::fs::write(server.folder.path().join("password"), password).unwrap();
        succeed(server.as_owner("initdb").args(
            "-D data -U leadline -A scram-sha-256 --pwfile password -E UTF8 --locale C --no-sync".split(' '),
        ));
        server.control("start");
        server
    }

    /// A copy that streams from it.
    pub fn standby(&self) -> Self {
        let port = free_port();
        let url = self.url.replace(&format!(":{}/", self.port), &format!(":{port}/"));
        let standby = Self { url, port, folder: TempDir::new_in("/var/tmp").unwrap() };
        let options =
            ["-D", "data", "--write-recovery-conf", "--checkpoint=fast", "--no-sync", "-d", &self.url];
        succeed(standby.as_owner("pg_basebackup").args(options));
        standby.control("start");
        standby
    }

    pub fn promote(&self) {
        succeed(self.as_owner("pg_ctl").args(["promote", "-D", "data"]));
    }

    /// As after a crash: every connection ends, and the server recovers from its log.
    pub fn restart(&self) {
        self.control("restart");
    }

    fn control(&self, action: &str) {
        let options = format!(
            "-p {} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off -c max_connections=200",
            self.port
        );
        succeed(self.as_owner("pg_ctl").args([
            action,
            "-D",
            "data",
            "-l",
            "log",
            "-m",
            "immediate",
            "-o",
            &options,
        ]));
    }

    fn as_owner(&self, name: &str) -> Command {
        as_owner_of(self.folder.path(), program(name))
    }
}

/// PostgreSQL and PgBouncer refuse to run as root.
fn as_owner_of(folder: &Path, mut command: Command) -> Command {
    command.current_dir(folder);
    if let Some(user) = User::from_name("nobody").unwrap().filter(|_| geteuid().is_root()) {
        chown(folder, Some(user.uid.as_raw()), None).unwrap();
        command.uid(user.uid.as_raw()).gid(user.gid.as_raw());
    }
    command
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.as_owner("pg_ctl").args(["stop", "-D", "data", "-m", "immediate"]).output();
    }
}

pub struct Bouncer {
    pub url: String,
    _running: (Daemon, TempDir),
}

impl Bouncer {
    pub async fn start(installation: &Installation, options: &str) -> Self {
        let mut url = url::Url::parse(&installation.database_url).unwrap();
        let (server, port) = (url.port().unwrap(), free_port());
        let folder = TempDir::new_in("/var/tmp").unwrap();
        let settings = format!(
            "[databases]\n* = host=127.0.0.1 port={server}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n\
             unix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users\n{options}\n"
        );
        std::fs::write(folder.path().join("settings"), settings).unwrap();
        std::fs::write(
            folder.path().join("users"),
            format!("\"leadline\" \"{}\"\n", url.password().unwrap()),
        )
        .unwrap();
        let mut command = as_owner_of(folder.path(), Command::new("pgbouncer"));
        command.arg("settings");
        url.set_port(Some(port)).unwrap();
        Self { url: url.into(), _running: (Daemon::start(command, port).await, folder) }
    }
}
