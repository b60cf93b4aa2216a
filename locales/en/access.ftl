sign-in-title = Sign in to Leadline
sign-in = Sign in
sign-out = Sign out
sign-in-with = Sign in through { $company }
sign-in-forgotten = Forgotten your password? An admin can give you a link to choose a new one.
role-agent = Agent
role-marketer = Marketer
role-manager = Manager
role-admin = Admin
role-operator = Operator
demo-accounts = Or try the demo as
demo-job-agent = Sees whom to call, why, and what to offer
demo-job-marketer = Writes and approves SMS campaigns
demo-job-manager = Follows the team, and shares out leads
demo-job-admin = Corrects and reprocesses dead letters
demo-job-operator = Runs the whole installation

## Profile

profile-role = Role
profile-tenant = Company
profile-language = Language
profile-language-browser = As the browser asks
profile-zone = Time zone
profile-available = Give me new interest requests
profile-available-hint = They go to the available agents in turn. Untick this while you are away.
profile-digest = E-mail me a morning digest
profile-digest-hint = At { $time }, if anyone is on Today. It gives the reasons and links, and names no client.
profile-digest-no-mail = It starts once the operator has set up e-mail.
profile-zone-tenant = The company’s ({ $zone })

## Passwords and tokens

password-current = Current password
password-new = New password
password-change = Change the password
password-signs-out = This signs you out everywhere.
password-choose = Choose your password
done-password = Your password is set. Sign in with it.
tokens = API tokens
tokens-none = There are none.
token-name = What is the new token for?
token-add = Make a token
token-shown-once = Copy your token now: it is not shown again. Within its scopes, it has your rights.
token-revoke = Revoke
token-revoke-question = Programs that use this token lose their access at once.
done-token-revoked = The token is revoked.
api = API reference
api-intro = Send a token from your profile as “Authorization: Bearer TOKEN”.
api-body = Body
api-types = Types

## Users

users-add = Add a user
users-leads = Active leads
users-roles-hint = Agents work their leads, and managers everyone’s. Marketers run campaigns. Admins do all of that, and manage the company.
user-disabled = Disabled
user-oidc = Single sign-on
user-link = Give them this link to choose their password. It works once, within { $hours } hours, and is not shown again.
user-reset = Reset the password
user-reset-question = Their password and sessions end at once, and you get a link for them.
user-reset-tokens =
    { $count ->
        [one] Also revoke their API token
       *[other] Also revoke their { $count } API tokens
    }
user-promote = Make an operator
user-promote-question = An operator runs the whole installation. Their password, sessions and tokens end at once, and you get a link for them.
user-disable = Disable
user-disable-question = Their sessions, password and tokens end at once.
user-enable = Enable
user-hand-over = Hand over their leads
user-leads-heir =
    { $count ->
        [one] Who gets their { $count } active lead?
       *[other] Who gets their { $count } active leads?
    }
user-leads-heir-if-marketer =
    { $count ->
        [one] If they become a marketer, who gets their { $count } active lead?
       *[other] If they become a marketer, who gets their { $count } active leads?
    }
user-leads-went-to = { $count } of their leads went to { $person }.
user-leads-went-unassigned =
    { $count ->
        [one] { $count } of their leads is now unassigned.
       *[other] { $count } of their leads are now unassigned.
    }
user-leads-unassign = Nobody: any agent can take them
user-leads-keep = Leave them as they are
done-user-disabled = The user is disabled. Leads handed over: { $count }.

## Audit log

