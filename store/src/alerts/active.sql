-- The one definition of every alert, for the overview, the metrics, e-mail and the webhook.
WITH runs AS (
    SELECT run.*, tenant_id FROM campaign_runs run JOIN campaigns campaign ON campaign.id = campaign_id
    WHERE run.status NOT IN ('COMPLETED', 'CANCELLED')
), losing AS (
    -- A journey's runs are small, so its day is judged as a whole.
    SELECT tenant_id FROM campaign_runs run JOIN campaigns campaign ON campaign.id = campaign_id
    WHERE last_failure_at > (SELECT business_now() - interval '7 days') AND claimed_at > now() - interval '1 hour'
        AND NOT is_journey AND failed + unknown >= 10 AND failed + unknown > sent
    UNION ALL
    SELECT tenant_id FROM journeys, LATERAL (
        SELECT sum(amount) FILTER (WHERE figure IN ('failed', 'unknown')) AS lost, coalesce(sum(amount) FILTER (WHERE figure = 'sent'), 0) AS sent
        FROM daily_figures WHERE campaign_id = journeys.campaign_id AND day = unreported_day
    ) today
    WHERE unreported_day IS NOT NULL AND lost >= 10 AND lost > sent
),
unmatched AS (
    SELECT max(count) FILTER (WHERE hour > business_now() - interval '1 hour') AS latest,
        coalesce(avg(count) FILTER (WHERE hour <= business_now() - interval '1 hour'), 0) AS usual
    FROM activity_counts WHERE outcome = 'skipped-no-active-lead' AND hour > business_now() - interval '25 hours'
),
found (alert, tenant_id, count, cause) AS (
    SELECT 'no_workers', NULL, 1, NULL::jsonb
    WHERE NOT EXISTS (SELECT FROM nodes WHERE seen_at > now() - interval '30 s')
    UNION ALL
    SELECT 'database_unwritable', NULL, 1, NULL WHERE current_setting('transaction_read_only') = 'on'
    UNION ALL
    SELECT 'database_moved', id, 1, NULL FROM tenants WHERE id NOT IN (TABLE tenants_that_may_send)
    UNION ALL
    SELECT 'mail_failing', NULL, 1, mail_fault FROM installation WHERE mail_fault IS NOT NULL
    UNION ALL
    SELECT 'kafka_failing', NULL, 1, fault FROM kafka_status WHERE fault IS NOT NULL
    UNION ALL
    SELECT 'activity_lag', NULL, extract(epoch FROM now() - since)::bigint / 60, NULL
    FROM least((SELECT goal_at FROM kafka_status), (SELECT min(received_at) FROM activity_batches)) since
    WHERE since < now() - interval '5 min'
    UNION ALL
    SELECT 'no_active_lead_spike', NULL, latest, NULL FROM unmatched WHERE latest >= 100 AND latest > 3 * usual
    UNION ALL
    SELECT 'dead_letters', tenant_id, sum(count)::bigint, NULL FROM open_letter_counts GROUP BY tenant_id HAVING sum(count) > 0
    UNION ALL
    SELECT 'outbox_old', tenant_id, 1, NULL FROM destinations destination
    WHERE enabled AND EXISTS (
        SELECT FROM outbox_deliveries
        WHERE destination_id = destination.id AND state = 'pending'
            AND created_at < (SELECT business_now() - interval '15 min')
        UNION ALL
        SELECT FROM (SELECT created_at FROM outcome_exports WHERE destination_id = destination.id ORDER BY id LIMIT 1) oldest
        WHERE created_at < (SELECT business_now() - interval '15 min')
    )
    UNION ALL
    SELECT 'destination_failing', tenant_id, 1, fault FROM destinations destination
    WHERE enabled AND fault IS NOT NULL AND (
        EXISTS (SELECT FROM outbox_deliveries WHERE destination_id = destination.id AND state = 'pending')
        OR EXISTS (SELECT FROM outbox_deliveries WHERE destination_id = destination.id AND state = 'dead')
        OR EXISTS (SELECT FROM outcome_exports WHERE destination_id = destination.id)
    )
    UNION ALL
    SELECT 'source_failing', tenant_id, 1, fault FROM connections
    WHERE kind IN ('sales', 'ocs') AND enabled AND fault IS NOT NULL
    UNION ALL
    -- OCS may be reachable, and still fail every check.
    (
        SELECT DISTINCT ON (CASE WHEN step IS NULL THEN id ELSE campaign_id END) 'source_failing', tenant_id, 1, fault FROM runs
        WHERE status IN ('RETRY_WAIT', 'PREPARING_TARGET') AND fault ->> 'code' LIKE 'OCS%' AND id IN (SELECT id FROM workable_runs)
    )
    UNION ALL
    SELECT CASE WHEN fault ->> 'code' = 'SALES_DAY_EMPTY' AND due_at > business_now() THEN 'scan_empty' ELSE 'scan_missed' END,
        tenant_id, 1, fault
    FROM live_scans JOIN campaigns ON id = campaign_id
    WHERE fault IS NOT NULL OR due_at < business_now() - interval '1 hour'
    UNION ALL
    (
        SELECT DISTINCT ON (CASE WHEN step IS NULL THEN id ELSE campaign_id END) 'run_late', tenant_id, 1, fault FROM runs
        WHERE status = 'EXPIRED' AND step IS NULL OR id IN (
            SELECT id FROM workable_runs
            WHERE wake_at < business_now() - interval '1 hour' AND (failures > 0 OR claimed_at < now() - interval '5 min')
        )
    )
    UNION ALL
    SELECT 'run_held', tenant_id, 1, NULL FROM runs WHERE status = 'HELD' AND step IS NULL
    UNION ALL
    SELECT 'run_held', tenant_id, 1, pause_fault FROM journeys
    WHERE pause_fault IS NOT NULL OR EXISTS (SELECT FROM journey_holds WHERE campaign_id = journeys.campaign_id AND decision IS NULL)
    UNION ALL
    SELECT 'source_failing', tenant_id, 1, goal_fault FROM journeys WHERE goal_fault IS NOT NULL
    UNION ALL
    SELECT 'no_gateway', id, 1, NULL FROM tenant_profiles tenant
    WHERE sms_gateway IS NULL
        AND EXISTS (SELECT FROM campaigns WHERE tenant_id = tenant.id AND status NOT IN ('STOPPED', 'COMPLETED'))
    UNION ALL
    -- A gateway that can be reached may still put off every message of a run.
    SELECT 'gateway_down', tenant_id, 1, coalesce(fault, passed_over_for, put_off) FROM connections, LATERAL (
        SELECT (
            SELECT fault FROM runs
            WHERE tenant_id = connections.tenant_id AND id IN (SELECT id FROM workable_runs WHERE status = 'SENDING' AND failures >= 5)
            LIMIT 1
        ) AS put_off
    ) run
    WHERE id IN (SELECT id FROM gateways) AND failures < $1
        AND (coalesce(fault, passed_over_for) IS NOT NULL AND checked_at > now() - interval '10 min' OR put_off IS NOT NULL)
    UNION ALL
    SELECT 'gateway_rejecting', tenant_id, 1, fault FROM gateways
    WHERE (failures >= $1 OR tenant_id IN (TABLE losing))
)
SELECT alert AS "alert!", tenant_id, sum(count)::bigint AS "count!",
    (array_agg(cause) FILTER (WHERE cause IS NOT NULL))[1] AS cause
FROM found
WHERE tenant_id IS NULL OR tenant_id IN (SELECT id FROM tenants WHERE NOT is_suspended)
GROUP BY alert, tenant_id
ORDER BY tenant_id NULLS FIRST, alert
