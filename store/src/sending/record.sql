-- Writes the gateway's answers $2 into the messages of run $1.
WITH results AS (
    SELECT * FROM jsonb_to_recordset($2)
        AS (isdn text, state text, reason text, parts smallint, new_parts bigint, is_untouched boolean)
)
UPDATE deliveries SET state = result.state, reason = result.reason, parts = result.parts,
    connection_id = CASE WHEN NOT is_untouched THEN connection_id END
FROM results result
WHERE run_id = $1 AND deliveries.isdn = result.isdn AND deliveries.state = 'sending'
    AND deliveries.isdn = ANY(ARRAY(SELECT isdn FROM results))
RETURNING deliveries.state, new_parts AS "new_parts!"
