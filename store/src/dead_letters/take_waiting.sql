-- Takes up to $1 letters of each order. An order saves up no more than 1.5 seconds of its rate,
-- so a restart causes no burst.
WITH orders AS (
    SELECT id, per_second, greatest(paid_until, now() - interval '1.5 s') AS since
    FROM dead_letter_retries
    WHERE id IN (SELECT retry_id FROM dead_letters WHERE waiting)
    ORDER BY id
    FOR NO KEY UPDATE SKIP LOCKED
),
chosen AS (
    SELECT letter.id, orders.id AS retry_id
    FROM orders, LATERAL (
        SELECT id FROM dead_letters WHERE retry_id = orders.id AND waiting ORDER BY id
        LIMIT greatest(0, least($1::bigint, floor(per_second * extract(epoch FROM now() - since))::bigint))
    ) letter
),
paid AS (
    UPDATE dead_letter_retries retry
    SET paid_until = since
        + make_interval(secs => (SELECT count(*) FROM chosen WHERE retry_id = retry.id)::float8 / retry.per_second)
    FROM orders
    WHERE retry.id = orders.id AND retry.per_second IS NOT NULL
),
taken AS (
    UPDATE dead_letters SET waiting = false WHERE id IN (SELECT id FROM chosen) AND waiting
    RETURNING id, tenant_id, source, origin, subject_id, headers,
        coalesce(convert_to(correction, 'UTF8'), original) AS body
)
SELECT id, tenant_id, source, origin, subject_id, headers, body AS "body!" FROM taken ORDER BY id
