-- Moves the messages of the receipts $1 on from `sent` or `unknown`: to `failed` if any part failed,
-- and to `delivered` once every part has been. Nothing else changes, so no state moves back.
-- The caller holds their runs, so the rows stay where they are found. No join is left to the
-- planner, which knows nothing of a run that was written a moment ago.
WITH verdicts AS (
    SELECT run, isdn, delivery, bool_and(delivered) AS delivered, max(receipts) AS receipts
    FROM jsonb_to_recordset($1) AS (run uuid, isdn text, delivery uuid, delivered boolean, receipts smallint)
    GROUP BY run, isdn, delivery
),
decided AS (
    SELECT run, delivered, place, state
    FROM verdicts verdict,
        LATERAL (SELECT ctid AS place, id, state FROM deliveries WHERE run_id = run AND isdn = verdict.isdn LIMIT 1) message
    WHERE id = delivery AND state IN ('sent', 'unknown') AND (
        NOT delivered OR receipts = 1
        OR receipts = (SELECT count(*) FROM sms_parts part WHERE delivery_id = delivery
            AND part.receipts > 1 AND part.delivered)
    )
),
arrived AS (
    UPDATE deliveries SET state = 'delivered', reason = NULL, receipt_at = (SELECT business_now())
    WHERE ctid = ANY(ARRAY(SELECT place FROM decided WHERE delivered))
),
lost AS (
    UPDATE deliveries SET state = 'failed', reason = 'undeliverable', receipt_at = (SELECT business_now())
    WHERE ctid = ANY(ARRAY(SELECT place FROM decided WHERE NOT delivered))
)
UPDATE campaign_runs
SET delivered = campaign_runs.delivered + counted.delivered, failed = campaign_runs.failed + counted.failed,
    last_failure_at = CASE WHEN counted.failed > 0 THEN business_now() ELSE last_failure_at END,
    unknown = unknown - were_unknown, sent = sent - were_sent + counted.delivered
FROM (
    SELECT run, count(*) FILTER (WHERE delivered) AS delivered, count(*) FILTER (WHERE NOT delivered) AS failed,
        count(*) FILTER (WHERE state = 'unknown') AS were_unknown, count(*) FILTER (WHERE state = 'sent') AS were_sent
    FROM decided GROUP BY run
) counted
WHERE id = counted.run
