overview-no-company = Company unknown
overview-all-well = All is well: nothing needs you now.
overview-untrusted-proxy = Requests come through a proxy at { $address } that is not in trusted_proxies. All visitors then share one limit on wrong passwords, and the session cookie may not be marked Secure. Ask the operator to list it.
overview-paused = { $name } is paused: its events wait until someone resumes it on the outbox page.
overview-losses =
    { $count ->
        [one] { $count } recent run has unknown or mostly failed messages. The list of campaigns marks where.
       *[other] { $count } recent runs have unknown or mostly failed messages. The list of campaigns marks where.
    }
overview-lag = Records waiting in Kafka
overview-backlog = Events waiting to leave
overview-runs = Coming and late runs
overview-kafka = Activity from Kafka
overview-workers = Workers
overview-up-for = up for { $duration }
overview-queues = Queues
overview-queues-empty = No job is waiting.
overview-jobs = waiting: { $waiting }, running: { $running }

## Alerts

alert-no_workers = No worker is running
alert-no_workers-advice = Nothing is read, sent or delivered until “leadline work” runs again.
alert-no_workers-ended = A worker is running again
alert-activity_lag = Activity is { $count } min behind
alert-activity_lag-advice = Feeds are late, but nothing is lost. See whether Kafka answers and which partition waits.
alert-activity_lag-ended = Activity has caught up
alert-no_active_lead_spike = Unusually many records found no active lead this hour: { $count }
alert-no_active_lead_spike-advice = Check for expired or unlinked leads and companies whose activity is off, and then replay that time.
alert-no_active_lead_spike-ended = Records find their leads as usual again
alert-dead_letters =
    { $count ->
        [one] { $count } dead letter is open
       *[other] { $count } dead letters are open
    }
alert-dead_letters-advice = Mend the cause and reprocess them, or discard them with a reason.
alert-dead_letters-ended = No dead letter is open any more
alert-outbox_old =
    { $count ->
        [one] Events have waited over 15 minutes for { $count } destination
       *[other] Events have waited over 15 minutes for { $count } destinations
    }
alert-outbox_old-advice = The outbox page shows which one is failing or paused. The events go on by themselves once it answers.
alert-outbox_old-ended = No event is waiting long any more
alert-scan_missed = The daily scan of sales has failed or is late
alert-scan_missed-advice = The campaign’s page gives the cause. The day is read again every 10 minutes, so none is lost.
alert-scan_missed-ended = The daily scan of sales works again
alert-scan_empty = The last day of sales was empty
alert-scan_empty-advice = Ask whether the day was loaded, and check the rule for online sales. Then choose “Scan now”.
alert-scan_empty-ended = The scan finds sales again
alert-run_late =
    { $count ->
        [one] { $count } run is late or has expired
       *[other] { $count } runs are late or have expired
    }
alert-run_late-advice = The run’s page says what it waits for. An admin can release or drop an expired run.
alert-run_late-ended = No run is late any more
alert-run_held =
    { $count ->
        [one] { $count } run is held
       *[other] { $count } runs are held
    }
alert-run_held-advice = It sends nothing until someone reads why, and releases or drops it.
alert-run_held-ended = No run is held any more
alert-gateway_down = The SMS gateway is down
alert-gateway_down-advice = Another gateway sends in its place if one is well. Otherwise runs wait, and go on by themselves. Check its address, password and limits with the provider.
alert-gateway_down-ended = The SMS gateway answers again
alert-gateway_rejecting = The SMS gateway fails most messages
alert-gateway_rejecting-advice = Check the password, the sender and the balance with the provider. Then see whether a run has failed messages to retry.
alert-gateway_rejecting-ended = The SMS gateway takes messages again
alert-no_gateway = No SMS gateway is set up
alert-no_gateway-advice = Campaigns wait until an admin adds one under Connections.
alert-no_gateway-ended = No campaign lacks an SMS gateway any more
alert-source_failing = The sales database or OCS does not answer
alert-source_failing-advice = Scans and reminders wait, and go on by themselves. Test it under Connections.
alert-source_failing-ended = The sales database and OCS answer again
alert-destination_failing =
    { $count ->
        [one] { $count } destination is failing
       *[other] { $count } destinations are failing
    }
alert-destination_failing-advice = Mend it, and then choose “Try now” on the outbox page. What it refused is among the dead letters.
alert-destination_failing-ended = No destination is failing any more
alert-kafka_failing = Kafka does not answer
alert-kafka_failing-advice = Feeds get no new activity, but nothing is lost. Ask the operator to check the brokers.
alert-kafka_failing-ended = Kafka answers again
alert-mail_failing = E-mail cannot be sent
alert-mail_failing-advice = Notifications and alerts reach nobody’s mailbox. Ask the operator to run “leadline doctor”.
alert-mail_failing-ended = E-mail is sent again
alert-database_unwritable = The database takes no changes
alert-database_unwritable-advice = It is down, full or read-only. Nothing is saved or sent until it is back, and then the work goes on by itself.
alert-database_unwritable-ended = The database takes changes again
alert-database_moved = The database has moved or gone back in time
alert-database_moved-advice = It may not know what was sent last, so nothing is sent until an admin says on the overview what happened.
alert-database_moved-ended = An admin has said what happened to the database
alert-ended = This alert has ended.
database-event-restored = It was restored from a backup
database-event-moved = It was moved, with nothing lost
database-question-restored = Campaigns and the outbox are paused, and messages that may have gone out since the backup become unknown. Opt-outs, erasures and changes to users since the backup are gone: enter them again before you resume.
database-question-moved = Sending goes on at once. If this is an older copy after all, people get messages twice, even after a STOP.
done-database-restored = Campaigns and the outbox are paused. Enter again what was lost, and then resume them.
done-database-moved = Sending goes on.

overview-nothing-failing = All is well so far. The steps below finish the set-up.
