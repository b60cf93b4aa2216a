//! How a file's columns were read, as a form in which a person can change that. Every preview of a file has it.

use domain::{
    columns::{Choices, ColumnUse, Layout, Samples, Target},
    dates::DateOrder,
    own_fields::OwnField,
};
use leptos::prelude::*;
use serde::Deserialize;

use crate::ui::{Checkbox, HiddenField, Notice, Once, Select, Table, label, options};

/// The id of the form, for the button that confirms the preview.
pub const FORM: &str = "columns";
const ENCODINGS: [&str; 10] = [
    "UTF-8",
    "UTF-16LE",
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "windows-1258",
    "windows-874",
    "KOI8-R",
    "IBM866",
    "macintosh",
];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ColumnsForm {
    encoding: Option<String>,
    has_headings: bool,
    date_order: String,
    target: Vec<Target>,
    /// Its own button was pressed, and not the one that confirms.
    pub only_previews: bool,
    pub known: Option<String>,
}

impl ColumnsForm {
    /// `None` if it asks for the file as it was shown. A changed form never confirms, whichever button was pressed.
    pub fn changes(&self, layout: Option<&Layout>, before: &Choices) -> Option<Choices> {
        let sent = Choices {
            encoding: self.encoding.clone(),
            has_headings: Some(self.has_headings),
            date_order: self.date_order.parse().ok(),
            targets: self.target.clone(),
            ..Choices::default()
        };
        layout?.changed_by(before, sent)
    }
}

pub struct Columns<'a> {
    pub action: &'a str,
    pub layout: Option<&'a Layout>,
    pub choices: &'a Choices,
    /// Without them the file is gone, and nothing can be changed.
    pub samples: Option<&'a Samples>,
    pub targets: Vec<Target>,
    pub own_fields: &'a [OwnField],
}

impl Columns<'_> {
    pub fn view(self) -> AnyView {
        let editor = self.layout.zip(self.samples).map(|(layout, samples)| self.editor(layout, samples));
        view! {
            <form id=FORM class="stack" method="post" action=self.action.to_owned()>
                {editor}
                <Once />
            </form>
        }
        .into_any()
    }

    fn editor(&self, layout: &Layout, samples: &Samples) -> AnyView {
        let is_shown = |&column: &usize| layout.columns[column].has_values || !layout.is_ignored(column);
        // The form sends a target for every column, in their order.
        let rows = (0..layout.columns.len()).map(|column| match is_shown(&column) {
            true => self.row(layout, column, samples.get(column)),
            false => {
                view! { <tr hidden><td><HiddenField name="target" value=Some(ColumnUse::Ignore) /></td></tr> }
                    .into_any()
            }
        });
        let empty = (0..layout.columns.len())
            .filter(|column| !is_shown(column) && !layout.columns[*column].heading.is_empty());
        let empty: Vec<String> = empty.map(|column| layout.name_of(column)).collect();
        let encoding = layout.encoding.clone().map(|current| {
            let others = ENCODINGS.map(String::from).into_iter().filter(|name| *name != current);
            let names = [current.clone()].into_iter().chain(others).map(|name| (name.clone(), name)).collect();
            view! { <Select name="encoding" label=t!("columns-encoding") options=names value=Some(current) /> }
        });
        let has_dates = self.targets.contains(&ColumnUse::SaleDate.into())
            || self.own_fields.iter().any(|field| field.kind == domain::own_fields::FieldKind::Date);
        let date_order = self.choices.date_order.map(|order| order.to_string());
        let date_order = match has_dates {
            true => view! {
                <Select
                    name="dateOrder"
                    label=t!("upload-date-order")
                    options={options::<DateOrder>(Some(t!("upload-date-order-detect")))}
                    value=date_order
                />
            }
            .into_any(),
            false => view! { <HiddenField name="dateOrder" value=date_order /> }.into_any(),
        };
        view! {
            <h2>{t!("columns")}</h2>
            <div class="file-columns">
                <Table headings=&[("columns-column", ""), ("columns-samples", ""), ("columns-becomes", "")] rows=rows />
            </div>
            {(!empty.is_empty()).then(|| view! { <p class="hint">{t!("columns-empty", names = empty.join(", "))}</p> })}
            <Checkbox name="hasHeadings" label=t!("columns-has-headings") checked=layout.has_headings />
            <div class="filters">
                {encoding}
                {date_order}
                <button name="onlyPreviews" value="true">{t!("columns-preview-again")}</button>
            </div>
        }
        .into_any()
    }

    fn row(&self, layout: &Layout, column: usize, samples: Option<&Vec<String>>) -> AnyView {
        let name = layout.name_of(column);
        let current = &layout.columns[column].target;
        let offered = if self.targets.contains(current) {
            self.targets.as_slice()
        } else {
            std::slice::from_ref(current)
        };
        let offered = offered.iter().map(|target| {
            view! { <option value=target.to_string() selected=target == current>{self.name_of(target)}</option> }
        });
        view! {
            <tr>
                <td class="strong">{name.clone()}</td>
                <td class="muted">{samples.map(|samples| samples.join(" · "))}</td>
                <td>
                    <select name="target" aria-label=t!("columns-becomes-of", name = name)>{offered.collect_view()}</select>
                </td>
            </tr>
        }
        .into_any()
    }

    fn name_of(&self, target: &Target) -> String {
        match target {
            Target::Use(usage) => label(*usage),
            Target::Field(key) => {
                let field = self.own_fields.iter().find(|field| field.key == *key);
                t!("columns-field", name = field.map_or(key, |field| &field.name).as_str())
            }
            Target::Variable(name) => t!("columns-variable", name = name.as_str()),
        }
    }
}

/// Names all of the file that is not used.
pub fn left_out(layout: &Layout) -> Option<AnyView> {
    let ignored = layout.ignored_columns();
    let mut lines: Vec<String> = layout.first_hidden_lines.iter().map(u64::to_string).collect();
    lines.extend((layout.hidden_rows > lines.len()).then(|| "…".to_owned()));
    let sentences = [
        (!ignored.is_empty()).then(|| t!("columns-ignored", names = ignored.join(", "))),
        (layout.hidden_rows > 0)
            .then(|| t!("columns-hidden-rows", count = layout.hidden_rows, lines = lines.join(", "))),
        (layout.title_rows > 0).then(|| t!("columns-title-rows", count = layout.title_rows)),
        (!layout.other_sheets.is_empty())
            .then(|| t!("columns-other-sheets", names = layout.other_sheets.join(", "))),
    ];
    let sentences: Vec<_> =
        sentences.into_iter().flatten().map(|sentence| view! { <p>{sentence}</p> }).collect();
    (!sentences.is_empty()).then(|| view! { <Notice tone="info" content=sentences /> }.into_any())
}
