-- Commits the next messages as `sending`, or as `skipped` with the reason, and returns the former.
-- $1 run, $2 tenant, $3 how many, $4 and $5 the frequency cap and its days, $6 and $7 where the variables are,
-- $8 the first queued number.
WITH next AS (
    SELECT isdn, CASE
        WHEN EXISTS (SELECT FROM opt_outs WHERE tenant_id = $2 AND opt_outs.isdn = deliveries.isdn) THEN 'opted_out'
        WHEN $4::integer IS NOT NULL AND parts = 0 AND recent_messages($2, isdn, $5) >= $4 THEN 'frequency_cap'
    END AS reason
    FROM open_deliveries_from($1, $8, $3) deliveries WHERE state = 'queued'
),
counted AS (
    UPDATE campaign_runs SET skipped = skipped + (SELECT count(reason) FROM next)
    WHERE id = $1 AND EXISTS (SELECT FROM next WHERE reason IS NOT NULL)
),
taken AS (
    UPDATE deliveries
    SET state = CASE WHEN next.reason IS NULL THEN 'sending' ELSE 'skipped' END, reason = next.reason,
        attempted_at = (SELECT business_now())
    FROM next WHERE run_id = $1 AND deliveries.isdn = next.isdn AND deliveries.isdn = ANY(ARRAY(SELECT isdn FROM next))
    RETURNING id, deliveries.isdn, parts, state
)
SELECT id, isdn, parts,
    (SELECT variables FROM cohort_members member
     WHERE family_id = $6 AND business_date = $7 AND member.isdn = taken.isdn)
FROM taken WHERE state = 'sending'
