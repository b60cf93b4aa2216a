-- For pgbench: the statements of one interest request from a new person, as `store::intake` makes them.
\set n random(1, 9000000000000000000)
INSERT INTO rates AS rate (client, requests, resets_at) VALUES ('client', 1, now() + interval '1 min')
ON CONFLICT (client) DO UPDATE SET requests = CASE WHEN rate.resets_at > now() THEN rate.requests + 1 ELSE 1 END,
    resets_at = CASE WHEN rate.resets_at > now() THEN rate.resets_at ELSE excluded.resets_at END
RETURNING requests, least(ceil(extract(epoch FROM resets_at - now())), 60)::bigint;
SELECT title, withdrawn_at, to_jsonb(tenant), :n::text || '@mail.example' AS email, md5(:n::text) AS id
FROM opportunities opportunity JOIN tenant_profiles tenant ON tenant.id = tenant_id WHERE opportunity.id = :opportunity \gset
BEGIN;
SELECT pg_advisory_xact_lock(hashtextextended(:id, 0));
SELECT payload_mac, app_key_id, reference FROM intake_receipts JOIN interest_requests ON id = request_id WHERE key_hash = sha256(:id);
SELECT pg_advisory_xact_lock(hashtextextended(:email, 0));
SELECT pg_advisory_xact_lock(hashtextextended(:n::text, 0));
SELECT lead_id FROM lead_search WHERE tenant_id = 'acme' AND email = :email
UNION ALL SELECT lead_id FROM lead_search WHERE tenant_id = 'acme' AND phone = :n::text
UNION ALL SELECT lead_id FROM interest_requests WHERE email = :email
UNION ALL SELECT lead_id FROM interest_requests WHERE phone = :n::text;
SELECT app_key_id, sealed FROM number_keys WHERE tenant_id = 'acme';
WITH candidates AS (SELECT id, last_turn_at FROM users WHERE tenant_id = 'acme' AND role = 'agent' AND available AND disabled_at IS NULL)
UPDATE users SET last_turn_at = clock_timestamp() WHERE id = coalesce(
    (SELECT id FROM users WHERE id IN (SELECT id FROM candidates) ORDER BY last_turn_at, id LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED),
    (SELECT id FROM candidates ORDER BY random() LIMIT 1)
)
RETURNING id AS agent \gset
INSERT INTO leads (id, tenant_id, name, phone, email, agent_id, expires_at)
VALUES (:id, 'acme', 'José Silva', :n::text, :email, :agent, business_now() + interval '90 days');
INSERT INTO lead_search VALUES (:id, 'acme', :email, :n::text, 'josesilva 8562091234567 ' || :email) ON CONFLICT DO NOTHING;
INSERT INTO lead_history (lead_id, kind, detail) VALUES (:id, 'created', '{}');
INSERT INTO lead_history (lead_id, kind, detail) VALUES (:id, 'assigned', '{"agent": "agent"}');
INSERT INTO lead_history (lead_id, kind, detail) VALUES (:id, 'interest_request', '{"opportunity": "Riverside", "text": "A private message"}');
UPDATE leads SET agent_id = :agent, last_seq = currval('timeline_seq'), last_request_at = business_now() WHERE id = :id;
INSERT INTO interest_requests (id, tenant_id, reference, opportunity_id, lead_id, name, email, phone, message, purpose)
VALUES (:id, 'acme', :n, :opportunity, :id, 'José Silva', :email, :n::text, 'A private message', 'contact');
INSERT INTO notifications (id, user_id, kind, subject_id) VALUES (:id, :agent, 'new_request', :id);
SELECT extract(epoch FROM now())::bigint - 1;
INSERT INTO apalis.jobs (id, job_type, job, run_at) VALUES (:id, 'notify', :id, now());
INSERT INTO outbox_events (id, type, aggregate_id, sequence, data)
SELECT :id, 'ExpressionOfInterestSubmitted', :id, coalesce(max(sequence), 0) + 1, '{"schema_version": 1}' FROM outbox_events WHERE aggregate_id = :id;
WITH deliveries AS (
    INSERT INTO outbox_deliveries (event_id, destination_id, aggregate_id, sequence, urgent, retry_at)
    SELECT :id, id, :id, 1, false, now() FROM destinations WHERE tenant_id = 'acme' RETURNING destination_id
)
SELECT id FROM destinations WHERE id IN (TABLE deliveries) AND may_send AND lease_until < now();
INSERT INTO receipt_keys VALUES ('key') ON CONFLICT DO NOTHING;
INSERT INTO intake_receipts (key_hash, payload_mac, app_key_id, request_id) VALUES (sha256(:id), sha256(:email), 'key', :id);
COMMIT;
