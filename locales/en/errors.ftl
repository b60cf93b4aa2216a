## Any request

error-UNAUTHENTICATED = Sign in, or send a valid API token.
error-FORBIDDEN = Your role does not allow this. Ask an admin if you need it.
error-NOT_FOUND = There is nothing here, or it is someone else’s.
error-METHOD_NOT_ALLOWED = This address does not take that kind of request.
error-INTERNAL = Leadline failed, and the cause is in its log. Try again, or tell the operator.
error-DATABASE_UNAVAILABLE = The database cannot be reached. Try again in a moment.
error-CROSS_SITE_REQUEST = This request came from another site, so it was refused.
error-SIGN_IN_FAILED = The e-mail address or the password is wrong.
error-API_KEY_INVALID = The API key is missing or wrong.
error-NOT_SANDBOX = Only a sandbox’s clock can be moved.
error-BODY_TOO_LARGE = The request is too large.
error-REQUEST_UNREADABLE = The request is malformed or was cut off.
error-NOT_JSON = The body is not valid JSON: { $detail }.
error-BODY_MISSING = The request has no body. Send the whole object, because it replaces what is stored.
error-OPTION_UNKNOWN =
    { $choices ->
        [none] This call takes no options.
       *[other] There is no such option. This call takes: { $choices }.
    }
error-OPTION_EMPTY = This option needs a value, such as =true.
error-FIELD_MISSPELT = There is no such field. Did you mean { $meant }?
error-ALREADY_DONE = This has been done already.
error-STALE = Someone has changed this since you opened it. Read it again first.
error-CHANGED_MEANWHILE = Since you opened this, someone has changed it to “{ $value }”. Save again to put yours in its place.
error-CLEARED_MEANWHILE = Since you opened this, someone has cleared it. Save again to put yours in its place.
error-NEWER_VALUE_SHOWN = Since you opened this, someone has changed it. Their value is shown now, and saving again keeps it.
error-CERTIFICATE_REFUSED = The server’s certificate is not trusted: { $detail }.
error-DATABASE_NOT_MOVED = Someone has already said what happened to the database.
fault-reply = Its answer: “{ $reply }”

## Any field

error-REQUIRED = This is required.
error-VALUE_INVALID = This value is of the wrong kind.
error-CHOICE_INVALID = Choose one of: { $choices }.
error-TOO_LONG = Use at most { $max } characters.
error-TOO_MANY = Send at most { $max } at a time.
error-OUT_OF_RANGE = Give a whole number from { $min } to { $max }.
error-TEXT_HAS_NUL = The text contains a NUL character. Remove it.
error-EMAIL_INVALID = This is not an e-mail address.
error-PHONE_INVALID = This is not a valid phone number. For another country, start with + and its code.
error-PHONE_ROUNDED = A spreadsheet has rounded this number. Format the column as text, and enter it again.
error-PRICE_INVALID = Give a price such as 0.05, with at most 6 decimals.
error-UUID_INVALID = This is not a UUID, such as 3f2b8c1e-7a4d-4e0b-9c55-1d2e3f4a5b6c.
error-DATE_INVALID = Give a date such as 2026-08-05.
error-TIME_INVALID = Give a time such as 08:00.
error-CURSOR_INVALID = This cursor is not from this list. Start again from the first page.

## Users

error-EMAIL_TAKEN = A user with this e-mail address already exists.
error-PASSWORD_TOO_SHORT = The password needs at least { $min } characters.
error-PASSWORD_WRONG = That is not your current password.
error-PASSWORD_LINK_INVALID = This link has been used or is too old. Ask an admin for a new one.
error-OWN_ACCOUNT = Another admin has to do this to your own account.
error-USER_NOT_DISABLED = This user is already enabled.
error-OIDC_FAILED = Your company’s sign-in did not complete (at the step “{ $detail }”). Start again, or ask the operator.
error-OIDC_NO_ROLE = Your company’s sign-in gives you no role in Leadline. Ask to be added to one of its groups.
error-OIDC_ACCOUNT_TAKEN = An account with your address is disabled, or cannot be joined to this sign-in. Ask an admin.
error-TENANT_UNKNOWN = There is no tenant “{ $tenant }”. Add it to the settings first.
error-USER_UNKNOWN = No active user has this e-mail address.

## Leads

