-- Writes the gateway's answers $2 into the messages of run $1, whose state is $3. A message is `unknown` here
-- if another worker took the run over while its answer waited for the database.
WITH results AS (
    SELECT * FROM jsonb_to_recordset($2)
        AS (id uuid, isdn text, state text, reason text, parts smallint, new_parts bigint, is_untouched boolean)
)
UPDATE deliveries SET
    state = result.state,
    reason = result.reason,
    parts = result.parts,
    connection_id = CASE WHEN NOT is_untouched THEN connection_id END
FROM results result
WHERE run_id = $1 AND deliveries.isdn = result.isdn AND deliveries.isdn = ANY(ARRAY(SELECT isdn FROM results))
    AND deliveries.id::text = result.id::text
    AND deliveries.state = $3 AND coalesce(deliveries.reason = 'worker_lost', true)
RETURNING deliveries.state, new_parts AS "new_parts!"
