//! Real Kannel, with its store on.

use std::process::{Child, Command, Stdio};

use tempfile::TempDir;
use tokio::net::TcpStream;

use super::{free_port, until};

pub struct Kannel {
    daemons: Vec<Child>,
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
            kannel.daemons.push(
                Command::new(program)
                    .args(["-v", "4", "kannel.conf"])
                    .current_dir(&kannel.folder)
                    .stdout(Stdio::null())
                    .spawn()
                    .unwrap(),
            );
            until(program, async || TcpStream::connect(("127.0.0.1", port)).await.is_ok()).await;
        }
        kannel
    }
}

impl Drop for Kannel {
    fn drop(&mut self) {
        for daemon in self.daemons.iter_mut().rev() {
            let _ = daemon.kill();
            let _ = daemon.wait();
        }
    }
}
