//! Every place that holds something about a person: which rows are theirs, what an export shows, what erasure does.
//! A test fails when a table has a column for a lead, an address, a number or an investor id, and is not here.
//!
//! The statements take the parameters of [`Subject::bind`](super::subject::Subject::bind).

domain::named_enum! {
    pub enum HoldingKind as "holding" {
        Leads = "leads",
        Requests = "requests",
        History = "history",
        Activity = "activity",
        Work = "work",
        Tasks = "tasks",
        Purchases = "purchases",
        CustomerEvents = "customerEvents",
        Journeys = "journeys",
        LoginChecks = "loginChecks",
        Messages = "messages",
        OptOuts = "optOuts",
        FileRows = "fileRows",
        DeadLetters = "deadLetters",
    }
}

pub(super) struct Holding {
    pub table: &'static str,
    /// The condition for the person's rows.
    pub rows: &'static str,
    /// With the columns. `None` for what only repeats another table.
    pub shown: Option<(HoldingKind, &'static str)>,
    /// The assignments that blank a row. `None` deletes it.
    pub blanked: Option<&'static str>,
}

const OF_LEADS: &str = "lead_id = ANY($2)";
const OF_RUNS: &str = "isdn = ANY($3) AND $1 = (
    SELECT tenant_id FROM campaign_runs run JOIN campaigns ON campaigns.id = campaign_id WHERE run.id = run_id
)";
/// Their index starts with the run.
const OF_COHORT_RUNS: &str = "isdn = ANY($3) AND run_id = ANY(ARRAY(
    SELECT run.id FROM campaign_runs run JOIN campaigns ON campaigns.id = campaign_id WHERE tenant_id = $1 AND cohort_id IS NOT NULL
))";
macro_rules! of_entries {
    () => {
        "(lead_id = ANY($2) OR person = ANY($3) AND campaign_id IN (SELECT id FROM campaigns WHERE tenant_id = $1))"
    };
}
const OF_ENTRIES: &str = of_entries!();
const OF_THEIR_ENTRIES: &str =
    concat!("entry_id = ANY(ARRAY(SELECT id FROM journey_entries WHERE ", of_entries!(), "))");
const IN_JOURNEYS: &str = "isdn = ANY($3) AND campaign_id IN (SELECT id FROM campaigns WHERE tenant_id = $1)";
pub(super) const OF_COHORTS: &str = "isdn = ANY($3) AND (family_id, business_date) IN (
    SELECT family_id, business_date FROM cohorts JOIN campaigns ON campaigns.id = campaign_id WHERE tenant_id = $1
)";
const TO_NUMBERS: &str = "tenant_id = $1 AND isdn = ANY($3)";
/// A relative who shares the number keeps its opt-out in plain sight.
const OF_OWN_NUMBERS: &str = "tenant_id = $1 AND isdn = ANY($4)";
const PURCHASE: &str =
    "isdn AS phone, business_date, sale_trans_id AS sale_id, sale_trans_date AS sold_at, variables";
/// A row that names only a name may be a namesake's. That costs the namesake a line of a report.
const OF_IMPORTS: &str = "import_id IN (SELECT import.id FROM lead_imports import JOIN users ON users.id = user_id WHERE tenant_id = $1)
    AND (lead_id = ANY($2) OR (input - 'note')::text ~* $5 OR input ->> 'name' = ANY($6) AND (
        state = 'rejected' OR num_nonnulls(input ->> 'email', input ->> 'phone') = 0 OR input ->> 'phone' ~* $7
    ))";
const MENTIONED_IN_LETTER: &str = "tenant_id = $1 AND source = 'activity'
    AND concat(encode(original, 'escape'), ' ', correction, ' ', headers) ~* $5";
