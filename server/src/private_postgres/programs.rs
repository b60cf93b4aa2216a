//! Finds PostgreSQL's programs, and runs them as a user that PostgreSQL accepts.

use std::{
    fs::{self, Permissions},
    os::unix::fs::{MetadataExt, PermissionsExt, chown},
    path::{Path, PathBuf},
    process::Stdio,
};

use anyhow::{Context, Result};
use nix::unistd::{Uid, User, geteuid};
use tokio::process::Command;

const OLDEST_VERSION: u32 = 15;
/// Who runs the server when Leadline is root, which PostgreSQL refuses to be.
const SERVICE_USERS: [&str; 3] = ["leadline", "postgres", "nobody"];

pub struct Programs {
    folder: PathBuf,
    user: Option<User>,
}

impl Programs {
    /// An existing database opens only with the major version that made it.
    pub fn find(configured: Option<&Path>, data_version: Option<&str>, home: &Path) -> Result<Self> {
        let suits =
            |major: u32| data_version.map_or(major >= OLDEST_VERSION, |wanted| wanted == major.to_string());
        let folder = find_folder(configured, "initdb", suits).with_context(|| {
            let version = data_version.map_or_else(|| format!("{OLDEST_VERSION} or later"), str::to_owned);
            format!(
                "PostgreSQL {version} is not installed. Install it (sudo apt-get install postgresql), \
                 or set `postgres_bin` or `database_url`"
            )
        })?;
        Ok(Self { folder, user: geteuid().is_root().then(|| service_user(home)).transpose()? })
    }

    /// Gives `home` and `files` to the service user, and lets it pass through the data folder.
    pub fn hand_over(&self, home: &Path, files: &[&Path]) -> Result<()> {
        let Some(user) = &self.user else { return Ok(()) };
        for path in [home].iter().chain(files) {
            chown(path, Some(user.uid.as_raw()), Some(user.gid.as_raw()))?;
        }
        let data_folder = home.parent().context("the data folder has no parent")?;
        Ok(fs::set_permissions(data_folder, Permissions::from_mode(data_folder.metadata()?.mode() | 0o001))?)
    }

    /// In a process group of its own, so Ctrl-C reaches it only after the workers have ended.
    pub fn command(&self, program: &str, home: &Path) -> Command {
        let mut command = Command::new(self.folder.join(program));
        command.current_dir(home).stdin(Stdio::null()).process_group(0);
        if let Some(user) = &self.user {
            command.uid(user.uid.as_raw()).gid(user.gid.as_raw());
        }
        end_with_this_process(&mut command);
        command
    }

    pub fn cannot_run(&self, home: &Path) -> String {
        let closed = |path: &&Path| path.metadata().is_ok_and(|folder| folder.mode() & 0o001 == 0);
        match (&self.user, home.ancestors().skip(1).chain(self.folder.ancestors()).find(closed)) {
            (Some(user), Some(folder)) => {
                format!(
                    "PostgreSQL runs as {}, who may not enter {}. \
                     Use a --data-dir and programs outside it, or `chmod o+x` it",
                    user.name,
                    folder.display()
                )
            }
            _ => format!("cannot run PostgreSQL from {}", self.folder.display()),
        }
    }
}

/// The first folder that has `program` in a major version that suits.
pub fn find_folder(configured: Option<&Path>, program: &str, suits: impl Fn(u32) -> bool) -> Option<PathBuf> {
    let on_path = std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect::<Vec<_>>();
    let packaged = (OLDEST_VERSION..40)
        .rev()
        .flat_map(|major| [format!("/usr/lib/postgresql/{major}/bin"), format!("/usr/pgsql-{major}/bin")]);
    let mut candidates =
        configured.map(Path::to_owned).into_iter().chain(on_path).chain(packaged.map(PathBuf::from));
    candidates.find(|folder| major_version(&folder.join(program)).is_some_and(&suits))
}

fn major_version(program: &Path) -> Option<u32> {
    let output = std::process::Command::new(program).arg("--version").output().ok()?;
    let banner = String::from_utf8(output.stdout).ok()?;
    banner.split_whitespace().nth(2)?.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Whoever owns the database already, else the first service user that exists.
fn service_user(home: &Path) -> Result<User> {
    let owner = home
        .metadata()
        .ok()
        .filter(|home| home.uid() != 0)
        .and_then(|home| User::from_uid(Uid::from_raw(home.uid())).ok()?);
    let user = owner.or_else(|| SERVICE_USERS.iter().find_map(|name| User::from_name(name).ok()?));
    user.context("PostgreSQL refuses to run as root: add a user named leadline, or run as another user")
}

/// Even `kill -9` then leaves no server behind. The signal is tied to the spawning thread,
/// which is the main one.
#[cfg(target_os = "linux")]
#[expect(
    unsafe_code,
    reason = "prctl is async-signal-safe, and there is no safe way to call it in the child"
)]
fn end_with_this_process(command: &mut Command) {
    unsafe { command.pre_exec(|| Ok(nix::sys::prctl::set_pdeathsig(nix::sys::signal::Signal::SIGINT)?)) };
}

#[cfg(not(target_os = "linux"))]
fn end_with_this_process(_: &mut Command) {}
