-- Up to $3 due deliveries of destination $1, one for each aggregate that is not among $2, with the
-- person's consent to the purpose $4 as it is now. $5 says that the destination must know of earlier attempts.
WITH due AS (
    SELECT id, event_id, aggregate_id, sequence, tried, last_chance, failures FROM due_deliveries
    WHERE destination_id = $1 AND aggregate_id <> ALL($2) ORDER BY retry_at
    -- A limit that the planner cannot see lets it keep one plan. Planning takes four times as long as running.
    LIMIT (SELECT $3::bigint)
),
taken AS (SELECT DISTINCT ON (aggregate_id) * FROM due ORDER BY aggregate_id, sequence),
marked AS (UPDATE outbox_deliveries SET tried = true WHERE $5 AND id = ANY(ARRAY(SELECT id FROM taken)))
SELECT taken.id AS "id!", tried AS "in_doubt!", last_chance AS "last_chance!", failures AS "failures!",
    event_id AS "event_id!",
    type AS kind, event.aggregate_id, event.sequence, data, occurred_at, traceparent, (
        SELECT jsonb_build_object(
            'reference', reference, 'opportunity', title, 'name', name, 'email', email, 'phone', phone,
            'consents', consent_withdrawn_at IS NULL AND purpose = $4, 'erased', erased_at IS NOT NULL,
            'has_withdrawn_before', $5 AND EXISTS (
                SELECT FROM interest_requests other
                WHERE other.email = request.email AND other.tenant_id = request.tenant_id
                    AND other.consent_withdrawn_at IS NOT NULL
            )
        )
        FROM interest_requests request JOIN opportunities ON opportunities.id = opportunity_id
        WHERE request.id = event.aggregate_id
    ) AS person
FROM taken, LATERAL (SELECT * FROM outbox_events WHERE id = event_id LIMIT 1) event
