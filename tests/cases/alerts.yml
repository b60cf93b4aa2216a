# For `promtool test rules`.
rule_files: [../../deploy/alerts.yml]
tests:
  - interval: 1m
    input_series:
      - { series: 'leadline_alert{alert="dead_letters", tenant="acme", instance="a"}', values: _ 3 3 stale }
      - { series: 'leadline_alert{alert="dead_letters", tenant="acme", instance="b"}', values: _ 3 3 stale }
      - { series: 'up{job="leadline", instance="a"}', values: 1 0 0 0 }
    alert_rule_test:
      - eval_time: 2m
        alertname: LeadlineDeadLetters
        exp_alerts:
          - exp_labels: { severity: warning, tenant: acme }
            exp_annotations: { summary: Dead letters are open, runbook: "docs/runbooks.md#dead_letters" }
      - { eval_time: 3m, alertname: LeadlineDeadLetters, exp_alerts: [] }
      - { eval_time: 2m, alertname: LeadlineDown, exp_alerts: [] }
      - eval_time: 3m
        alertname: LeadlineDown
        exp_alerts:
          - exp_labels: { severity: critical, job: leadline, instance: a }
            exp_annotations: { summary: A process or its database does not answer, runbook: "docs/runbooks.md#down" }
  - name: one failed call fires nothing, and a failure that lasts does
    interval: 1m
    input_series:
      - { series: 'leadline_alert{alert="destination_failing", tenant="acme", instance="a"}', values: 1 stale 1 1 }
    alert_rule_test:
      - { eval_time: 0m, alertname: LeadlineDestinationFailing, exp_alerts: [] }
      - { eval_time: 1m, alertname: LeadlineDestinationFailing, exp_alerts: [] }
      - eval_time: 3m
        alertname: LeadlineDestinationFailing
        exp_alerts:
          - exp_labels: { severity: warning, tenant: acme }
            exp_annotations: { summary: A destination is failing, runbook: "docs/runbooks.md#destination_failing" }
