-- One row for each of the leads $1, in their order.
SELECT greatest(
           (SELECT last_seq FROM leads WHERE id = lead),
           (SELECT max(seq) FROM signals WHERE lead_id = lead),
           (SELECT max(seq) FROM messages WHERE lead_id = lead),
           (SELECT seq FROM lead_history WHERE lead_id = lead AND kind = 'contacted' AND last_contact_at IS NOT NULL ORDER BY seq DESC LIMIT 1)
       ) AS "seq!",
       wants, last.type AS "event_type?", last.payload AS "payload?",
    (SELECT title FROM listings WHERE tenant_id = work.tenant_id AND id = (last.payload ->> 'propertyObjectId')::uuid) AS title,
    ARRAY(
        SELECT to_jsonb(task) FROM tasks task WHERE lead_id = lead AND done_at IS NULL AND next_task_at IS NOT NULL ORDER BY due_at, id
    ) AS "tasks!",
    ARRAY(
        SELECT jsonb_build_object('code', code, 'subject_id', subject_id, 'detail', detail, 'raised_at', raised_at) || coalesce(
            CASE code
                WHEN 'NEW_REQUEST' THEN (
                    SELECT jsonb_build_object('title', title, 'message', message, 'raised_at', request.created_at)
                    FROM interest_requests request JOIN opportunities ON opportunities.id = opportunity_id WHERE request.id = subject_id
                )
                WHEN 'REPLY' THEN (SELECT jsonb_build_object('message', nullif(text, ''), 'raised_at', created_at) FROM messages WHERE id = subject_id)
                   WHEN 'TASK_DUE' THEN (SELECT jsonb_build_object('title', title, 'raised_at', due_at) FROM tasks WHERE id = subject_id)
                ELSE (
                    SELECT jsonb_build_object('title', title, 'price', price::text, 'currency', currency)
                    FROM listings WHERE tenant_id = work.tenant_id AND id = (detail ->> 'listing')::uuid
                )
            END,
            '{}'
        )
        FROM signals WHERE lead_id = lead AND is_open AND signal_rank IS NOT NULL AND may_be_contacted
        ORDER BY fades_at IS NOT NULL, raised_at DESC LIMIT 20
    ) AS "reasons!"
FROM unnest($1::uuid[]) WITH ORDINALITY AS asked (lead, place)
LEFT JOIN LATERAL (SELECT * FROM lead_work WHERE lead_id = lead LIMIT 1) work ON true
LEFT JOIN LATERAL (SELECT type, payload FROM lead_events WHERE lead_id = lead ORDER BY occurred_at DESC, seq DESC LIMIT 1) last ON true
ORDER BY place
