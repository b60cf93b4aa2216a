## A sales file

upload-title = Upload sales
upload-list = Upload the list
upload-date = Day of the sales
upload-date-hint = Only the rows of this day count.
upload-date-order = Dates in the file
upload-date-order-detect = Work it out
date-order-dmy = Day first (31/12/2026)
date-order-mdy = Month first (12/31/2026)
upload-nothing-sent = Nothing is sent yet.

## Cohorts

cohorts = Cohorts
cohorts-empty = No buyers yet
cohorts-empty-next = Upload a day’s sales, and its buyers get the first message.
cohorts-empty-scan = The daily scan brings each day’s buyers on the next day. You can also upload sales.
list = List
list-empty = No list yet
list-empty-next = Upload a file with a column ISDN. The list is part of what is approved.
cohort-use-list = Use this list
cohort-title = Buyers of { $date }
cohort-preview-title = Preview: buyers of { $date }
cohort-status-BUILDING = Reading
cohort-status-READY = Ready
cohort-status-FAILED = Failed
cohort-reading =
    { $count ->
        [one] Reading: { $count } row so far.
       *[other] Reading: { $count } rows so far.
    }
cohort-members =
    { $count ->
        [one] { $count } buyer
       *[other] { $count } buyers
    }
cohort-nobody-new = All these buyers are already in a cohort of this day, so nobody is texted again.
cohort-rows = Rows read
cohort-unfiltered = The file has none of the columns that tell online sales from the others, so every row counts. Check that it holds only online sales.
cohort-undated = No column is used as the date of the sale, so every row counts. Check that the file holds only this day’s sales.
cohort-confirm =
    { $count ->
        [one] Start sending to { $count } buyer
       *[other] Start sending to { $count } buyers
    }
cohort-another-file = Choose another file
done-cohort-started = The cohort is being made. Its first messages go out as soon as the send window allows.
cohort-cancel = Cancel this cohort
cohort-cancel-question = None of its unsent messages will be sent. Those who got none can be in another cohort of this day.
cohort-cancel-answer = Cancel it for good
done-cohort-cancelled = The cohort is cancelled.
left-out-other_day = Sold on another day
left-out-not_online = Not an online sale
left-out-unreadable_date = The date cannot be read
left-out-no_number = No number
left-out-invalid_number = Not a mobile number of this country
left-out-repeated = The same buyer again
left-out-already_in_cohort = Already in a cohort of this day
left-out-several_numbers = Several mobile numbers in one cell
left-out-do_not_contact = Marked do-not-contact in the file
left-out-hidden = Hidden in the spreadsheet
left-out-erased = Erased on request, and not to be texted now

## Runs

run-status-SCHEDULED = Scheduled
run-status-PREPARING_TARGET = Choosing recipients
run-status-RETRY_WAIT = Waiting to retry
run-status-HELD = Held
run-status-SENDING = Sending
run-status-COMPLETED = Completed
run-status-CANCELLED = Cancelled
run-status-EXPIRED = Expired
run-due = Due { $time }
run-sent = { $count } sent
run-after-d3 = Scheduled once D3 has been sent.
run-not-needed = Not needed: nobody is left to remind.
run-release = Release
run-release-question =
    { $count ->
        [one] Up to { $count } person will get this message.
       *[other] Up to { $count } people will get this message.
    }
run-release-answer = Release and send
run-release-by-another = Someone else has to release it.
run-drop = Drop
run-drop-question = This message and its follow-ups will never be sent to this cohort.
run-drop-retry-question = The messages that were ordered again are given up. The rest of the cohort goes on.
run-overtaken =
    { $count ->
        [one] { $count } of these is not sent again, because its recipient is in a later run.
       *[other] { $count } of these are not sent again, because their recipients are in a later run.
    }
run-drop-answer = Drop for good
done-run-released = The run is released.
done-run-dropped = The run is dropped.
login-LOGGED_IN = Logged in: no SMS
login-NOT_LOGGED_IN = Not logged in
login-UNKNOWN = Login unknown: no SMS
login-NOT_FOUND = Not in OCS: no SMS

## One run

run-progress = Progress
run-no-messages = No messages
run-no-messages-next = A run chooses its recipients when it starts. Each message is then listed here.
run-unknown-hint = An unknown message may or may not have reached the gateway. It is sent again only if an admin orders it; a late receipt can still settle it.
run-order-retry-failed = Retry the failed
run-order-resend-unknown = Send the unknown again
run-order-count-unknown-as-sent = Count the unknown as sent
run-question-retry-failed =
    { $count ->
        [one] { $count } failed message is sent again.
       *[other] { $count } failed messages are sent again.
    }
run-question-resend-unknown =
    { $count ->
        [one] { $count } person may get this message twice.
       *[other] { $count } people may get this message twice.
    }
run-question-count-unknown-as-sent =
    { $count ->
        [one] { $count } message will count as sent, and never be sent again.
       *[other] { $count } messages will count as sent, and never be sent again.
    }
done-run-order =
    { $count ->
        [one] Done, for { $count } message.
       *[other] Done, for { $count } messages.
    }
done-run-order-nothing = No message was left for this order. Someone may have given it already.
lineage = These buyers’ messages
lineage-cohort = Cohort
lineage-target =
    { $count ->
        [one] { $count } recipient
       *[other] { $count } recipients
    }
lineage-key = Occurrence key
lineage-source-snapshot = Read from the snapshot
lineage-snapshot = Its own snapshot

## Rehearsal

rehearse = Rehearse
rehearse-day = Rehearse on the sales database
rehearsal = What would be sent
rehearsal-recipients = Recipients
rehearsal-at-most = at most { $value }
rehearsal-outdated = These figures are for revision { $revision }. Upload the file again for new ones.
rehearsal-held = This is over the daily limit, so the run would wait for a second person.
rehearsal-repeat = Nearly all of these buyers were in a cohort of the last 30 days. Is this the right file? Its run would be held.

## Results

results = Results
results-parts = Parts
results-cost = Cost
funnel-bought = Bought
funnel-listed = On the list
funnel-d0 = Got the thank-you (D0)
funnel-logged-in-by-d3 = Logged in by D3
funnel-d3 = Got the first reminder (D3)
funnel-logged-in-by-d5 = Logged in by D5
funnel-d5 = Got the last reminder (D5)
funnel-pending = { $count } still to be checked
funnel-of-checked = From D3 on, the shares are of those who have been checked so far.
coming-runs = Coming runs
coming-runs-none = Nothing is scheduled.
scan = Daily scan
scan-now = Scan now
scan-last-day = Read up to
scan-next = Next scan

run-gateway = Gateway
