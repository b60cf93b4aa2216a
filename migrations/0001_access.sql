-- One row. A database is a sandbox or not for life, so moved time never reaches real customers.
CREATE TABLE installation (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    sandbox boolean NOT NULL,
    -- Seconds that business time runs ahead of real time, and where it is heading.
    clock_offset bigint NOT NULL DEFAULT 0,
    clock_target bigint NOT NULL DEFAULT 0,
    CHECK (sandbox OR (clock_offset = 0 AND clock_target = 0))
);

-- The one business clock. Leases, retries and sessions use now() instead.
CREATE FUNCTION business_now() RETURNS timestamptz LANGUAGE sql STABLE AS $$
    SELECT now() + make_interval(secs => coalesce((SELECT clock_offset FROM installation), 0))
$$;

CREATE TABLE tenants (
    -- Copied from the settings at each start.
    id text PRIMARY KEY,
    name text NOT NULL,
    country text,
    timezone text NOT NULL,
    sms_gateway text,
    sms_sender text,
    has_ocs boolean NOT NULL,
    object_url text,
    -- When the sales database is read; null if there is none.
    scan jsonb,
    -- The source columns that a message may use.
    variables text[] NOT NULL,
    -- Set on pages: by an operator, and by the tenant's admins.
    receives_activity boolean NOT NULL DEFAULT true,
    business jsonb NOT NULL DEFAULT '{}'
);

-- What a worker last learnt of an outside system.
CREATE TABLE connection_health (
    tenant_id text NOT NULL REFERENCES tenants,
    connection text NOT NULL CHECK (connection IN ('sales', 'ocs', 'sms')),
    fault jsonb,
    checked_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (tenant_id, connection)
);

CREATE TABLE users (
    id uuid PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants,
    email text NOT NULL CONSTRAINT users_email_taken UNIQUE,
    name text NOT NULL,
    role text NOT NULL CHECK (role IN ('agent', 'marketer', 'admin', 'operator')),
    password_hash text NOT NULL,
    -- Null follows the browser and the tenant.
    language text,
    timezone text,
    disabled_at timestamptz,
    -- Interest requests go to the available agent who has waited longest.
    available boolean NOT NULL DEFAULT true,
    last_turn_at timestamptz NOT NULL DEFAULT '-infinity',
    created_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (tenant_id, id)
);

-- Tokens are 256 random bits, so a fast hash is enough.
CREATE TABLE api_tokens (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users,
    sha256 bytea NOT NULL UNIQUE,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE audit_log (
    id bigint GENERATED ALWAYS AS IDENTITY,
    tenant_id text NOT NULL REFERENCES tenants,
    -- Null for the command line.
    actor_id uuid REFERENCES users,
    action text NOT NULL,
    subject_id uuid,
    detail jsonb NOT NULL,
    at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (tenant_id, id)
);
