-- Brings the work of the leads $1 in line with their tasks and signals. A higher rank comes first on Today:
-- requests, then tasks, each the longest waiting first; then the rest by the weight of their signals, the newest first.
UPDATE lead_work SET next_task_at = worked_out.next_task_at, due_tasks = worked_out.due_tasks, signal_rank = worked_out.rank
FROM (
    SELECT id, next_task_at, due_tasks, coalesce(3e13 - asked_at, 2e13 - due_at, weight * 1e10 + latest_at)::bigint AS rank
    FROM (SELECT DISTINCT unnest($1::uuid[]) AS id) lead,
    LATERAL (
        SELECT min(due_at) AS next_task_at, count(*) FILTER (WHERE is_due) AS due_tasks
        FROM tasks WHERE lead_id = lead.id AND done_at IS NULL
    ) tasks,
    LATERAL (
        SELECT min(first_at) FILTER (WHERE code = 'NEW_REQUEST') AS asked_at,
            min(first_at) FILTER (WHERE code = 'TASK_DUE') AS due_at,
            sum(CASE code WHEN 'NEW_MATCH' THEN 1 WHEN 'MANY_VIEWS' THEN 2 WHEN 'MANY_VISITS' THEN 2 ELSE 3 END) AS weight,
            max(first_at) AS latest_at
        FROM (
            SELECT code, extract(epoch FROM min(raised_at)) AS first_at FROM signals WHERE lead_id = lead.id AND is_open GROUP BY code
        ) kinds
    ) signals
) worked_out
WHERE lead_id = id AND lead_id = ANY($1)
    AND (lead_work.next_task_at, lead_work.due_tasks, signal_rank) IS DISTINCT FROM (worked_out.next_task_at, worked_out.due_tasks, rank)
