-- One row. A database is a sandbox or not for life, so moved time never reaches real customers.
CREATE TABLE installation (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    sandbox boolean NOT NULL,
    -- Seconds that business time runs ahead of real time, and where it is heading.
    clock_offset bigint NOT NULL DEFAULT 0,
    clock_target bigint NOT NULL DEFAULT 0,
    -- Both in business time.
    pruned_at timestamptz NOT NULL DEFAULT now(),
    restored_at timestamptz,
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
    -- Random text while no password is set. Sessions are sealed with it, so any change ends them.
    password_hash text NOT NULL,
    -- The issuer and the subject, once the user has signed in through OIDC.
    oidc_identity text UNIQUE,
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
    name text,
    sha256 bytea NOT NULL UNIQUE,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE password_links (
    user_id uuid PRIMARY KEY REFERENCES users,
    sha256 bytea NOT NULL UNIQUE,
    expires_at timestamptz NOT NULL
);

-- Shared by all servers, and not worth a disk write. The client is a keyed hash.
CREATE UNLOGGED TABLE rates (
    client bytea PRIMARY KEY,
    requests integer NOT NULL,
    resets_at timestamptz NOT NULL
);

-- The processes that run workers.
CREATE TABLE nodes (
    id uuid PRIMARY KEY,
    name text NOT NULL,
    started_at timestamptz NOT NULL DEFAULT now(),
    seen_at timestamptz NOT NULL DEFAULT now()
);

-- A row lasts as long as its cause, so that people are told once.
CREATE TABLE alerts (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    -- Null belongs to the operators.
    tenant_id text REFERENCES tenants,
    alert text NOT NULL,
    count bigint NOT NULL,
    mailed boolean NOT NULL DEFAULT false,
    posted boolean NOT NULL DEFAULT false,
    lease_until timestamptz NOT NULL DEFAULT '-infinity',
    UNIQUE NULLS NOT DISTINCT (tenant_id, alert)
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