audit-when = When
audit-who = Who
audit-what = What
audit-subject = Subject
audit-show-all = Show the whole log
audit-count = How many
audit-replaces = In place of
audit-yes = yes
audit-no = no
audit-command-line = Command line
audit-user-added = Added a user
audit-user-signed_in = Signed in
audit-user-preferences_changed = Changed their preferences
audit-token-added = Made an API token
audit-token-revoked = Revoked an API token
audit-user-changed = Changed a user
audit-user-disabled = Disabled a user
audit-user-enabled = Enabled a user
audit-user-password_changed = Chose a password
audit-user-password_reset = Made a link to set a password
audit-database-restored = Marked the database as restored
audit-database-moved = Marked the database as moved
audit-tenant-settings_applied = Applied the operator’s settings
audit-tenant-suspended = Suspended the company
audit-lead-created = Created a lead
audit-lead-edited = Edited a lead
audit-lead-assigned = Changed a lead’s agent
audit-lead-linked = Changed a lead’s investor
audit-lead-extended = Extended a lead
audit-lead-expired = Expired a lead
audit-lead-reopened = Reopened a lead
audit-lead-noted = Added a note
audit-lead-merged = Merged a lead into another
audit-lead-marked_distinct = Said that two leads are different people
audit-lead-deleted = Deleted a lead
audit-lead-do_not_contact = Marked a lead do-not-contact
audit-lead-contact_allowed = Lifted do-not-contact
audit-lead-activity_removed = Removed the activity of a former investor id
audit-lead-activity_kept = Kept the activity of a former investor id
audit-lead-contacted = Logged a contact
audit-lead-stage_changed = Changed a lead’s stage
audit-lead-snoozed = Snoozed a lead
audit-lead-note_pinned = Pinned a note
audit-lead-note_unpinned = Unpinned a note
audit-lead-passed_on = Passed on a lead whose request was not answered
audit-task-planned = Planned a task
audit-task-done = Completed a task
audit-task-deleted = Deleted a task
audit-message-written = Wrote a message
audit-message-cancelled = Took a message back
audit-message-handled = Marked a reply as handled
audit-message-handed_on = Handed a conversation to a lead
audit-message-exported = Exported replies
audit-saved_reply-saved = Saved a reply for later use
audit-saved_reply-deleted = Deleted a saved reply
audit-stages-changed = Changed the stages
audit-lead_settings-changed = Changed the signals and limits
audit-saved_filter-saved = Saved a filter
audit-saved_filter-deleted = Deleted a saved filter
audit-listing-saved = Loaded listings
audit-listing-deleted = Deleted a listing
audit-website_token-added = Made a website token
audit-website_token-revoked = Revoked a website token
audit-opportunity-routed = Chose who gets an opportunity’s requests
audit-request-handled = Marked a request handled
audit-lead_field-added = Added a field to leads
audit-lead_field-changed = Changed a field of leads
audit-lead_field-deleted = Deleted a field of leads
audit-person-looked_up = Looked up what is held on a person
audit-person-exported = Exported what is held on a person
audit-person-erased = Erased a person
audit-leads-import_undone = Deleted the leads of an import
audit-dead_letter-corrected = Corrected a dead letter
audit-dead_letter-reprocessed = Reprocessed dead letters
audit-dead_letter-discarded = Discarded a dead letter
audit-campaign-created = Created a campaign
audit-campaign-edited = Edited a campaign
audit-campaign-submitted = Asked for approval
audit-campaign-approved = Approved a campaign
audit-campaign-rejected = Sent a campaign back
audit-campaign-paused = Paused a campaign
audit-campaign-resumed = Resumed a campaign
audit-campaign-stopped = Stopped a campaign
audit-campaign-approval_withdrawn = Withdrew a campaign’s approval
audit-campaign-deleted = Deleted a draft
audit-campaign-cohort_cancelled = Cancelled a cohort
audit-campaign-cohort_uploaded = Uploaded sales or a list
audit-campaign-run_released = Released a run
audit-campaign-run_dropped = Dropped a run
audit-opt_out-added = Added an opt-out
audit-clock-advanced = Moved the clock
audit-leads-exported = Exported leads
audit-leads-uploaded = Uploaded a file of leads
audit-leads-imported = Confirmed an import
audit-replay-started = Started a replay
audit-replay-cancelled = Cancelled a replay
audit-tenant-barred = Turned a company’s activity off
audit-tenant-admitted = Turned a company’s activity on
audit-opportunity-created = Created an opportunity
audit-opportunity-withdrawn = Withdrew an opportunity
audit-request-consent_withdrawn = Recorded a withdrawal of consent
audit-request-erased = Erased a person
audit-destination-paused = Paused a destination
audit-destination-resumed = Resumed a destination
audit-crm-check_ordered = Ordered a check of the CRM
audit-crm-repair_ordered = Ordered a repair of the CRM
audit-dead_letter-retry_cancelled = Cancelled a bulk retry
audit-opt_out-removed = Opted a number back in
audit-number-looked_up = Looked up a number
audit-settings-changed = Changed the settings
audit-campaign-scan_ordered = Ordered a scan
audit-campaign-tested = Sent a test
audit-campaign-failed_retried = Retried failed messages
audit-campaign-unknown_resent = Sent unknown messages again
audit-campaign-unknown_counted = Counted unknown messages as sent

