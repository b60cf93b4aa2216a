-- Moves the messages of the receipts $1 on from `sent` or `unknown`: to `failed` if any part failed,
-- and to `delivered` once every part has been. Nothing else changes, so no state moves back.
WITH verdicts AS (
    SELECT run, isdn, delivery, bool_and(delivered) AS delivered, max(receipts) AS receipts
    FROM jsonb_to_recordset($1) AS (run uuid, isdn text, delivery uuid, delivered boolean, receipts smallint)
    GROUP BY run, isdn, delivery
),
decided AS (
    SELECT verdict.*, (SELECT state FROM deliveries WHERE run_id = run AND isdn = verdict.isdn AND id = delivery) AS before
    FROM verdicts verdict
    WHERE NOT delivered OR receipts = 1
        OR receipts = (SELECT count(*) FROM sms_parts part WHERE delivery_id = delivery AND part.receipts > 1 AND part.delivered)
),
settled AS (
    UPDATE deliveries SET state = CASE WHEN delivered THEN 'delivered' ELSE 'failed' END,
        reason = CASE WHEN NOT delivered THEN 'undeliverable' END, receipt_at = (SELECT business_now())
    FROM decided WHERE id = delivery AND id = ANY(ARRAY(SELECT delivery FROM decided)) AND before IN ('sent', 'unknown')
    RETURNING run_id, before, delivered
)
UPDATE campaign_runs run
SET delivered = run.delivered + counted.delivered, failed = run.failed + counted.failed,
    unknown = run.unknown - were_unknown, sent = run.sent - were_sent + counted.delivered
FROM (
    SELECT run_id, count(*) FILTER (WHERE delivered) AS delivered, count(*) FILTER (WHERE NOT delivered) AS failed,
        count(*) FILTER (WHERE before = 'unknown') AS were_unknown, count(*) FILTER (WHERE before = 'sent') AS were_sent
    FROM settled GROUP BY run_id
) counted
WHERE run.id = counted.run_id
