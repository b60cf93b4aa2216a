-- The messages of run $1 whose entries can go on; all of them if $2. An entry that has ended has no `entered_at`.
-- For one that was deferred, the oldest message that keeps it at the cap $4 of tenant $3.
SELECT entry_id AS "entry!", step AS "step!", variant, reason, state = 'skipped' AS "is_skipped!",
    (SELECT entered_at FROM journey_entries WHERE id = entry_id AND exit IS NULL),
    CASE WHEN reason = 'deferred' AND $4::integer IS NOT NULL THEN (
        SELECT counted.attempted_at FROM deliveries counted
        JOIN campaign_runs other ON other.id = counted.run_id JOIN campaigns campaign ON campaign.id = other.campaign_id
        WHERE counted.isdn = message.isdn AND tenant_id = $3 AND counted.state IN ('sending', 'sent', 'delivered', 'unknown')
        ORDER BY 1 DESC OFFSET $4 - 1 LIMIT 1
    ) END AS capped_since
FROM deliveries message, (SELECT step, variant FROM campaign_runs WHERE id = $1) run
WHERE run_id = $1 AND NOT has_gone_on AND ($2 OR state IN ('sent', 'delivered', 'skipped'))
