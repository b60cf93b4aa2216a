//! The signals that a client's own activity raises.

use std::collections::{BTreeMap, BTreeSet};

use chrono::TimeDelta;
use uuid::Uuid;

use super::{Signal, SignalCode, SignalDetail};
use crate::time::Timestamp;

/// An event that is older when it arrives, as in a replay, raises nothing.
const FRESH: TimeDelta = TimeDelta::days(1);
/// Of one kind at one time. More would only bury the others.
const MOST_LISTINGS: usize = 3;

/// Each pair is a count, and the time within which it must be reached.
pub struct SignalRules {
    pub quiet: TimeDelta,
    pub repeat_views: (i64, TimeDelta),
    pub many_views: [(i64, TimeDelta); 2],
    pub many_visits: (i64, TimeDelta),
}

#[derive(Debug, Clone, Copy)]
pub struct SeenEvent {
    pub seq: i64,
    pub at: Timestamp,
    pub what: Seen,
}

#[derive(Debug, Clone, Copy)]
pub enum Seen {
    View { object: Uuid, session: Uuid },
    Favourite(Uuid),
    Search,
}

/// For a signal and its subject, the last event that was known when an agent cleared it.
pub type Cleared = BTreeMap<(SignalCode, Uuid), i64>;

struct View {
    at: Timestamp,
    object: Uuid,
    session: Uuid,
}

/// `events` come newest first. Those after `examined_seq` are new.
pub fn raised_by(
    rules: &SignalRules,
    events: &[SeenEvent],
    examined_seq: i64,
    cleared: &Cleared,
    now: Timestamp,
) -> Vec<Signal> {
    let is_fresh = |event: &SeenEvent| event.seq > examined_seq && event.at > now - FRESH;
    let views = |code: SignalCode, subject: Uuid, within: TimeDelta| -> Vec<View> {
        let known = cleared.get(&(code, subject)).copied().unwrap_or(0);
        let counting = events.iter().filter(|event| event.seq > known && event.at > now - within);
        counting
            .filter_map(|event| match event.what {
                Seen::View { object, session } if subject.is_nil() || object == subject => {
                    Some(View { at: event.at, object, session })
                }
                _ => None,
            })
            .collect()
    };
    let count_up =
        |code: SignalCode, subject: Uuid, (least, within): (i64, TimeDelta), count: fn(&[View]) -> usize| {
            let views = views(code, subject, within);
            let count = count(&views) as i64;
            let detail = SignalDetail {
                listing: Some(subject).filter(|subject| !subject.is_nil()),
                count: Some(count),
                since: views.last().map(|view| view.at.min(now)),
                old_price: None,
            };
            (count >= least).then_some(Signal { code, subject_id: subject, detail })
        };

    let mut viewed = Vec::new();
    let mut favoured = Vec::new();
    for event in events.iter().filter(|event| is_fresh(event)) {
        match event.what {
            Seen::View { object, .. } if !viewed.contains(&object) => viewed.push(object),
            Seen::Favourite(object) if !favoured.contains(&object) => favoured.push(object),
            _ => {}
        }
    }

    let mut raised: Vec<Signal> = favoured.into_iter().take(MOST_LISTINGS).map(favourite).collect();
    let repeats = viewed
        .iter()
        .filter_map(|&object| count_up(SignalCode::RepeatView, object, rules.repeat_views, <[View]>::len));
    raised.extend(repeats.take(MOST_LISTINGS));
    if !viewed.is_empty() {
        let objects = |views: &[View]| views.iter().map(|view| view.object).collect::<BTreeSet<_>>().len();
        let visits = |views: &[View]| views.iter().map(|view| view.session).collect::<BTreeSet<_>>().len();
        raised.extend(
            rules
                .many_views
                .iter()
                .find_map(|&rule| count_up(SignalCode::ManyViews, Uuid::nil(), rule, objects)),
        );
        raised.extend(count_up(SignalCode::ManyVisits, Uuid::nil(), rules.many_visits, visits));
    }
    let gaps =
        events.windows(2).filter(|pair| is_fresh(&pair[0])).map(|pair| pair[0].at.min(now) - pair[1].at);
    raised.extend(gaps.max().filter(|&gap| gap >= rules.quiet).map(returned));
    raised
}

