//! Fills a new demo by living through its last two weeks, while the workers run.

use std::time::Duration;

use anyhow::{Result, bail};
use domain::{ids::LeadId, input::Checked};
use rand::{SeedableRng, rngs::StdRng};
use store::{
    Db, Error, Keyring, Paging,
    access::{self, NewUser},
    activity,
    clock::{self, Advance},
    intake::Intake,
    leads::{self, LeadFilter},
    notifications, own_fields,
};

use super::{
    ACCOUNTS, ADMIN, OPERATOR, campaigns, clients, conversations, journeys, listings, requests, storefront,
    team, tenant_id,
};

const DAY_SECONDS: i64 = 86_400;
const HISTORY_DAYS: i64 = 13;
/// Long enough for the first cohorts to have had all three messages.
const CAMPAIGN_DAYS: i64 = 7;
/// The clock waits for the workers, so letting it pass leaves the last day's work done.
const LAST_SECOND: i64 = 1;
const POLL: Duration = Duration::from_millis(100);
const POLLS: u32 = 1200;

pub async fn seed(db: &Db, keys: Keyring, password: &str) -> Result<()> {
    for account in ACCOUNTS {
        if let Err(Error::Invalid(_)) = access::act_as_sandbox_user(db, account.email).await {
            let user = NewUser {
                tenant: &tenant_id(),
                email: account.email,
                name: Some(account.name),
                role: account.role,
                password,
            };
            access::add_user(db, user).await?;
        } else {
            access::passwords::set_in_sandbox(db, account.email, password).await?;
        }
    }
    let admin = access::act_as_sandbox_user(db, ADMIN).await?;
    if leads::list(db, &admin, &LeadFilter::default(), &Paging::first(1)).await?.items.is_empty() {
        println!("Filling the demo with two weeks of activity…");
        let talking: i64 = conversations::LINES.iter().map(|(seconds, _)| seconds).sum();
        clock::start_in_the_past(db, HISTORY_DAYS * DAY_SECONDS + talking + LAST_SECOND).await?;
        live_through_history(db, &Intake::open(db, keys, i32::MAX).await?).await?;
    }
    Ok(clock::leave_the_past(db).await?)
}

async fn live_through_history(db: &Db, intake: &Intake) -> Result<()> {
    let admin = access::act_as_sandbox_user(db, ADMIN).await?;
    own_fields::add(db, &admin, &Checked::new(clients::financing_field())).await?;
    team::set_up(db, &admin).await?;
    listings::load(db, &admin).await?;
    let admin = access::act_as_sandbox_user(db, ADMIN).await?;
    let mut leads: Vec<LeadId> = Vec::new();
    for client in 0..clients::FROM_THE_START {
        leads.push(leads::create(db, &admin, &Checked::new(clients::lead(client))).await?);
    }
    leads::create(db, &admin, &Checked::new(clients::duplicate())).await?;
    // The agents have known of these leads for long.
    for account in ACCOUNTS {
        let person = access::act_as_sandbox_user(db, account.email).await?;
        notifications::read(db, &person, &Paging::default()).await?;
    }
    campaigns::set_business(db, &admin).await?;
    let mut campaign = None;
    let opportunities = requests::open(db, &admin).await?;
    let mut random = StdRng::seed_from_u64(5);
    let mut shoppers = StdRng::seed_from_u64(6);

    for days_ago in (0..HISTORY_DAYS).rev() {
        let_pass(db, DAY_SECONDS).await?;
        let operator = access::act_as_sandbox_user(db, OPERATOR).await?;
        if leads.len() < clients::COUNT && days_ago % 4 != 1 {
            leads.push(leads::create(db, &admin, &Checked::new(clients::lead(leads.len()))).await?);
        }
        activity::receive(db, &operator, &storefront::day(operator.now, &mut random)).await?;
        requests::submit(intake, &opportunities, days_ago).await?;
        team::work(db, &leads, days_ago).await?;
        if days_ago == journeys::DAYS {
            journeys::start(db).await?;
        }
        if days_ago <= journeys::DAYS {
            journeys::day(db, days_ago, &mut shoppers).await?;
        }
        match (days_ago, campaign) {
            (CAMPAIGN_DAYS, _) => campaign = Some(campaigns::start_running(db).await?),
            (1, Some(campaign)) => campaigns::upload_sales(db, campaign).await?,
            _ => {}
        }
        match days_ago {
            2 => leads::expire(db, &admin, leads[19]).await?,
            4 => leads::set_do_not_contact(db, &admin, leads[15], true).await?,
            0 => {
                activity::receive(db, &operator, &storefront::broken(operator.now)).await?;
                listings::change(db, &admin).await?;
            }
            _ => {}
        }
    }
    conversations::save_replies(db).await?;
    for (seconds, line) in &conversations::LINES {
        let_pass(db, *seconds).await?;
        conversations::say(db, &leads, line).await?;
    }
    campaigns::leave_for_approval(db).await?;
    let_pass(db, LAST_SECOND).await
}

async fn let_pass(db: &Db, seconds: i64) -> Result<()> {
    let mut time =
        clock::advance(db, &access::act_as_sandbox_user(db, OPERATOR).await?, &Advance::by(seconds)).await?;
    for _ in 0..POLLS {
        if time.now >= time.target {
            return Ok(());
        }
        // The workers' own sweep may be up to a second away.
        store::sweep::sweep(db).await?;
        tokio::time::sleep(POLL).await;
        time = clock::read(db).await?;
    }
    bail!("the demo's workers did not keep up with its clock")
}
