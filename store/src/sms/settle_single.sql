-- As settle.sql, for those of the receipts $1 that are of single messages.
WITH verdicts AS (
    SELECT delivery, bool_and(delivered) AS delivered, max(receipts) AS receipts
    FROM jsonb_to_recordset($1) AS (run uuid, delivery uuid, delivered boolean, receipts smallint)
    WHERE run IS NULL GROUP BY delivery
)
UPDATE messages SET
    state = CASE WHEN delivered THEN 'delivered' ELSE 'failed' END,
    reason = CASE WHEN NOT delivered THEN 'undeliverable' END,
    gateway_status = NULL
FROM verdicts verdict
WHERE id = delivery AND state IN ('sent', 'unknown') AND (
    NOT delivered OR receipts = 1
    OR receipts = (SELECT count(*) FROM sms_parts part WHERE delivery_id = delivery AND part.receipts > 1 AND part.delivered)
)
RETURNING id, delivered AS "delivered!"
