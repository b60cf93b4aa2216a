//! What a journey caused: the difference between two groups' rates, with an interval that may be looked at every day.
//!
//! An ordinary 95% interval is right for one look. This one is a confidence sequence, the normal mixture of Robbins
//! in the asymptotic form of Waudby-Smith and others (2024), which holds for all looks together.

use serde::Serialize;
use utoipa::ToSchema;

/// The share of journeys without any effect that may ever get a verdict.
const ERROR_RATE: f64 = 0.05;
/// The number of people at which the interval is narrowest against an ordinary one.
const TUNED_FOR: f64 = 2000.0;

crate::named_enum! {
    pub enum Verdict as "verdict" {
        TooEarly = "too_early",
        Better = "better",
        Worse = "worse",
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, ToSchema)]
pub struct Group {
    pub size: i64,
    pub converted: i64,
}

/// The difference of two rates, from -1 to 1.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, ToSchema)]
pub struct Lift {
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
}

impl Group {
    pub fn rate(self) -> Option<f64> {
        (self.size > 0).then(|| self.converted as f64 / self.size as f64)
    }

    /// Of one person's outcome. One more of each outcome keeps it from being 0 in a small group.
    fn variance(self) -> f64 {
        let rate = (self.converted as f64 + 1.0) / (self.size as f64 + 2.0);
        rate * (1.0 - rate)
    }
}

impl std::iter::Sum for Group {
    fn sum<I: Iterator<Item = Self>>(groups: I) -> Self {
        groups.fold(Self::default(), |all, group| Self {
            size: all.size + group.size,
            converted: all.converted + group.converted,
        })
    }
}

impl Lift {
    /// `comparisons` is how many are made side by side, as when several variants are each held against A.
    pub fn between(treated: Group, control: Group, comparisons: usize) -> Self {
        let Some((treated_rate, control_rate)) = treated.rate().zip(control.rate()) else {
            return Self { estimate: 0.0, low: -1.0, high: 1.0 };
        };
        let both: Group = [treated, control].into_iter().sum();
        // A small holdout that happens to have no conversion must not look certain.
        let variance: f64 = [treated, control]
            .map(|group| group.variance().max(both.variance()) / group.size as f64)
            .iter()
            .sum();
        let error_rate = ERROR_RATE / comparisons.max(1) as f64;
        let tuning = -2.0 * error_rate.ln();
        let weight = both.size as f64 * (tuning + (tuning + 1.0).ln()) / TUNED_FOR;
        let radius = (variance * (weight + 1.0) / weight * ((weight + 1.0) / error_rate.powi(2)).ln()).sqrt();
        let estimate = treated_rate - control_rate;
        Self { estimate, low: (estimate - radius).max(-1.0), high: (estimate + radius).min(1.0) }
    }

    pub fn verdict(self) -> Verdict {
        match (self.low > 0.0, self.high < 0.0) {
            (true, _) => Verdict::Better,
            (_, true) => Verdict::Worse,
            _ => Verdict::TooEarly,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::test_runner::{RngAlgorithm, TestRng};

    use super::*;

    const JOURNEYS: usize = 400;
    const DAYS: usize = 90;

    struct World {
        /// How many enter on each of the first days.
        entering: (usize, usize),
        holdout: f64,
        /// In the holdout, and among the treated.
        rates: (f64, f64),
        goal_days: usize,
    }

    /// The lift as it is shown on each day, for each journey. People convert on any day of their time.
    fn simulate(world: &World) -> Vec<Vec<Lift>> {
        use proptest::prelude::Rng;
        let mut random = TestRng::deterministic_rng(RngAlgorithm::XorShift);
        let mut draw = move || f64::from(random.next_u32()) / 2_f64.powi(32);
        let journey = |_| {
            let mut groups = [Group::default(); 2];
            let mut converting = vec![[0; 2]; DAYS + world.goal_days];
            let look = |day: usize| {
                for _ in 0..if day < world.entering.1 { world.entering.0 } else { 0 } {
                    let (group, rate) =
                        if draw() < world.holdout { (0, world.rates.0) } else { (1, world.rates.1) };
                    groups[group].size += 1;
                    if draw() < rate {
                        converting[day + (draw() * world.goal_days as f64) as usize][group] += 1;
                    }
                }
                (0..2).for_each(|group| groups[group].converted += converting[day][group]);
                Lift::between(groups[1], groups[0], 1)
            };
            (0..DAYS).map(look).collect()
        };
        (0..JOURNEYS).map(journey).collect()
    }

    fn share(journeys: &[Vec<Lift>], holds: impl Fn(&[Lift]) -> bool) -> f64 {
        journeys.iter().filter(|looks| holds(looks)).count() as f64 / journeys.len() as f64
    }

    #[test]
    fn with_no_effect_and_a_look_every_day_at_most_one_journey_in_twenty_ever_gets_a_verdict() {
        let worlds = [
            ((5, DAYS), 0.1, 0.02, 7),
            ((60, DAYS), 0.1, 0.05, 7),
            ((60, DAYS), 0.5, 0.4, 1),
            ((3000, 1), 0.2, 0.3, DAYS),
        ];
        for (entering, holdout, rate, goal_days) in worlds {
            let journeys = simulate(&World { entering, holdout, rates: (rate, rate), goal_days });
            let wrong =
                share(&journeys, |looks| looks.iter().any(|lift| lift.verdict() != Verdict::TooEarly));
            println!("{entering:?} people, {holdout} held out, rate {rate}: {wrong} got a verdict");
            assert!(wrong <= ERROR_RATE);
        }
    }

    #[test]
    fn a_true_effect_is_found_and_stays_within_its_interval() {
        let journeys =
            simulate(&World { entering: (60, DAYS), holdout: 0.2, rates: (0.1, 0.16), goal_days: 1 });
        assert!(share(&journeys, |looks| looks[DAYS - 1].verdict() == Verdict::Better) > 0.9);
        assert!(
            share(&journeys, |looks| looks.iter().any(|lift| !(lift.low..lift.high).contains(&0.06)))
                <= ERROR_RATE
        );
    }

    #[test]
    fn without_a_holdout_nothing_is_known() {
        let lift = Lift::between(Group { size: 900, converted: 500 }, Group::default(), 1);
        assert_eq!((lift.low, lift.high, lift.verdict()), (-1.0, 1.0, Verdict::TooEarly));
    }
}
