-- How many people of tenant $1's live campaigns wait for which step on which day, from today $2 on, in the zone $3.
-- CAM2's D0 has its D3 beside it from the start, and D5 follows D3.
SELECT id, name, status, definition, step AS "step!", day AS "day!", has_later_steps AS "has_later_steps!", people AS "people!"
FROM campaigns campaign
JOIN campaign_revisions revised ON campaign_id = id AND revised.revision = campaign.revision,
LATERAL (
    SELECT step, greatest(day, $2) AS day, has_later_steps, sum(people)::bigint AS people
    FROM (
        SELECT step, day, true AS has_later_steps, amount AS people FROM daily_figures WHERE campaign_id = campaign.id AND figure = 'waiting'
        UNION ALL
        SELECT step_of(run), (wake_at AT TIME ZONE $3)::date, run.day IS DISTINCT FROM 'D0', CASE
            WHEN snapshot_id IS NOT NULL THEN target_count - sent - failed - unknown - skipped
            WHEN run.day = 'D5' THEN (SELECT target_count FROM campaign_runs WHERE id = run.parent_run_id)
            ELSE (SELECT member_count FROM cohorts WHERE id = cohort_id)
        END
        FROM campaign_runs run WHERE campaign_id = campaign.id AND run.status IN ('SCHEDULED', 'PREPARING_TARGET', 'RETRY_WAIT', 'SENDING')
    ) waiting
    GROUP BY 1, 2, 3 HAVING sum(people) > 0
) due
WHERE tenant_id = $1 AND status IN ('RUNNING', 'PAUSED')
