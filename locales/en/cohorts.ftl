## A sales file

upload-title = Upload sales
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
cohort-confirm =
    { $count ->
        [one] Start sending to { $count } buyer
       *[other] Start sending to { $count } buyers
    }
cohort-another-file = Choose another file
done-cohort-started = The cohort is being made. Its first messages go out as soon as the send window allows.
left-out-other_day = Sold on another day
left-out-not_online = Not an online sale
left-out-unreadable_date = The date cannot be read
left-out-no_number = No number
left-out-invalid_number = Not a mobile number of this country
left-out-repeated = The same buyer again
left-out-already_in_cohort = Already in a cohort of this day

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
run-drop = Drop
run-drop-question = This message and its follow-ups will never be sent to this cohort.
run-drop-answer = Drop for good
done-run-released = The run is released.
done-run-dropped = The run is dropped.
login-LOGGED_IN = Logged in: no SMS
login-NOT_LOGGED_IN = Not logged in
login-UNKNOWN = Login unknown: no SMS
login-NOT_FOUND = Not in OCS: no SMS
