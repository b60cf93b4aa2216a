//! Why to call a client, and why a listing suits them, as sentences. Pages, the API and the digest share them.

use chrono::Datelike;
use domain::{
    listings::{Fit, FitCode, Property},
    named::Named,
    signals::{Reason, SignalCode},
    time::{Timestamp, date_in},
};
use store::notifications::Digest;

use super::{Language, Reader};

/// The lead's page has the whole message.
const QUOTED_CHARS: usize = 140;

impl Reader {
    pub fn reason(self, reason: &Reason) -> String {
        let detail = &reason.signal.detail;
        let title = match (reason.signal.code, &reason.title) {
            (_, Some(title)) => title.clone(),
            (SignalCode::TaskDue, None) => self.language.text("task-follow-up", &[]),
            (_, None) => self.language.text("reason-unknown-listing", &[]),
        };
        let money = |amount: Option<_>| {
            amount.map(|amount| self.money(amount, reason.currency.as_deref())).unwrap_or_default()
        };
        let when = match reason.signal.code {
            SignalCode::TaskDue => self.moment(reason.raised_at),
            _ => self.ago(reason.raised_at),
        };
        let args = [
            ("title", title.into()),
            ("count", detail.count.unwrap_or_default().into()),
            ("since", self.since(detail.since.unwrap_or(self.now)).into()),
            ("when", when.into()),
            ("before", money(detail.old_price).into()),
            ("price", money(reason.price).into()),
        ];
        let sentence = self.language.text(&format!("reason-{}", reason.signal.code), &args);
        match reason.message.as_deref().map(domain::text::one_line) {
            Some(message) => {
                let cut = if message.chars().count() > QUOTED_CHARS { "…" } else { "" };
                let message = message.chars().take(QUOTED_CHARS).collect::<String>() + cut;
                self.language
                    .text("reason-with-message", &[("reason", sentence.into()), ("message", message.into())])
            }
            None => sentence,
        }
    }

    fn since(self, at: Timestamp) -> String {
        let date = date_in(at, self.zone);
        match (self.today() - date).num_days() {
            ..=0 => self.language.text("since-today", &[]),
            1 => self.language.text("since-yesterday", &[]),
            2..7 => {
                self.language.text(&format!("since-weekday-{}", date.weekday().number_from_monday()), &[])
            }
            _ => self.language.text("since-date", &[("date", self.date(date).into())]),
        }
    }

    pub fn fit(self, code: FitCode, fit: &Fit, listing: &Property) -> String {
        let city = listing.city.as_ref().or(fit.wants.city.as_ref());
        if code == FitCode::City && city.is_none() {
            return self.language.text("fit-CITY-unnamed", &[]);
        }
        let args = [
            ("city", city.cloned().unwrap_or_default().into()),
            (
                "rooms",
                self.language
                    .text("term-rooms", &[("count", listing.rooms.unwrap_or_default().into())])
                    .into(),
            ),
            (
                "range",
                fit.wants
                    .price
                    .and_then(|range| self.price_range(range, listing.currency.as_deref()))
                    .unwrap_or_default()
                    .into(),
            ),
        ];
        self.language.text(&code.label_id(), &args)
    }
}

impl Language {
    /// The e-mail's subject and text. It names no client, and quotes nothing that a person wrote about one.
    pub fn digest_mail(self, digest: &Digest, site: &str) -> (String, String) {
        let reader = Reader { language: self, zone: digest.zone, now: digest.now };
        let title = self.text("digest-title", &[("count", digest.total.into())]);
        let sentence = |reason: &Reason| match reason.signal.code {
            SignalCode::TaskDue => {
                reader.reason(&Reason { title: Some(self.text("task-next-step", &[])), ..reason.clone() })
            }
            _ => reader.reason(&Reason { message: None, ..reason.clone() }),
        };
        let leads = digest.leads.iter().map(|(lead, reasons)| {
            let sentences: String = reasons.iter().take(3).map(|reason| sentence(reason) + "\n").collect();
            format!("{sentences}{site}/leads/{lead}\n\n")
        });
        let end = self.text("digest-end", &[("link", format!("{site}/today").into())]);
        (title.clone(), format!("{title}\n\n{}{end}", leads.collect::<String>()))
    }
}
