sign-in-title = Sign in to Leadline
sign-in = Sign in
sign-out = Sign out
role-agent = Agent
role-marketer = Marketer
role-admin = Admin
role-operator = Operator
demo-accounts = Or try the demo as
demo-job-agent = Follows what clients do on the storefront
demo-job-marketer = Writes and approves SMS campaigns
demo-job-admin = Corrects and reprocesses dead letters
demo-job-operator = Runs the whole installation

## Profile

profile-role = Role
profile-tenant = Company
profile-language = Language
profile-language-browser = As the browser asks
profile-zone = Time zone
profile-zone-tenant = The company’s ({ $zone })

## Audit log

audit-when = When
audit-who = Who
audit-what = What
audit-subject = Subject
audit-detail = Details
audit-command-line = Command line
audit-user-added = Added a user
audit-user-signed_in = Signed in
audit-user-preferences_changed = Changed their preferences
audit-token-added = Made an API token
audit-lead-created = Created a lead
audit-lead-edited = Edited a lead
audit-lead-assigned = Changed a lead’s agent
audit-lead-linked = Changed a lead’s investor
audit-lead-extended = Extended a lead
audit-lead-expired = Expired a lead
audit-lead-reopened = Reopened a lead
audit-lead-noted = Added a note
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
audit-campaign-cohort_uploaded = Uploaded sales
audit-campaign-run_released = Released a run
audit-campaign-run_dropped = Dropped a run
audit-opt_out-added = Added an opt-out
audit-clock-advanced = Moved the clock
