-- The one definition of every alert, for the overview, the metrics, e-mail and the webhook.
WITH runs AS (
    SELECT run.*, tenant_id FROM campaign_runs run JOIN campaigns campaign ON campaign.id = campaign_id
    WHERE run.status NOT IN ('COMPLETED', 'CANCELLED') OR claimed_at > now() - interval '1 hour'
),
unmatched AS (
    SELECT max(count) FILTER (WHERE hour > business_now() - interval '1 hour') AS latest,
        coalesce(avg(count) FILTER (WHERE hour <= business_now() - interval '1 hour'), 0) AS usual
    FROM activity_counts WHERE outcome = 'skipped-no-active-lead' AND hour > business_now() - interval '25 hours'
),
found (alert, tenant_id, count) AS (
    SELECT 'no_workers', NULL, 1 WHERE NOT EXISTS (SELECT FROM nodes WHERE seen_at > now() - interval '30 s')
    UNION ALL
    SELECT 'activity_lag', NULL, extract(epoch FROM now() - since)::bigint / 60
    FROM least((SELECT goal_at FROM kafka_status), (SELECT min(received_at) FROM activity_batches)) since
    WHERE since < now() - interval '5 min'
    UNION ALL
    SELECT 'no_active_lead_spike', NULL, latest FROM unmatched WHERE latest >= 100 AND latest > 3 * usual
    UNION ALL
    SELECT 'dead_letters', tenant_id, count(*) FROM dead_letters WHERE state = 'open' GROUP BY tenant_id
    UNION ALL
    SELECT 'outbox_old', tenant_id, count(*) FROM destinations destination
    WHERE enabled AND EXISTS (
        SELECT FROM outbox_deliveries
        WHERE destination_id = destination.id AND state = 'pending'
            AND created_at < (SELECT business_now() - interval '15 min')
    )
    GROUP BY tenant_id
    UNION ALL
    SELECT CASE WHEN fault ->> 'code' = 'SALES_DAY_EMPTY' AND due_at > business_now() THEN 'scan_empty'
        ELSE 'scan_missed' END, tenant_id, count(*)
    FROM live_scans JOIN campaigns ON id = campaign_id
    WHERE fault IS NOT NULL OR due_at < business_now() - interval '1 hour' GROUP BY 1, 2
    UNION ALL
    SELECT 'run_late', tenant_id, count(*) FROM runs
    WHERE status = 'EXPIRED' OR id IN (
        SELECT id FROM workable_runs
        WHERE wake_at < business_now() - interval '1 hour' AND (failures > 0 OR claimed_at < now() - interval '5 min')
    )
    GROUP BY tenant_id
    UNION ALL
    SELECT 'run_held', tenant_id, count(*) FROM runs WHERE status = 'HELD' GROUP BY tenant_id
    UNION ALL
    SELECT 'gateway_down', id, 1 FROM tenants
    WHERE id IN (SELECT tenant_id FROM connections WHERE is_gateway AND enabled AND fault IS NOT NULL
            AND checked_at > now() - interval '10 min')
        OR id IN (SELECT tenant_id FROM workable_runs WHERE status = 'SENDING' AND failures >= 5)
    UNION ALL
    SELECT 'gateway_rejecting', tenant_id, count(*) FROM runs
    WHERE claimed_at > now() - interval '1 hour' AND failed + unknown >= 10 AND failed + unknown > sent GROUP BY tenant_id
)
SELECT alert AS "alert!", tenant_id, count::bigint AS "count!" FROM found
