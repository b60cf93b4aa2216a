-- $1 lead, $2 kind, $3 earliest time, $4 and $5 the key to stay below, $6 limit, $7 tenant.
WITH numbers AS (SELECT phone FROM leads WHERE id = $1 OR merged_into = $1)
SELECT source AS "source!", at AS "at!", seq AS "seq!", kind AS "kind!", name, detail AS "detail!"
FROM (
    (
        SELECT 'activity' AS source, occurred_at AS at, seq, type AS kind, NULL AS name, payload AS detail
        FROM lead_events
        WHERE lead_id = $1 AND ($2::text IS NULL OR type = $2)
            AND occurred_at >= coalesce($3::timestamptz, '-infinity')
            AND (occurred_at, seq) < (coalesce($4::timestamptz, 'infinity'), coalesce($5::bigint, 0))
        ORDER BY occurred_at DESC, seq DESC
        LIMIT $6
    )
    UNION ALL
    SELECT 'history', occurred_at, seq, kind, person.name, detail
    FROM lead_history LEFT JOIN users person ON person.id = actor_id
    WHERE lead_id = $1
        AND ($2 IS NULL OR $2 = 'note' AND kind = 'contacted' AND detail ? 'text' OR $2 = CASE WHEN kind = 'note' THEN kind
            WHEN kind = 'contacted' THEN 'contact' WHEN kind IN ('task_planned', 'task_done', 'snoozed') THEN 'task'
            WHEN detail ? 'request' THEN 'interest_request' ELSE 'change' END)
    UNION ALL
    SELECT 'opt_out', at, -id, opted_out::text, NULL, '{}' FROM opt_out_log
    WHERE isdn = ANY(ARRAY(TABLE numbers)) AND tenant_id = $7 AND ($2 IS NULL OR $2 = 'sms')
    UNION ALL
    -- Only what was sent while the lead, or one that was merged into it, was active.
    -- The hash parts messages of the same instant.
    SELECT 'sms', attempted_at, -abs(hashtext(delivery.id::text)::bigint), delivery.state,
        campaign.name, coalesce(to_jsonb(run.day), 'null')
    FROM deliveries delivery
    JOIN campaign_runs run ON run.id = delivery.run_id
    JOIN campaigns campaign ON campaign.id = run.campaign_id
    WHERE delivery.isdn = ANY(ARRAY(TABLE numbers)) AND campaign.tenant_id = $7 AND ($2 IS NULL OR $2 = 'sms')
        AND delivery.state NOT IN ('queued', 'skipped')
        AND ARRAY['created', 'reopened'] && ARRAY(
            SELECT DISTINCT ON (merged_lead_id) kind FROM lead_history
            WHERE lead_id = $1 AND kind IN ('created', 'expired', 'reopened', 'merged') AND occurred_at <= attempted_at
            ORDER BY merged_lead_id, occurred_at DESC, seq DESC
        )
) entry
WHERE at >= coalesce($3, '-infinity') AND (at, seq) < (coalesce($4, 'infinity'), coalesce($5, 0))
ORDER BY at DESC, seq DESC
LIMIT $6
