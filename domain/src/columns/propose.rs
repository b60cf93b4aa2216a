//! Proposes what each column becomes: from its heading, and failing that from its values.

use super::{Choices, Column, ColumnUse, Expected, Layout, Purpose, Target, shown, values, vocabulary};
use crate::table::{self, Row, cell};

impl Expected {
    pub(super) fn remembered_for(&self, heading: &str) -> Option<Target> {
        self.remembered
            .get(&shown(heading).to_lowercase())
            .filter(|target| self.targets().contains(target))
            .cloned()
    }

    /// With its rank among the headings that compete for one target.
    fn target_by_heading(&self, heading: &str) -> Option<(Target, usize)> {
        let key = table::key(heading);
        let is = |name: &str| !key.is_empty() && table::key(name) == key;
        let known = vocabulary::look_up(heading, self.purpose).map(|(usage, rank)| (usage.into(), rank));
        if let Some(field) = self.fields.iter().find(|field| is(&field.name)) {
            return Some((Target::Field(field.key.clone()), 0));
        }
        let variable = self.variables.iter().find(|(name, column)| is(name) || is(column));
        let own = self
            .rule_columns
            .iter()
            .any(|column| is(column))
            .then(|| ColumnUse::OnlineRule.into())
            .or(variable.map(|(name, _)| Target::Variable(name.clone())))
            .or_else(|| self.remembered_for(heading));
        known.or(own.map(|target| (target, usize::MAX)))
    }
}

impl Layout {
    /// Fills `columns`. `headings` is empty for a file that has none.
    pub fn propose(
        &mut self,
        headings: &[String],
        first_rows: &[Row],
        expected: &Expected,
        choices: &Choices,
    ) {
        let width =
            first_rows.iter().map(|row| row.cells.len()).chain([headings.len(), choices.targets.len()]).max();
        let column = |at: usize| Column { heading: shown(cell(headings, Some(at))), ..Column::default() };
        self.columns = (0..width.unwrap_or(0)).map(column).collect();
        if choices.targets.is_empty() {
            let undecided = self.propose_by_headings(first_rows, expected);
            // A price can look like a phone number, and a listing has no value that says what it is.
            if expected.purpose != Purpose::Listings {
                self.propose_by_values(undecided, first_rows, expected, choices.is_previewed);
            }
        }
        for (column, target) in self.columns.iter_mut().zip(&choices.targets) {
            column.target = target.clone();
        }
    }

    /// Returns the columns whose headings say nothing.
    fn propose_by_headings(&mut self, first_rows: &[Row], expected: &Expected) -> Vec<usize> {
        let mut found: Vec<_> =
            self.columns.iter().map(|column| expected.target_by_heading(&column.heading)).collect();
        let has = |usage: ColumnUse| found.iter().flatten().any(|(target, _)| *target == usage.into());
        let lacks_first_name = has(ColumnUse::LastName) && !has(ColumnUse::FirstName);
        // Outlook's lists have a column for ISDN lines, which nobody fills.
        let counts = |at: usize| {
            expected.purpose == Purpose::Sales
                || expected.purpose == Purpose::List
                    && first_rows.iter().any(|row| !cell(&row.cells, Some(at)).is_empty())
        };
        let has_subscriber = (0..self.columns.len())
            .any(|at| vocabulary::names_the_subscriber(&self.columns[at].heading) && counts(at));
        for (column, found) in self.columns.iter().zip(&mut found) {
            let Some((Target::Use(usage), _)) = found else { continue };
            let is_number = matches!(usage, ColumnUse::Mobile | ColumnUse::Phone);
            if lacks_first_name && vocabulary::may_be_first_name(&column.heading) {
                *usage = ColumnUse::FirstName;
            } else if has_subscriber && is_number && !vocabulary::names_the_subscriber(&column.heading) {
                *usage = ColumnUse::Ignore;
            }
        }
        for (column, (target, rank)) in
            self.columns.iter_mut().zip(&found).filter_map(|(column, found)| Some((column, found.as_ref()?)))
        {
            let is_outranked =
                found.iter().flatten().any(|(other, other_rank)| other == target && other_rank < rank);
            if !(target.is_single() && is_outranked) {
                column.target = target.clone();
            }
        }
        (0..found.len()).filter(|&column| found[column].is_none()).collect()
    }