error-AGENT_UNKNOWN = No agent of your company has this e-mail address.
error-AGENT_NOT_YOURSELF = An agent can take a lead or leave it unassigned. Only an admin can give it to someone else.
error-LEAD_DUPLICATE = This agent already has an active lead for this investor.
error-CRM_LEAD_NOT_ACTIVE = The lead has expired. Reopen it first.
error-LEAD_ALREADY_ACTIVE = The lead is already active.
error-LEAD_ERASED = This person was erased, so the lead cannot be changed.
error-LEAD_MERGED = This lead has been merged into another. Open that one, and try again there.
error-LEAD_HAS_REQUESTS = A lead with an interest request cannot be deleted. Merge it into the right lead, or erase the person.
error-LEAD_KNOWN = This person may already have a lead: see below. To make another one all the same, press Save again.
error-LEADS_CHANGED = More leads match than your page showed: now { $count }. Nothing was changed. Look at the list, then try again.
error-STAGE_CHANGED = A colleague has moved this lead to another stage meanwhile. Move it again if you still want to.
error-LEAD_GONE = This lead has gone to a colleague, or has been deleted. Copy what you typed, and pass it on.
error-LOST_REASON_MISSING = Say why it is lost.
error-STAGE_IN_USE = The stage “{ $name }” still has leads, expired ones included: { $count }. Move them first, from the lead list.
error-STAGE_FIXED = The stages new, won and lost cannot be removed.
error-NAME_TAKEN = Another one has this name.
error-NO_AGENT_AVAILABLE = No agent is available. Each chooses that in their profile.
error-WORKING_DAY_EMPTY = The working day must end after it starts.
error-WEB_ADDRESS_INVALID = This must be a web address that starts with https:// or http://.
error-VISITOR_NEEDS_TOKEN = Only a request with the company’s website token can name its visitor.
error-SEARCH_EMPTY = A search needs a city, a project, a price or rooms.
error-PERIOD_INVALID = The period must not end before it starts, and can have at most { $max } days.
error-TIME_PASSED = This time has passed.
error-TIME_TOO_FAR = This is more than { $max } days ahead.
error-NUMBER_OPTED_OUT = This number has opted out, so it cannot be texted. It can opt back in by replying START.
error-NUMBER_DO_NOT_CONTACT = This person is marked do-not-contact, so they cannot be texted.
error-NUMBER_MISSING = This lead has no phone number. Add one to text them.
error-NUMBER_NOT_MOBILE = This is not a mobile number, so it cannot be texted.
error-GATEWAY_MISSING = Your company has no SMS gateway yet. An admin can add one under Connections.
error-DAILY_LIMIT_REACHED = You have reached your limit for that day, which is { $max }. Choose another day, or ask an admin to raise the limit.
error-QUIET_HOURS = Not sent yet: it would arrive at { $time }, outside working hours. Choose another time, or press the button again to go ahead.
error-MESSAGE_NOT_WAITING = This message no longer waits, so it cannot be taken back.
error-REPLY_HAS_LEAD = This conversation has already been handed to a lead.
error-NUMBER_CHANGED = Not sent: this lead’s number is now { $number }. Reload the page, and check that it is the right one.
error-MESSAGE_JUST_SENT = You have just sent or scheduled this same text, so it was not sent again.
error-INSTANT_INVALID = This must be a time with its offset, such as 2026-08-05T09:30:00+07:00.
error-CONTACT_NEEDS_ADMIN = A colleague has a lead of this person too, so only a manager or an admin can allow contact again.
error-MERGE_SAME_LEAD = Choose another lead than this one.
error-MERGE_TWO_INVESTORS = The two leads have different investor ids. Choose the one to keep.
error-MERGE_CHOICE_UNKNOWN = Neither lead has this value now. Choose again.
error-PERSON_NOT_NAMED = Give an e-mail address, a number or an investor id.
error-PERSON_AMBIGUOUS = Several people have this number. Add an e-mail address, or name the lead (leadId).
error-ERASURE_WAITS_FOR_FILE = Nothing was erased, because a file is being read or imported and may name this person. Try again when it is done.
error-ERASURE_WAITS_FOR_MESSAGE = Nothing was erased, because an SMS to this person is with the gateway just now. Try again in a moment.
error-FIELD_UNKNOWN = The company has no field “{ $name }”.
error-FIELD_NAME_TAKEN = There is already a field of this name.
error-FIELD_KIND_LOCKED = A field’s kind cannot be changed. Add another field instead.
error-NUMBER_INVALID = This is not a number. Write it like 1500.5.
error-LEAD_EXPIRY_NOT_LATER = Choose a day after the one on which the lead expires now.

