//! Which columns of a table describe a lead.

use std::collections::HashMap;

use super::LeadInput;
use crate::{
    access::Permission,
    fault::{Code, Fault},
    phone::Country,
    table::{Headings, cell, unguarded},
    text,
};

pub const MAX_IMPORT_ROWS: usize = 100_000;
/// Longer than any valid value, so a cut one is still refused.
const MAX_CELL_CHARS: usize = 300;

const NAME: &[&str] = &["Name", "Full name", "Client", "Lead", "Имя", "ФИО", "Nome", "Họ tên", "Tên", "ຊື່"];
const PHONE: &[&str] = &[
    "Phone",
    "Phone number",
    "Mobile",
    "ISDN",
    "MSISDN",
    "Number",
    "Телефон",
    "Telefone",
    "Điện thoại",
    "ໂທລະສັບ",
];
const EMAIL: &[&str] = &["E-mail", "E-mail address", "Почта", "Эл. почта", "ອີເມວ"];
const INVESTOR: &[&str] = &["Investor id", "investorUserId", "Investor", "UserId"];
const AGENT: &[&str] = &["Agent e-mail", "Agent"];

crate::named_enum! {
    pub enum ImportKind as "import-kind" {
        Leads = "leads",
        Investors = "investors",
        OptOuts = "opt_outs",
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
        Fail: [Reading, Checking, Applying] => Failed,
    }
}

impl ImportKind {
    pub fn permission(self) -> Permission {
        if self == Self::OptOuts { Permission::RunCampaigns } else { Permission::WorkLeads }
    }

    /// The headings of the column that a file must have.
    pub fn key_headings(self) -> &'static [&'static str] {
        match self {
            Self::Leads => NAME,
            Self::Investors => INVESTOR,
            Self::OptOuts => PHONE,
        }
    }
}

pub struct LeadColumns {
    columns: [Option<usize>; 5],
    kind: ImportKind,
    country: Option<Country>,
    /// Each address and number so far, with its line.
    seen: HashMap<String, u64>,
}

impl LeadColumns {
    pub fn new(headings: &Headings, kind: ImportKind, country: Option<Country>) -> Result<Self, Fault> {
        let phone = headings.find(PHONE)?;
        let email = headings.find(EMAIL)?;
        if kind == ImportKind::Investors && phone.or(email).is_none() {
            return Err(Code::FileColumnMissing
                .fault()
                .text("column", format!("{} / {}", EMAIL[0], PHONE[0])));
        }
        let columns = match kind {
            // One person may opt out with two numbers, so nothing else makes a row a repeat.
            ImportKind::OptOuts => [None, phone, None, None, None],
            _ => [headings.find(NAME)?, phone, email, headings.find(INVESTOR)?, headings.find(AGENT)?],
        };
        Ok(Self { columns, kind, country, seen: HashMap::new() })
    }

    /// The row, and a fault if an earlier row is about the same person.
    pub fn read(&mut self, line: u64, cells: &[String]) -> (LeadInput, Option<Fault>) {
        let [name, phone, email, investor_user_id, agent_email] = self.columns.map(|column| {
            text::present(Some(&unguarded(cell(cells, column))))
                .map(|value| value.chars().take(MAX_CELL_CHARS).collect())
        });
        let name = name.map(|name: String| text::one_line(&name));
        let input = LeadInput { name, investor_user_id, phone, email, agent_email };
        let (Ok(phone), Ok(email), Ok(investor)) =
            (input.phone(self.country), input.email(), input.investor())
        else {
            return (input, None);
        };
        let is_complete = match self.kind {
            ImportKind::Leads => input.name.is_some(),
            ImportKind::Investors => investor.is_some(),
            ImportKind::OptOuts => true,
        };
        let keys = [phone.map(|phone| phone.digits().to_owned()), email, investor.map(|id| id.to_string())];
        let keys: Vec<String> = keys.into_iter().flatten().collect();
        let earlier = keys.iter().find_map(|key| self.seen.get(key).copied());
        // A row that will be rejected must not take a good one with it.
        if earlier.is_none() && is_complete {
            self.seen.extend(keys.into_iter().map(|key| (key, line)));
        }
        (input, earlier.map(|line| Code::ImportRowRepeated.fault().text("line", line)))
    }
}
