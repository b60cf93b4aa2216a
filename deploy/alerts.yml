# Prometheus rules. Leadline decides when an alert is active, so these agree with its overview and its e-mails.
# One failed call raises a `_failing` alert, so those rules wait, as the e-mails do.
groups:
  - name: leadline
    rules:
      - alert: LeadlineDown
        expr: up{job="leadline"} == 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: A process or its database does not answer, runbook: "docs/runbooks.md#down" }
      - alert: LeadlineNoWorkers
        expr: max by (tenant) (leadline_alert{alert="no_workers"}) > 0
        labels: { severity: critical }
        annotations: { summary: No worker is running, runbook: "docs/runbooks.md#no_workers" }
      - alert: LeadlineActivityLag
        expr: max by (tenant) (leadline_alert{alert="activity_lag"}) > 0
        labels: { severity: warning }
        annotations: { summary: Activity is over 5 minutes behind, runbook: "docs/runbooks.md#activity_lag" }
      - alert: LeadlineNoActiveLeadSpike
        expr: max by (tenant) (leadline_alert{alert="no_active_lead_spike"}) > 0
        labels: { severity: warning }
        annotations: { summary: Unusually many records find no active lead, runbook: "docs/runbooks.md#no_active_lead_spike" }
      - alert: LeadlineDeadLetters
        expr: max by (tenant) (leadline_alert{alert="dead_letters"}) > 0
        labels: { severity: warning }
        annotations: { summary: Dead letters are open, runbook: "docs/runbooks.md#dead_letters" }
      - alert: LeadlineOutboxOld
        expr: max by (tenant) (leadline_alert{alert="outbox_old"}) > 0
        labels: { severity: warning }
        annotations: { summary: Outbox events have waited over 15 minutes, runbook: "docs/runbooks.md#outbox_old" }
      - alert: LeadlineScanMissed
        expr: max by (tenant) (leadline_alert{alert="scan_missed"}) > 0
        labels: { severity: warning }
        annotations: { summary: The daily scan has failed or is late, runbook: "docs/runbooks.md#scan_missed" }
      - alert: LeadlineScanEmpty
        expr: max by (tenant) (leadline_alert{alert="scan_empty"}) > 0
        labels: { severity: warning }
        annotations: { summary: The last day of sales was empty, runbook: "docs/runbooks.md#scan_empty" }
      - alert: LeadlineRunLate
        expr: max by (tenant) (leadline_alert{alert="run_late"}) > 0
        labels: { severity: warning }
        annotations: { summary: A run is late or has expired, runbook: "docs/runbooks.md#run_late" }
      - alert: LeadlineRunHeld
        expr: max by (tenant) (leadline_alert{alert="run_held"}) > 0
        labels: { severity: warning }
        annotations: { summary: A run is held, runbook: "docs/runbooks.md#run_held" }
      - alert: LeadlineGatewayDown
        expr: max by (tenant) (leadline_alert{alert="gateway_down"}) > 0
        labels: { severity: critical }
        annotations: { summary: The SMS gateway is down, runbook: "docs/runbooks.md#gateway_down" }
      - alert: LeadlineGatewayRejecting
        expr: max by (tenant) (leadline_alert{alert="gateway_rejecting"}) > 0
        labels: { severity: critical }
        annotations: { summary: The SMS gateway fails most messages, runbook: "docs/runbooks.md#gateway_rejecting" }
      - alert: LeadlineNoGateway
        expr: max by (tenant) (leadline_alert{alert="no_gateway"}) > 0
        labels: { severity: warning }
        annotations: { summary: A campaign has no SMS gateway, runbook: "docs/runbooks.md#no_gateway" }
      - alert: LeadlineSourceFailing
        expr: max by (tenant) (leadline_alert{alert="source_failing"}) > 0
        for: 30s
        labels: { severity: warning }
        annotations: { summary: The sales database or OCS does not answer, runbook: "docs/runbooks.md#source_failing" }
      - alert: LeadlineDestinationFailing
        expr: max by (tenant) (leadline_alert{alert="destination_failing"}) > 0
        for: 30s
        labels: { severity: warning }
        annotations: { summary: A destination is failing, runbook: "docs/runbooks.md#destination_failing" }
      - alert: LeadlineKafkaFailing
        expr: max by (tenant) (leadline_alert{alert="kafka_failing"}) > 0
        for: 30s
        labels: { severity: warning }
        annotations: { summary: Kafka does not answer, runbook: "docs/runbooks.md#kafka_failing" }
      - alert: LeadlineMailFailing
        expr: max by (tenant) (leadline_alert{alert="mail_failing"}) > 0
        for: 30s
        labels: { severity: warning }
        annotations: { summary: E-mail cannot be sent, runbook: "docs/runbooks.md#mail_failing" }
      - alert: LeadlineDatabaseUnwritable
        expr: max by (tenant) (leadline_alert{alert="database_unwritable"}) > 0
        labels: { severity: critical }
        annotations: { summary: The database takes no changes, runbook: "docs/runbooks.md#database_unwritable" }
      - alert: LeadlineDatabaseMoved
        expr: max by (tenant) (leadline_alert{alert="database_moved"}) > 0
        labels: { severity: critical }
        annotations: { summary: The database has moved or gone back in time, runbook: "docs/runbooks.md#database_moved" }
