//! The kinds and states of an import, and how a row of a file becomes a lead, an investor id or an opt-out.

use std::collections::BTreeMap;

use chrono_tz::Tz;
use serde::{Deserialize, Serialize};

use super::{LeadInput, split_tags};
use crate::{
    access::Permission,
    columns::{ColumnUse, Layout, Purpose, Target, yes_or_no},
    dates::{DateOrder, read_date},
    fault::{Code, Fault},
    listings::listing_in_row,
    own_fields::{FieldKind, OwnField},
    phone::{Country, Isdn},
    table::{Row, cell, plain_number, unguarded},
    text,
};

pub const MAX_IMPORT_ROWS: usize = 100_000;
/// Longer than any valid value, so a cut one is still refused.
const MAX_CELL_CHARS: usize = 5001;
/// What people write where they have no number or address, folded.
const NOTHING: &str = "n/a|na|none|no|null|unknown|нет|н/д|nao|nenhum|khong|khong co|ບໍ່ມີ";
/// The names of a table's last rows, folded.
const TOTALS: &str = "total|totals|subtotal|grand total|итого|всего|tong cong|ລວມ|ລວມທັງໝົດ";

crate::named_enum! {
    /// What an import does with a row about someone who has a lead.
    pub enum OnKnown as "on-known" {
        Skip = "skip",
        Fill = "fill",
    }
}

crate::named_enum! {
    pub enum ImportKind as "import-kind" {
        Leads = "leads",
        Investors = "investors",
        OptOuts = "opt_outs",
        Listings = "listings",
    }
}

crate::named_enum! {
    pub enum ImportStatus as "import-status" {
        Reading = "READING",
        Checking = "CHECKING",
        Previewed = "PREVIEWED",
        Applying = "APPLYING",
        Done = "DONE",
        Failed = "FAILED",
    }
}

crate::states::transitions! {
    pub enum ImportTransition of ImportStatus, starting in [Reading] {
        FinishReading: [Reading] => Checking,
        FinishChecking: [Checking] => Previewed,
        Confirm: [Previewed] => Applying,
        FinishApplying: [Applying] => Done,
        /// A preview fails when a new one of its file takes its place.
        Fail: [Reading, Checking, Previewed, Applying] => Failed,
    }
}

impl ImportKind {
    pub fn permission(self) -> Permission {
        match self {
            Self::Leads | Self::Investors => Permission::WorkLeads,
            Self::OptOuts => Permission::RunCampaigns,
            Self::Listings => Permission::Administer,
        }
    }

    pub fn purpose(self) -> Purpose {
        match self {
            Self::Leads => Purpose::Leads,
            Self::Investors => Purpose::Investors,
            Self::OptOuts => Purpose::OptOuts,
            Self::Listings => Purpose::Listings,
        }
    }
}

/// A row as it was read, and not yet checked.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ImportedRow {
    #[serde(flatten)]
    pub lead: LeadInput,
    /// With the numbers and addresses for which the lead has no room.
    pub note: Option<String>,
    pub do_not_contact: bool,
    /// Of a row of opt-outs, which covers them all.
    pub further_numbers: Vec<String>,
    /// Of a file of listings: each field for which it has a column.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub listing: BTreeMap<String, String>,
}

pub struct LeadColumns {
    pub layout: Layout,
    pub kind: ImportKind,
    pub country: Option<Country>,
    pub own_fields: Vec<OwnField>,
    pub date_order: Option<DateOrder>,
}

/// A column's name and its value in one row.
type Cell = (String, String);