fn favourite(object: Uuid) -> Signal {
    let detail = SignalDetail { listing: Some(object), ..SignalDetail::default() };
    Signal { code: SignalCode::Favorite, subject_id: object, detail }
}

fn returned(after: TimeDelta) -> Signal {
    let detail = SignalDetail { count: Some(after.num_days()), ..SignalDetail::default() };
    Signal { code: SignalCode::Returned, subject_id: Uuid::nil(), detail }
}

#[cfg(test)]
mod tests {
    use super::{SignalCode::*, *};
    use crate::lead_settings::LeadSettings;

    /// Each view is its age in hours, its object and its visit, oldest first.
    fn raised(views: &[(i64, u128, u128)], examined_seq: i64, cleared: &Cleared) -> Vec<(SignalCode, i64)> {
        let now: Timestamp = "2026-08-20T12:00:00Z".parse().unwrap();
        let event = |(index, &(hours, object, session)): (usize, &(i64, u128, u128))| SeenEvent {
            seq: index as i64 + 1,
            at: now - TimeDelta::hours(hours),
            what: Seen::View { object: Uuid::from_u128(object), session: Uuid::from_u128(session) },
        };
        let events: Vec<SeenEvent> = views.iter().enumerate().rev().map(event).collect();
        let signals = raised_by(&LeadSettings::default().signal_rules(), &events, examined_seq, cleared, now);
        signals.into_iter().map(|signal| (signal.code, signal.detail.count.unwrap())).collect()
    }

    #[test]
    fn each_rule_starts_at_its_threshold_and_within_its_time() {
        let new = |views: &[(i64, u128, u128)]| raised(views, 0, &Cleared::new());
        assert_eq!(new(&[(167, 1, 1), (50, 1, 1), (1, 1, 1)]), [(RepeatView, 3)]);
        assert_eq!(new(&[(169, 1, 1), (50, 1, 1), (1, 1, 1)]), []);
        assert_eq!(new(&[1, 2, 3, 4, 5].map(|object| (23, object, 1))), [(ManyViews, 5)]);
        assert_eq!(new(&[(25, 1, 1), (1, 2, 1), (1, 3, 1), (1, 4, 1), (1, 5, 1)]), []);
        assert_eq!(
            new(&(1..=10).map(|n| (160 - 15 * n as i64, n, 1)).collect::<Vec<_>>()),
            [(ManyViews, 10)]
        );
        assert_eq!(new(&[(99, 1, 1), (80, 2, 2), (60, 3, 3), (40, 4, 4), (1, 5, 5)]), [(ManyVisits, 5)]);
        assert_eq!(new(&[(14 * 24 + 1, 1, 1), (1, 2, 2)]), [(Returned, 14)]);
        assert_eq!(new(&[(14 * 24, 1, 1), (1, 2, 2)]), []);
    }

    #[test]
    fn old_and_examined_events_raise_nothing() {
        assert_eq!(raised(&[(27, 1, 1), (26, 1, 1), (25, 1, 1)], 0, &Cleared::new()), []);
        assert_eq!(raised(&[(3, 1, 1), (2, 1, 1), (1, 1, 1)], 3, &Cleared::new()), []);
    }

    #[test]
    fn views_that_were_known_at_a_clearing_do_not_count_again() {
        let cleared = Cleared::from([((RepeatView, Uuid::from_u128(1)), 3)]);
        assert_eq!(raised(&[(1, 1, 1); 5], 3, &cleared), []);
        assert_eq!(raised(&[(1, 1, 1); 6], 3, &cleared), [(RepeatView, 3)]);
    }
}