error-IMPORT_ROW_REPEATED = Line { $line } has the same person.
error-IMPORT_ID_REPEATED = Line { $line } has the same id.
error-IMPORT_PRICE_CHANGES = “{ $title }” goes from { $before } to { $after }.
error-IMPORT_LEAD_EXISTS = This person already has a lead.
error-IMPORT_LEAD_OF_COLLEAGUE = This person is a client of { $agent }.
error-IMPORT_ROW_HIDDEN = The row is hidden in the spreadsheet. Show it, and import the file again.
error-IMPORT_LETTERS_LOST = Some letters were lost or damaged when the file was saved. Save it again as XLSX or CSV UTF-8, or choose another encoding.
error-IMPORT_NUMBER_UNCLEAR = “{ $value }” could be read as two different numbers. Write it without separators between thousands.
error-IMPORT_DATE_UNCLEAR = “{ $value }” could be day first or month first. Say which it is (dateOrder).
error-IMPORT_NOT_DONE = Only a finished import of leads can be taken back.
error-IMPORT_MARK_UNCLEAR = The do-not-contact column must say yes or no.
error-IMPORT_ROW_IS_FOOTER = This row looks like a total or a remark: it has no number or address, and no person’s name.
error-IMPORT_NO_MATCH = No active lead has this e-mail address or number.
error-IMPORT_SEVERAL_MATCHES = Several leads have this e-mail address or number. Link the right one by hand.
error-IMPORT_ALREADY_LINKED = The lead is already linked to this investor.
error-IMPORT_LINKED_TO_OTHER = The lead is linked to another investor. Change it by hand if that is wrong.
error-IMPORT_TOO_MANY_ROWS = The file has more than { $max } rows. Split it.

## Interest requests

error-RATE_LIMITED = Too many requests. Try again in { $seconds } s.
error-ORIGIN_NOT_ALLOWED = This site may not send requests. The operator can list it in allowed_origins.
error-IDEMPOTENCY_KEY_INVALID = The Idempotency-Key must have 1 to 255 characters. For an interest request it must be a random UUID.
error-IDEMPOTENCY_CONFLICT = This Idempotency-Key was used with other data. Use a new key for a new request.
error-CONSENT_REQUIRED = Your consent is needed to contact you.
error-CONSENT_WITHDRAWN = The person has withdrawn their consent.
error-OPPORTUNITY_UNKNOWN = There is no such opportunity.
error-OPPORTUNITY_WITHDRAWN = This opportunity is no longer open.

## Destinations and jobs

error-DESTINATION_UNREACHABLE = The destination cannot be reached, or its reply was lost.
error-DESTINATION_NOT_SET_UP = The destination is not in the settings of the worker that tried.
error-DESTINATION_TIMEOUT = The destination did not answer in time.
error-DESTINATION_THROTTLED = The destination asked for a pause (status { $status }).
error-DESTINATION_FAILED = The destination failed (status { $status }).
error-DESTINATION_REFUSED = The destination refused the event (status { $status }).
error-CRM_SIGN_IN_FAILED = The sign-in to the CRM failed (status { $status }). Check its address, and the client id and secret.
error-CRM_USER_MISSING = The CRM user of Leadline’s API client has been deleted. Give the client another user in SuiteCRM.
error-CRM_ADDRESS_UNCHANGED = The CRM did not opt out or remove the e-mail address. Give Leadline’s CRM user the right to edit addresses.
error-JOB_LOST = The process died while it did this job, perhaps for lack of memory.
error-JOB_FAILED = The job failed: { $detail }
error-JOB_DISCARDED = Its job kept failing, and an admin gave it up.
error-MAIL_NOT_SENT =
    { $status ->
        [none] The mail server cannot be reached.
        [address] The e-mail address cannot be used.
        [needs_tls] The mail server needs STARTTLS. End smtp.url with ?tls=required.
        [no_tls] The mail server offers no STARTTLS. To send in the clear, end smtp.url with ?tls=none.
       *[other] The mail server answered { $status }.
    }

## Kafka

error-KAFKA_NOT_CONFIGURED = Kafka is not in the settings.
error-KAFKA_UNAVAILABLE = Kafka does not answer as it should: { $detail }.
error-REPLAY_START_UNCLEAR = Give either a time or an offset.
error-REPLAY_RUNNING = Another replay is running. Wait for it, or cancel it on the Activity page.
error-REPLAY_NO_PARTITIONS = Kafka has no such topic or partition.