## Business settings

settings-price = Price of one SMS part
settings-currency = Currency
settings-test-numbers = Test numbers
settings-list-hint = Separate them with commas.
settings-self-approval = People may approve their own campaigns
settings-opt-out-words = Replies that opt out
settings-opt-in-words = Replies that opt back in
settings-footer = Opt-out footer
settings-footer-hint = It ends every message, and counts in its parts. Handsets cannot reply to a sender made of letters, so name another way out.
settings-cap = Most SMS to one number
settings-cap-hint = Over all campaigns. Empty means no cap.
settings-cap-days = Within this many days
settings-lead-lifetime = Days until a new lead expires

audit-campaign-hold_released = Released held people into a journey
audit-campaign-hold_dropped = Dropped held people from a journey
audit-saved_list-saved = Saved a list
audit-saved_list-deleted = Deleted a saved list

forgotten-title = Forgotten your password?
forgotten-send = Send me a link
done-link-asked = If that address has an account, a link is on its way to it.
notification-invitation = You are invited to Leadline by { $name }
notification-invitation-mail = { $name } has made you an account. Choose your password here; the link works once: { $link }
notification-password_forgotten = Choose a new password for Leadline
notification-password_forgotten-mail = If you did not ask for this, ignore it: your password stays. Otherwise choose a new one here; the link works once: { $link }
two-step = Two-step sign-in
two-step-required = Your company requires it. Set it up to go on.
two-step-scan = Scan this with an authenticator app on your phone, or type the key below into it.
two-step-picture = QR code of the key
two-step-code = Code from the app
two-step-code-hint = Without your phone, type one of your recovery codes.
two-step-turn-on = Turn it on
two-step-is-on = Two-step sign-in is on.
two-step-is-off = With it, a stolen password alone does not open your account.
two-step-codes-left = Unused recovery codes: { $count }.
two-step-renew-codes = Replace the recovery codes
two-step-keep-codes = Keep these recovery codes somewhere safe. Each signs you in once without your phone, and they are not shown again.
two-step-codes-kept = I have kept them
done-two-step-off = Two-step sign-in is off.
done-code-too-late = That took too long. Sign in again.
user-reset-two-step = Reset two-step sign-in
user-reset-two-step-question = For someone who has lost their phone and their codes. Their sessions end, and their password alone signs them in.
sessions = Where you are signed in
session-this = This browser
session-unknown-device = Unknown browser
session-seen = Last used { $time }
sessions-end-others = Sign out everywhere else
done-sessions-ended = You are signed out there.
token-scopes = What it may do
token-scope-read = Read everything
token-scope-leads = Work with leads
token-scope-campaigns = Run campaigns
token-scope-activity = Send storefront activity
token-scope-admin = Administer
token-scope-metrics = Read the metrics
token-days = Days until it expires
token-days-hint = It never expires, if empty.
token-never-used = Not used yet
token-expires = Works until { $time }
audit-user-password_forgotten = Asked for a link to set a password
audit-user-two_step_on = Turned two-step sign-in on
audit-user-two_step_off = Turned two-step sign-in off
audit-user-recovery_codes_renewed = Replaced their recovery codes
audit-user-recovery_code_used = Used a recovery code
audit-user-sessions_ended = Ended their other sessions

audit-audit-exported = Exported the audit log

users-invitation-mailed = They get an invitation by e-mail, and you get a link to pass on.
