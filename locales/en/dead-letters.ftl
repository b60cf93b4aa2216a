## The console

dead-letters-intro = What could not be processed waits here, whole, until you correct, reprocess or discard it.
dead-letters-empty = No open dead letters
dead-letters-empty-next = Everything that came in has been processed.
dead-letters-none = Nothing here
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

## One dead letter

dead-letter-title = Dead letter
dead-letter-cause = Cause
dead-letter-origin = Origin
dead-letter-received = Received
dead-letter-via = Came by
dead-letter-topic = Topic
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
dead-letter-discard-reason = Why is it discarded?
dead-letter-discard-answer = Discard for good
dead-letter-attempts = Attempts
dead-letter-failed-again = Failed again
dead-letter-try-again = Correct it or try again
dead-letter-open-lead = Open the feed of { $name }
done-discarded = The dead letter is discarded.
dead-letter-advice =
    { $code ->
        [ACTIVITY_NOT_JSON] The record is damaged. Repair its text if you can tell what it meant, or discard it.
        [ACTIVITY_TOPIC_UNKNOWN] Ask the operator to list the topic under [activity] in the settings, then reprocess.
        [ACTIVITY_ACTION_NUMERIC] Write the action’s name, or ask the operator to list the names in activity.action_types, then reprocess.
       *[other] Correct the field and reprocess. If more keep coming, tell the storefront’s developers.
    }

## What became of a record

outcome-appended = Added to the feed
outcome-skipped-duplicate = Already in the feed
outcome-skipped-unmapped-action = An action that the feed does not show
outcome-skipped-no-investor = From a guest
outcome-skipped-no-active-lead = The investor has no active lead
outcome-dead-lettered = Became a dead letter