## Activity and dead letters

error-CRM_ACTIVITY_INVALID_PAYLOAD = The record breaks the storefront’s contract.
error-ACTIVITY_NOT_JSON = The record is not a JSON object: { $detail }.
error-ACTIVITY_TOPIC_UNKNOWN = { $topic } is not one of the activity topics.
error-ACTIVITY_FIELD_MISSING = { $field } is missing.
error-ACTIVITY_FIELD_INVALID =
    { $field } must be { $expected ->
        [object] an object
        [uuid] a UUID
        [number] a number
        [integer] a whole number
        [integers] a list of whole numbers
        [time] a time with its UTC offset
       *[text] text
    }, but is { $value }.
error-ACTIVITY_DURATION_NEGATIVE = { $field } cannot be negative, but is { $value }.
error-ACTIVITY_FIELD_TOO_LONG = { $field } has more than { $max } characters or items.
error-ACTIVITY_FILTER_EMPTY = { $field } names no city, developer, project, price or rooms.
error-ACTIVITY_ACTION_NUMERIC = { $field } is the number { $value } instead of a name.
error-DEAD_LETTER_NOT_OPEN = Someone has already handled this dead letter.
error-DEAD_LETTER_SELECTION_EMPTY = Choose the dead letters to reprocess.
error-CORRECTION_NOT_ACTIVITY = Only storefront activity can be corrected.
error-CORRECTION_OUTSIDE_TENANT = This UserId has no active lead in your company.
error-CORRECTION_ACTION_UNKNOWN = The storefront has no such ActionType, so this record would reach no feed. Check its spelling.

## Campaigns

error-CAM2_TYPE_NOT_FROM_EVENT = A campaign for online buyers must be of the type FROM_EVENT.
error-CAM2_CHAIN_COUNT = A campaign for online buyers has exactly one chain of messages, not { $count }.
error-CAM2_ACTION_COUNT = The chain must have exactly three messages, not { $count }.
error-CAM2_DAY_MISSING = The { $day } message is missing.
error-CAM2_DAY_DUPLICATED = There is already a { $day } message.
error-CAM2_DAY_UNKNOWN = The day must be D0, D3 or D5, not “{ $day }”.
error-CAM2_ACTION_NOT_SMS = Each message of this campaign must be an SMS.
error-SMS_CONTENT_INVALID =
    { $problem ->
        [control] Remove the invisible character { $character }.
        [variable] There is no variable “{ $name }”.
        [unclosed] A variable is not closed with { "}}" }.
        [braces] A variable needs two braces on each side: { "{{" }{ $name }{ "}}" }.
        [length] The message takes { $parts } parts, and at most { $max } are allowed.
       *[blank] Write the message.
    }
error-CAM2_AB_TESTING_NOT_ALLOWED = A campaign for online buyers cannot have an A/B test or an allocation.
error-ONLINE_PURCHASE_DAY_NOT_ALLOWED = Only a campaign for online buyers has days.
error-CAM2_TEMPLATE_LOCKED = This campaign already has buyers, so only its name can change. For other messages, replace it from its page.
error-ONE_TIME_SHAPE = A one-time campaign has exactly one SMS and no A/B test.
error-ONE_TIME_LIST_MISSING = Upload the list first, and wait until it has been read.
error-CAMPAIGN_TYPE_LOCKED = This campaign cannot become one of another kind. Make a new one.
error-CAMPAIGN_REPLACED = Another campaign has already replaced it.
error-TEST_NUMBERS_MISSING = No test was sent: there is no test number, or all have opted out. An admin can add one in the settings.
error-SEND_WINDOW_EMPTY = The window must not end when it starts.
error-SEND_AT_PASSED = The time to send has passed. Choose a later one, or leave it empty to send on approval.
error-CAMPAIGN_STARTED = The campaign has started, so its approval cannot be withdrawn. Pause or stop it instead.
error-CAMPAIGN_WRONG_STATE =
    This cannot be done while the campaign { $status ->
        [DRAFT] is a draft
        [PENDING_APPROVAL] waits for approval
        [RUNNING] is running
        [PAUSED] is paused
        [STOPPED] is stopped
       *[COMPLETED] is completed
    }.
