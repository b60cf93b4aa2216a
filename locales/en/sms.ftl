delivery-queued = Queued
delivery-sending = Sending
delivery-sent = Sent
delivery-delivered = Delivered
delivery-failed = Failed
delivery-unknown = Unknown
delivery-skipped = Skipped
delivery-reason-opted_out = Opted out
delivery-reason-do_not_contact = Marked do-not-contact
delivery-reason-frequency_cap = Over the frequency cap
delivery-reason-campaign_stopped = The campaign was stopped
delivery-reason-dropped = The run was dropped, or its cohort cancelled
delivery-reason-restored = It may have been sent after the backup from which the database was restored
delivery-reason-refused = The gateway refused it
delivery-reason-undeliverable = The network could not deliver it
delivery-reason-reply_unclear = The gateway’s answer was lost or unclear
delivery-reason-worker_lost = Its worker stopped while sending it
delivery-reason-counted_as_sent = An admin counted it as sent
delivery-reason-already_texted = The number got the same message within 12 hours
delivery-reason-logged_in_since = Asked again, OCS no longer says “not logged in”
delivery-reason-overtaken = A later message had already gone out
delivery-reason-cancelled = Taken back
delivery-reason-replied_first = They replied first
delivery-reason-may_have_opted_out = Since it was written, they may have asked to stop
delivery-reason-number_changed = The lead’s number has changed
delivery-reason-author_disabled = Its author’s account has been disabled
delivery-reason-too_late = It could not leave in time
delivery-reason-dropped_after_restore = Dropped when the database was restored from a backup

## Numbers

numbers-intro = Why did this number get it, or not? Each look-up is in the audit log.
numbers-look-up = Look up
story-in-no-cohort = This number is in no cohort or journey
story-in-no-cohort-next = No online sale that a campaign has read, and no list, has it. A cohort’s page shows the rows that were rejected.
story-sale = Sale { $id }
story-not-in-d3 = No SMS: only those chosen for D3 are checked again.
story-not-approved = No SMS yet: the campaign is not approved.
story-waits-for = No SMS yet: it waits for { $day }.
story-opt-out = Opt-out
story-opt-in = Opt-in
story-handed-over = Handed to the gateway
story-open-run = Open the run
story-do-not-contact = A lead with this number is marked do-not-contact, so it gets no SMS.
story-erased = This number had opted out when its owner was erased. That still holds.
opt-outs = Opt-outs
opt-outs-empty = Nobody has opted out
opt-outs-empty-next = People opt out by replying STOP. To record it for them, look up their number.
opt-outs-import = Import opt-outs
opt-out-record = Opt this number out
opt-in-record = Opt it back in
opt-out-by = Opted out by { $person }
opt-in-by = Opted back in by { $person }
opt-out-by-reply = Opted out by a reply
opt-in-by-reply = Opted back in by a reply

## The sandbox gateway

handset-intro = The sandbox keeps every SMS instead of sending it. This is what each number would have received.
handset-number = Number
handset-numbers = Numbers texted last
handset-messages =
    { $count ->
        [one] { $count } message
       *[other] { $count } messages
    }
handset-to = To { $number }
handset-nothing = This number has received nothing.
handset-empty = No SMS yet
handset-empty-next = Approve a campaign and upload a day’s sales.
handset-reply = Reply
done-replied = The handset has replied.
