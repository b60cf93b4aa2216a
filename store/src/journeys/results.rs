//! What a journey has done and caused. It reads only figures, so it is as quick after many runs as after few.

use domain::{
    business::Costs,
    fault::Fault,
    ids::CampaignId,
    journeys::{Group, HOLDOUT, Lift, Verdict},
    time::Timestamp,
};
use rust_decimal::Decimal;

use crate::{Actor, Db, Result, figures::Figures};

pub struct Results {
    pub total: Figures,
    pub steps: Vec<StepResults>,
    /// One for a journey without variants.
    pub variants: Vec<VariantResults>,
    pub treated: Group,
    pub holdout: Group,
    pub lift: Lift,
    /// The last who entered can reach the goal until then.
    pub measured_until: Option<Timestamp>,
    /// Why it has paused itself.
    pub pause_fault: Option<Fault>,
    /// Why its messages wait, or its goal cannot be looked up.
    pub faults: Vec<Fault>,
    /// Messages that are in runs, and not yet with the gateway.
    pub queued: i64,
}

pub struct StepResults {
    pub key: String,
    pub figures: Figures,
}

pub struct VariantResults {
    pub figures: Figures,
    /// Against A, which has none.
    pub lift: Option<Lift>,
}

impl Results {
    /// How many conversions the journey added, or took away, with the ends of the interval.
    pub fn extra_conversions(&self) -> [i64; 3] {
        [self.lift.estimate, self.lift.low, self.lift.high]
            .map(|lift| (lift * self.treated.size as f64).round() as i64)
    }

    /// `None` until the journey is known to add any. Only the messages of people's first entries count, as only their conversions do.
    pub fn cost_of_extra_conversion(&self) -> Option<Costs> {
        let [extra, ..] = self.extra_conversions();
        let treated_entries: i64 = self.variants.iter().map(|variant| variant.figures.entered).sum();
        let share = Decimal::from(self.treated.size).checked_div(treated_entries.into())?;
        let each =
            |amount: &Decimal| (amount * share / Decimal::from(extra.max(1))).round_sf(3).unwrap_or_default();
        let costs = Costs(
            self.total.costs.0.iter().map(|(currency, amount)| (currency.clone(), each(amount))).collect(),
        );
        (self.lift.verdict() == Verdict::Better && !costs.0.is_empty()).then_some(costs)
    }
}

pub async fn results(db: &Db, actor: &Actor, id: CampaignId) -> Result<Results> {
    let (_, journey) = super::get(db, actor, id).await?;
    let sums = sqlx::query!(
        r#"SELECT step AS "step!", variant AS "variant!", figure AS "figure!", sum(amount)::text AS "amount!"
           FROM total_figures WHERE campaign_id = $1 GROUP BY 1, 2, 3"#,
        id.0
    );
    let mut total = Figures::default();
    let mut steps: Vec<StepResults> = journey
        .steps
        .iter()
        .map(|step| StepResults { key: step.key.clone(), figures: Figures::default() })
        .collect();
    let mut variants = vec![Figures::default(); journey.variant_count()];
    let mut holdout = Figures::default();
    for sum in sums.fetch_all(&db.pool).await? {
        let step =
            usize::try_from(sum.step).ok().and_then(|step| steps.get_mut(step)).map(|step| &mut step.figures);
        let group =
            if sum.variant == HOLDOUT { Some(&mut holdout) } else { variants.get_mut(sum.variant as usize) };
        for figures in [Some(&mut total), step, group].into_iter().flatten() {
            figures.add(&sum.figure, &sum.amount)?;
        }
    }
    let state = sqlx::query!(
        r#"SELECT nullif(measured_until, '-infinity') AS measured_until, pause_fault, goal_fault, open.fault, open.queued AS "queued!"
           FROM journeys, LATERAL (
               SELECT (array_agg(fault) FILTER (WHERE fault IS NOT NULL AND status NOT IN ('HELD', 'EXPIRED')))[1] AS fault,
                   coalesce(sum(target_count - sent - failed - unknown - skipped), 0)::bigint AS queued
               FROM campaign_runs WHERE campaign_id = $1 AND status NOT IN ('COMPLETED', 'CANCELLED')
           ) open
           WHERE campaign_id = $1"#,
        id.0
    );
    let state = state.fetch_optional(&db.pool).await?;
    let faults = state
        .iter()
        .flat_map(|state| state.fault.iter().chain(&state.goal_fault))
        .cloned()
        .map(serde_json::from_value);
    let treated: Group = variants.iter().map(|variant| variant.measured).sum();
    let lift_of = |index: usize| {
        (index > 0).then(|| Lift::between(variants[index].measured, variants[0].measured, variants.len() - 1))
    };
    Ok(Results {
        total,
        steps,
        variants: variants
            .iter()
            .enumerate()
            .map(|(index, figures)| VariantResults { figures: figures.clone(), lift: lift_of(index) })
            .collect(),
        treated,
        holdout: holdout.measured,
        lift: Lift::between(treated, holdout.measured, 1),
        faults: faults.collect::<serde_json::Result<_>>()?,
        measured_until: state.as_ref().and_then(|state| state.measured_until),
        queued: state.as_ref().map_or(0, |state| state.queued),
        pause_fault: state.and_then(|state| state.pause_fault).map(serde_json::from_value).transpose()?,
    })
}
