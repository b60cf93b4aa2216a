//! The filters on where the work on a lead stands, and on what its client wants.

use chrono::TimeDelta;
use domain::{
    fault::{Fault, Faults},
    listings::MAX_ROOMS,
    signals::SignalCode,
    table, text,
    time::{date_in, end_of_day, start_of_day},
};
use sqlx::{Postgres, QueryBuilder};

use super::LeadFilter;
use crate::Actor;

domain::named_enum! {
    pub enum ContactFilter as "contact-filter" {
        Never = "never",
        Contacted = "contacted",
        NotForAWeek = "not_for_a_week",
        NotForAMonth = "not_for_a_month",
        /// Open, with no next step, and with no contact for the company's number of days.
        Cold = "cold",
    }
}

domain::named_enum! {
    pub enum NextStepFilter as "next-step-filter" {
        Overdue = "overdue",
        /// Or earlier.
        Today = "today",
        Planned = "planned",
        None = "none",
    }
}

type Query = QueryBuilder<Postgres>;

impl LeadFilter {
    pub(super) fn narrow_by_work(&self, query: &mut Query, actor: &Actor, faults: &mut Faults) {
        for narrow in [
            Self::by_stage,
            Self::by_signal,
            Self::by_contact,
            Self::by_next_step,
            Self::by_wants,
            Self::by_origin,
            Self::by_logged_contacts,
        ] {
            faults.check(narrow(self, query, actor));
        }
    }

    fn by_stage(&self, query: &mut Query, actor: &Actor) -> Result<(), Fault> {
        if let Some(key) = text::present(self.stage.as_deref()) {
            query
                .push(" AND stage = ")
                .push_bind(actor.tenant.stages.choose(Some(&key), "/stage")?.key.clone());
        }
        Ok(())
    }

    fn by_signal(&self, query: &mut Query, _: &Actor) -> Result<(), Fault> {
        let Some(wanted) = text::present(self.signal.as_deref()) else { return Ok(()) };
        query.push(" AND today_rank IS NOT NULL");
        if wanted != "any" {
            query.push(" AND EXISTS (SELECT FROM signals WHERE lead_id = lead.id AND is_open AND code = ");
            query.push_bind(text::choice::<SignalCode>(&wanted, "/signal")?.to_string()).push(")");
        }
        Ok(())
    }

    fn by_contact(&self, query: &mut Query, actor: &Actor) -> Result<(), Fault> {
        const NOT_SINCE: &str = " AND coalesce(last_contact_at, '-infinity') < ";
        let cold_days = TimeDelta::days(actor.tenant.lead_settings.cold_after_days.into());
        match text::optional(self.contact.as_deref(), |wanted| text::choice(wanted, "/contact"))? {
            None => query,
            Some(ContactFilter::Never) => query.push(" AND last_contact_at IS NULL"),
            Some(ContactFilter::Contacted) => query.push(" AND last_contact_at IS NOT NULL"),
            Some(ContactFilter::NotForAWeek) => query.push(NOT_SINCE).push_bind(actor.now - TimeDelta::days(7)),
            Some(ContactFilter::NotForAMonth) => query.push(NOT_SINCE).push_bind(actor.now - TimeDelta::days(30)),
            // As the figure `without_next_step` of the tallies.
            Some(ContactFilter::Cold) => query
                .push(" AND is_active AND may_be_contacted AND stage NOT IN ('won', 'lost') AND next_task_at IS NULL AND attended_on <= ")
                .push_bind(date_in(actor.now, actor.tenant.zone) - cold_days),
        };
        Ok(())
    }

    fn by_next_step(&self, query: &mut Query, actor: &Actor) -> Result<(), Fault> {
        let tonight = end_of_day(date_in(actor.now, actor.zone()), actor.zone());
        match text::optional(self.next_step.as_deref(), |wanted| text::choice(wanted, "/nextStep"))? {
            None => query,
            Some(NextStepFilter::Overdue) => query.push(" AND due_tasks > 0 AND may_be_contacted"),
            Some(NextStepFilter::Today) => query.push(" AND next_task_at <= ").push_bind(tonight),
            Some(NextStepFilter::Planned) => query.push(" AND next_task_at IS NOT NULL"),
            Some(NextStepFilter::None) => query.push(" AND next_task_at IS NULL"),
        };
        Ok(())
    }

    fn by_wants(&self, query: &mut Query, _: &Actor) -> Result<(), Fault> {
        if let Some(city) = text::present(self.city.as_deref()) {
            query.push(" AND (starts_with(wanted_city_key, ").push_bind(table::key(&city));
            query.push(") OR wanted_city_id::text = ").push_bind(city).push(")");
        }
        if let Some(rooms) =
            text::optional(self.rooms.as_deref(), |rooms| text::number(rooms, "/rooms", 0..=MAX_ROOMS))?
        {
            query.push(" AND ").push_bind(rooms).push(" = ANY(wanted_rooms)");
        }
        if let Some(price) = text::optional(self.price.as_deref(), |price| text::amount(price, "/price"))? {
            query.push(" AND coalesce(wanted_min, wanted_max) IS NOT NULL AND ").push_bind(price.to_string());
            query.push("::numeric BETWEEN coalesce(wanted_min, 0) AND coalesce(wanted_max, 'infinity')");
        }
        Ok(())
    }

    fn by_origin(&self, query: &mut Query, _: &Actor) -> Result<(), Fault> {
        if let Some(source) = text::present(self.source.as_deref()) {
            query.push(" AND coalesce(lead.source, 'none') = ").push_bind(source);
        }
        for (typed, pointer, operator) in
            [(&self.created_from, "/createdFrom", ">="), (&self.created_to, "/createdTo", "<=")]
        {
            if let Some(day) = text::optional(typed.as_deref(), |day| text::date(day, pointer))? {
                query.push(format_args!(" AND lead.created_on {operator} ")).push_bind(day);
            }
        }
        Ok(())
    }

    fn by_logged_contacts(&self, query: &mut Query, actor: &Actor) -> Result<(), Fault> {
        let by = text::present(self.contacted_by.as_deref());
        let from = text::optional(self.contacted_from.as_deref(), |day| text::date(day, "/contactedFrom"))?;
        let to = text::optional(self.contacted_to.as_deref(), |day| text::date(day, "/contactedTo"))?;
        if by.is_none() && from.is_none() && to.is_none() {
            return Ok(());
        }
        query.push(" AND lead.id IN (SELECT lead_id FROM lead_history JOIN users ON users.id = actor_id WHERE kind = 'contacted'");
        if let Some(email) = by {
            query.push(" AND users.email = ").push_bind(email.to_lowercase());
        }
        if let Some(from) = from {
            query.push(" AND occurred_at >= ").push_bind(start_of_day(from, actor.tenant.zone));
        }
        if let Some(to) = to {
            query.push(" AND occurred_at <= ").push_bind(end_of_day(to, actor.tenant.zone));
        }
        query.push(")");
        Ok(())
    }
}
