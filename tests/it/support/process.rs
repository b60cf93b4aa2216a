use std::{
    process::{Child, Command, ExitStatus, Stdio},
    thread,
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use tempfile::NamedTempFile;

use super::{Api, Installation, Value, eventually};

/// A running `leadline`. It is killed when the test ends.
pub struct Process {
    child: Child,
    output: NamedTempFile,
    /// Empty for `work`.
    pub url: String,
}

impl Process {
    pub async fn start(mut command: Command) -> Self {
        let output = NamedTempFile::new().unwrap();
        let appending = || std::fs::File::options().append(true).open(output.path()).unwrap();
        let child = command.stdin(Stdio::null()).stdout(appending()).stderr(appending()).spawn().unwrap();
        let mut process = Self { child, output, url: String::new() };
        process.url = eventually("the process to start", async || {
            assert_eq!(process.child.try_wait().unwrap(), None, "it ended at once");
            let output = process.output();
            let url =
                output.split_once(" is at ").and_then(|(_, rest)| Some(rest.split_once('\n')?.0.to_owned()));
            url.or_else(|| output.contains("the workers are running").then(String::new))
        })
        .await;
        process
    }

    pub fn api(&self, user: &str) -> Api {
        Api::new(format!("{}/api/v1", self.url), Some(Installation::token(user)))
    }

    /// Without a token, from the site's root.
    pub fn public(&self) -> Api {
        Api::new(self.url.clone(), None)
    }

    pub async fn metrics(&self) -> String {
        Api::new(self.url.clone(), Some(Installation::token("operator"))).get("/metrics").await.text
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(self.output.path()).unwrap()).into_owned()
    }

    /// The log lines whose message starts so.
    pub fn logged(&self, message: &str) -> Vec<Value> {
        let output = self.output();
        let lines = output.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        lines.filter(|line| line["message"].as_str().is_some_and(|text| text.starts_with(message))).collect()
    }

    pub async fn wait_for_log(&self, message: &str) -> Value {
        eventually(message, async || self.logged(message).pop()).await
    }

    /// `VmRSS` is the memory now, and `VmHWM` its peak.
    pub fn memory_kb(&self, name: &str) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        status
            .lines()
            .find(|line| line.starts_with(name))
            .unwrap()
            .split_whitespace()
            .nth(1)
            .unwrap()
            .parse()
            .unwrap()
    }

    /// The processor time that it has used.
    #[allow(dead_code, reason = "for the benchmarks")]
    pub fn cpu_ms(&self) -> u64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.child.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap() * 10).sum()
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.child.id() as i32), signal).unwrap();
    }

    pub async fn stop(&mut self, signal: Signal) -> ExitStatus {
        self.signal(signal);
        self.wait_for_end().await
    }

    pub async fn wait_for_end(&mut self) -> ExitStatus {
        eventually("the process to end", async || self.child.try_wait().unwrap()).await
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if thread::panicking() {
            let output = self.output();
            let last: Vec<&str> = output.lines().rev().take(25).collect();
            eprintln!("--- the end of a process's output ---");
            last.iter().rev().for_each(|line| eprintln!("{line}"));
        }
    }
}
