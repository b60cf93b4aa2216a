-- Writes the gateway's answers $2 into the messages of run $1, whose state is $3. A message is `unknown` here
-- if another worker took the run over while its answer waited for the database.
-- Each row is looked up by its key and changed in its place, whatever the planner believes of a run that is new.
WITH answered AS MATERIALIZED (
    SELECT result.*, place
    FROM jsonb_to_recordset($2) AS result (id uuid, isdn text, state text, reason text, parts smallint, new_parts bigint, is_untouched boolean),
        LATERAL (SELECT ctid AS place, id, state, reason FROM deliveries WHERE run_id = $1 AND isdn = result.isdn LIMIT 1) message
    WHERE message.id = result.id AND message.state = $3 AND coalesce(message.reason = 'worker_lost', true)
)
UPDATE deliveries SET
    state = answered.state,
    reason = answered.reason,
    parts = answered.parts,
    connection_id = CASE WHEN NOT is_untouched THEN connection_id END
FROM answered
WHERE deliveries.ctid = place
RETURNING deliveries.state, new_parts AS "new_parts!"
