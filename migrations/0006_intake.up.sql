CREATE TABLE opportunities (
    id uuid PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants,
    title text NOT NULL,
    description text,
    withdrawn_at timestamptz,
    created_at timestamptz NOT NULL DEFAULT business_now()
);

CREATE INDEX opportunities_by_tenant ON opportunities (tenant_id, id);

CREATE TABLE interest_requests (
    -- Also the aggregate id of its events, and the id of its record in the CRM.
    id uuid PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants,
    reference text NOT NULL UNIQUE,
    opportunity_id uuid NOT NULL REFERENCES opportunities,
    lead_id uuid NOT NULL REFERENCES leads,
    name text,
    email text,
    phone text,
    message text,
    -- What the person consented to.
    purpose text NOT NULL,
    consent_withdrawn_at timestamptz,
    erased_at timestamptz,
    crm_finding text CHECK (crm_finding IN ('missing', 'deleted', 'not_marked')),
    created_at timestamptz NOT NULL DEFAULT business_now(),
    CHECK (erased_at IS NULL OR (consent_withdrawn_at IS NOT NULL AND num_nonnulls(name, email, phone, message) = 0))
);

CREATE INDEX interest_requests_by_tenant ON interest_requests (tenant_id, id);
CREATE INDEX interest_requests_by_opportunity ON interest_requests (opportunity_id, id);
CREATE INDEX interest_requests_by_lead ON interest_requests (lead_id);
CREATE INDEX interest_requests_by_email ON interest_requests (email);
CREATE INDEX interest_requests_with_findings ON interest_requests (tenant_id, crm_finding)
    WHERE crm_finding IS NOT NULL;

-- Never pruned: a lost receipt would let its key make a second request.
CREATE TABLE intake_receipts (
    key_hash bytea PRIMARY KEY,
    payload_mac bytea NOT NULL,
    app_key_id text NOT NULL,
    request_id uuid NOT NULL REFERENCES interest_requests
);

-- The keys that receipts name, so that a start need not read every receipt.
CREATE TABLE receipt_keys (id text PRIMARY KEY);

CREATE TABLE notifications (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users,
    request_id uuid NOT NULL REFERENCES interest_requests,
    is_read boolean NOT NULL DEFAULT false,
    mail text NOT NULL DEFAULT 'pending' CHECK (mail IN ('pending', 'sent', 'unsent')),
    lease_until timestamptz NOT NULL DEFAULT '-infinity'
);

CREATE INDEX notifications_by_user ON notifications (user_id, id);
CREATE INDEX notifications_unread ON notifications (user_id) WHERE NOT is_read;
CREATE INDEX notifications_to_mail ON notifications (id) WHERE mail = 'pending';

-- Every tenant has all three, so that events wait for one that is not set up yet.
CREATE TABLE outbox_destinations (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    tenant_id text NOT NULL REFERENCES tenants,
    kind text NOT NULL CHECK (kind IN ('suitecrm', 'kafka', 'webhook')),
    -- Copied from the settings at each start.
    enabled boolean NOT NULL,
    paused boolean NOT NULL DEFAULT false,
    -- The circuit breaker: failures in a row, the last one, and how long nothing is tried.
    failures integer NOT NULL DEFAULT 0,
    fault jsonb,
    rests_until timestamptz NOT NULL DEFAULT '-infinity',
    -- One worker at a time delivers to it.
    lease_token bigint NOT NULL DEFAULT 0,
    lease_until timestamptz NOT NULL DEFAULT '-infinity',
    -- The CRM's reconciliation, in business time.
    reconcile_at timestamptz NOT NULL DEFAULT business_now() + interval '1 day',
    reconcile_after uuid,
    reconcile_fault jsonb,
    reconciled_at timestamptz,
    UNIQUE (tenant_id, kind)
);

CREATE TABLE outbox_events (
    id uuid PRIMARY KEY,
    type text NOT NULL,
    aggregate_id uuid NOT NULL,
    sequence integer NOT NULL,
    data jsonb NOT NULL,
    traceparent text,
    occurred_at timestamptz NOT NULL DEFAULT business_now(),
    UNIQUE (aggregate_id, sequence)
);

-- Claimed by state, never by an id cursor: a row may commit after a later one.
CREATE TABLE outbox_deliveries (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    event_id uuid NOT NULL REFERENCES outbox_events,
    destination_id uuid NOT NULL,
    aggregate_id uuid NOT NULL,
    sequence integer NOT NULL,
    -- A withdrawal of consent, which no failing event holds back.
    urgent boolean NOT NULL,
    state text NOT NULL DEFAULT 'pending' CHECK (state IN ('pending', 'delivered', 'suppressed', 'dead', 'discarded')),
    -- Committed before the first call to the CRM, so that a later attempt knows to look before it writes.
    tried boolean NOT NULL DEFAULT false,
    -- Reprocessed from the dead letters, to which one more failure returns it.
    last_chance boolean NOT NULL DEFAULT false,
    failures jsonb NOT NULL DEFAULT '[]',
    retry_at timestamptz NOT NULL,
    created_at timestamptz NOT NULL DEFAULT business_now(),
    finished_at timestamptz,
    UNIQUE (aggregate_id, destination_id, sequence)
);

CREATE INDEX outbox_deliveries_pending ON outbox_deliveries (destination_id, retry_at) INCLUDE (created_at)
    WHERE state = 'pending';
CREATE INDEX outbox_deliveries_dead ON outbox_deliveries (destination_id) WHERE state = 'dead';

CREATE VIEW due_deliveries AS
SELECT * FROM outbox_deliveries delivery
WHERE state = 'pending' AND retry_at <= now() AND (sequence = 1 OR NOT EXISTS (
    SELECT FROM outbox_deliveries earlier
    WHERE earlier.aggregate_id = delivery.aggregate_id AND earlier.destination_id = delivery.destination_id
        AND earlier.sequence < delivery.sequence
        AND CASE WHEN delivery.urgent THEN earlier.urgent AND earlier.state = 'pending' AND earlier.retry_at <= now()
            ELSE earlier.state IN ('pending', 'dead') END
));
