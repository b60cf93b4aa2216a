language-name = English

## Navigation

nav-skip = Skip to the content
nav-main = Sections
nav-overview = Overview
nav-users = Users
nav-privacy = Privacy
nav-leads = Leads
nav-today = Today
nav-inbox = Inbox
nav-board = Board
nav-listings = Listings
nav-team = Team
nav-requests = Requests
nav-notifications = Notifications
nav-opportunities = Opportunities
nav-outbox = Outbox
nav-activity = Activity
nav-numbers = Numbers
nav-settings = Settings
nav-campaigns = Campaigns
nav-handset = Handset
nav-dead-letters = Dead letters
nav-audit = Audit log
pager = Pages
pager-first = Back to the start
pager-next = Next page
live-stale = This page cannot be updated just now. It keeps trying; if that lasts, reload it.
live-gone = What this page shows is gone, or is no longer yours.
live-signed-out = You are signed out, so this page is no longer updated.

## Forms

action-apply = Apply
action-cancel = Cancel
action-confirm = Yes, do it
action-edit = Edit
action-export = Export CSV
action-refresh = Refresh
action-save = Save
action-delete = Delete
action-delete-for-good = Delete for good
action-select = Select
action-select-one = Select { $name }
action-show = Show
action-try-now = Try now
affects-people =
    { $count ->
        [0] Nobody is waiting for a message.
        [one] This affects up to { $count } person.
       *[other] This affects up to { $count } people.
    }
field-name = Name
field-email = E-mail
field-phone = Phone
field-password = Password
form-has-faults = Nothing was changed. See the marked fields.
form-not-sent = That may not have gone through. Check the connection, then try again: nothing is done twice.
done-saved = Saved.
done-repeated = This was done already, so it was not done again.
unsent-title = Your form was not sent
unsent-intro = Your session had ended, so nothing was changed. What you typed is kept here.
unsent-send = Send it now

## Error pages

error-page-not-found = Not found
error-page-forbidden = Not allowed
error-page-server = Something went wrong
error-page-refused = That did not work
error-page-back = Go back
error-page-home = Go to your start page

## Files

upload-file = File
upload-file-hint = CSV, TSV, XLSX, XLS or ODS, up to { $megabytes } MB.
upload-preview = Preview
rejected-rows = Rejected rows
rejected-line = Line
rejected-reason = Reason
rejected-value = Value

## Sandbox

sandbox = Sandbox
sandbox-next-day = Move the clock a day
done-next-day = The clock is moving a day ahead. Messages that fall due on the way are sent.

nav-group-clients = Clients
nav-group-marketing = Marketing
nav-group-operations = Operations
nav-group-administration = Administration

done-not-sent = Your session had ended, so that form was not saved. Fill it in again.
action-answer = Answer
