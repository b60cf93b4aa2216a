//! A lead as a row of a CSV file, under headings that the import reads back.

use domain::{
    leads::LeadInput,
    own_fields::{FieldKind, OwnField},
};

/// `between` are a file's own columns.
pub fn headings<'a>(between: &[&'a str], own_fields: &'a [OwnField]) -> Vec<&'a str> {
    let own_fields: Vec<&str> = own_fields.iter().map(|field| field.name.as_str()).collect();
    [
        &["Name", "Phone", "E-mail", "Investor id", "Agent e-mail"],
        between,
        &["Do not contact", "Tags", "Lead source"],
        &own_fields,
    ]
    .concat()
}

pub fn cells(
    lead: LeadInput,
    do_not_contact: bool,
    between: impl IntoIterator<Item = Option<String>>,
    own_fields: &[OwnField],
) -> Vec<String> {
    let values = lead.fields.unwrap_or_default();
    let own_values = own_fields.iter().map(|field| {
        let value = values.get(&field.key)?.as_str()?;
        // The import would not guess whether `1.234` is more than a thousand.
        let is_ambiguous = field.kind == FieldKind::Number
            && value.split_once('.').is_some_and(|(_, fraction)| fraction.len() == 3);
        Some(format!("{value}{}", if is_ambiguous { "0" } else { "" }))
    });
    let person = [lead.name, lead.phone, lead.email, lead.investor_user_id, lead.agent_email];
    let marks =
        [do_not_contact.then(|| "yes".to_owned()), lead.tags.map(|tags| tags.join(", ")), lead.source];
    person.into_iter().chain(between).chain(marks).chain(own_values).map(Option::unwrap_or_default).collect()
}
