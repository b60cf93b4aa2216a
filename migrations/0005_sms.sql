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
    PRIMARY KEY (run_id, isdn)
);
CREATE INDEX deliveries_open ON deliveries (run_id, state, isdn) WHERE state IN ('queued', 'sending');
CREATE INDEX deliveries_by_number ON deliveries (isdn);

CREATE TABLE opt_outs (
    tenant_id text NOT NULL REFERENCES tenants,
    isdn text COLLATE "C" NOT NULL,
    created_at timestamptz NOT NULL DEFAULT business_now(),
    PRIMARY KEY (tenant_id, isdn)
);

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
