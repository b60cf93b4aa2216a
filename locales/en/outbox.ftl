outbox-intro = Events wait here until each destination has them. None holds personal data.
outbox-backlog = { $count } waiting
outbox-oldest = Oldest
outbox-off = Its events are sent once it is set up and on. If you do not use it, there is nothing to do.
done-outbox-pause = The destination is paused. Its events wait.
done-outbox-resume = The destination is resumed.

destination-suitecrm = SuiteCRM
destination-kafka = Kafka
destination-webhook = Webhook
destination-state-off = Not set up
destination-state-paused = Paused
destination-state-closed = Delivering
destination-failing = Failing
destination-state-open = Breaker open: resting
destination-state-half_open = Breaker half open: trying one

event-ExpressionOfInterestSubmitted = Request submitted
event-InterestConsentWithdrawn = Consent withdrawn
outbox-state-pending = Waiting
outbox-state-delivered = Delivered
outbox-state-suppressed = Withheld: no consent
outbox-state-dead = Dead letter
outbox-state-discarded = Discarded

## Reconciliation

crm-reconciliation = Does SuiteCRM have everything?
crm-not-checked = It is checked once a day. The first check is still to come.
crm-checking = Checking…
crm-checked = Last checked { $time }.
crm-check-now = Check now
crm-agrees = Every delivered request was there.
crm-differs =
    { $count ->
        [one] { $count } record is missing, or not marked do-not-contact.
       *[other] { $count } records are missing, or not marked do-not-contact.
    }
crm-deleted =
    { $count ->
        [one] Someone deleted { $count } record in the CRM. It is not recreated.
       *[other] Someone deleted { $count } records in the CRM. They are not recreated.
    }
crm-copied =
    { $count ->
        [one] The record of { $count } person who withdrew their consent was converted, merged or deleted in the CRM. Mark any copy there as do-not-contact, or erase it.
       *[other] The records of { $count } people who withdrew their consent were converted, merged or deleted in the CRM. Mark any copies there as do-not-contact, or erase them.
    }
crm-repair = Repair
crm-repair-question =
    { $count ->
        [one] Send { $count } request again? If it was deleted on purpose, it stays deleted.
       *[other] Send { $count } requests again? Those deleted on purpose stay deleted.
    }
crm-repair-answer = Send again
crm-finding-missing = Missing in the CRM
crm-finding-deleted = Deleted in the CRM
crm-finding-not_marked = Not marked do-not-contact in the CRM
crm-finding-copied = Converted, merged or deleted in the CRM: look for a copy there
done-outbox-check = The check has started.
done-outbox-repair = The requests are on their way again.

destination-rabbitmq = RabbitMQ
destination-clickhouse = ClickHouse
event-CampaignRunCompleted = Campaign run completed
event-JourneyDayCompleted = Journey’s day completed
event-LeadCreated = Lead made
event-LeadMerged = Leads merged
event-LeadAssigned = Lead assigned
event-LeadStageChanged = Stage changed
event-SignalRaised = Signal raised
event-ReplyReceived = Reply received
event-OptOutChanged = Opted out or in
event-JourneyGoalReached = Journey’s goal reached
event-ConnectionTested = Test event

outbox-kept = { $count } kept for later
outbox-kafka-off = The operator sets Kafka up in the settings file.
