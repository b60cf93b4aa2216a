//! Timing, and the lines of the report.

use std::{
    ops::Range,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::{
    Router,
    http::{HeaderMap, Uri},
};
use sqlx::AssertSqlSafe;

use crate::support::{Installation, Process, doubles::serve, setting};

const LONGEST: Duration = Duration::from_secs(3600);

#[derive(Clone, Copy)]
pub struct Effort {
    pub runs: u64,
    pub percent: u64,
}

impl Effort {
    pub fn as_set() -> Self {
        Self { runs: setting("BENCH_RUNS", 3), percent: setting("BENCH_PERCENT", 100) }
    }
}

tokio::task_local! {
    /// Of the benchmark that is running.
    pub static EFFORT: Effort;
}

pub fn runs() -> Range<u64> {
    0..EFFORT.get().runs
}

pub fn sized(full: usize) -> usize {
    full * EFFORT.get().percent as usize / 100
}

/// How many requests to time. Fewer than 200 would make the p99 the slowest of them.
pub fn samples(full: usize) -> usize {
    sized(full).max(200)
}

pub fn peak_mb(process: &Process) -> f64 {
    process.memory_kb("VmHWM") as f64 / 1024.0
}

pub fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() * percent / 100]
}

pub async fn milliseconds<T>(work: impl Future<Output = T>) -> f64 {
    let started = Instant::now();
    work.await;
    started.elapsed().as_secs_f64() * 1000.0
}

pub async fn per_second<T>(count: usize, work: impl Future<Output = T>) -> f64 {
    count as f64 * 1000.0 / milliseconds(work).await
}

/// `condition` must be cheap, because it is asked often.
pub async fn wait_until(installation: &Installation, condition: &str) {
    let started = Instant::now();
    let query = format!("SELECT coalesce(({condition}), false)");
    while !sqlx::query_scalar::<_, bool>(AssertSqlSafe(query.as_str()))
        .fetch_one(&installation.sql)
        .await
        .unwrap()
    {
        assert!(started.elapsed() < LONGEST, "gave up waiting for {condition}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}

/// So that no timed part pays for the writes before it.
pub async fn settle(installation: &Installation) {
    installation.execute("CHECKPOINT").await;
}

/// Each run's figure, its baseline's, and Leadline's peak memory.
#[derive(Default)]
pub struct Comparison(Vec<[f64; 3]>);

impl Comparison {
    pub fn add(&mut self, ours: f64, baseline: f64, peak_mb: f64) {
        self.0.push([ours, baseline, peak_mb]);
    }

    pub fn print(&self, name: &str, unit: &str, goal: &str) {
        let median = |of: fn(&[f64; 3]) -> f64| percentile(self.0.iter().map(of).collect(), 50);
        let (ratios, peak): (Vec<f64>, f64) = (
            self.0.iter().map(|run| run[0] / run[1]).collect(),
            self.0.iter().map(|run| run[2]).fold(0.0, f64::max),
        );
        println!(
            "{name}: {:.2}x (goal {goal}; runs {ratios:.2?}): {:.1} against {:.1} {unit}, peak {peak:.0} MB",
            median(|run| run[0] / run[1]),
            median(|run| run[0]),
            median(|run| run[1])
        );
    }
}

/// `work` does so many times the usual size, and returns its milliseconds and peak memory.
pub async fn ten_times(name: &str, work: impl AsyncFn(usize) -> (f64, f64)) {
    let mut time = Comparison::default();
    let mut memory = Comparison::default();
    for _ in runs() {
        let usual = work(1).await;
        let large = work(10).await;
        time.add(large.0, usual.0, large.1);
        memory.add(large.1, usual.1, large.1);
    }
    time.print(&format!("time of a tenfold {name}"), "ms", "12 or less");
    memory.print(&format!("memory of a tenfold {name}"), "MB", "1.3 or less");
}

/// Takes every request, and notes when each came, by its `webhook-id` or its address.
#[derive(Clone, Default)]
pub struct Sink {
    pub url: String,
    arrivals: Arc<Mutex<Vec<(String, Instant)>>>,
}

impl Sink {
    pub async fn start() -> Self {
        let sink = Self::default();
        let arrivals = sink.arrivals.clone();
        let note = async move |uri: Uri, headers: HeaderMap, _: axum::body::Bytes| {
            let id = headers
                .get("webhook-id")
                .map_or_else(|| uri.to_string(), |id| id.to_str().unwrap().to_owned());
            arrivals.lock().unwrap().push((id, Instant::now()));
        };
        Self { url: serve(Router::new().fallback(note)).await, ..sink }
    }

    /// Waits for so many different requests, forgets them, and returns when the first came.
    pub async fn take(&self, count: usize) -> Instant {
        let started = Instant::now();
        while self.arrivals.lock().unwrap().len() < count {
            assert!(started.elapsed() < LONGEST);
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        let mut arrivals = std::mem::take(&mut *self.arrivals.lock().unwrap());
        let first = arrivals[0].1;
        arrivals.sort();
        assert!(arrivals.len() == count && arrivals.is_sorted_by(|a, b| a.0 < b.0), "a request came twice");
        first
    }
}
