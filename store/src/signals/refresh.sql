-- Brings the work of the leads $1 in line with their tasks and signals. A higher rank comes first on Today:
-- requests and replies, then tasks, each the longest waiting first; then the rest by the weight of their signals, the newest first.
WITH changed AS (
UPDATE lead_work SET next_task_at = worked_out.next_task_at, due_tasks = worked_out.due_tasks, has_reply = worked_out.has_reply, signal_rank = worked_out.rank
FROM (
    SELECT id, next_task_at, due_tasks, has_reply, coalesce(3e13 - asked_at, 2e13 - due_at, weight * 1e10 + latest_at)::bigint AS rank
    FROM (SELECT DISTINCT unnest($1::uuid[]) AS id) lead,
    LATERAL (
        SELECT min(due_at) AS next_task_at, count(*) FILTER (WHERE is_due) AS due_tasks
        FROM tasks WHERE lead_id = lead.id AND done_at IS NULL
    ) tasks,
    LATERAL (
        SELECT min(first_at) FILTER (WHERE code IN ('NEW_REQUEST', 'REPLY')) AS asked_at, count(*) FILTER (WHERE code = 'REPLY') > 0 AS has_reply,
            min(first_at) FILTER (WHERE code = 'TASK_DUE') AS due_at,
            sum(CASE code WHEN 'NEW_MATCH' THEN 1 WHEN 'MANY_VIEWS' THEN 2 WHEN 'MANY_VISITS' THEN 2 ELSE 3 END) AS weight,
            max(first_at) AS latest_at
        FROM (
            SELECT code, extract(epoch FROM min(raised_at)) AS first_at FROM signals WHERE lead_id = lead.id AND is_open GROUP BY code
        ) kinds
    ) signals
) worked_out
WHERE lead_id = id AND lead_id = ANY($1)
    AND (lead_work.next_task_at, lead_work.due_tasks, lead_work.has_reply, signal_rank)
        IS DISTINCT FROM (worked_out.next_task_at, worked_out.due_tasks, worked_out.has_reply, rank)
RETURNING lead_id
)
-- Their pages are told, and the Today of whoever has, or had, one of them on it.
SELECT FROM ring(topics_of_leads('interests', $1) || ARRAY(
    SELECT DISTINCT unnest(topics_of_owner('today', tenant_id, owner))
    FROM (
        SELECT DISTINCT tenant_id, owner FROM lead_work WHERE lead_id = ANY($1) AND (today_rank IS NOT NULL OR lead_id IN (TABLE changed))
    ) owners
))