error-REVISION_OUTDATED = The campaign has changed since you read it. Read revision { $revision } first.
error-SELF_APPROVAL = This needs a second person: you cannot approve your own work.

## Files and cohorts

error-BUSINESS_DATE_IN_FUTURE = This day has not come yet.
error-PREVIEW_UNUSABLE = This preview has been used already, or is more than a day old. Upload the file again.
error-FILE_EMPTY = The file is empty.
error-FILE_TOO_LARGE = The file is larger than { $megabytes } MB, or unpacks to more. Split it.
error-FILE_ROW_TOO_LARGE = The row on line { $line } is larger than { $megabytes } MB. Is this the right file, and are its quotation marks closed?
error-FILE_CELL_TOO_LONG = A cell on line { $line } has more than { $max } characters.
error-FILE_TOO_WIDE = Line { $line } has a value past column { $max }. Delete the columns that are not needed.
error-UPLOAD_QUOTA_USED = Your company has uploaded { $gigabytes } GB within a day. Each file is kept for a day, so try again later.
error-FILE_UNREADABLE = The file is damaged: { $detail }.
error-FILE_FORMAT_UNSUPPORTED = This kind of file cannot be read. Save it as CSV, XLSX, XLS or ODS, without a password.
error-FILE_QUOTE_UNCLOSED = A quotation mark on line { $line } is never closed, which would hide the rows after it.
error-FILE_SHEETS_DIFFER = The sheets “{ $first }” and “{ $second }” have different headings. Give them the same headings, or remove the one that should not be read.
error-FILE_COLUMN_MISSING = The file has no column headed { $column }. In its preview you can choose the column that holds this.
error-FILE_COLUMN_REPEATED = The file has two columns headed { $column }. Remove or rename one.
error-FILE_COLUMNS_COMPETE = The columns “{ $first }” and “{ $second }” would be used for the same thing. Choose one in the preview, or remove the other from the file.
error-FILE_IS_WEB_PAGE = This file is a web page (HTML) or XML, whatever its name says. Open it in a spreadsheet program, and save it as XLSX or CSV.
error-FILE_WORKBOOK_TOO_LARGE = An XLS or ODS file may have up to { $max } cells and { $megabytes } MB. Save this one as XLSX or CSV.
error-SALES_NUMBERS_ROUNDED = A spreadsheet has rounded the phone numbers: line { $line } has { $value }. Export again with the column formatted as text.
error-SALES_DATE_ORDER_AMBIGUOUS = The dates could be day first or month first, and the two give different buyers. Say which it is (dateOrder).
error-SALES_DATES_UNREADABLE = None of the dates can be read. Write them like { $date } 14:30.
error-SALES_NO_ROWS_ON_DATE = The file has no online sale on { $date }. Check the day that you gave.
error-SALES_NO_VALID_NUMBERS = No sale on { $date } has a mobile number of your country.

error-SALES_NOT_CONFIGURED = This campaign has no sales database to read.
error-SALES_RULE_MISSING = The operator has not said which sales are online (sales.online_rule), so none is read.
error-SALES_RULE_COLUMNS_MISSING = Online sales cannot be told from the others, because the file lacks: { $columns }. Export it with those columns.
error-SALES_SOURCE_FAILED = The sales database cannot be read: { $detail }.
error-SALES_DAY_EMPTY = The sales database had no online sale with a valid number on { $date }.

## Runs

error-RUN_WRONG_STATE = The run is not waiting for a decision.
error-LIST_SUPERSEDED = A newer list was uploaded while this one was being read, and takes its place.
error-RUN_OVER_CEILING = { $count } recipients are more than the approved { $ceiling } a day. A second person must release or drop the run.
error-RUN_REPEATED = Nearly all of these buyers were in a cohort of the last 30 days, so this may be the same file under another date. Releasing the run texts them again.
error-COHORT_CANCELLED = Someone cancelled the cohort.
error-COHORT_HAS_NOTHING_UNSENT = This cohort has nothing left to send.
error-RUN_RESTORED = The database was restored from a backup, and this run may have been sent after the backup was made. Check with the gateway before you release it.
error-RUN_CATCH_UP = This day was missed and read late. Release the run if its message still makes sense, or drop it.
error-RUN_MOSTLY_UNKNOWN = OCS knows fewer than 1 in 10 of these numbers, so their format is probably wrong. Check it before you release the run.
error-RUN_TOO_LATE =
    { $hours ->
        [one] The run is more than { $hours } hour late. An admin can still release it.
       *[other] The run is more than { $hours } hours late. An admin can still release it.
    }
