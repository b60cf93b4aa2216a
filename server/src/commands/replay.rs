//! Orders a replay, which the workers carry out, and follows it to its end.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use app::i18n::Language;
use domain::{
    activity::{ReplayInput, ReplayStatus},
    fault::Code,
};
use store::{Db, activity::replays};

use crate::settings::Settings;

const POLL: Duration = Duration::from_millis(500);

pub async fn run(db: &Db, settings: &Settings, input: &ReplayInput) -> Result<()> {
    let language = Language::default();
    ensure!(settings.kafka.is_some(), language.fault(&Code::KafkaNotConfigured.fault()));
    let id = replays::start(db, None, &settings.contract(), input).await?;
    eprintln!("A running `leadline work` or `up` does the replay. It goes on if you press Ctrl-C.");
    let mut shown = String::new();
    loop {
        tokio::time::sleep(POLL).await;
        let replay = replays::latest(db, None)
            .await?
            .into_iter()
            .find(|replay| replay.id == id)
            .context("the replay is gone")?;
        let args = [
            ("read", replay.read.into()),
            ("total", replay.total.into()),
            ("appended", replay.appended.into()),
        ];
        let line = replay
            .fault
            .map_or_else(|| language.text("replay-progress", &args), |fault| language.fault(&fault));
        if replay.status == ReplayStatus::Failed {
            bail!(line);
        } else if line != shown {
            println!("{line}");
            shown = line;
        }
        match replay.status {
            ReplayStatus::Completed => return Ok(()),
            ReplayStatus::Cancelled => bail!("an operator cancelled the replay"),
            ReplayStatus::Running | ReplayStatus::Failed => {}
        }
    }
}
