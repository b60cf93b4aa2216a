//! The rejected rows as a file that can be mended and imported again.

use domain::{ids::ImportId, leads::ImportKind, listings::listing_fields};
use store::{
    Paging,
    imports::{self, RowState},
};

use crate::{
    pages::leads::lead_file,
    web::{Id, Page, Reply, csv_download},
};

pub async fn download(Page { db, actor, visitor }: Page, Id(id): Id<ImportId>) -> Reply {
    let import = imports::get(&db, &actor, id).await?;
    let listing_fields =
        (import.kind == ImportKind::Listings).then(|| listing_fields(&import.layout.unwrap_or_default()));
    let language = visitor.reader.language;
    let own_fields = actor.tenant.lead_fields.clone();
    let headings = match &listing_fields {
        Some(fields) => [fields.as_slice(), &["Line", "Reason"]].concat(),
        None => lead_file::headings(&["Line", "Reason", "Note"], &own_fields),
    };
    let page = move |paging: Paging| {
        let db = db.clone();
        let actor = actor.clone();
        let listing_fields = listing_fields.clone();
        async move {
            Ok(imports::rows(&db, &actor, id, &[RowState::Rejected], &paging).await?.map(|row| {
                let reasons: Vec<String> = row.faults.iter().map(|fault| language.fault(fault)).collect();
                if let Some(fields) = &listing_fields {
                    let values =
                        fields.iter().map(|&name| row.input.listing.get(name).cloned().unwrap_or_default());
                    return values.chain([row.line.to_string(), reasons.join(" ")]).collect();
                }
                let between = [Some(row.line.to_string()), Some(reasons.join(" ")), row.input.note];
                lead_file::cells(row.input.lead, row.input.do_not_contact, between, &actor.tenant.lead_fields)
            }))
        }
    };
    let first: store::Result<_> = page(Paging::default()).await;
    Ok(csv_download("rejected-rows", &headings, first?, page))
}