error-RUN_DROPPED = Someone dropped the run.
error-RUN_CAMPAIGN_STOPPED = The campaign was stopped.
error-OCS_NOT_CONFIGURED = No OCS service is set up, so nobody’s login can be checked. The run waits.
error-OCS_UNAVAILABLE =
    { $status ->
        [none] OCS cannot be reached.
       *[other] OCS answered with the status { $status }.
    } Nothing is sent until it answers.
error-OCS_TIMEOUT = OCS did not answer in time.
error-OCS_SOURCE_UNAVAILABLE = The subscriber report cannot be read.
error-OCS_REPLY_INCOMPLETE = OCS did not answer for every number. Nothing is sent until it does.
error-SMS_NOT_CONFIGURED = No SMS gateway is set up. The run waits.
error-SMS_GATEWAY_UNAVAILABLE = The SMS gateway is down or asks us to slow down. The run goes on by itself.
error-SMS_GATEWAY_PUTS_OFF = The SMS gateway is down or asks us to slow down (status { $status }). The run goes on by itself.
error-SMS_GATEWAY_REFUSING =
    { $status ->
        [certificate] The SMS gateway’s certificate is not trusted.
        [none] The SMS gateway refuses every message.
       *[other] The SMS gateway refuses every message (status { $status }).
    } Sending waits, and goes on once the gateway takes one.
error-SMS_GATEWAY_UNCLEAR =
    { $status ->
        [none] The SMS gateway’s answers are lost.
       *[other] The SMS gateway gives no clear answer (status { $status }).
    } Sending waits, and one message is tried now and then.
error-SMS_GATEWAY_HALTED =
    { $status ->
        [none] 100 messages in a row got no answer from the SMS gateway.
       *[other] 100 messages in a row got no clear answer from the SMS gateway (status { $status }).
    } No more are tried until someone chooses “Try now” on a run.
error-SMS_BIND_REFUSED = The SMSC refused the bind with the status { $status }. Check the system id and password.
error-SIGNATURE_INVALID = The signature is missing, wrong, or more than 5 minutes old.

error-CUSTOMER_EVENT_INVALID = The record is not a usable customer event.
error-JOURNEY_LOCKED = People have entered this journey, and finish it as it is, so only its name can change. For anything else, replace it.
error-JOURNEY_NEEDS_OCS = No OCS service is set up, so nobody’s login can be checked.
error-JOURNEY_TAKES_NO_FILE = Its recipients do not come from such a file or list.
error-JOURNEY_OVER_CEILING = They are past the approved limit of { $ceiling } a day. A second person must release or drop them.
error-JOURNEY_CATCHING_UP = Their day of sales was missed and read late. Release them if the messages still make sense.
error-JOURNEY_TOO_LATE = The journey has paused itself, because steps are over { $hours } h late. Resume it to send them all the same, or stop it.
error-JOURNEY_MOSTLY_UNKNOWN = The journey has paused itself, because OCS knows fewer than 1 in 10 of its numbers. Check their format before you resume it.
error-HOLD_DECIDED = Someone has decided on these people already.
error-HOLDOUT_NEEDS_GOAL = A holdout needs a goal to be measured by.
error-GOAL_IS_TRIGGER = The goal is the trigger itself, so everyone would reach it on entering.
error-GOAL_NEEDS_LINK = No step has a tracked link to click. It must start with https:// or http://.
error-WAITS_OUT_OF_ORDER = This must be later than an earlier step’s { $hours } h. Every wait counts from entry.
error-STEP_UNREACHABLE =
    { $why ->
        [reply] Nobody can reach this step: a lead’s reply ends the journey.
        [link] Nobody can reach this step: no earlier one has a tracked link.
        [first] Nobody can reach this step: there is nothing to reply to yet.
       *[goal] Nobody can reach this step: its condition is the goal, which ends the journey.
    }