impl LeadColumns {
    /// The row, and the faults that only its cells show.
    pub fn read(&self, row: &Row) -> (ImportedRow, Vec<Fault>) {
        if self.kind == ImportKind::Listings {
            let listing = listing_in_row(&self.layout, row);
            let is_damaged = listing.values().any(|value| value.contains(char::REPLACEMENT_CHARACTER));
            let fault = row
                .is_hidden
                .then_some(Code::ImportRowHidden)
                .or(is_damaged.then_some(Code::ImportLettersLost));
            return (
                ImportedRow { listing, ..ImportedRow::default() },
                Vec::from_iter(fault.map(Code::fault)),
            );
        }
        let all = |usage: ColumnUse| self.cells(row, self.layout.columns_of(usage));
        let one = |usage: ColumnUse| all(usage).into_iter().next().map(|(_, value)| value);
        let mut notes: Vec<Cell> = all(ColumnUse::Note);
        let mut faults = Vec::new();
        let (phone, further_numbers) = self.number(row, &mut notes);
        // Mailchimp puts each tag in quotation marks.
        let tags = all(ColumnUse::Tags).into_iter().flat_map(|(_, tags)| split_tags(&tags.replace('"', "")));
        let mut fields = BTreeMap::new();
        for field in &self.own_fields {
            for (_, typed) in self.cells(row, self.layout.columns_of(Target::Field(field.key.clone()))) {
                let value = self.field_value(field, &typed).map_err(|fault| faults.push(fault));
                fields.insert(field.key.clone(), value.unwrap_or(typed).into());
            }
        }
        let lead = LeadInput {
            name: one(ColumnUse::Name).or_else(|| self.joined_name(one)).map(|name| text::one_line(&name)),
            investor_user_id: one(ColumnUse::Investor),
            visitor_id: one(ColumnUse::Visitor),
            source: one(ColumnUse::Source),
            phone,
            email: first_address(without_placeholders(all(ColumnUse::Email)), &mut notes),
            agent_email: one(ColumnUse::Agent),
            // Google Contacts marks its own groups with a star.
            tags: Some(tags.filter(|tag| !tag.starts_with("* ")).collect()),
            fields: Some(fields),
        };
        let is_damaged = self
            .cells(row, 0..self.layout.columns.len())
            .iter()
            .any(|(_, value)| value.contains(char::REPLACEMENT_CHARACTER));
        if self.kind == ImportKind::Leads
            && (is_damaged || lead.name.as_deref().is_some_and(text::has_lost_letters))
        {
            faults.push(Code::ImportLettersLost.fault());
        }
        faults.extend(
            (self.kind == ImportKind::Leads && is_footer(&lead)).then(|| Code::ImportRowIsFooter.fault()),
        );
        let answers: Vec<Option<bool>> =
            all(ColumnUse::DoNotContact).iter().map(|(_, answer)| yes_or_no(answer)).collect();
        faults.extend(answers.contains(&None).then(|| Code::ImportMarkUnclear.fault()));
        // Whoever is on a list of opt-outs has opted out, whatever its filter shows.
        if row.is_hidden && self.kind != ImportKind::OptOuts {
            faults = vec![Code::ImportRowHidden.fault()];
        }
        let do_not_contact = answers.contains(&Some(true));
        (
            ImportedRow {
                lead,
                note: note_text(notes),
                do_not_contact,
                further_numbers,
                listing: BTreeMap::new(),
            },
            faults,
        )
    }

    /// Those that are used and are not blank.
    fn cells(&self, row: &Row, columns: impl IntoIterator<Item = usize>) -> Vec<Cell> {
        let filled =
            columns.into_iter().filter(|&column| !self.layout.is_ignored(column)).filter_map(|column| {
                let value = text::present(Some(&unguarded(cell(&row.cells, Some(column)))))?;
                Some((self.layout.name_of(column), value.chars().take(MAX_CELL_CHARS).collect()))
            });
        filled.collect()
    }

    fn joined_name(&self, part: impl Fn(ColumnUse) -> Option<String>) -> Option<String> {
        let mut parts = [ColumnUse::FirstName, ColumnUse::MiddleName, ColumnUse::LastName];
        if self.layout.has_last_name_first() {
            parts.reverse();
        }
        parts.into_iter().filter_map(part).reduce(|name, next| format!("{name} {next}"))
    }

