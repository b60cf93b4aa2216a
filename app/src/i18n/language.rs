use std::sync::LazyLock;

use domain::{
    fault::{Arg, Fault},
    named::Named,
    notifications::NotificationKind,
    stages::{Stage, StageInput},
};
use fluent::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use store::notifications::Subject;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../locales");

/// One for each folder, English first.
static BUNDLES: LazyLock<Vec<(&str, FluentBundle<FluentResource>)>> = LazyLock::new(|| {
    let mut bundles: Vec<_> =
        FILES.dirs().filter_map(|folder| Some((folder.path().to_str()?, load(folder)?))).collect();
    bundles.sort_by_key(|&(tag, _)| (tag != "en", tag));
    bundles
});

fn load(folder: &Dir<'_>) -> Option<FluentBundle<FluentResource>> {
    let mut bundle = FluentBundle::new_concurrent(vec![folder.path().to_str()?.parse().ok()?]);
    // No language here runs right to left, and the invisible marks would end up in copied text.
    bundle.set_use_isolating(false);
    for source in folder.files().filter_map(|file| file.contents_utf8()) {
        // A test rejects a file with mistakes; here its other messages still serve.
        bundle.add_resource_overriding(
            FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial),
        );
    }
    let separator = bundle.get_message("format-thousands").and_then(|message| message.value());
    let separator =
        separator.map(|pattern| bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned());
    bundle.set_formatter(Some(match separator.as_deref() {
        Some(",") => |value, _| grouped_value(value, ","),
        Some(".") => |value, _| grouped_value(value, "."),
        _ => |value, _| grouped_value(value, "\u{a0}"),
    }));
    Some(bundle)
}

fn grouped_value(value: &FluentValue<'_>, separator: &str) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(grouped(&number.as_string(), separator))
}

pub(super) fn grouped(whole: &str, separator: &str) -> String {
    let mut text = String::new();
    for (at, digit) in whole.char_indices() {
        if (whole.len() - at).is_multiple_of(3) && text.ends_with(|c: char| c.is_ascii_digit()) {
            text.push_str(separator);
        }
        text.push(digit);
    }
    text
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..BUNDLES.len()).map(Self)
    }

    /// `pt-MZ` finds Portuguese.
    pub fn find(tag: &str) -> Option<Self> {
        let primary = tag.trim().split(['-', '_']).next()?;
        Self::all().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    /// The best match for an `Accept-Language` header, else English.
    pub fn negotiate(header: &str) -> Self {
        let offers = header.rsplit(',').filter_map(|offer| {
            let (tag, quality) = offer.split_once(';').unwrap_or((offer, "q=1"));
            Some((
                Self::find(tag)?,
                quality.trim().strip_prefix("q=")?.parse::<f32>().ok().filter(|&quality| quality > 0.0)?,
            ))
        });
        offers.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(language, _)| language).unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        BUNDLES[self.0].0
    }

    /// A message that is missing even in English shows as `⟦id⟧`, which fails the browser tests.
    pub fn text(self, id: &str, args: &[(&str, FluentValue<'_>)]) -> String {
        self.own_text(id, args)
            .or_else(|| Self::default().own_text(id, args))
            .unwrap_or_else(|| format!("⟦{id}⟧"))
    }

    /// Without falling back on English.
    pub fn own_text(self, id: &str, args: &[(&str, FluentValue<'_>)]) -> Option<String> {
        let (_, bundle) = &BUNDLES[self.0];
        let args: FluentArgs<'_> = args.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&args), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    pub fn label(self, value: impl Named) -> String {
        self.text(&value.label_id(), &[])
    }

    pub fn stage(self, stage: &Stage) -> String {
        stage.name.clone().unwrap_or_else(|| self.text(&format!("stage-{}", stage.key), &[]))
    }

    /// A standard stage that is sent back under the name that was read keeps following each reader's language.
    pub fn without_standard_name(self, row: StageInput) -> StageInput {
        let standard = row.key.clone().map(|key| self.stage(&Stage { key, name: None }));
        StageInput { name: row.name.filter(|name| Some(name) != standard.as_ref()), ..row }
    }

    /// What is wrong, and what to do.
    pub fn alert(self, active: &store::alerts::Active) -> (String, String) {
        let id = active.alert.label_id();
        let advice = self.text(&format!("{id}-advice"), &[]);
        let advice =
            active.cause.as_ref().map_or(advice.clone(), |cause| format!("{} {advice}", self.fault(cause)));
        (self.text(&id, &[("count", active.count.into())]), advice)
    }

    pub fn notification(self, subject: &Subject) -> String {
        self.text(
            &subject.kind.label_id(),
            &[("name", subject.name.as_str().into()), ("detail", subject.detail.as_str().into())],
        )
    }

    /// The e-mail's subject and text, which leads to `link`. It names no client.
    pub fn notification_mail(self, subject: &Subject, link: &str) -> (String, String) {
        let title = match subject.kind {
            kind @ (NotificationKind::LeadAssigned
            | NotificationKind::TaskReminder
            | NotificationKind::Reply
            | NotificationKind::MessageNotSent) => self.text(&format!("{}-unnamed", kind.label_id()), &[]),
            _ => self.notification(subject),
        };
        let args = [
            ("name", subject.name.as_str().into()),
            ("detail", subject.detail.as_str().into()),
            ("link", link.into()),
        ];
        let text = self.own_text(&format!("{}-mail", subject.kind.label_id()), &args);
        (title.clone(), text.unwrap_or_else(|| format!("{title}\n{link}")))
    }

    pub fn fault(self, fault: &Fault) -> String {
        let args = fault.args.iter().map(|(name, arg)| match arg {
            Arg::Number(number) => (name.as_str(), FluentValue::from(number)),
            Arg::Text(text) => (name.as_str(), FluentValue::from(text.as_str())),
        });
        let stage_name = match fault.args.get("standardStage") {
            Some(Arg::Text(key)) => {
                Some(("name", self.stage(&Stage { key: key.clone(), name: None }).into()))
            }
            _ => None,
        };
        let message = self.text(&fault.code.label_id(), &args.chain(stage_name).collect::<Vec<_>>());
        let message = match fault.args.get("inColumn") {
            Some(Arg::Text(column)) => format!("{column}: {message}"),
            _ => message,
        };
        match fault.args.get("reply") {
            Some(Arg::Text(reply)) => {
                format!("{message} {}", self.text("fault-reply", &[("reply", reply.into())]))
            }
            _ => message,
        }
    }
}
