-- Writes the gateway's answers $2 into run $1. Any success ends the run's backoff.
WITH results AS (
    SELECT * FROM jsonb_to_recordset($2) AS (isdn text, state text, reason text, parts smallint, new_parts integer)
),
recorded AS (
    UPDATE deliveries SET state = result.state, reason = result.reason, parts = result.parts
    FROM results result
    WHERE run_id = $1 AND deliveries.isdn = result.isdn AND deliveries.state = 'sending'
        AND deliveries.isdn = ANY(ARRAY(SELECT isdn FROM results))
    RETURNING deliveries.state, new_parts
),
counted AS (
    SELECT count(*) FILTER (WHERE state = 'sent') AS sent, count(*) FILTER (WHERE state = 'failed') AS failed,
        count(*) FILTER (WHERE state = 'unknown') AS unknown, coalesce(sum(new_parts), 0) AS parts
    FROM recorded
)
UPDATE campaign_runs run
SET sent = run.sent + counted.sent, failed = run.failed + counted.failed, unknown = run.unknown + counted.unknown,
    parts = run.parts + counted.parts,
    failures = CASE WHEN counted.parts > 0 THEN 0 ELSE failures END, fault = CASE WHEN counted.parts = 0 THEN fault END
FROM counted WHERE id = $1
