//! When failed messages mean that the gateway is at fault, and not their recipients.

use std::time::Duration;

use super::{Outgoing, Submission, Submitted};
use crate::fault::{Code, Fault};

/// So many failures in a row rest the gateway.
pub const FAILING_FROM: i32 = 10;
/// No outage leaves more messages `unknown` than this.
pub const MAX_UNCLEAR: i32 = 100;
/// For one gateway, across all runs and nodes. The rest of [`MAX_UNCLEAR`] is left for probes.
pub const MAX_IN_FLIGHT: i64 = 64;

const FIRST_REST_SECONDS: f64 = 2.0;
/// A rest lasts about a quarter as long as the outage has.
const REST_GROWTH: f64 = 1.25;
const LONGEST_REST_SECONDS: f64 = 60.0;
/// Each unclear probe costs a recipient, so they become rare.
const LONGEST_REST_WHILE_UNCLEAR_SECONDS: f64 = 1800.0;

/// What a gateway has answered since it last accepted a message.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Streak {
    pub failures: i32,
    pub unclear: i32,
    /// What the last failure says of the gateway.
    pub cause: Option<Fault>,
}

impl Streak {
    /// A failing gateway rests, and is then given one message at a time.
    pub fn is_failing(&self) -> bool {
        self.failures >= FAILING_FROM
    }

    /// It is given no message until a person asks for another try.
    pub fn is_halted(&self) -> bool {
        self.unclear >= MAX_UNCLEAR
    }

    /// `answers` are those of one window, in the order of sending.
    pub fn after(mut self, answers: &[(Outgoing, Submitted)]) -> Self {
        // A window counts as one step, so that its size does not lengthen the rest.
        let mut most_failures = (self.failures + 1).max(FAILING_FROM);
        for (message, submitted) in answers {
            let code = match submitted.submission {
                Submission::Accepted => {
                    self = Self::default();
                    most_failures = FAILING_FROM;
                    continue;
                }
                Submission::AccountRefused => {
                    self.failures = most_failures;
                    Code::SmsGatewayRefusing
                }
                // The gateway has been well since it first refused this number, so it is the number's fault.
                Submission::Refused if message.was_refused && !self.is_failing() => continue,
                Submission::Refused => Code::SmsGatewayRefusing,
                Submission::Unclear => {
                    self.unclear += 1;
                    if self.is_halted() { Code::SmsGatewayHalted } else { Code::SmsGatewayUnclear }
                }
                Submission::NumberRefused
                | Submission::OptedOut
                | Submission::Retryable
                | Submission::Repeatable => continue,
            };
            self.failures = (self.failures + 1).min(most_failures);
            self.cause = Some(code.fault().text("status", submitted.status.as_deref().unwrap_or("none")));
        }
        self
    }

    /// How long a failing gateway is left alone.
    pub fn rest(&self) -> Duration {
        let is_unclear = self.cause.as_ref().is_some_and(|cause| cause.code == Code::SmsGatewayUnclear);
        let longest = if is_unclear { LONGEST_REST_WHILE_UNCLEAR_SECONDS } else { LONGEST_REST_SECONDS };
        let seconds = FIRST_REST_SECONDS * REST_GROWTH.powi(self.failures - FAILING_FROM);
        Duration::from_secs_f64(seconds.min(longest))
    }
}

#[cfg(test)]
mod tests {
    use uuid::Uuid;

    use super::*;
    use crate::phone::Isdn;

    fn window(submission: Submission, count: usize) -> Vec<(Outgoing, Submitted)> {
        let message = Outgoing::new(Uuid::nil().into(), Isdn::stored("1".into()), "text".into());
        vec![(message.clone(), Submitted::nothing_more(&message, submission)); count]
    }

    #[test]
    fn ten_failures_in_a_row_rest_the_gateway_and_one_success_ends_that() {
        let nine = Streak::default().after(&window(Submission::Refused, 9));
        assert!(!nine.is_failing());
        let failing = nine.after(&window(Submission::Unclear, 30));
        assert_eq!((failing.is_failing(), failing.rest().as_secs()), (true, 2));
        assert_eq!(failing.after(&window(Submission::Accepted, 1)), Streak::default());
    }

    #[test]
    fn a_refused_account_rests_it_at_once_and_bad_numbers_never_do() {
        assert!(Streak::default().after(&window(Submission::AccountRefused, 1)).is_failing());
        assert!(!Streak::default().after(&window(Submission::NumberRefused, 50)).is_failing());
    }

    #[test]
    fn probes_last_for_hours_and_end_at_a_hundred_unclear_messages() {
        let mut streak = Streak::default().after(&window(Submission::Unclear, MAX_IN_FLIGHT as usize));
        let mut waited = Duration::ZERO;
        while !streak.is_halted() {
            waited += streak.rest();
            streak = streak.after(&window(Submission::Unclear, 1));
        }
        assert_eq!((streak.unclear, streak.cause.unwrap().code), (100, Code::SmsGatewayHalted));
        assert!(waited > Duration::from_secs(4 * 3600), "{waited:?}");
    }
}
