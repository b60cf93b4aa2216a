//! Random orders against a small model of what people have approved and forbidden. Workers are offered every
//! unfinished run, due or not, so it is the store that must refuse.

use std::collections::{BTreeSet, HashMap, HashSet};

use domain::{
    business::BusinessSettings,
    campaigns::{Day, LoginStatus, ResendOrder},
    ids::{CampaignId, CohortId, RunId},
    input::Checked,
    phone::Isdn,
    sms::{Outgoing, Submission},
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::fixture::*;
use crate::{
    Actor, Error, Result,
    access::tenants,
    campaign_lifecycle, campaigns, cohorts,
    runs::{self, Preparation},
    sending::{GatewayInUse, Next},
    sms::opt_outs,
};

const SEEDS: u64 = 8;
const ORDERS: usize = 220;
const PEOPLE: usize = 14;
const HOUR: i64 = 3600;

#[derive(Default, Clone)]
struct Campaign {
    /// The first campaign of those that replace each other.
    family: Option<CampaignId>,
    written: String,
    submitted: String,
    approved: Option<String>,
    is_paused: bool,
    is_stopped: bool,
}

#[derive(Default)]
struct Model {
    campaigns: Vec<(CampaignId, Campaign)>,
    footer: Option<String>,
    seconds: i64,
    cancelled: HashSet<CohortId>,
    opted_out: HashSet<Isdn>,
    logged_in: HashSet<Isdn>,
    /// Those who had logged in when a run was last prepared, or ordered to send again, and those whose retry was dropped.
    left_out: HashSet<(RunId, Isdn)>,
    retried: HashSet<RunId>,
    last_step: HashMap<(CohortId, Isdn), Day>,
    last_texted: HashMap<(Option<CampaignId>, Day, Isdn), i64>,
}

struct Walk {
    fixture: Fixture,
    random: StdRng,
    model: Model,
    /// What has happened at least once.
    seen: BTreeSet<String>,
}

/// An order may be refused, but never by a failure.
fn obeyed<T>(outcome: Result<T>) -> Option<T> {
    match outcome {
        Ok(value) => Some(value),
        Err(Error::Conflict(_) | Error::Invalid(_) | Error::Forbidden(_)) => None,
        Err(error) => panic!("{error:?}"),
    }
}

impl Model {
    fn campaign(&mut self, id: CampaignId) -> &mut Campaign {
        &mut self.campaigns.iter_mut().find(|(known, _)| *known == id).unwrap().1
    }

    fn check(&mut self, run: RunId, origin: &runs::Origin, message: &Outgoing, is_accepted: bool) {
        let campaign = self.campaign(origin.campaign).clone();
        let person = message.isdn.clone();
        let approved = campaign.approved.map(|text| format!("{} {text}", origin.day));
        assert_eq!(Some(&message.text), approved.as_ref(), "the text was not approved");
        assert!(!campaign.is_paused && !campaign.is_stopped, "the campaign is paused or stopped");
        assert!(!self.cancelled.contains(&origin.cohort), "the cohort is cancelled");
        assert!(!self.opted_out.contains(&person), "the person has opted out");
        assert!(!self.left_out.contains(&(run, person.clone())), "the person was left out");
        let step = (origin.cohort, person.clone());
        assert!(self.last_step.get(&step) < Some(&origin.day), "a step is repeated or out of order");
        let text = (campaign.family, origin.day, person);
        let is_too_soon = self.last_texted.get(&text).is_some_and(|at| self.seconds - at < 11 * HOUR);
        assert!(!is_too_soon || self.retried.contains(&run), "the same text twice in 12 hours");
        if is_accepted {
            self.last_step.insert(step, origin.day);
            self.last_texted.insert(text, self.seconds);
        }
    }
}

impl Walk {
    async fn start(seed: u64) -> Self {
        let fixture = Fixture::new().await;
        let offset = "extract(epoch FROM '2026-08-05 09:30+07'::timestamptz - now())";
        fixture
            .execute(&format!("UPDATE installation SET clock_offset = {offset}, clock_target = {offset}"))
            .await;
        let id = fixture.approved_campaign(Self::definition("first")).await;
        let first = Campaign {
            family: Some(id),
            written: "first".into(),
            approved: Some("first".into()),
            ..Campaign::default()
        };
        let model = Model { campaigns: vec![(id, first)], ..Model::default() };
        Self { fixture, random: StdRng::seed_from_u64(seed), model, seen: BTreeSet::new() }
    }

    fn definition(text: &str) -> serde_json::Value {
        let mut definition = definition(text);
        definition["maxRecipientsPerDay"] = 9.into();
        definition
    }

    fn saw<T>(&mut self, what: &str, outcome: Result<T>) -> Option<T> {
        let value = obeyed(outcome)?;
        self.seen.insert(what.to_owned());
        Some(value)
    }

    async fn runs(&self, condition: &str) -> Vec<RunId> {
        let query = format!("SELECT id::text FROM campaign_runs WHERE {condition} ORDER BY id");
        self.fixture.texts(&query).await.iter().map(|id| id.parse().unwrap()).collect()
    }

    async fn any_run(&mut self, condition: &str) -> Option<(RunId, runs::Origin)> {
        let run = *self.runs(condition).await.choose(&mut self.random)?;
        Some((run, origin_of(&self.fixture.db, run).await))
    }

    async fn order(&mut self, step: usize) {
        let admin = self.fixture.actor("admin").await;
        // Mostly the newest, which takes the new buyers.
        let (id, _) =
            *self.model.campaigns.iter().rev().take(2).collect::<Vec<_>>().choose(&mut self.random).unwrap();
        let id = *id;
        let person = self.random.random_range(0..PEOPLE);
        match self.random.random_range(0..100) {
            0..14 => {
                let buyers = person..(person + self.random.random_range(1..7)).min(PEOPLE);
                let added = self.fixture.add_cohort(id, self.random.random_range(0..3), buyers).await;
                self.saw("upload", added);
            }
            14..28 => self.move_clock().await,
            28..44 => self.change_campaign(id, step).await,
            44..60 => self.decide_on_a_run(&admin).await,
            60 | 61 => self.model.logged_in.extend([number(person)]),
            62 => {
                opt_outs::set(&self.fixture.db, &admin, number(person).digits(), true).await.unwrap();
                self.model.opted_out.insert(number(person));
            }
            63 | 64 => {
                self.model.footer = Some(format!("footer {step}"));
                let settings =
                    BusinessSettings { opt_out_footer: self.model.footer.clone(), ..Default::default() };
                tenants::set_business(&self.fixture.db, &admin, &Checked::new(settings)).await.unwrap();
            }
            65 if step > ORDERS * 2 / 3 => {
                let stopped = campaign_lifecycle::stop(&self.fixture.db, &admin, id).await;
                self.model.campaign(id).is_stopped |= self.saw("stop", stopped).is_some();
            }
            _ => self.work().await,
        }
    }

    async fn move_clock(&mut self) {
        let jump = [1, 5, 13, 26, 40, 80].choose(&mut self.random).unwrap() * HOUR;
        self.model.seconds += jump;
        let moving =
            "UPDATE installation SET clock_offset = clock_offset + $, clock_target = clock_target + $";
        self.fixture.execute(&moving.replace('$', &jump.to_string())).await;
    }

    async fn change_campaign(&mut self, id: CampaignId, step: usize) {
        let db = self.fixture.db.clone();
        let author = self.fixture.actor("marketer").await;
        match self.random.random_range(0..16) {
            0 | 1 => {
                let paused = campaign_lifecycle::pause(&db, &author, id).await;
                self.model.campaign(id).is_paused |= self.saw("pause", paused).is_some();
            }
            2..7 => {
                let resumed = campaign_lifecycle::resume(&db, &author, id).await;
                self.model.campaign(id).is_paused &= self.saw("resume", resumed).is_none();
            }
            7 | 8 => {
                let text = format!("text {step}");
                let edited =
                    campaigns::update(&db, &author, id, &campaign_input(Self::definition(&text))).await;
                if self.saw("edit", edited).is_some() {
                    let campaign = self.model.campaign(id);
                    *campaign = Campaign { family: campaign.family, written: text, ..Campaign::default() };
                }
            }
            9 => {
                if let Some(copy) = self.saw("replace", campaigns::replace(&db, &author, id).await) {
                    let Campaign { family, written, .. } = self.model.campaign(id).clone();
                    self.model.campaigns.push((copy, Campaign { family, written, ..Campaign::default() }));
                }
            }
            _ => self.move_towards_approval(&author).await,
        }
    }

    /// One step at a time, so that the text or the footer can change in between.
    async fn move_towards_approval(&mut self, author: &Actor) {
        let db = self.fixture.db.clone();
        let id = self.model.campaigns.last().unwrap().0;
        if obeyed(campaign_lifecycle::submit(&db, author, id).await).is_some() {
            let footer = self.model.footer.as_ref().map(|footer| format!("\n{footer}")).unwrap_or_default();
            let campaign = self.model.campaign(id);
            campaign.submitted = format!("{}{footer}", campaign.written);
            return;
        }
        let revision = campaigns::get(&db, author, id).await.unwrap().revision;
        let second = self.fixture.actor("marketer2").await;
        if self.saw("approve", campaign_lifecycle::approve(&db, &second, id, Some(revision)).await).is_some()
        {
            let campaign = self.model.campaign(id);
            campaign.approved = Some(campaign.submitted.clone());
        }
    }

    async fn decide_on_a_run(&mut self, admin: &Actor) {
        let db = self.fixture.db.clone();
        let choice = self.random.random_range(0..10);
        let condition = match choice {
            0 => "true",
            1..6 => "status IN ('HELD', 'EXPIRED')",
            _ => "failed > 0",
        };
        let Some((run, origin)) = self.any_run(condition).await else { return };
        match choice {
            0 => {
                let cancelled = self.saw("cancel", cohorts::cancel(&db, admin, origin.cohort).await);
                self.model.cancelled.extend(cancelled.map(|_| origin.cohort));
            }
            1 => {
                let is_retry = self.runs("completed_before").await.contains(&run);
                match self.saw("drop", runs::drop_run(&db, admin, run).await) {
                    Some(_) if is_retry => {
                        let given_up = self.waiting_in(run).await;
                        self.model.left_out.extend(given_up);
                    }
                    dropped => self.model.cancelled.extend(dropped.map(|_| origin.cohort)),
                }
            }
            2..6 => drop(self.saw("release", runs::release(&db, admin, run).await)),
            _ => {
                let had_ended = self.runs("status = 'COMPLETED'").await.contains(&run);
                let ordered = runs::order(&db, admin, run, ResendOrder::RetryFailed, None).await;
                if self.saw("retry", ordered).is_some_and(|count| count > 0) {
                    self.model.retried.insert(run);
                    self.leave_out_the_logged_in(run, had_ended && origin.day != Day::D0);
                }
            }
        }
    }

    async fn waiting_in(&self, run: RunId) -> Vec<(RunId, Isdn)> {
        let query =
            format!("SELECT isdn FROM deliveries WHERE run_id = '{run}' AND state IN ('queued', 'skipped')");
        self.fixture.texts(&query).await.into_iter().map(|isdn| (run, Isdn::stored(isdn))).collect()
    }

    fn leave_out_the_logged_in(&mut self, run: RunId, is_asked: bool) {
        let logged_in = self.model.logged_in.iter().filter(|_| is_asked);
        self.model.left_out.extend(logged_in.map(|person| (run, person.clone())));
    }

    async fn work(&mut self) {
        self.fixture.end_rests().await;
        for run in self.runs("status NOT IN ('COMPLETED', 'CANCELLED')").await {
            self.prepare(run).await;
            self.send(run).await;
        }
    }

    async fn prepare(&mut self, run: RunId) {
        let Some(mut preparation) = Preparation::begin(&self.fixture.db, run, LATE_HOURS).await.unwrap()
        else {
            return;
        };
        if preparation.origin.day != Day::D0 {
            let status = |person: Isdn| match self.model.logged_in.contains(&person) {
                true => (person, LoginStatus::LoggedIn),
                false => (person, LoginStatus::NotLoggedIn),
            };
            let asked = preparation.source_numbers(None, PEOPLE).await.unwrap();
            preparation.record_logins(&asked.into_iter().map(status).collect::<Vec<_>>()).await.unwrap();
            self.leave_out_the_logged_in(run, true);
        }
        preparation.fix_target().await.unwrap();
    }

    /// Only part of a run at a time, so that orders come in the middle of it.
    async fn send(&mut self, id: RunId) {
        let Some(mut run) = self.fixture.claim(id).await else { return };
        let origin = origin_of(&self.fixture.db, id).await;
        let gateway = GatewayInUse { connection: self.fixture.gateway().await, receipts_name_our_id: true };
        for _ in 0..2 {
            let messages = match run.next_messages(Some(gateway), 3).await.unwrap() {
                Next::Send(messages) => messages,
                Next::Completed(completed) => return runs::follow_up(*completed).await.unwrap(),
                Next::Released => return,
                Next::NoRoom | Next::OnlyForOthers => break,
            };
            let mut answers = Vec::new();
            for message in messages {
                self.check_no_earlier_step_waits(&origin, &message).await;
                let submission = match self.random.random_range(0..8) {
                    0 => Submission::NumberRefused,
                    1 => Submission::Retryable,
                    _ => Submission::Accepted,
                };
                self.model.check(id, &origin, &message, submission == Submission::Accepted);
                self.seen.insert(origin.day.to_string());
                answers.push(answer(message, submission));
            }
            run.record(gateway.connection, &answers).await.unwrap();
        }
        run.end_turn().await.unwrap();
    }

    async fn check_no_earlier_step_waits(&self, origin: &runs::Origin, message: &Outgoing) {
        let waiting = format!(
            "cohort_id = '{}' AND day < '{}' AND (snapshot_id IS NULL OR EXISTS (
                 SELECT FROM deliveries WHERE run_id = campaign_runs.id AND isdn = '{}' AND state = 'queued'
             ))",
            origin.cohort,
            origin.day,
            message.isdn.digits()
        );
        assert_eq!(self.runs(&waiting).await, [], "a step overtakes the one before");
    }
}

#[tokio::test]
async fn nobody_gets_an_unapproved_text_a_step_out_of_order_or_anything_after_a_stop() {
    let walk = async |seed: u64| {
        let mut walk = Walk::start(seed).await;
        for step in 0..ORDERS {
            walk.order(step).await;
        }
        let miscounted = "snapshot_id IS NOT NULL AND status IN ('COMPLETED', 'CANCELLED')
                          AND target_count <> sent + failed + unknown + skipped";
        assert_eq!(walk.runs(miscounted).await, [], "seed {seed}");
        walk.seen
    };
    let seen: BTreeSet<String> =
        futures::future::join_all((0..SEEDS).map(walk)).await.into_iter().flatten().collect();
    let all = "D0 D3 D5 approve cancel drop edit pause release replace resume retry stop upload";
    assert_eq!(seen, all.split(' ').map(str::to_owned).collect(), "the walks saw too little");
}

async fn origin_of(db: &crate::Db, run: domain::ids::RunId) -> runs::Origin {
    let runs::Source::Cohort(origin) = runs::source(db, run).await.unwrap() else {
        panic!("it is a journey's run")
    };
    *origin
}
