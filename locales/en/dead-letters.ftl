## The console

dead-letters-intro = What could not be processed waits here, whole, until you correct, reprocess or discard it.
dead-letters-empty = No open dead letters
dead-letters-empty-next = Everything that came in has been processed.
dead-letters-none = Nothing here
dead-letters-show-all = Show all open letters
dead-letters-search-hint = An id, or any text of the payload
dead-letters-first-seen = First seen
dead-letters-last-seen = Last seen
dead-letters-reprocess-all = Reprocess all
dead-letters-reprocess-question =
    { $count ->
        [one] Try this dead letter again, as it is?
       *[other] Try these { $count } dead letters again, as they are?
    }
dead-letters-reprocess-selected = Reprocess the selected
dead-letter-state = State
dead-letter-state-open = Open
dead-letter-state-retrying = Retrying
dead-letter-state-resolved = Resolved
dead-letter-state-discarded = Discarded
done-reprocessing =
    { $count ->
        [0] Someone else has already handled this.
        [one] { $count } dead letter went back to the workers.
       *[other] { $count } dead letters went back to the workers.
    }

dead-letter-source = Source
dead-letter-source-activity = Storefront activity
dead-letter-source-outbox = Outbox
dead-letter-source-job = Background job
job-replay = Replay
job-import_leads = Import of leads
job-build_cohort = Making a cohort
job-prepare_run = Choosing recipients
job-send_run = Sending SMS
job-notify = E-mail to an agent

## A bulk retry

retry-rate = Rate
retry-rate-full = As fast as possible
retry-rate-per-second = { $count } a second
retry-running =
    { $count ->
        [one] Reprocessing { $count } dead letter
       *[other] Reprocessing { $count } dead letters
    }
retry-finished =
    { $count ->
        [one] The retry of { $count } dead letter has ended
       *[other] The retry of { $count } dead letters has ended
    }
retry-counts = Resolved: { $resolved }. Failed again: { $failed }. To go: { $waiting }. Cancelled: { $cancelled }.
retry-cancel = Cancel the rest
done-retry-cancelled =
    { $count ->
        [one] { $count } dead letter is open again.
       *[other] { $count } dead letters are open again.
    }

## One dead letter

dead-letter-title = Dead letter
dead-letter-cause = Cause
dead-letter-origin = Origin
dead-letter-received = Received
dead-letter-via = Came by
dead-letter-topic = Topic
dead-letter-origin-name =
    { $source ->
        [outbox] Destination
        [job] Job
       *[activity] Topic
    }
dead-letter-code = Code
dead-letter-from-kafka = Kafka, partition { $partition }, offset { $offset }
dead-letter-from-http = HTTP
dead-letter-no-tenant = None: only operators see it
dead-letter-payload = Payload
dead-letter-correct-hint = Edit the record here. The original is kept.
dead-letter-correct = Save and reprocess
dead-letter-difference = The correction
dead-letter-reprocess = Reprocess
dead-letter-reprocess-as-is = Reprocess as it is
dead-letter-discard = Discard
dead-letter-discard-question =
    { $source ->
        [outbox] This event will never reach its destination.
        [job] The job’s work is given up for good.
       *[activity] This record will never reach a feed.
    }
dead-letter-discard-reason = Why is it discarded?
dead-letter-discard-answer = Discard it
dead-letter-attempts = Attempts
dead-letter-failed-again = Failed again
dead-letter-try-again = Try again
dead-letter-open-lead = Open the feed of { $name }
done-discarded = The dead letter is discarded.
dead-letter-advice =
    { $code ->
        [ACTIVITY_NOT_JSON] The record is damaged. Repair its text if you can tell what it meant, or discard it.
        [ACTIVITY_TOPIC_UNKNOWN] Ask the operator to list the topic under [activity] in the settings, then reprocess.
        [ACTIVITY_ACTION_NUMERIC] Write the action’s name, or ask the operator to list the names in activity.action_types, then reprocess.
        [DESTINATION_UNREACHABLE] Check that the destination is up and that its address is right, then reprocess.
        [DESTINATION_TIMEOUT] Check why the destination is slow, then reprocess.
        [DESTINATION_FAILED] Look in the destination’s own log for the cause, then reprocess.
        [DESTINATION_REFUSED] Check the destination’s address, secret and rights, then reprocess.
        [CRM_SIGN_IN_FAILED] Check the CRM’s client id and secret under Connections, then reprocess.
        [EVENT_UNROUTABLE] Bind a queue to the exchange, then reprocess.
        [BROKER_REFUSED] Check the user’s rights and the exchange under Connections, then reprocess.
        [KAFKA_UNAVAILABLE] Ask the operator to check the brokers and the topic, then reprocess.
        [MAIL_NOT_SENT] Ask the operator to check the mail server, then reprocess. The agent has the notification in Leadline.
        [JOB_FAILED] Show this to the operator, and reprocess once it is mended. Discarding gives the work up.
       *[other] Correct the field and reprocess. If more keep coming, tell the storefront’s developers.
    }

## What became of a record

outcome-appended = Added to the feed
outcome-skipped-duplicate = Already in the feed
outcome-skipped-unmapped-action = An action that the feed does not show
outcome-skipped-no-investor = From a guest
outcome-skipped-no-active-lead = The investor has no active lead
outcome-dead-lettered = Became a dead letter
outcome-failed = Failed
outcome-delivered = Delivered
outcome-suppressed = Withheld: consent was withdrawn
outcome-completed = Done

dead-letter-bring-back = Bring back
done-brought-back = The dead letter is open again. Reprocess it when you are ready.
audit-dead_letter-brought_back = Brought a dead letter back
job-export_outcomes = Export to ClickHouse
job-test_connection = Test of a connection

job-write_activity = Writing activity
job-raise_signals = Looking for signals
job-follow_up = Following up leads
job-retry_dead_letters = Reprocessing dead letters
job-scan = Reading the daily sales
job-check_connections = Checking connections
job-advance_journey = Moving a journey on
job-watch_goal = Watching a journey’s goal
job-send_message = Sending a single SMS
job-join_replies = Joining long replies
job-apply_receipts = Applying delivery receipts
job-dispatch = Delivering events
job-reconcile = Comparing with the CRM
job-prune = Deleting old data
