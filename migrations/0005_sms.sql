-- The delivery log of every campaign. A run's rows are its target snapshot: they are
-- written in one transaction, and none is added or removed later.
CREATE TABLE deliveries (
    run_id uuid NOT NULL,
    isdn text COLLATE "C" NOT NULL,
    -- The gateway's idempotency key.
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    state text NOT NULL DEFAULT 'queued'
        CHECK (state IN ('queued', 'sending', 'sent', 'delivered', 'failed', 'unknown', 'skipped')),
    reason text,
    -- When it was handed to the gateway or skipped.
    attempted_at timestamptz,
    -- Parts that the gateway has taken. A throttled message goes on from the next one.
    parts smallint NOT NULL DEFAULT 0,
    receipt_at timestamptz,
    PRIMARY KEY (run_id, isdn)
);
CREATE INDEX deliveries_open ON deliveries (run_id, state, isdn)
    WHERE state IN ('queued', 'sending', 'failed', 'unknown');
CREATE INDEX deliveries_by_id ON deliveries (id);
CREATE INDEX deliveries_by_number ON deliveries (isdn);

-- A run's queued messages from a number on, followed by later states. Only deliveries_open has this
-- order, so the planner takes that index whatever its statistics say of a run that is under way.
CREATE FUNCTION open_deliveries_from(run uuid, number text, most bigint) RETURNS SETOF deliveries
LANGUAGE sql STABLE AS $$
    SELECT * FROM deliveries
    WHERE run_id = run AND state IN ('queued', 'sending', 'failed', 'unknown')
        AND (state, isdn) >= ('queued', number COLLATE "C")
    ORDER BY state, isdn LIMIT most
$$;

-- What the frequency cap counts: messages that may have reached the number.
CREATE FUNCTION recent_messages(tenant text, number text, days integer) RETURNS bigint LANGUAGE sql STABLE AS $$
    SELECT count(*) FROM deliveries
    JOIN campaign_runs run ON run.id = run_id
    JOIN campaigns campaign ON campaign.id = run.campaign_id
    WHERE isdn = number COLLATE "C" AND tenant_id = tenant AND state IN ('sending', 'sent', 'delivered', 'unknown')
        AND attempted_at > business_now() - make_interval(days => days)
$$;

-- What each id at a gateway stands for.
CREATE TABLE sms_parts (
    tenant_id text NOT NULL,
    gateway_id text COLLATE "C" NOT NULL,
    run_id uuid NOT NULL,
    isdn text COLLATE "C" NOT NULL,
    delivery_id uuid NOT NULL,
    -- How many receipts the whole message needs.
    receipts smallint NOT NULL,
    delivered boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (tenant_id, gateway_id)
);

CREATE INDEX sms_parts_of_long_messages ON sms_parts (delivery_id) WHERE receipts > 1;
CREATE INDEX sms_parts_by_age ON sms_parts USING brin (created_at);

-- Receipts not yet applied. One may come before the reply that names its id, or at another node.
CREATE TABLE sms_receipts (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    tenant_id text NOT NULL,
    gateway_id text COLLATE "C" NOT NULL,
    delivered boolean NOT NULL,
    received_at timestamptz NOT NULL DEFAULT now(),
    retry_at timestamptz NOT NULL DEFAULT now()
);

CREATE INDEX sms_receipts_due ON sms_receipts (retry_at);

-- All nodes book a tenant's parts a second here.
CREATE UNLOGGED TABLE sms_pace (
    tenant_id text PRIMARY KEY,
    free_at timestamptz NOT NULL
);

CREATE TABLE test_messages (
    id uuid PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants,
    campaign_id uuid NOT NULL REFERENCES campaigns,
    isdn text NOT NULL,
    text text NOT NULL,
    state text NOT NULL DEFAULT 'queued' CHECK (state IN ('queued', 'sent', 'failed', 'unknown')),
    created_at timestamptz NOT NULL DEFAULT business_now()
);

CREATE INDEX test_messages_by_campaign ON test_messages (campaign_id, created_at);
CREATE INDEX test_messages_queued ON test_messages (tenant_id) WHERE state = 'queued';

CREATE TABLE opt_outs (
    tenant_id text NOT NULL REFERENCES tenants,
    isdn text COLLATE "C" NOT NULL,
    created_at timestamptz NOT NULL DEFAULT business_now(),
    PRIMARY KEY (tenant_id, isdn)
);

-- Every opt-out and every return. Never pruned.
CREATE TABLE opt_out_log (
    id bigint GENERATED ALWAYS AS IDENTITY,
    tenant_id text NOT NULL REFERENCES tenants,
    isdn text COLLATE "C" NOT NULL,
    opted_out boolean NOT NULL,
    -- Null for a reply from the handset.
    actor_id uuid REFERENCES users,
    at timestamptz NOT NULL DEFAULT business_now(),
    PRIMARY KEY (tenant_id, id)
);

CREATE INDEX opt_out_log_by_number ON opt_out_log (isdn);

-- What the sandbox gateway accepted. It has no unique key, so a double send would show.
CREATE TABLE sandbox_messages (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants,
    sender text NOT NULL,
    isdn text NOT NULL,
    text text NOT NULL,
    sent_at timestamptz NOT NULL DEFAULT business_now()
);
CREATE INDEX sandbox_messages_by_number ON sandbox_messages (tenant_id, isdn, id);

-- Plays the telecom's subscriber report for the demo's OCS service. The last two digits of
-- a number decide: 1 in 20 has no usable value, 7 log in after the first SMS, 5 after the second.
CREATE SCHEMA sandbox;
CREATE VIEW sandbox.all_report_stl_new AS
SELECT isdn, CASE WHEN luck = 0 THEN '' WHEN luck <= 2 + 5 * least(count(*), 2) THEN '1' ELSE '0' END AS login_superapp
FROM sandbox_messages, LATERAL (SELECT right(isdn, 2)::integer % 20 AS luck) drawn
GROUP BY isdn, luck;

-- Plays the sales database for the demo.
-- Each day has 30 to 49 sales, and the first three are to the demo's own clients.
CREATE VIEW sandbox.sale_trans AS
SELECT day * 100 + sale AS sale_trans_id,
    date '2000-01-01' + day + make_interval(hours => 8, mins => sale * 13) AS sale_trans_date,
    '02055' || lpad(((CASE WHEN sale < 3 THEN (day * 3 + sale) % 22 ELSE day * 50 + sale END::bigint * 7919 + 120013)
        % 1000000)::text, 6, '0') AS isdn,
    CASE WHEN sale % 10 = 9 THEN 'SHOP' ELSE 'ONLINE' END AS channel,
    (ARRAY['Noy', 'Khamla', 'Lan', 'Keo', NULL])[1 + sale % 5] AS first_name
FROM generate_series(business_now()::date - date '2000-01-01' - 60, business_now()::date - date '2000-01-01' + 1) day,
    generate_series(0, 29 + day * 7 % 20) sale;
