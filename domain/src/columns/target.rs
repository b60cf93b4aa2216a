//! What a file is for, and what a column of it can become.

use std::fmt;

use serde::{Deserialize, Serialize};

crate::named_enum! {
    pub enum Purpose as "file-purpose" {
        Leads = "leads",
        Investors = "investors",
        OptOuts = "opt_outs",
        List = "list",
        Sales = "sales",
        Listings = "listings",
    }
}

crate::named_enum! {
    pub enum ColumnUse as "column-use" {
        Ignore = "ignore",
        Name = "name",
        FirstName = "first_name",
        MiddleName = "middle_name",
        LastName = "last_name",
        Mobile = "mobile",
        /// It is looked at after `Mobile`.
        Phone = "phone",
        Email = "email",
        Investor = "investor",
        /// A website's own id for the investor.
        Visitor = "visitor",
        Source = "source",
        Agent = "agent",
        Tags = "tags",
        Note = "note",
        DoNotContact = "do_not_contact",
        /// The company gets a text field of the column's name.
        NewField = "new_field",
        SaleDate = "sale_date",
        SaleId = "sale_id",
        /// The operator's rule finds its columns by their headings, so nobody chooses this.
        OnlineRule = "online_rule",
        ListingId = "listing_id",
        Title = "title",
        Price = "price",
        Currency = "currency",
        Rooms = "rooms",
        Area = "area",
        City = "city",
        CityId = "city_id",
        ProjectId = "project_id",
        Url = "url",
        ImageUrl = "image_url",
        Available = "available",
    }
}

impl Purpose {
    pub fn uses(self) -> &'static [ColumnUse] {
        use ColumnUse::*;
        match self {
            Self::Leads => &[
                Ignore,
                Name,
                FirstName,
                MiddleName,
                LastName,
                Mobile,
                Phone,
                Email,
                Investor,
                Visitor,
                Agent,
                Source,
                Tags,
                Note,
                DoNotContact,
            ],
            Self::Investors => &[Ignore, Investor, Visitor, Email, Mobile, Phone],
            Self::Listings => &[
                Ignore, ListingId, Title, Price, Currency, Rooms, Area, City, CityId, ProjectId, Url,
                ImageUrl, Available,
            ],
            Self::OptOuts => &[Ignore, Mobile, Phone],
            Self::List => &[Ignore, Mobile, Phone, DoNotContact],
            Self::Sales => &[Ignore, Mobile, Phone, SaleDate, SaleId, DoNotContact],
        }
    }

    /// A file needs one of these.
    pub(super) fn key_uses(self) -> &'static [ColumnUse] {
        match self {
            Self::Leads => &[ColumnUse::Name, ColumnUse::FirstName, ColumnUse::LastName],
            Self::Investors => &[ColumnUse::Investor, ColumnUse::Visitor],
            Self::Listings => &[ColumnUse::ListingId],
            Self::OptOuts | Self::List | Self::Sales => &[ColumnUse::Mobile, ColumnUse::Phone],
        }
    }

    pub fn leads_to_sms(self) -> bool {
        matches!(self, Self::List | Self::Sales)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Target {
    Use(ColumnUse),
    /// One of the company's own fields, by its key.
    Field(String),
    /// A variable of the messages, by its name.
    Variable(String),
}

impl Target {
    /// Whether only one column can have it.
    pub(super) fn is_single(&self) -> bool {
        use ColumnUse::*;
        !matches!(
            self,
            Self::Use(Ignore | Mobile | Phone | Email | Tags | Note | DoNotContact | NewField | OnlineRule)
        )
    }
}

impl Default for Target {
    fn default() -> Self {
        ColumnUse::Ignore.into()
    }
}

impl From<ColumnUse> for Target {
    fn from(usage: ColumnUse) -> Self {
        Self::Use(usage)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Use(usage) => usage.fmt(f),
            Self::Field(key) => write!(f, "field:{key}"),
            Self::Variable(name) => write!(f, "variable:{name}"),
        }
    }
}

impl From<Target> for String {
    fn from(target: Target) -> Self {
        target.to_string()
    }
}

impl TryFrom<String> for Target {
    type Error = strum::ParseError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match text.split_once(':') {
            Some(("field", key)) => Ok(Self::Field(key.to_owned())),
            Some(("variable", name)) => Ok(Self::Variable(name.to_owned())),
            _ => text.parse().map(Self::Use),
        }
    }
}
