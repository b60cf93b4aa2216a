CREATE TABLE leads (
    id uuid PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants,
    name text NOT NULL,
    -- Digits with the country code, as in deliveries.
    phone text,
    email text,
    investor_user_id uuid,
    agent_id uuid,
    status text NOT NULL DEFAULT 'Active' CHECK (status IN ('Active', 'Expired')),
    created_at timestamptz NOT NULL DEFAULT business_now(),
    expires_at timestamptz NOT NULL,
    last_event_at timestamptz,
    last_request_at timestamptz,
    -- The newest feed row's seq, for the "new" mark.
    last_seq bigint NOT NULL DEFAULT 0,
    -- The logarithm of a sum that grows with each event's time: it ranks by recent
    -- activity and never needs decaying. See domain::leads::engagement.
    engagement double precision NOT NULL DEFAULT 0,
    FOREIGN KEY (tenant_id, agent_id) REFERENCES users (tenant_id, id)
);
CREATE UNIQUE INDEX leads_one_active_per_agent ON leads (investor_user_id, tenant_id, agent_id)
    NULLS NOT DISTINCT WHERE status = 'Active' AND investor_user_id IS NOT NULL;
CREATE INDEX leads_by_activity ON leads (tenant_id, greatest(last_event_at, last_request_at, 'epoch'), id);
CREATE INDEX leads_by_engagement ON leads (tenant_id, engagement, id);
CREATE INDEX leads_by_expiry ON leads (expires_at) WHERE status = 'Active';

-- Apart from leads, so that each batch of activity does not rewrite these indexes.
CREATE TABLE lead_search (
    lead_id uuid PRIMARY KEY REFERENCES leads,
    tenant_id text NOT NULL,
    email text,
    phone text,
    text text NOT NULL
);
CREATE INDEX lead_search_email ON lead_search (tenant_id, email);
CREATE INDEX lead_search_phone ON lead_search (tenant_id, phone);

-- Every run of five characters. pg_trgm's runs of three are too common in names and numbers to narrow a search.
CREATE FUNCTION pieces(whole text) RETURNS tsvector LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE AS $$
BEGIN
    RETURN array_to_tsvector(ARRAY(SELECT substr(whole, at, 5) FROM generate_series(1, length(whole) - 2) at));
END
$$;
CREATE INDEX lead_search_text ON lead_search USING gin (pieces(text));

-- Pieces that any text with all these words has. Words of three or four characters count only if none is longer.
CREATE FUNCTION telling_pieces(words text[]) RETURNS tsquery LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
    SELECT string_agg(
        array_to_tsvector(ARRAY[substr(word, at, 5)])::text || CASE WHEN length(word) < 5 THEN ':*' ELSE '' END, ' & '
    )::tsquery
    FROM unnest(words) word, generate_series(1, least(greatest(length(word) - 4, 1), 40)) at
    WHERE length(word) >= (SELECT least(max(length(other)), 5) FROM unnest(words) other)
        AND (at % 5 = 1 OR at = length(word) - 4)
$$;

-- Orders timeline entries that share a time. It is drawn under the lead's lock.
CREATE SEQUENCE timeline_seq;

-- No foreign key: the writer holds the lead's lock, and a check a row would halve its rate.
CREATE TABLE lead_events (
    lead_id uuid NOT NULL,
    occurred_at timestamptz NOT NULL,
    seq bigint NOT NULL DEFAULT nextval('timeline_seq'),
    tenant_id text NOT NULL,
    type text NOT NULL CHECK (type IN ('PropertyObjectViewed', 'FilterApplied', 'FavoriteAdded')),
    -- The row is its own idempotency mark.
    source_message_id uuid NOT NULL CONSTRAINT ux_lead_events_source_message_id UNIQUE,
    payload jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (lead_id, occurred_at, seq)
);

-- Notes, changes of state and interest requests.
CREATE TABLE lead_history (
    lead_id uuid NOT NULL REFERENCES leads,
    occurred_at timestamptz NOT NULL DEFAULT business_now(),
    seq bigint NOT NULL DEFAULT nextval('timeline_seq'),
    kind text NOT NULL,
    actor_id uuid REFERENCES users,
    detail jsonb NOT NULL,
    PRIMARY KEY (lead_id, occurred_at, seq)
);

CREATE TABLE lead_views (
    user_id uuid NOT NULL REFERENCES users,
    lead_id uuid NOT NULL REFERENCES leads,
    seen_seq bigint NOT NULL,
    PRIMARY KEY (user_id, lead_id)
);

-- Files travel from the web side to the workers through the database.
CREATE TABLE uploads (
    id uuid PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants,
    file_name text,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE TABLE upload_chunks (
    upload_id uuid NOT NULL REFERENCES uploads ON DELETE CASCADE,
    position integer NOT NULL,
    bytes bytea NOT NULL,
    PRIMARY KEY (upload_id, position)
);
-- A file is read once, so compressing it costs more than it saves.
ALTER TABLE upload_chunks ALTER bytes SET STORAGE EXTERNAL;

-- READING -> CHECKING -> PREVIEWED -> APPLYING -> DONE, or FAILED.
CREATE TABLE lead_imports (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users,
    kind text NOT NULL CHECK (kind IN ('leads', 'investors', 'opt_outs')),
    upload_id uuid REFERENCES uploads ON DELETE SET NULL,
    file_name text,
    status text NOT NULL DEFAULT 'READING'
        CHECK (status IN ('READING', 'CHECKING', 'PREVIEWED', 'APPLYING', 'DONE', 'FAILED')),
    fault jsonb,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE lead_import_rows (
    import_id uuid NOT NULL REFERENCES lead_imports ON DELETE CASCADE,
    line bigint NOT NULL,
    input jsonb NOT NULL,
    state text NOT NULL CHECK (state IN ('read', 'accepted', 'rejected', 'applied')),
    faults jsonb NOT NULL,
    PRIMARY KEY (import_id, line)
);

CREATE INDEX lead_import_rows_by_state ON lead_import_rows (import_id, state, line);
