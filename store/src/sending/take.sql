-- Takes the next queued messages of run $1: each becomes `sending` through gateway $2, or `skipped` with the reason.
-- $3 the tenant, $4 the first queued number, $5 how many, $6 and $7 the frequency cap and its days,
-- $8 the runs that have lately sent the same message.
WITH rules AS MATERIALIZED (
    SELECT only_if, defers, (SELECT journey FROM journeys journey WHERE campaign_id = run.campaign_id) FROM campaign_runs run WHERE id = $1
), queued AS (
    -- Only `deliveries_open` has this order, so the planner takes it whatever it believes of a run that is new.
    SELECT ctid AS place, * FROM deliveries
    WHERE run_id = $1 AND state IN ('queued', 'sending', 'failed', 'unknown') AND (state, isdn) >= ('queued', $4::text COLLATE "C")
    ORDER BY state, isdn LIMIT $5
), next AS MATERIALIZED (
    SELECT place, connection_id IS NOT NULL AND parts = 0 AS in_doubt, coalesce(
        CASE
            WHEN EXISTS (SELECT FROM opt_outs WHERE tenant_id = $3 AND opt_outs.isdn = queued.isdn OFFSET 0) THEN 'opted_out'
            WHEN EXISTS (
                SELECT FROM numbers_not_to_contact WHERE tenant_id = $3 AND phone = queued.isdn COLLATE "default" OFFSET 0
            ) THEN 'do_not_contact'
            -- An entry is gone with its lead.
            WHEN entry_id IS NOT NULL AND connection_id IS NULL THEN nullif(coalesce((
                -- Most people of a list have done nothing since, and asking the function would double the cost.
                SELECT CASE
                    WHEN only_if IS NULL AND (rules.journey).goal_kind IS DISTINCT FROM 'reply' AND exit IS NULL AND lead_id IS NULL
                        AND NOT EXISTS (SELECT FROM customer_events WHERE isdn = entry.person OFFSET 0) THEN ''
                    ELSE coalesce(step_obstacle(entry, rules.journey, only_if), '')
                END
                FROM journey_entries entry WHERE id = entry_id
            ), 'lead_moved_on'), '')
        END,
        CASE
            WHEN $6::integer IS NOT NULL AND parts = 0 AND recent_messages($3, isdn, $7) >= $6
                THEN CASE WHEN defers AND connection_id IS NULL THEN 'deferred' ELSE 'frequency_cap' END
            WHEN cardinality($8::uuid[]) > 0 AND connection_id IS NULL AND NOT is_ordered AND (
                SELECT count(*) FROM deliveries other
                WHERE other.run_id = ANY($8) AND other.isdn = queued.isdn AND other.state IN ('sending', 'sent', 'delivered', 'unknown')
                    AND other.attempted_at > business_now() - interval '12 hours'
            ) > 0 THEN 'already_texted'
        END
    ) AS reason_to_skip
    FROM queued, rules
    -- A message that another gateway has begun stays with it.
    WHERE state = 'queued' AND coalesce(connection_id = $2, true)
)
UPDATE deliveries SET
    state = CASE WHEN reason_to_skip IS NULL THEN 'sending' ELSE 'skipped' END,
    reason = reason_to_skip,
    connection_id = CASE WHEN reason_to_skip IS NULL THEN $2 ELSE connection_id END,
    attempted_at = (SELECT business_now())
FROM next
WHERE deliveries.ctid = place
RETURNING id, deliveries.isdn, parts, variables, was_refused, in_doubt AS "in_doubt!", state = 'sending' AS "is_taken!"
