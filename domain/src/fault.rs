//! What went wrong, as a code with arguments. The locale files hold the words.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

crate::named_enum! {
    pub enum Code as "error" {
        Unauthenticated = "UNAUTHENTICATED",
        Forbidden = "FORBIDDEN",
        NotFound = "NOT_FOUND",
        MethodNotAllowed = "METHOD_NOT_ALLOWED",
        Internal = "INTERNAL",
        DatabaseUnavailable = "DATABASE_UNAVAILABLE",
        CrossSiteRequest = "CROSS_SITE_REQUEST",
        SignInFailed = "SIGN_IN_FAILED",
        ApiKeyInvalid = "API_KEY_INVALID",
        NotSandbox = "NOT_SANDBOX",

        BodyTooLarge = "BODY_TOO_LARGE",
        RequestUnreadable = "REQUEST_UNREADABLE",
        NotJson = "NOT_JSON",
        BodyMissing = "BODY_MISSING",
        OptionUnknown = "OPTION_UNKNOWN",
        OptionEmpty = "OPTION_EMPTY",
        FieldMisspelt = "FIELD_MISSPELT",
        AlreadyDone = "ALREADY_DONE",
        Stale = "STALE",
        ChangedMeanwhile = "CHANGED_MEANWHILE",
        ClearedMeanwhile = "CLEARED_MEANWHILE",
        NewerValueShown = "NEWER_VALUE_SHOWN",
        LeadErased = "LEAD_ERASED",
        CertificateRefused = "CERTIFICATE_REFUSED",
        TlsNotSpoken = "TLS_NOT_SPOKEN",
        StartAfterEnd = "START_AFTER_END",
        DatabaseNotMoved = "DATABASE_NOT_MOVED",
        Required = "REQUIRED",
        ValueInvalid = "VALUE_INVALID",
        ChoiceInvalid = "CHOICE_INVALID",
        TooLong = "TOO_LONG",
        TooMany = "TOO_MANY",
        OutOfRange = "OUT_OF_RANGE",
        TextHasNul = "TEXT_HAS_NUL",
        EmailInvalid = "EMAIL_INVALID",
        PhoneInvalid = "PHONE_INVALID",
        PhoneRounded = "PHONE_ROUNDED",
        UuidInvalid = "UUID_INVALID",
        DateInvalid = "DATE_INVALID",
        TimeInvalid = "TIME_INVALID",
        TimePassed = "TIME_PASSED",
        InstantInvalid = "INSTANT_INVALID",
        CursorInvalid = "CURSOR_INVALID",

        EmailTaken = "EMAIL_TAKEN",
        PasswordTooShort = "PASSWORD_TOO_SHORT",
        TenantUnknown = "TENANT_UNKNOWN",
        UserUnknown = "USER_UNKNOWN",
        PasswordWrong = "PASSWORD_WRONG",
        PasswordLinkInvalid = "PASSWORD_LINK_INVALID",
        OwnAccount = "OWN_ACCOUNT",
        UserNotDisabled = "USER_NOT_DISABLED",
        OidcFailed = "OIDC_FAILED",
        OidcNoRole = "OIDC_NO_ROLE",
        OidcAccountTaken = "OIDC_ACCOUNT_TAKEN",

        AgentUnknown = "AGENT_UNKNOWN",
        AgentNotYourself = "AGENT_NOT_YOURSELF",
        LeadDuplicate = "LEAD_DUPLICATE",
        LeadNotActive = "CRM_LEAD_NOT_ACTIVE",
        LeadAlreadyActive = "LEAD_ALREADY_ACTIVE",
        LeadExpiryNotLater = "LEAD_EXPIRY_NOT_LATER",
        LeadMerged = "LEAD_MERGED",
        LeadHasRequests = "LEAD_HAS_REQUESTS",
        ContactNeedsAdmin = "CONTACT_NEEDS_ADMIN",
        LeadGone = "LEAD_GONE",
        LeadKnown = "LEAD_KNOWN",
        LeadsChanged = "LEADS_CHANGED",
        StageChanged = "STAGE_CHANGED",
        LostReasonMissing = "LOST_REASON_MISSING",
        StageInUse = "STAGE_IN_USE",
        StageFixed = "STAGE_FIXED",
        NameTaken = "NAME_TAKEN",
        NoAgentAvailable = "NO_AGENT_AVAILABLE",
        WorkingDayEmpty = "WORKING_DAY_EMPTY",
        WebAddressInvalid = "WEB_ADDRESS_INVALID",
        VisitorNeedsToken = "VISITOR_NEEDS_TOKEN",
        SearchEmpty = "SEARCH_EMPTY",
        PeriodInvalid = "PERIOD_INVALID",
        MergeSameLead = "MERGE_SAME_LEAD",
        MergeTwoInvestors = "MERGE_TWO_INVESTORS",
        MergeChoiceUnknown = "MERGE_CHOICE_UNKNOWN",
        PersonNotNamed = "PERSON_NOT_NAMED",
        PersonAmbiguous = "PERSON_AMBIGUOUS",
        ErasureWaitsForFile = "ERASURE_WAITS_FOR_FILE",
        ErasureWaitsForMessage = "ERASURE_WAITS_FOR_MESSAGE",
        FieldUnknown = "FIELD_UNKNOWN",
        FieldNameTaken = "FIELD_NAME_TAKEN",
        FieldKindLocked = "FIELD_KIND_LOCKED",
        NumberInvalid = "NUMBER_INVALID",
        ImportLeadOfColleague = "IMPORT_LEAD_OF_COLLEAGUE",
        ImportRowHidden = "IMPORT_ROW_HIDDEN",
        ImportLettersLost = "IMPORT_LETTERS_LOST",
        ImportNumberUnclear = "IMPORT_NUMBER_UNCLEAR",
        ImportDateUnclear = "IMPORT_DATE_UNCLEAR",
        ImportRowIsFooter = "IMPORT_ROW_IS_FOOTER",
        ImportMarkUnclear = "IMPORT_MARK_UNCLEAR",
        ImportNotDone = "IMPORT_NOT_DONE",
        ImportRowRepeated = "IMPORT_ROW_REPEATED",
        ImportIdRepeated = "IMPORT_ID_REPEATED",
        ImportPriceChanges = "IMPORT_PRICE_CHANGES",
        ImportLeadExists = "IMPORT_LEAD_EXISTS",
        ImportNoMatch = "IMPORT_NO_MATCH",
        ImportSeveralMatches = "IMPORT_SEVERAL_MATCHES",
        ImportAlreadyLinked = "IMPORT_ALREADY_LINKED",
        ImportLinkedToOther = "IMPORT_LINKED_TO_OTHER",
        ImportTooManyRows = "IMPORT_TOO_MANY_ROWS",

        KafkaNotConfigured = "KAFKA_NOT_CONFIGURED",
        KafkaUnavailable = "KAFKA_UNAVAILABLE",
        ReplayStartUnclear = "REPLAY_START_UNCLEAR",
        ReplayRunning = "REPLAY_RUNNING",
        ReplayNoPartitions = "REPLAY_NO_PARTITIONS",

        RateLimited = "RATE_LIMITED",
        OriginNotAllowed = "ORIGIN_NOT_ALLOWED",
        IdempotencyKeyInvalid = "IDEMPOTENCY_KEY_INVALID",
        IdempotencyConflict = "IDEMPOTENCY_CONFLICT",
        ConsentRequired = "CONSENT_REQUIRED",
        ConsentWithdrawn = "CONSENT_WITHDRAWN",
        OpportunityUnknown = "OPPORTUNITY_UNKNOWN",
        OpportunityWithdrawn = "OPPORTUNITY_WITHDRAWN",

        DestinationUnreachable = "DESTINATION_UNREACHABLE",
        DestinationNotSetUp = "DESTINATION_NOT_SET_UP",
        DestinationTimeout = "DESTINATION_TIMEOUT",
        DestinationThrottled = "DESTINATION_THROTTLED",
        DestinationFailed = "DESTINATION_FAILED",
        DestinationRefused = "DESTINATION_REFUSED",
        CrmSignInFailed = "CRM_SIGN_IN_FAILED",
        CrmUserMissing = "CRM_USER_MISSING",
        CrmAddressUnchanged = "CRM_ADDRESS_UNCHANGED",
        JobLost = "JOB_LOST",
        JobFailed = "JOB_FAILED",
        JobDiscarded = "JOB_DISCARDED",
        MailNotSent = "MAIL_NOT_SENT",

        ActivityInvalidPayload = "CRM_ACTIVITY_INVALID_PAYLOAD",
        ActivityNotJson = "ACTIVITY_NOT_JSON",
        ActivityTopicUnknown = "ACTIVITY_TOPIC_UNKNOWN",
        ActivityFieldMissing = "ACTIVITY_FIELD_MISSING",
        ActivityFieldInvalid = "ACTIVITY_FIELD_INVALID",
        ActivityFieldTooLong = "ACTIVITY_FIELD_TOO_LONG",
        ActivityDurationNegative = "ACTIVITY_DURATION_NEGATIVE",
        ActivityFilterEmpty = "ACTIVITY_FILTER_EMPTY",
        ActivityActionNumeric = "ACTIVITY_ACTION_NUMERIC",

        DeadLetterNotOpen = "DEAD_LETTER_NOT_OPEN",
        DeadLetterSelectionEmpty = "DEAD_LETTER_SELECTION_EMPTY",
        CorrectionOutsideTenant = "CORRECTION_OUTSIDE_TENANT",
        CorrectionActionUnknown = "CORRECTION_ACTION_UNKNOWN",
        CorrectionNotActivity = "CORRECTION_NOT_ACTIVITY",

        Cam2TypeNotFromEvent = "CAM2_TYPE_NOT_FROM_EVENT",
        Cam2ChainCount = "CAM2_CHAIN_COUNT",
        Cam2ActionCount = "CAM2_ACTION_COUNT",
        Cam2DayMissing = "CAM2_DAY_MISSING",
        Cam2DayDuplicated = "CAM2_DAY_DUPLICATED",
        Cam2DayUnknown = "CAM2_DAY_UNKNOWN",
        Cam2ActionNotSms = "CAM2_ACTION_NOT_SMS",
        SmsContentInvalid = "SMS_CONTENT_INVALID",
        Cam2AbTestingNotAllowed = "CAM2_AB_TESTING_NOT_ALLOWED",
        OnlinePurchaseDayNotAllowed = "ONLINE_PURCHASE_DAY_NOT_ALLOWED",
        Cam2TemplateLocked = "CAM2_TEMPLATE_LOCKED",
        OneTimeShape = "ONE_TIME_SHAPE",
        OneTimeListMissing = "ONE_TIME_LIST_MISSING",
        CampaignTypeLocked = "CAMPAIGN_TYPE_LOCKED",
        CustomerEventInvalid = "CUSTOMER_EVENT_INVALID",
        JourneyLocked = "JOURNEY_LOCKED",
        JourneyNeedsOcs = "JOURNEY_NEEDS_OCS",
        JourneyTakesNoFile = "JOURNEY_TAKES_NO_FILE",
        JourneyOverCeiling = "JOURNEY_OVER_CEILING",
        JourneyCatchingUp = "JOURNEY_CATCHING_UP",
        JourneyTooLate = "JOURNEY_TOO_LATE",
        JourneyMostlyUnknown = "JOURNEY_MOSTLY_UNKNOWN",
        HoldDecided = "HOLD_DECIDED",
        HoldoutNeedsGoal = "HOLDOUT_NEEDS_GOAL",
        GoalIsTrigger = "GOAL_IS_TRIGGER",
        GoalNeedsLink = "GOAL_NEEDS_LINK",
        WaitsOutOfOrder = "WAITS_OUT_OF_ORDER",
        StepUnreachable = "STEP_UNREACHABLE",
        TaskNeedsLead = "TASK_NEEDS_LEAD",
        TaskCannotAskOcs = "TASK_CANNOT_ASK_OCS",
        LinksNeedPublicUrl = "LINKS_NEED_PUBLIC_URL",
        LinkNotTrackable = "LINK_NOT_TRACKABLE",
        VariableNameInvalid = "VARIABLE_NAME_INVALID",
        LanguageInvalid = "LANGUAGE_INVALID",
        ListColumnMissing = "LIST_COLUMN_MISSING",
        SavedListEmpty = "SAVED_LIST_EMPTY",
        SendDaysEmpty = "SEND_DAYS_EMPTY",
        CampaignReplaced = "CAMPAIGN_REPLACED",
        TestNumbersMissing = "TEST_NUMBERS_MISSING",
        SendWindowEmpty = "SEND_WINDOW_EMPTY",
        SendAtPassed = "SEND_AT_PASSED",
        CampaignStarted = "CAMPAIGN_STARTED",
        CampaignWrongState = "CAMPAIGN_WRONG_STATE",
        RevisionOutdated = "REVISION_OUTDATED",
        SelfApproval = "SELF_APPROVAL",

        BusinessDateInFuture = "BUSINESS_DATE_IN_FUTURE",
        PreviewUnusable = "PREVIEW_UNUSABLE",
        FileEmpty = "FILE_EMPTY",
        FileTooLarge = "FILE_TOO_LARGE",
        FileRowTooLarge = "FILE_ROW_TOO_LARGE",
        FileCellTooLong = "FILE_CELL_TOO_LONG",
        FileTooWide = "FILE_TOO_WIDE",
        UploadQuotaUsed = "UPLOAD_QUOTA_USED",
        FileUnreadable = "FILE_UNREADABLE",
        FileFormatUnsupported = "FILE_FORMAT_UNSUPPORTED",
        FileQuoteUnclosed = "FILE_QUOTE_UNCLOSED",
        FileSheetsDiffer = "FILE_SHEETS_DIFFER",
        FileIsWebPage = "FILE_IS_WEB_PAGE",
        FileWorkbookTooLarge = "FILE_WORKBOOK_TOO_LARGE",
        FileColumnsCompete = "FILE_COLUMNS_COMPETE",
        FileColumnMissing = "FILE_COLUMN_MISSING",
        FileColumnRepeated = "FILE_COLUMN_REPEATED",
        SalesNumbersRounded = "SALES_NUMBERS_ROUNDED",
        SalesDateOrderAmbiguous = "SALES_DATE_ORDER_AMBIGUOUS",
        SalesDatesUnreadable = "SALES_DATES_UNREADABLE",
        SalesNoRowsOnDate = "SALES_NO_ROWS_ON_DATE",
        SalesNoValidNumbers = "SALES_NO_VALID_NUMBERS",
        SalesNotConfigured = "SALES_NOT_CONFIGURED",
        SalesRuleMissing = "SALES_RULE_MISSING",
        SalesRuleColumnsMissing = "SALES_RULE_COLUMNS_MISSING",
        SalesSourceFailed = "SALES_SOURCE_FAILED",
        SalesDayEmpty = "SALES_DAY_EMPTY",

        RunWrongState = "RUN_WRONG_STATE",
        ListSuperseded = "LIST_SUPERSEDED",
        RunOverCeiling = "RUN_OVER_CEILING",
        RunRepeated = "RUN_REPEATED",
        CohortCancelled = "COHORT_CANCELLED",
        CohortHasNothingUnsent = "COHORT_HAS_NOTHING_UNSENT",
        RunCatchUp = "RUN_CATCH_UP",
        RunRestored = "RUN_RESTORED",
        RunMostlyUnknown = "RUN_MOSTLY_UNKNOWN",
        RunTooLate = "RUN_TOO_LATE",
        RunDropped = "RUN_DROPPED",
        RunCampaignStopped = "RUN_CAMPAIGN_STOPPED",
        OcsNotConfigured = "OCS_NOT_CONFIGURED",
        OcsUnavailable = "OCS_UNAVAILABLE",
        OcsTimeout = "OCS_TIMEOUT",
        OcsSourceUnavailable = "OCS_SOURCE_UNAVAILABLE",
        OcsReplyIncomplete = "OCS_REPLY_INCOMPLETE",
        SmsNotConfigured = "SMS_NOT_CONFIGURED",
        SmsGatewayUnavailable = "SMS_GATEWAY_UNAVAILABLE",
        SmsGatewayPutsOff = "SMS_GATEWAY_PUTS_OFF",
        SmsGatewayRefusing = "SMS_GATEWAY_REFUSING",
        SmsGatewayUnclear = "SMS_GATEWAY_UNCLEAR",
        SmsGatewayHalted = "SMS_GATEWAY_HALTED",
        SmsBindRefused = "SMS_BIND_REFUSED",
        NumberOptedOut = "NUMBER_OPTED_OUT",
        NumberDoNotContact = "NUMBER_DO_NOT_CONTACT",
        NumberMissing = "NUMBER_MISSING",
        NumberNotMobile = "NUMBER_NOT_MOBILE",
        GatewayMissing = "GATEWAY_MISSING",
        DailyLimitReached = "DAILY_LIMIT_REACHED",
        QuietHours = "QUIET_HOURS",
        TimeTooFar = "TIME_TOO_FAR",
        MessageNotWaiting = "MESSAGE_NOT_WAITING",
        ReplyHasLead = "REPLY_HAS_LEAD",
        NumberChanged = "NUMBER_CHANGED",
        MessageJustSent = "MESSAGE_JUST_SENT",
        SignatureInvalid = "SIGNATURE_INVALID",
        PriceInvalid = "PRICE_INVALID",

        SettingUnknown = "SETTING_UNKNOWN",
        HostInvalid = "HOST_INVALID",
        AddressInvalid = "ADDRESS_INVALID",
        AddressNeedsPassword = "ADDRESS_NEEDS_PASSWORD",
        AddressOptionRefused = "ADDRESS_OPTION_REFUSED",
        AddressNotAllowed = "ADDRESS_NOT_ALLOWED",
        AddressUnreachable = "ADDRESS_UNREACHABLE",
        AsciiOnly = "ASCII_ONLY",
        EntryInvalid = "ENTRY_INVALID",
        SecretInvalid = "SECRET_INVALID",
        SecretNeededAgain = "SECRET_NEEDED_AGAIN",
        ConnectionExists = "CONNECTION_EXISTS",
        ConnectionInSettings = "CONNECTION_IN_SETTINGS",
        ConnectionKindLocked = "CONNECTION_KIND_LOCKED",
        ConnectionWrongKind = "CONNECTION_WRONG_KIND",
        ConnectionOff = "CONNECTION_OFF",
        ConnectionNeedsCountry = "CONNECTION_NEEDS_COUNTRY",
        ConnectionNeedsPublicUrl = "CONNECTION_NEEDS_PUBLIC_URL",
        SignInRefused = "SIGN_IN_REFUSED",
        ReplyUnexpected = "REPLY_UNEXPECTED",
        TestNotAnswered = "TEST_NOT_ANSWERED",
        ReplayTooLarge = "REPLAY_TOO_LARGE",
        SmsWaitsForOwnGateway = "SMS_WAITS_FOR_OWN_GATEWAY",
        BrokerRefused = "BROKER_REFUSED",
        EventUnroutable = "EVENT_UNROUTABLE",
        DeadLetterNotDiscarded = "DEAD_LETTER_NOT_DISCARDED",
        DeadLetterFinal = "DEAD_LETTER_FINAL",

        CountryInvalid = "COUNTRY_INVALID",
        ZoneNeeded = "ZONE_NEEDED",
        PartNeeded = "PART_NEEDED",
        CampaignsAtWork = "CAMPAIGNS_AT_WORK",
        CompanyInSettings = "COMPANY_IN_SETTINGS",
        SetupLinkInvalid = "SETUP_LINK_INVALID",
        TokenExpired = "TOKEN_EXPIRED",
        ScopeMissing = "SCOPE_MISSING",
        CodeWrong = "CODE_WRONG",
        TwoStepChanged = "TWO_STEP_CHANGED",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub code: Code,
    /// A JSON pointer to the field at fault; empty for the request as a whole.
    #[serde(default)]
    pub pointer: String,
    #[serde(default)]
    pub args: BTreeMap<String, Arg>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Arg {
    Number(i64),
    Text(String),
}

/// Longer arguments are cut: they quote input, which can be any size.
const MAX_ARG_CHARS: usize = 200;

impl Code {
    pub fn at(self, pointer: impl Into<String>) -> Fault {
        Fault { code: self, pointer: pointer.into(), args: BTreeMap::new() }
    }

    pub fn fault(self) -> Fault {
        self.at("")
    }
}

impl Fault {
    pub fn text(mut self, name: &str, value: impl ToString) -> Self {
        let text = value.to_string().chars().filter(|&c| c != '\0').take(MAX_ARG_CHARS).collect();
        self.args.insert(name.to_owned(), Arg::Text(text));
        self
    }

    pub fn number(mut self, name: &str, value: impl TryInto<i64>) -> Self {
        self.args.insert(name.to_owned(), Arg::Number(value.try_into().unwrap_or(i64::MAX)));
        self
    }
}

/// Collects every fault of one input, so that all are reported at once.
#[derive(Debug, Default)]
pub struct Faults(Vec<Fault>);

impl From<Vec<Fault>> for Faults {
    fn from(faults: Vec<Fault>) -> Self {
        Self(faults)
    }
}

impl Faults {
    pub fn push(&mut self, fault: Fault) {
        self.0.push(fault);
    }

    /// Returns the value, or notes the fault and returns `None`.
    pub fn check<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.push(fault)).ok()
    }

    /// `value` may be `None` only if a fault was noted.
    pub fn finish<T>(self, value: Option<T>) -> Result<T, Vec<Fault>> {
        value.filter(|_| self.0.is_empty()).ok_or(self.0)
    }
}
