-- Records that wait for a worker. The transaction that writes the feed deletes the
-- batch, which tells the Kafka reader that it may commit the offset.
CREATE TABLE activity_batches (
    id uuid PRIMARY KEY,
    -- Null for records that came by HTTP.
    kafka_partition integer,
    kafka_offsets bigint[] NOT NULL,
    topics text[] NOT NULL,
    headers text[] NOT NULL,
    bodies bytea[] NOT NULL,
    received_at timestamptz NOT NULL DEFAULT now()
);
-- Batches live for milliseconds; compressing them costs more than it saves.
ALTER TABLE activity_batches ALTER bodies SET STORAGE EXTERNAL;

CREATE TABLE activity_counts (
    hour timestamptz NOT NULL,
    outcome text NOT NULL,
    count bigint NOT NULL,
    PRIMARY KEY (hour, outcome)
);

-- open -> retrying -> resolved, or back to open; open -> discarded.
CREATE TABLE dead_letters (
    id uuid PRIMARY KEY,
    -- Null belongs to the operators.
    tenant_id text REFERENCES tenants,
    source text NOT NULL CHECK (source IN ('activity', 'outbox', 'job')),
    code text NOT NULL,
    -- The first fault's code and pointer, by which the console groups.
    cause text NOT NULL,
    faults jsonb NOT NULL,
    state text NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'retrying', 'resolved', 'discarded')),
    topic text NOT NULL,
    kafka_partition integer,
    kafka_offset bigint,
    headers text NOT NULL,
    -- The bytes as they came. A correction never replaces them.
    original bytea NOT NULL,
    correction text,
    -- Who last reprocessed or discarded it.
    handled_by uuid REFERENCES users,
    discard_reason text,
    created_at timestamptz NOT NULL DEFAULT business_now()
);
-- The hash keeps a different record that reuses an offset after a topic was recreated.
CREATE UNIQUE INDEX dead_letters_once ON dead_letters (topic, kafka_partition, kafka_offset, sha256(original));
CREATE INDEX dead_letters_by_state ON dead_letters (state, id);
CREATE INDEX dead_letters_by_cause ON dead_letters (state, tenant_id, cause, id) INCLUDE (created_at);

CREATE TABLE dead_letter_attempts (
    dead_letter_id uuid NOT NULL REFERENCES dead_letters,
    id bigint GENERATED ALWAYS AS IDENTITY,
    actor_id uuid REFERENCES users,
    outcome text NOT NULL,
    faults jsonb NOT NULL,
    lead_id uuid REFERENCES leads,
    at timestamptz NOT NULL DEFAULT business_now(),
    PRIMARY KEY (dead_letter_id, id)
);