/// Such a letter belongs to no tenant, so an admin cannot read it. It is erased unless another tenant knows its investor.
const MENTIONED_IN_OPERATORS_LETTER: &str = "tenant_id IS NULL AND source = 'activity' AND EXISTS (
    SELECT FROM unnest($8::uuid[]) investor
    WHERE concat(encode(original, 'escape'), correction) ~* replace(investor::text, '-', '-?')
        AND NOT EXISTS (SELECT FROM lead_search WHERE investor_user_id = investor AND tenant_id <> $1)
)";
pub(super) const LETTERS: [&str; 2] = [MENTIONED_IN_LETTER, MENTIONED_IN_OPERATORS_LETTER];
const BLANK_LETTER: &str =
    "original = '', correction = NULL, headers = '{}', kafka_offset = NULL, faults = redacted(faults, $7)";
/// A lead is named after its first request, or else after the end of its id.
const BLANK_LEAD: &str = "phone = NULL, email = NULL, investor_user_id = NULL, tags = '{}', tag_keys = '{}', fields = '{}',
    name = coalesce(
        (SELECT reference FROM interest_requests WHERE lead_id = leads.id ORDER BY id LIMIT 1), '#' || upper(right(id::text, 6))
    ),
    last_event_at = NULL, engagement = 0, status = 'Expired', expires_at = least(expires_at, business_now()),
    do_not_contact_at = NULL, erased_at = coalesce(erased_at, business_now())";
/// Its stage and times stay, so that the team's figures hold.
const BLANK_WORK: &str = "lost_reason = NULL, next_task_at = NULL, due_tasks = 0, has_reply = false, signal_rank = NULL, searched_at = NULL,
    wants = NULL, wanted_city_id = NULL, wanted_city_key = NULL, wanted_project_id = NULL, wanted_min = NULL, wanted_max = NULL,
    wanted_rooms = NULL";
const BLANK_REQUEST: &str = "answer_by = NULL, name = NULL, email = NULL, phone = NULL, message = NULL, erased_at = coalesce(erased_at, business_now()),
    consent_withdrawn_at = coalesce(consent_withdrawn_at, business_now())";

