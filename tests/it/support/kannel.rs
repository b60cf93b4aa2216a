//! Real Kannel, with its store on.

use std::process::Command;

use tempfile::TempDir;

use super::{free_port, peer::Daemon};

pub struct Kannel {
    daemons: Vec<Daemon>,
    folder: TempDir,
}

impl Kannel {
    pub async fn start(sendsms: u16, smsc: u16, leadline: &str) -> Self {
        let mut kannel = Self { daemons: Vec::new(), folder: TempDir::new_in("/var/tmp").unwrap() };
        let boxes = free_port();
        let ports = [("$ADMIN", free_port()), ("$BOXES", boxes), ("$SENDSMS", sendsms), ("$SMSC", smsc)];
        let template = include_str!("../../cases/kannel.conf").replace("$LEADLINE", leadline);
        std::fs::write(
            kannel.folder.path().join("kannel.conf"),
            ports.iter().fold(template, |text, (name, port)| text.replace(name, &port.to_string())),
        )
        .unwrap();
        for (program, port) in [("bearerbox", boxes), ("smsbox", sendsms)] {
            let mut command = Command::new(program);
            command.args(["-v", "4", "kannel.conf"]).current_dir(&kannel.folder);
            kannel.daemons.insert(0, Daemon::start(command, port).await);
        }
        kannel
    }
}