    fn propose_by_values(
        &mut self,
        undecided: Vec<usize>,
        first_rows: &[Row],
        expected: &Expected,
        is_previewed: bool,
    ) {
        let mostly = |is: &dyn Fn(&str) -> bool| -> Vec<usize> {
            let holds = |&column: &usize| {
                let filled = first_rows
                    .iter()
                    .map(|row| cell(&row.cells, Some(column)))
                    .filter(|value| !value.is_empty());
                filled.map(|value| if is(value) { 1 } else { -1 }).sum::<i32>() > 0
            };
            undecided.iter().copied().filter(holds).collect()
        };
        let Expected { purpose, country, .. } = *expected;
        if self.number_columns().is_empty() && purpose.leads_to_sms() {
            // Under an unknown heading the numbers may be the sellers', so a person has to see that guess.
            let mobiles = mostly(&|value| values::is_mobile(value, country));
            if mobiles.len() == 1 && (is_previewed || !self.has_headings) {
                self.assign(&mobiles, ColumnUse::Mobile);
            }
        } else if self.number_columns().is_empty() {
            self.assign(&mostly(&|value| values::is_number(value, country)), ColumnUse::Phone);
        }
        let lacks = |layout: &Self, usage: ColumnUse| {
            purpose.uses().contains(&usage) && layout.columns_of(usage).next().is_none()
        };
        if lacks(self, ColumnUse::Email) {
            // Further ones are as likely to be the agents'.
            self.assign(mostly(&values::is_email).get(..1).unwrap_or_default(), ColumnUse::Email);
        }
        if lacks(self, ColumnUse::SaleDate) {
            // Several make the check ask which it is.
            self.assign(&mostly(&values::is_date), ColumnUse::SaleDate);
        }
        if purpose == Purpose::Investors
            && lacks(self, ColumnUse::Investor)
            && lacks(self, ColumnUse::Visitor)
        {
            self.assign(&mostly(&values::is_uuid), ColumnUse::Investor);
        }
        let has_contact = !self.number_columns().is_empty() || !lacks(self, ColumnUse::Email);
        if purpose == Purpose::Leads
            && has_contact
            && purpose.key_uses().iter().all(|&usage| lacks(self, usage))
        {
            let mut names = mostly(&values::is_name);
            let full_names = mostly(&|value| values::is_name(value) && value.contains(' '));
            // Under an unknown heading the full names may be the agents', so a person has to see that guess.
            if !full_names.is_empty() && (is_previewed || !self.has_headings) {
                names = full_names;
            }
            if names.len() == 1 {
                self.assign(&names, ColumnUse::Name);
            }
        }
    }

    fn assign(&mut self, columns: &[usize], usage: ColumnUse) {
        for &column in columns {
            self.columns[column].target = usage.into();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::Start, *};
    use crate::phone::Country;

    fn proposed(purpose: Purpose, file: &str) -> String {
        let row = |line: &str| Row { cells: line.split(',').map(String::from).collect(), ..Row::default() };
        let rows: Vec<Row> = file.lines().map(row).collect();
        let expected = Expected::new(purpose, Country::try_from("LA".to_owned()).ok());
        let start = Start::find(&rows, &expected, None);
        let (headings, rows) = rows[start.title_rows..].split_at(start.has_headings.into());
        let mut layout = Layout { has_headings: start.has_headings, ..Layout::default() };
        layout.propose(headings.first().map_or(&[], |row| &row.cells), rows, &expected, &Choices::default());
        layout.columns.iter().map(|column| column.target.to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_exports_of_other_programs_are_understood() {
        for (headings, targets) in [
            (
                "Title,First Name,Last Name,Business Fax,Home Phone 2,Mobile Phone,E-mail 2 Address",
                "ignore first_name last_name ignore phone mobile email",
            ),
            (
                "First Name,Labels,E-mail 1 - Label,E-mail 1 - Value,Phone 2 - Value",
                "first_name tags ignore email phone",
            ),
            (
                "id,created_time,campaign_name,full_name,phone_number,email",
                "ignore ignore ignore name phone email",
            ),
            (
                "Фамилия,Имя,Отчество,Рабочий телефон,Комментарий",
                "last_name first_name middle_name phone note",
            ),
            ("Họ,Tên,SĐT", "last_name first_name phone"),
            ("Client,Name,Do Not Call", "ignore name do_not_contact"),
        ] {
            assert_eq!(proposed(Purpose::Leads, headings), targets);
        }
    }

    #[test]
    fn without_a_known_heading_the_values_decide() {
        let row = "7,Noy Keomany,Vientiane,020 5540 1212,noy@mail.example";
        for file in [row.to_owned(), format!("6,Dala Vongsa,Pakse,,\n{row}")] {
            assert_eq!(proposed(Purpose::Leads, &file), "ignore name ignore phone email", "{file}");
        }
        assert_eq!(
            proposed(Purpose::Leads, "A report\nNr,Wer,Rufnummer\n7,Noy,020 5540 1212"),
            "ignore name phone"
        );
        assert_eq!(
            proposed(Purpose::Leads, "Betreuer,Wer,Phone\nDala Vongsa,Noy,020 5540 1212"),
            "ignore ignore phone"
        );
    }

    #[test]
    fn a_sales_file_gives_up_its_date_and_texts_no_guessed_column_unseen() {
        let row = "50000,2026-08-05 10:00,020 5540 1212,020 5540 1213";
        assert_eq!(
            proposed(Purpose::Sales, &format!("Sum,When,ISDN,Phone\n{row}")),
            "ignore sale_date mobile ignore"
        );
        assert_eq!(proposed(Purpose::List, "Seller\n020 5540 1212"), "ignore");
        assert_eq!(proposed(Purpose::List, "020 5540 1212"), "mobile");
        assert_eq!(proposed(Purpose::List, "ISDN,Mobile Phone\n,020 5540 1212"), "mobile mobile");
    }
}