error-TASK_NEEDS_LEAD = Only a journey that starts with a request, a signal or a stage has an agent to give a task to.
error-TASK_CANNOT_ASK_OCS = Only an SMS can depend on a login.
error-LINKS_NEED_PUBLIC_URL = Links cannot be tracked until the operator has set public_url.
error-LINK_NOT_TRACKABLE = “{ $link }” cannot be tracked: it must be a whole address that starts with https://, with no variable in it.
error-VARIABLE_NAME_INVALID = “{ $name }” cannot name a variable: it must have no brace or bar, and must not start with #.
error-LANGUAGE_INVALID = Give the language as a tag, such as lo, pt or pt-BR.
error-LIST_COLUMN_MISSING = The journey uses “{ $name }”, and its list was read without such a column. Upload the list again and choose that column, or take it out of the journey.
error-SAVED_LIST_EMPTY = Nobody is on this saved list now.
error-SEND_DAYS_EMPTY = Choose at least one day.

error-SETTING_UNKNOWN = “{ $name }” is no setting of this kind. It has: { $choices }.
error-HOST_INVALID = Give only a host’s name or IP address, with no scheme or port.
error-ADDRESS_INVALID = Give a whole address, starting with { $scheme }://. In a password, write # as %23, / as %2F and ? as %3F.
error-ADDRESS_NEEDS_PASSWORD = The address needs a user and a password: { $scheme }://user:password@host.
error-ADDRESS_OPTION_REFUSED = Take the option “{ $option }” out of the address. Only sslmode and ssl-mode are allowed.
error-ADDRESS_NOT_ALLOWED = This address is in a private network. The operator can list that network in allowed_networks.
error-ADDRESS_UNREACHABLE = It cannot be reached ({ $detail }). Check its address, and that it is up.
error-ASCII_ONLY = Use at most { $max } plain Latin letters, digits or signs.
error-ENTRY_INVALID = The line “{ $entry }” cannot be read. Write NAME = VALUE, and each name once.
error-SECRET_INVALID = After whsec_, a secret must be in Base64.
error-SECRET_NEEDED_AGAIN = The address has changed, so type the secret again.
error-CONNECTION_EXISTS = Your company has a connection of this kind already. Change that one.
error-CONNECTION_IN_SETTINGS = This connection comes from the settings file, and only the operator can change it there.
error-CONNECTION_KIND_LOCKED = A connection keeps its kind. Add another one instead.
error-CONNECTION_WRONG_KIND = A connection of this kind cannot do that.
error-CONNECTION_OFF = The connection is off. Turn it on first.
error-CONNECTION_NEEDS_COUNTRY = The operator must give your company a country first, so that numbers can be read.
error-CONNECTION_NEEDS_PUBLIC_URL = Twilio cannot report back until the operator has set public_url.
error-SIGN_IN_REFUSED = It refused the sign-in ({ $status }). Check the user and the secret.
error-REPLY_UNEXPECTED = It answers, but not as expected ({ $status }). Check the address and its path.
error-TEST_NOT_ANSWERED = No worker ran the test. The overview shows whether the workers are up.
error-REPLAY_TOO_LARGE = That period holds more than { $max }. Replay it in shorter parts.
error-SMS_WAITS_FOR_OWN_GATEWAY = Some messages may have reached a gateway that is now failing. They wait for it, so that nobody is texted twice.
error-BROKER_REFUSED = The broker refused: { $detail }
error-EVENT_UNROUTABLE = No queue is bound to the exchange { $exchange } for this type of event. Bind one, or take the type off the connection.
error-DEAD_LETTER_NOT_DISCARDED = Only a discarded dead letter can be brought back. Reload the page.
error-DEAD_LETTER_FINAL = This one cannot be brought back, because its work was given up with it.
error-COUNTRY_INVALID = Give the country’s two letters, such as LA.
error-ZONE_NEEDED = This country has several time zones. Choose yours.
error-PART_NEEDED = Choose leads, campaigns or both.
error-CAMPAIGNS_AT_WORK = Stop the running and paused campaigns first.
error-COMPANY_IN_SETTINGS = This company’s name, country and time zone come from the settings file, and change only there.
error-SETUP_LINK_INVALID = This link is used or too old. If Leadline is not set up yet, start it again for a new one.
error-TOKEN_EXPIRED = This token has expired. Make a new one on your profile.
error-SCOPE_MISSING = This call needs a token with one of these scopes: { $scopes }.
error-CODE_WRONG = That code is wrong or used. Type the app’s next one, and check your phone’s clock.
error-TWO_STEP_CHANGED = Two-step sign-in has been changed meanwhile. Look at how it stands now.

error-TLS_NOT_SPOKEN = The server did not answer in TLS. Check the port, or use it without TLS if you trust that network.
error-START_AFTER_END = The start must be in the past, and before the end.
