//! Prepares a journey's run whose step, or whose goal, depends on whether people have logged in.

use domain::{
    campaigns::{LoginCounts, LoginStatus, RunTransition, mostly_unknown},
    fault::Code,
    ids::RunId,
    journeys::{ConditionKind, GoalKind, Journey, JourneyStep},
    named::Named,
    phone::Isdn,
    sms::{MessageReason, MessageState},
};

use super::locked::LockedJourney;
use crate::{
    Db, Result,
    queue::{self, Job},
    sending::{self, ClaimedRun, CountChanges, Stage},
};

pub(super) fn asks_ocs(journey: &Journey, step: &JourneyStep) -> bool {
    journey.has_goal(GoalKind::Login) || step.asks(ConditionKind::NotLoggedIn)
}

pub struct LoginCheck {
    pub run: ClaimedRun,
    /// Empty for a run that needs no answers, and is only prepared again because it had waited for a person.
    pub numbers: Vec<Isdn>,
    is_goal: bool,
    is_condition: bool,
}

impl LoginCheck {
    /// `None` if the run is not due, is another worker's, or must wait.
    pub async fn begin(db: &Db, id: RunId, late_hours: i64) -> Result<Option<Self>> {
        let Some(mut run) = sending::claim(db, id, Stage::Prepare, late_hours).await? else {
            return Ok(None);
        };
        let mut locked = run.lock().await?;
        if run.release_unless_it_may_work(&mut locked).await? {
            locked.tx.commit().await?;
            return Ok(None);
        }
        let journey = LockedJourney::share(&mut locked.tx, run.campaign).await?.journey;
        let queued = sqlx::query!(
            r#"SELECT step AS "step!", ARRAY(SELECT isdn FROM deliveries WHERE run_id = $1 AND state = 'queued') AS "numbers!"
               FROM campaign_runs WHERE id = $1"#,
            id.0
        );
        let queued = queued.fetch_one(&mut *locked.tx).await?;
        locked.tx.commit().await?;
        let step = &journey.steps[queued.step as usize];
        Ok(Some(Self {
            run,
            numbers: queued
                .numbers
                .into_iter()
                .filter(|_| asks_ocs(&journey, step))
                .map(Isdn::stored)
                .collect(),
            is_goal: journey.has_goal(GoalKind::Login),
            is_condition: step.asks(ConditionKind::NotLoggedIn),
        }))
    }

    pub async fn finish(mut self, answers: &[(Isdn, LoginStatus)]) -> Result<()> {
        let mut tx = self.run.lock().await?.tx;
        // Runs may be small, so the step's whole day is judged.
        let today = sqlx::query!(
            r#"SELECT coalesce(sum(amount) FILTER (WHERE figure = 'skipped login_unknown'), 0)::bigint AS "unknown!",
                   coalesce(sum(amount) FILTER (WHERE figure IN ('sent', 'failed', 'unknown', 'skipped')), 0)::bigint AS "asked!"
               FROM daily_figures
               WHERE campaign_id = $1 AND day = (SELECT day_of($1, business_now())) AND step = (SELECT step FROM campaign_runs WHERE id = $2)"#,
            self.run.campaign.0,
            self.run.id.0
        );
        let today = today.fetch_one(&mut *tx).await?;
        let mut counts = LoginCounts::from([
            (LoginStatus::Unknown, today.unknown),
            (LoginStatus::NotLoggedIn, (today.asked - today.unknown).max(0)),
        ]);
        answers.iter().for_each(|&(_, status)| *counts.entry(status).or_default() += 1);
        if self.is_condition && mostly_unknown(&counts) && !self.run.was_released_from(Code::RunMostlyUnknown)
        {
            self.run
                .release_into(&mut tx, RunTransition::Hold, Some(&Code::RunMostlyUnknown.fault()))
                .await?;
            return Ok(tx.commit().await?);
        }
        let left_out = answers
            .iter()
            .filter_map(|(isdn, status)| Some((isdn.digits(), self.reason_to_skip(*status)?.as_str())));
        let (numbers, reasons): (Vec<&str>, Vec<&str>) = left_out.unzip();
        let skipped = sqlx::query!(
            "UPDATE deliveries SET state = 'skipped', reason = ($3::text[])[array_position($2, isdn::text)], attempted_at = (SELECT business_now())
             WHERE run_id = $1 AND isdn = ANY($2) AND state = 'queued'",
            self.run.id.0, &numbers as &[&str], &reasons as &[&str]
        );
        let skipped = skipped.execute(&mut *tx).await?.rows_affected().cast_signed();
        sending::add_to_counts(
            &mut tx,
            self.run.id,
            CountChanges::default().with(MessageState::Skipped, skipped),
        )
        .await?;
        sqlx::query!("UPDATE campaign_runs SET failures = 0 WHERE id = $1", self.run.id.0)
            .execute(&mut *tx)
            .await?;
        self.run.release_into(&mut tx, RunTransition::StartSending, None).await?;
        queue::enqueue(&mut tx, Job::SendRun(self.run.id)).await?;
        Ok(tx.commit().await?)
    }

    /// A login that is found here is no conversion yet, because nobody asks about the holdout now.
    fn reason_to_skip(&self, status: LoginStatus) -> Option<MessageReason> {
        match status {
            LoginStatus::NotLoggedIn => None,
            LoginStatus::LoggedIn if self.is_goal => Some(MessageReason::GoalReached),
            LoginStatus::LoggedIn => Some(MessageReason::LoggedIn),
            LoginStatus::Unknown | LoginStatus::NotFound => {
                self.is_condition.then_some(MessageReason::LoginUnknown)
            }
        }
    }
}
