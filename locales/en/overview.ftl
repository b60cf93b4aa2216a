overview-no-company = Of no company
overview-all-well = All is well: nothing needs you now.
overview-lag = Records waiting in Kafka
overview-backlog = Events waiting to leave
overview-runs = Coming and late runs
overview-kafka = Activity from Kafka
overview-reachable = Reachable
overview-workers = Workers
overview-up-for = up for { $duration }
overview-queues = Queues
overview-queues-empty = No job is waiting.
overview-jobs = waiting: { $waiting }, running: { $running }

## Alerts

alert-no_workers = No worker is running
alert-no_workers-advice = Nothing is read, sent or delivered until “leadline work” runs again.
alert-activity_lag = Activity is { $count } min behind
alert-activity_lag-advice = Feeds are late, but nothing is lost. See whether Kafka answers and which partition waits.
alert-no_active_lead_spike = Unusually many records found no active lead this hour: { $count }
alert-no_active_lead_spike-advice = Check for expired or unlinked leads and companies whose activity is off, and then replay that time.
alert-dead_letters =
    { $count ->
        [one] { $count } dead letter is open
       *[other] { $count } dead letters are open
    }
alert-dead_letters-advice = Mend the cause and reprocess them, or discard them with a reason.
alert-outbox_old =
    { $count ->
        [one] Events have waited over 15 minutes for { $count } destination
       *[other] Events have waited over 15 minutes for { $count } destinations
    }
alert-outbox_old-advice = The outbox page shows which one is failing or paused. The events go on by themselves once it answers.
alert-scan_missed = The daily scan of sales has failed or is late
alert-scan_missed-advice = The campaign’s page gives the cause. The day is read again every 10 minutes, so none is lost.
alert-scan_empty = The last day of sales was empty
alert-scan_empty-advice = Ask whether the day was loaded, and check the rule for online sales. Then choose “Scan now”.
alert-run_late =
    { $count ->
        [one] { $count } run is late or has expired
       *[other] { $count } runs are late or have expired
    }
alert-run_late-advice = The run’s page says what it waits for. An admin can release or drop an expired run.
alert-run_held =
    { $count ->
        [one] { $count } run is held
       *[other] { $count } runs are held
    }
alert-run_held-advice = It sends nothing until someone reads why, and releases or drops it.
alert-gateway_down = The SMS gateway is down
alert-gateway_down-advice = Runs wait and go on by themselves. Check its address, password and limits with the provider.
alert-gateway_rejecting = The SMS gateway rejects most messages
alert-gateway_rejecting-advice = Pause the campaign, check the sender and the balance with the provider, and then retry the failed.
