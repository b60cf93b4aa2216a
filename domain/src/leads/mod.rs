mod contact;
mod engagement;
mod extras;
mod import;
mod input;
mod interests;
mod merge;
mod search;

pub use contact::{Channel, ContactInput, ContactOutcome};
pub use engagement::engagement_after;
pub use extras::{LeadExtras, MAX_SOURCE_CHARS, MAX_TAG_CHARS, MAX_TAGS, split_tags};
pub use import::{
    ImportKind, ImportStatus, ImportTransition, ImportedRow, LeadColumns, MAX_IMPORT_ROWS, OnKnown,
};
pub use input::{LeadDetails, LeadInput, NoteInput};
pub use interests::{CHART_DAYS, Interests, ObjectInterest};
pub use merge::{MergeInput, Mergeable};
pub use search::{search_text, search_words, searches};

crate::named_enum! {
    pub enum LeadStatus as "lead-status" {
        Active = "Active",
        Expired = "Expired",
    }
}

crate::named_enum! {
    /// Something that happened to a lead other than storefront activity.
    pub enum HistoryKind as "history" {
        Created = "created",
        Edited = "edited",
        Assigned = "assigned",
        Unassigned = "unassigned",
        Linked = "linked",
        Unlinked = "unlinked",
        Extended = "extended",
        Expired = "expired",
        Reopened = "reopened",
        Note = "note",
        InterestRequest = "interest_request",
        ConsentWithdrawn = "consent_withdrawn",
        Erased = "erased",
        Merged = "merged",
        DoNotContact = "do_not_contact",
        ContactAllowed = "contact_allowed",
/// What came from an investor id that the lead no longer has.
        ActivityRemoved = "activity_removed",
        ActivityKept = "activity_kept",
        Contacted = "contacted",
        StageChanged = "stage_changed",
        TaskPlanned = "task_planned",
        TaskDone = "task_done",
        Snoozed = "snoozed",
        RequestHandled = "request_handled",
        /// To another agent or an admin, because nobody answered a request in time.
        PassedOn = "passed_on",
    }
}
