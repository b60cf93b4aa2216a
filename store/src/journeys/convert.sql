-- The entries $2 of journey $1 reached its goal at the times $3. That ends the journey for them, and counts if it was in time.
-- Reports give a conversion to the last message that the person was sent, in their latest entry.
WITH reached AS (
    UPDATE journey_entries entry
    SET converted_at = CASE WHEN NOT is_held AND at <= entered_at + make_interval(hours => 24 * goal_days) THEN at END,
        exit = coalesce(exit, 'goal_reached'), exited_at = coalesce(exited_at, at)
    FROM unnest($2::bigint[], $3::timestamptz[]) AS goal (id, at), journeys journey
    WHERE entry.id = goal.id AND entry.id = ANY($2) AND journey.campaign_id = $1 AND converted_at IS NULL AND exit IS DISTINCT FROM 'dropped'
    RETURNING entry.*
), ended AS (
    DELETE FROM waiting_steps WHERE entry_id = ANY(ARRAY(SELECT id FROM reached))
), unwatched AS (
    DELETE FROM login_watches WHERE entry_id = ANY(ARRAY(SELECT id FROM reached))
)
INSERT INTO figure_changes
SELECT $1, day_of($1, converted_at), counted.step, variant, figure, count(*)
FROM reached, LATERAL (
    SELECT -1 AS step, 'measured converted' AS figure WHERE round = 0
    UNION ALL
    SELECT coalesce((
        SELECT max(step) FROM deliveries JOIN campaign_runs run ON run.id = run_id
        WHERE deliveries.isdn = reached.person AND entry_id = reached.id AND state IN ('sending', 'sent', 'delivered', 'unknown')
    ), -1), 'converted'
    WHERE variant >= 0 AND NOT EXISTS (
        SELECT FROM journey_entries later WHERE (person, family_id) = (reached.person, reached.family_id) AND round > reached.round
            AND NOT is_held AND triggered_at <= reached.converted_at
    )
) counted
WHERE converted_at IS NOT NULL
GROUP BY 2, 3, 4, 5