    /// The first mobile, or else the first valid number, or else the first cell; and the other mobiles.
    fn number(&self, row: &Row, notes: &mut Vec<Cell>) -> (Option<String>, Vec<String>) {
        let cells = without_placeholders(self.cells(row, self.layout.number_columns()));
        let numbers =
            cells.iter().flat_map(|(_, typed)| Isdn::all_in(typed, self.country).unwrap_or_default());
        let country = self.country.filter(|_| self.kind == ImportKind::OptOuts);
        let (mobiles, others): (Vec<Isdn>, Vec<Isdn>) = numbers.partition(|number| number.is_mobile(country));
        let chosen = mobiles.first().or(others.first());
        let phone = chosen.map(Isdn::readable).or_else(|| cells.first().map(|(_, typed)| typed.clone()));
        // Facebook writes `p:` before a number.
        let says_more = |(_, typed): &Cell| {
            Isdn::any(typed.trim_start_matches("p:"), self.country).ok().as_ref() != chosen
        };
        notes.extend(cells.into_iter().filter(says_more));
        let further = mobiles.iter().skip(1).filter(|_| self.kind == ImportKind::OptOuts);
        (phone, further.map(Isdn::readable).collect())
    }

    /// A number or a date as a spreadsheet writes it becomes one as the API takes it.
    fn field_value(&self, field: &OwnField, typed: &str) -> Result<String, Fault> {
        let unclear = |code: Code| code.at(field.pointer()).text("value", typed);
        match field.kind {
            FieldKind::Number => plain_number(typed).ok_or_else(|| unclear(Code::ImportNumberUnclear)),
            FieldKind::Date => {
                let Some(read) = read_date(typed, Tz::UTC) else { return Ok(typed.to_owned()) };
                let date = match (self.date_order, read.day_first, read.month_first) {
                    (None, Some(one), Some(other)) if one != other => {
                        return Err(unclear(Code::ImportDateUnclear));
                    }
                    (None, one, other) => one.or(other),
                    (Some(order), ..) => read.under(order),
                };
                Ok(date.map_or(typed.to_owned(), |at| at.date().to_string()))
            }
            FieldKind::Text | FieldKind::Choice => Ok(typed.to_owned()),
        }
    }
}

/// Outlook writes `/o=…` in place of the address of someone on its own server.
fn without_placeholders(mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.retain(|(_, typed)| {
        let folded = text::fold(typed);
        folded.contains(char::is_alphanumeric)
            && !folded.starts_with("/o=")
            && !text::is_one_of(typed, NOTHING)
    });
    cells
}

/// A line of totals, or a remark such as `Prepared by: …`, in the column of names.
fn is_footer(lead: &LeadInput) -> bool {
    let is_no_name = |name: &String| {
        name.contains(':') || !name.contains(char::is_alphanumeric) || text::is_one_of(name, TOTALS)
    };
    [&lead.phone, &lead.email, &lead.investor_user_id].iter().all(|detail| detail.is_none())
        && lead.name.as_ref().is_some_and(is_no_name)
}

fn first_address(cells: Vec<Cell>, notes: &mut Vec<Cell>) -> Option<String> {
    let addresses = cells.iter().flat_map(|(_, typed)| [vec![typed.clone()], split_tags(typed)].concat());
    let valid = addresses.filter_map(|typed| text::public_email(&typed, "").ok()).next();
    let chosen = valid.clone().or_else(|| cells.first().map(|(_, typed)| typed.clone()));
    notes.extend(cells.into_iter().filter(|(_, typed)| text::public_email(typed, "").ok() != valid));
    chosen
}

fn note_text(notes: Vec<Cell>) -> Option<String> {
    notes
        .into_iter()
        .map(|(name, value)| format!("{name}: {value}"))
        .reduce(|all, next| format!("{all}\n{next}"))
}