const fn deleted(
    table: &'static str,
    rows: &'static str,
    shown: Option<(HoldingKind, &'static str)>,
) -> Holding {
    Holding { table, rows, shown, blanked: None }
}

const fn blanked(
    table: &'static str,
    rows: &'static str,
    shown: Option<(HoldingKind, &'static str)>,
    by: &'static str,
) -> Holding {
    Holding { table, rows, shown, blanked: Some(by) }
}

pub(super) const HOLDINGS: &[Holding] = {
    use HoldingKind::*;
    &[
        blanked(
            "leads",
            "id = ANY($2)",
            Some((
                Leads,
                "id, name, phone, email, investor_user_id, source, tags, fields, status, created_at, do_not_contact_at, merged_into",
            )),
            BLANK_LEAD,
        ),
        blanked(
            "lead_search",
            OF_LEADS,
            None,
            "email = NULL, phone = NULL, investor_user_id = NULL, text = (SELECT lower(name) FROM leads WHERE id = lead_id)",
        ),
        blanked(
            "interest_requests",
            OF_LEADS,
            Some((
                Requests,
                "reference, name, email, phone, message, purpose, marketing_consent, created_at, consent_withdrawn_at",
            )),
            BLANK_REQUEST,
        ),
        blanked(
            "lead_history",
            OF_LEADS,
            Some((History, "occurred_at, kind, detail")),
            "detail = detail - 'text' - 'investor', search_text = NULL, is_pinned = false",
        ),
        deleted("lead_events", OF_LEADS, Some((Activity, "occurred_at, type, payload"))),
        deleted(
            "waiting_activity",
            "tenant_id = $1 AND investor_user_id = ANY($8)",
            Some((Activity, "occurred_at, type, payload")),
        ),
        // Before the three that follow, because it takes the lock under which a worker writes those.
        blanked(
            "lead_work",
            OF_LEADS,
            Some((Work, "stage, lost_reason, last_contact_at, wants")),
            BLANK_WORK,
        ),
        deleted("lead_objects", OF_LEADS, None),
        deleted("signals", OF_LEADS, None),
        deleted("tasks", OF_LEADS, Some((Tasks, "due_at, title, done_at"))),
        deleted(
            "saved_filters",
            "user_id IN (SELECT id FROM users WHERE tenant_id = $1) AND name || ' ' || filter::text ~* $7",
            None,
        ),
        deleted("lead_views", OF_LEADS, None),
        deleted("distinct_leads", "lead_id = ANY($2) OR other_lead_id = ANY($2)", None),
        deleted("cohort_members", OF_COHORTS, Some((Purchases, PURCHASE))),
        deleted("cancelled_members", OF_COHORTS, Some((Purchases, PURCHASE))),
        deleted(
            "customer_events",
            TO_NUMBERS,
            Some((CustomerEvents, "isdn AS phone, name, occurred_at, language, variables")),
        ),
        deleted(
            "journey_inputs",
            "lead_id = ANY($2) OR isdn = ANY($3) AND campaign_id IN (SELECT id FROM campaigns WHERE tenant_id = $1)",
            None,
        ),
        deleted("journey_refusals", IN_JOURNEYS, None),
        // A number that a lead once had may be someone else's now, so its messages only lose the lead's details.
        blanked(
            "deliveries",
            "(isdn, entry_id) IN (SELECT person, id FROM journey_entries WHERE lead_id = ANY($2))",
            None,
            "variables = NULL",
        ),
        deleted("waiting_steps", OF_THEIR_ENTRIES, None),
        deleted("login_watches", OF_THEIR_ENTRIES, None),
        deleted(
            "journey_entries",
            OF_ENTRIES,
            Some((
                Journeys,
                "isdn AS phone, (SELECT name FROM campaigns WHERE id = campaign_id), entered_at, language, variables, converted_at, clicks",
            )),
        ),
        deleted("login_checks", OF_COHORT_RUNS, Some((LoginChecks, "isdn AS phone, status, checked_at"))),
        deleted(
            "deliveries",
            OF_RUNS,
            Some((
                Messages,
                "isdn AS phone, (SELECT template FROM campaign_runs WHERE id = run_id), variables, state, reason, attempted_at, receipt_at",
            )),
        ),
        deleted("sms_parts", OF_RUNS, None),
        deleted("reply_parts", TO_NUMBERS, None),
        deleted(
            "messages",
            "lead_id = ANY($2) OR tenant_id = $1 AND isdn = ANY($3) AND (lead_id IS NULL OR isdn = ANY($4))",
            Some((
                Messages,
                "isdn AS phone, kind, text, state, reason, coalesce(attempted_at, send_at, created_at) AS attempted_at",
            )),
        ),
        deleted("sandbox_messages", TO_NUMBERS, None),
        deleted("opt_outs", OF_OWN_NUMBERS, None),
        deleted("opt_out_log", OF_OWN_NUMBERS, Some((OptOuts, "isdn AS phone, opted_out, at"))),
        blanked(
            "cohort_rejections",
            "cohort_id IN (SELECT cohorts.id FROM cohorts JOIN campaigns ON campaigns.id = campaign_id WHERE tenant_id = $1) AND value ~* $7",
            Some((FileRows, "line, reason, value")),
            "value = ''",
        ),
        blanked(
            "lead_import_rows",
            OF_IMPORTS,
            Some((FileRows, "line, input")),
            "input = '{}', faults = redacted(faults, $7)",
        ),
        deleted("remembered_headings", "tenant_id = $1 AND heading ~* $7", None),
        blanked("dead_letter_attempts", OF_LEADS, None, "lead_id = NULL"),
        blanked(
            "dead_letters",
            MENTIONED_IN_LETTER,
            Some((DeadLetters, "created_at, origin, encode(original, 'escape') AS original, correction")),
            BLANK_LETTER,
        ),
        blanked("dead_letters", MENTIONED_IN_OPERATORS_LETTER, None, BLANK_LETTER),
    ]
};

/// Free text in rows that are not the person's own, as a table, the tenant's rows of it, and a column.
/// Erasure takes their addresses, numbers and investor ids out of it, and their names where it says so.
pub(super) struct Mention {
    pub table: &'static str,
    pub rows: &'static str,
    pub column: &'static str,
    pub with_names: bool,
}

const fn mention(table: &'static str, rows: &'static str, column: &'static str, with_names: bool) -> Mention {
    Mention { table, rows, column, with_names }
}

const OWN: &str = "tenant_id = $1";
const OF_OWN_CONNECTIONS: &str = "connection_id IN (SELECT id FROM connections WHERE tenant_id = $1)";
const OF_OWN_LEADS: &str = "lead_id IN (SELECT id FROM leads WHERE tenant_id = $1)";
const OF_OWN_CAMPAIGNS: &str = "campaign_id IN (SELECT id FROM campaigns WHERE tenant_id = $1)";
const OF_OWN_USERS: &str = "user_id IN (SELECT id FROM users WHERE tenant_id = $1)";
const OF_OWN_IMPORTS: &str = "import_id IN (SELECT import.id FROM lead_imports import JOIN users ON users.id = user_id WHERE tenant_id = $1)";

/// A name is left in other people's notes and requests, where it may well be a namesake's.
pub(super) const MENTIONS: &[Mention] = &[
    mention("lead_history", OF_OWN_LEADS, "detail", false),
    mention("lead_history", OF_OWN_LEADS, "search_text", false),
    mention("tasks", OF_OWN_LEADS, "title", false),
    mention("messages", OWN, "text", false),
    mention("saved_replies", OWN, "text", false),
    mention("lead_work", OWN, "lost_reason", false),
    mention("leads", OWN, "source", true),
    mention("leads", OWN, "fields", false),
    mention("interest_requests", OWN, "message", false),
    mention("lead_import_rows", OF_OWN_IMPORTS, "input", false),
    mention("lead_imports", OF_OWN_USERS, "file_name", true),
    mention("lead_imports", OF_OWN_USERS, "layout", true),
    mention("lead_imports", OF_OWN_USERS, "fault", true),
    mention("cohorts", OF_OWN_CAMPAIGNS, "source", false),
    mention("cohorts", OF_OWN_CAMPAIGNS, "fault", true),
    mention("campaigns", OWN, "rejection_reason", true),
    mention("audit_log", OWN, "detail", true),
    mention("connections", OWN, "fault", true),
    mention("connections", OWN, "passed_over_for", true),
    mention("health_changes", OF_OWN_CONNECTIONS, "fault", true),
    mention("webhook_attempts", OF_OWN_CONNECTIONS, "reply", true),
    mention("webhook_attempts", OF_OWN_CONNECTIONS, "fault", true),
    mention("dead_letters", "coalesce(tenant_id, $1) = $1", "faults", true),
    mention("dead_letters", "coalesce(tenant_id, $1) = $1", "discard_reason", true),
    mention(
        "dead_letter_attempts",
        "dead_letter_id IN (SELECT id FROM dead_letters WHERE coalesce(tenant_id, $1) = $1)",
        "faults",
        true,
    ),
    mention(
        "outbox_deliveries",
        "failures <> '[]' AND destination_id IN (SELECT id FROM connections WHERE tenant_id = $1)",
        "failures",
        true,
    ),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::fixture::Fixture;

    #[tokio::test]
    async fn every_table_that_can_name_a_person_is_a_holding() {
        let fixture = Fixture::new().await;
        let tables = sqlx::query_scalar(
            "SELECT DISTINCT table_name::text FROM information_schema.columns JOIN pg_tables ON tablename = table_name
            WHERE table_schema = 'public' AND column_name ~ '(^|_)(lead_id|email|phone|isdn|investor_user_id)$'",
        );
        let mut tables: Vec<String> = tables.fetch_all(&fixture.db.pool).await.unwrap();
        assert!(tables.len() > 15);
        tables.retain(|table| HOLDINGS.iter().all(|holding| holding.table != table));
        assert_eq!(tables, ["users"], "only the staff are not covered");
    }
}
