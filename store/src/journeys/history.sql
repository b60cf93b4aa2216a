-- The entries of number $2 in the journeys of tenant $1, each with its messages and its next step.
SELECT to_jsonb(entry) || jsonb_build_object(
    'name', name, 'status', status, 'definition', definition, 'may_be_texted', isdn IS NOT NULL,
    'clicks', coalesce(clicks, '{}'), 'tasks', coalesce(tasks, '{}'),
    'next', (SELECT jsonb_build_array(step, due_at) FROM waiting_steps WHERE entry_id = entry.id),
    'messages', ARRAY(
        SELECT jsonb_build_object('step', step, 'state', state, 'reason', reason, 'attempted_at', attempted_at, 'fault', fault)
        FROM deliveries message JOIN campaign_runs run ON run.id = run_id
        WHERE message.isdn = $2 AND entry_id = entry.id ORDER BY step, run.id
    )
) AS "entry!"
FROM journey_entries entry
JOIN campaigns campaign ON campaign.id = campaign_id
JOIN campaign_revisions revised ON revised.campaign_id = campaign.id AND revised.revision = campaign.revision
WHERE person = $2 AND tenant_id = $1
ORDER BY entry.id DESC LIMIT 50
