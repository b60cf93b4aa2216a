-- The numbers that campaign $1 sent step $2, or any step, and whose outcome is $3. A number that has had it several times
-- is judged by its last.
SELECT isdn, variables FROM (
    SELECT DISTINCT ON (message.isdn) message.isdn, attempted_at, tenant_id, converted_at, clicks,
        coalesce(member.variables, entry.variables, '{}') - 'businessDate' AS variables
    FROM campaign_runs run
    JOIN campaigns campaign ON campaign.id = run.campaign_id
    JOIN deliveries message ON run_id = run.id
    LEFT JOIN journey_entries entry ON entry.id = entry_id
    LEFT JOIN cohort_members member
        ON member.family_id = campaign.family_id AND member.business_date = run.business_date AND member.isdn = message.isdn
    WHERE run.campaign_id = $1 AND coalesce(step_of(run) = $2, true) AND state IN ('sent', 'delivered')
        -- A list is for marketing, and a journey about a request needs no consent to that.
        AND (entry.lead_id IS NULL OR NOT lacks_marketing_consent((SELECT coalesce(merged_into, id) FROM leads WHERE id = entry.lead_id), message.isdn COLLATE "default"))
        AND (entry_id IS NULL OR entry.id IS NOT NULL)
    ORDER BY message.isdn, entry_id DESC, run.business_date DESC, attempted_at
) texted
WHERE CASE
    WHEN $3 IN ('converted', 'not_converted') THEN (converted_at IS NOT NULL) = ($3 = 'converted')
    WHEN $3 IN ('clicked', 'not_clicked') THEN (clicks IS NOT NULL) = ($3 = 'clicked')
    WHEN $3 IN ('replied', 'not_replied') THEN ($3 = 'replied') = EXISTS (
        SELECT FROM messages reply
        WHERE reply.tenant_id = texted.tenant_id AND reply.isdn = texted.isdn COLLATE "default" AND kind = 'reply' AND created_at > texted.attempted_at
    )
    ELSE true
END
