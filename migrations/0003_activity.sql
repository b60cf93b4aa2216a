-- Reads old records again with a consumer of its own, so the group's offsets never move back.
CREATE TABLE replays (
    id uuid PRIMARY KEY,
    -- Null for the command line.
    user_id uuid REFERENCES users,
    scope jsonb NOT NULL,
    status text NOT NULL DEFAULT 'RUNNING' CHECK (status IN ('RUNNING', 'COMPLETED', 'CANCELLED', 'FAILED')),
    -- Each partition's first, next and end offset; null until Kafka has been asked.
    ranges jsonb,
    appended bigint NOT NULL DEFAULT 0,
    fault jsonb,
    created_at timestamptz NOT NULL DEFAULT business_now(),
    lease_token bigint NOT NULL DEFAULT 0,
    lease_until timestamptz NOT NULL DEFAULT '-infinity'
);

CREATE UNIQUE INDEX replays_one_at_a_time ON replays (status) WHERE status = 'RUNNING';

-- What a worker last learnt from the brokers.
CREATE TABLE kafka_status (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    partitions jsonb NOT NULL,
    -- The topics' ends at some moment. Until the group has passed them, its lag is the time since.
    goal jsonb NOT NULL DEFAULT '[]',
    goal_at timestamptz NOT NULL DEFAULT now(),
    fault jsonb,
    checked_at timestamptz NOT NULL DEFAULT now()
);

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
    replay_id uuid REFERENCES replays,
    received_at timestamptz NOT NULL DEFAULT now()
);
-- Batches live for milliseconds; compressing them costs more than it saves.
ALTER TABLE activity_batches
    ALTER kafka_offsets SET STORAGE EXTERNAL,
    ALTER topics SET STORAGE EXTERNAL,
    ALTER headers SET STORAGE EXTERNAL,
    ALTER bodies SET STORAGE EXTERNAL;

CREATE TABLE activity_counts (
    hour timestamptz NOT NULL,
    outcome text NOT NULL,
    count bigint NOT NULL,
    PRIMARY KEY (hour, outcome)
);

-- One order to reprocess. Its letters name it, which fixes the selection.
CREATE TABLE dead_letter_retries (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users,
    total bigint NOT NULL DEFAULT 0,
    cancelled bigint NOT NULL DEFAULT 0,
    per_second integer CHECK (per_second > 0),
    -- The letters taken so far have used up the rate until this time.
    paid_until timestamptz NOT NULL DEFAULT now() - interval '1 s',
    created_at timestamptz NOT NULL DEFAULT business_now()
);

-- open -> retrying -> resolved, or back to open; open -> discarded.
CREATE TABLE dead_letters (
    id uuid PRIMARY KEY,
    -- Null belongs to the operators.
    tenant_id text REFERENCES tenants,
    source text NOT NULL CHECK (source IN ('activity', 'outbox', 'job')),
    code text NOT NULL,
    -- What the console groups by: the first fault's code, with its field or origin.
    cause text NOT NULL,
    faults jsonb NOT NULL,
    state text NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'retrying', 'resolved', 'discarded')),
    -- The topic, the destination, or the kind of job.
    origin text NOT NULL,
    kafka_partition integer,
    kafka_offset bigint,
    -- The outbox delivery, or what the job works on.
    subject_id uuid,
    headers text NOT NULL DEFAULT '{}',
    -- The bytes as they came. A correction never replaces them.
    original bytea NOT NULL,
    correction text,
    retry_id uuid REFERENCES dead_letter_retries,
    -- Chosen for a retry, and not yet taken.
    waiting boolean NOT NULL DEFAULT false CHECK (state = 'retrying' OR NOT waiting),
    -- Who last reprocessed or discarded it.
    handled_by uuid REFERENCES users,
    discard_reason text,
    created_at timestamptz NOT NULL DEFAULT business_now(),
    CHECK ((source = 'activity') = (subject_id IS NULL))
);

-- The hash keeps a different record that reuses an offset after a topic was recreated.
CREATE UNIQUE INDEX dead_letters_once ON dead_letters (origin, kafka_partition, kafka_offset, sha256(original))
    WHERE kafka_offset IS NOT NULL;
CREATE UNIQUE INDEX dead_letters_by_subject ON dead_letters (subject_id, origin)
    WHERE subject_id IS NOT NULL AND state IN ('open', 'retrying');
CREATE INDEX dead_letters_by_state ON dead_letters (state, id);
CREATE INDEX dead_letters_by_cause ON dead_letters (state, cause, id) INCLUDE (tenant_id, source, created_at);
CREATE INDEX dead_letters_by_retry ON dead_letters (retry_id, state) WHERE retry_id IS NOT NULL;
CREATE INDEX dead_letters_waiting ON dead_letters (retry_id, id) WHERE waiting;

-- Failures of the last hour. Too many of one job make it a dead letter.
CREATE TABLE job_failures (
    subject_id uuid NOT NULL,
    kind text NOT NULL,
    fault jsonb NOT NULL,
    at timestamptz NOT NULL DEFAULT business_now()
);

CREATE TABLE dead_letter_attempts (
    dead_letter_id uuid NOT NULL REFERENCES dead_letters ON DELETE CASCADE,
    id bigint GENERATED ALWAYS AS IDENTITY,
    actor_id uuid REFERENCES users,
    outcome text NOT NULL,
    faults jsonb NOT NULL,
    lead_id uuid REFERENCES leads,
    at timestamptz NOT NULL DEFAULT business_now(),
    PRIMARY KEY (dead_letter_id, id)
);
