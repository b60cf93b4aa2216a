-- pg_dump of a database that Leadline 0.1.0 wrote. tests/it/upgrade.rs says what it holds.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA apalis;
CREATE SCHEMA sandbox;
CREATE SCHEMA tower_sessions;
CREATE EXTENSION IF NOT EXISTS hstore WITH SCHEMA public;
CREATE EXTENSION IF NOT EXISTS pgcrypto WITH SCHEMA public;
CREATE FUNCTION apalis.generate_ulid() RETURNS text
    LANGUAGE plpgsql
    AS $$
DECLARE
  -- Crockford's Base32
  encoding   BYTEA = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
  timestamp  BYTEA = E'\\000\\000\\000\\000\\000\\000';
  output     TEXT = '';
  unix_time  BIGINT;
  ulid       BYTEA;
  rand       BYTEA;
BEGIN
  -- 6 timestamp bytes
  unix_time = (EXTRACT(EPOCH FROM CLOCK_TIMESTAMP()) * 1000)::BIGINT;
  timestamp = SET_BYTE(timestamp, 0, (unix_time >> 40)::BIT(8)::INTEGER);
  timestamp = SET_BYTE(timestamp, 1, (unix_time >> 32)::BIT(8)::INTEGER);
  timestamp = SET_BYTE(timestamp, 2, (unix_time >> 24)::BIT(8)::INTEGER);
  timestamp = SET_BYTE(timestamp, 3, (unix_time >> 16)::BIT(8)::INTEGER);
  timestamp = SET_BYTE(timestamp, 4, (unix_time >> 8)::BIT(8)::INTEGER);
  timestamp = SET_BYTE(timestamp, 5, unix_time::BIT(8)::INTEGER);
  -- 10 entropy bytes, taken from a core gen_random_uuid(). Bytes 1-6 and 11-14
  -- of the UUID are fully random (we skip the version/variant bytes at offsets
  -- 7 and 9), preserving the full 80 bits of ULID entropy.
  rand = uuid_send(gen_random_uuid());
  ulid = timestamp || substr(rand, 1, 6) || substr(rand, 11, 4);
  -- Encode the timestamp
  output = output || CHR(GET_BYTE(encoding, (GET_BYTE(ulid, 0) & 224) >> 5));
  output = output || CHR(GET_BYTE(encoding, (GET_BYTE(ulid, 0) & 31)));
  output = output || CHR(GET_BYTE(encoding, (GET_BYTE(ulid, 1) & 248) >> 3));
  output = output || CHR(GET_BYTE(encoding, ((GET_BYTE(ulid, 1) & 7) << 2) | ((GET_BYTE(ulid, 2) & 192) >> 6)));
  output = output || CHR(GET_BYTE(encoding, (GET_BYTE(ulid, 2) & 62) >> 1));
  output = output || CHR(GET_BYTE(encoding, ((GET_BYTE(ulid, 2) & 1) << 4) | ((GET_BYTE(ulid, 3) & 240) >> 4)));
  output = output || CHR(GET_BYTE(encoding, ((GET_BYTE(ulid, 3) & 15) << 1) | ((GET_BYTE(ulid, 4) & 128) >> 7)));
  output = output || CHR(GET_BYTE(encoding, (GET_BYTE(ulid, 4) & 124) >> 2));
  output = output || CHR(GET_BYTE(encoding, ((GET_BYTE(ulid, 4) & 3) << 3) | ((GET_BYTE(ulid, 5) & 224) >> 5)));
  output = output || CHR(GET_BYTE(encoding, (GET_BYTE(ulid, 5) & 31)));
  -- Encode the entropy
  output = output || CHR(GET_BYTE(encoding, (GET_BYTE(ulid, 6) & 248) >> 3));
  output = output || CHR(GET_BYTE(encoding, ((GET_BYTE(ulid, 6) & 7) << 2) | ((GET_BYTE(ulid, 7) & 192) >> 6)));
  output = output || CHR(GET_BYTE(encoding, (GET_BYTE(ulid, 7) & 62) >> 1));
  output = output || CHR(GET_BYTE(encoding, ((GET_BYTE(ulid, 7) & 1) << 4) | ((GET_BYTE(ulid, 8) & 240) >> 4)));
  output = output || CHR(GET_BYTE(encoding, ((GET_BYTE(ulid, 8) & 15) << 1) | ((GET_BYTE(ulid, 9) & 128) >> 7)));
  output = output || CHR(GET_BYTE(encoding, (GET_BYTE(ulid, 9) & 124) >> 2));
  output = output || CHR(GET_BYTE(encoding, ((GET_BYTE(ulid, 9) & 3) << 3) | ((GET_BYTE(ulid, 10) & 224) >> 5)));
  output = output || CHR(GET_BYTE(encoding, (GET_BYTE(ulid, 10) & 31)));
  output = output || CHR(GET_BYTE(encoding, (GET_BYTE(ulid, 11) & 248) >> 3));
  output = output || CHR(GET_BYTE(encoding, ((GET_BYTE(ulid, 11) & 7) << 2) | ((GET_BYTE(ulid, 12) & 192) >> 6)));
  output = output || CHR(GET_BYTE(encoding, (GET_BYTE(ulid, 12) & 62) >> 1));
  output = output || CHR(GET_BYTE(encoding, ((GET_BYTE(ulid, 12) & 1) << 4) | ((GET_BYTE(ulid, 13) & 240) >> 4)));
  output = output || CHR(GET_BYTE(encoding, ((GET_BYTE(ulid, 13) & 15) << 1) | ((GET_BYTE(ulid, 14) & 128) >> 7)));
  output = output || CHR(GET_BYTE(encoding, (GET_BYTE(ulid, 14) & 124) >> 2));
  output = output || CHR(GET_BYTE(encoding, ((GET_BYTE(ulid, 14) & 3) << 3) | ((GET_BYTE(ulid, 15) & 224) >> 5)));
  output = output || CHR(GET_BYTE(encoding, (GET_BYTE(ulid, 15) & 31)));
  RETURN output;
END
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE apalis.jobs (
    job bytea NOT NULL,
    id text NOT NULL,
    job_type text NOT NULL,
    status text DEFAULT 'Pending'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    max_attempts integer DEFAULT 25 NOT NULL,
    run_at timestamp with time zone DEFAULT now() NOT NULL,
    last_result jsonb,
    lock_at timestamp with time zone,
    lock_by text,
    done_at timestamp with time zone,
    priority integer DEFAULT 0,
    idempotency_key text,
    metadata public.hstore
);
CREATE FUNCTION apalis.get_jobs(worker_id text, v_job_type text, v_job_count integer DEFAULT 5) RETURNS SETOF apalis.jobs
    LANGUAGE sql
    AS $$
    WITH jobs AS (
        SELECT id
        FROM apalis.jobs
        WHERE
            (
                status = 'Pending'
                OR (
                    status = 'Failed'
                    AND attempts < max_attempts
                )
            )
            AND run_at < now()
            AND job_type = v_job_type
        ORDER BY priority DESC, run_at ASC
        LIMIT v_job_count
        FOR UPDATE SKIP LOCKED
    )
    UPDATE apalis.jobs j
    SET
        status = 'Queued',
        lock_by = worker_id,
        lock_at = now()
    FROM jobs
    WHERE j.id = jobs.id
    RETURNING j.*;
$$;
CREATE FUNCTION apalis.notify_new_jobs() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NEW.run_at <= now() THEN
        PERFORM pg_notify(
            'apalis::job::insert',
            json_build_object(
                'job_type', NEW.job_type,
                'id', NEW.id,
                'run_at', NEW.run_at
            )::text
        );
    END IF;
    RETURN NEW;
END;
$$;
CREATE FUNCTION apalis.push_job(job_type text, job json DEFAULT NULL::json, status text DEFAULT 'Pending'::text, run_at timestamp with time zone DEFAULT now(), max_attempts integer DEFAULT 25, priority integer DEFAULT 0) RETURNS apalis.jobs
    LANGUAGE plpgsql
    AS $$
        DECLARE
            v_job_row apalis.jobs;
            v_job_id text;
        BEGIN
        IF job_type is not NULL and length(job_type) > 512 THEN raise exception 'Job_type is too long (max length: 512).' USING errcode = 'APAJT';
        END IF;
        IF max_attempts < 1 THEN raise exception 'Job maximum attempts must be at least 1.' USING errcode = 'APAMA';
        end IF;
        SELECT
            apalis.generate_ulid() INTO v_job_id;
        INSERT INTO
            apalis.jobs
        VALUES
            (
                job,
                v_job_id,
                job_type,
                status,
                0,
                max_attempts,
                run_at,
                NULL,
                NULL,
                NULL,
                NULL,
                priority
            )
            returning * INTO v_job_row;
            RETURN v_job_row;
END;
$$;
CREATE FUNCTION public.business_now() RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$
    SELECT now() + make_interval(secs => coalesce((SELECT clock_offset FROM installation), 0))
$$;
CREATE TABLE public.deliveries (
    run_id uuid NOT NULL,
    isdn text NOT NULL COLLATE pg_catalog."C",
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    state text DEFAULT 'queued'::text NOT NULL,
    reason text,
    attempted_at timestamp with time zone,
    parts smallint DEFAULT 0 NOT NULL,
    receipt_at timestamp with time zone,
    CONSTRAINT deliveries_state_check CHECK ((state = ANY (ARRAY['queued'::text, 'sending'::text, 'sent'::text, 'delivered'::text, 'failed'::text, 'unknown'::text, 'skipped'::text])))
);
CREATE FUNCTION public.open_deliveries_from(run uuid, number text, most bigint) RETURNS SETOF public.deliveries
    LANGUAGE sql STABLE
    AS $$
    SELECT * FROM deliveries
    WHERE run_id = run AND state IN ('queued', 'sending', 'failed', 'unknown')
        AND (state, isdn) >= ('queued', number COLLATE "C")
    ORDER BY state, isdn LIMIT most
$$;
CREATE FUNCTION public.pieces(whole text) RETURNS tsvector
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    AS $$
BEGIN
    RETURN array_to_tsvector(ARRAY(SELECT substr(whole, at, 5) FROM generate_series(1, length(whole) - 2) at));
END
$$;
CREATE FUNCTION public.recent_messages(tenant text, number text, days integer) RETURNS bigint
    LANGUAGE sql STABLE
    AS $$
    SELECT count(*) FROM deliveries
    JOIN campaign_runs run ON run.id = run_id
    JOIN campaigns campaign ON campaign.id = run.campaign_id
    WHERE isdn = number COLLATE "C" AND tenant_id = tenant AND state IN ('sending', 'sent', 'delivered', 'unknown')
        AND attempted_at > business_now() - make_interval(days => days)
$$;
CREATE FUNCTION public.telling_pieces(words text[]) RETURNS tsquery
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS $$
    SELECT string_agg(
        array_to_tsvector(ARRAY[substr(word, at, 5)])::text || CASE WHEN length(word) < 5 THEN ':*' ELSE '' END, ' & '
    )::tsquery
    FROM unnest(words) word, generate_series(1, least(greatest(length(word) - 4, 1), 40)) at
    WHERE length(word) >= (SELECT least(max(length(other)), 5) FROM unnest(words) other)
        AND (at % 5 = 1 OR at = length(word) - 4)
$$;
CREATE TABLE apalis._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE apalis.workers (
    id text NOT NULL,
    worker_type text NOT NULL,
    storage_name text NOT NULL,
    layers text DEFAULT ''::text NOT NULL,
    last_seen timestamp with time zone DEFAULT now() NOT NULL,
    started_at timestamp with time zone
);
CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.activity_batches (
    id uuid NOT NULL,
    kafka_partition integer,
    kafka_offsets bigint[] NOT NULL,
    topics text[] NOT NULL,
    headers text[] NOT NULL,
    bodies bytea[] NOT NULL,
    replay_id uuid,
    received_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY public.activity_batches ALTER COLUMN kafka_offsets SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.activity_batches ALTER COLUMN topics SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.activity_batches ALTER COLUMN headers SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.activity_batches ALTER COLUMN bodies SET STORAGE EXTERNAL;
CREATE TABLE public.activity_counts (
    hour timestamp with time zone NOT NULL,
    outcome text NOT NULL,
    count bigint NOT NULL
);
CREATE TABLE public.alerts (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id text,
    alert text NOT NULL,
    count bigint NOT NULL,
    mailed boolean DEFAULT false NOT NULL,
    posted boolean DEFAULT false NOT NULL,
    lease_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL
);
CREATE TABLE public.api_tokens (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    name text,
    sha256 bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.audit_log (
    id bigint NOT NULL,
    tenant_id text NOT NULL,
    actor_id uuid,
    action text NOT NULL,
    subject_id uuid,
    detail jsonb NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.audit_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.campaign_revisions (
    campaign_id uuid NOT NULL,
    revision integer NOT NULL,
    definition jsonb NOT NULL,
    author_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT public.business_now() NOT NULL
);
CREATE TABLE public.campaign_runs (
    id uuid NOT NULL,
    campaign_id uuid NOT NULL,
    revision integer NOT NULL,
    cohort_id uuid NOT NULL,
    day text NOT NULL,
    occurrence_key text NOT NULL,
    root_run_id uuid NOT NULL,
    parent_run_id uuid,
    source_snapshot_id uuid,
    snapshot_id uuid,
    status text NOT NULL,
    due_at timestamp with time zone NOT NULL,
    wake_at timestamp with time zone NOT NULL,
    retry_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    fault jsonb,
    released_from text[] DEFAULT '{}'::text[] NOT NULL,
    send_from text DEFAULT ''::text NOT NULL,
    login_counts jsonb DEFAULT '{}'::jsonb NOT NULL,
    target_count bigint DEFAULT 0 NOT NULL,
    sent bigint DEFAULT 0 NOT NULL,
    failed bigint DEFAULT 0 NOT NULL,
    unknown bigint DEFAULT 0 NOT NULL,
    skipped bigint DEFAULT 0 NOT NULL,
    delivered bigint DEFAULT 0 NOT NULL,
    parts bigint DEFAULT 0 NOT NULL,
    completed_before boolean DEFAULT false NOT NULL,
    claimed_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    lease_token bigint DEFAULT 0 NOT NULL,
    lease_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    CONSTRAINT campaign_runs_check CHECK (((day = 'D0'::text) = (parent_run_id IS NULL))),
    CONSTRAINT campaign_runs_check1 CHECK (((day = 'D5'::text) = (source_snapshot_id IS NOT NULL))),
    CONSTRAINT campaign_runs_check2 CHECK (((status <> ALL (ARRAY['SENDING'::text, 'COMPLETED'::text])) OR (snapshot_id IS NOT NULL))),
    CONSTRAINT campaign_runs_day_check CHECK ((day = ANY (ARRAY['D0'::text, 'D3'::text, 'D5'::text]))),
    CONSTRAINT campaign_runs_status_check CHECK ((status = ANY (ARRAY['SCHEDULED'::text, 'PREPARING_TARGET'::text, 'RETRY_WAIT'::text, 'HELD'::text, 'SENDING'::text, 'COMPLETED'::text, 'CANCELLED'::text, 'EXPIRED'::text])))
);
CREATE TABLE public.campaign_scans (
    campaign_id uuid NOT NULL,
    first_day date NOT NULL,
    last_completed_day date,
    last_success_at timestamp with time zone,
    next_day date,
    due_at timestamp with time zone NOT NULL,
    fault jsonb
);
CREATE TABLE public.campaigns (
    id uuid NOT NULL,
    tenant_id text NOT NULL,
    name text NOT NULL,
    status text DEFAULT 'DRAFT'::text NOT NULL,
    revision integer DEFAULT 1 NOT NULL,
    submitted_by uuid,
    approved_by uuid,
    approved_at timestamp with time zone,
    rejection_reason text,
    replaces uuid,
    replaced_by uuid,
    family_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT public.business_now() NOT NULL,
    CONSTRAINT campaigns_check CHECK (((status <> ALL (ARRAY['RUNNING'::text, 'PAUSED'::text])) OR (approved_by IS NOT NULL))),
    CONSTRAINT campaigns_status_check CHECK ((status = ANY (ARRAY['DRAFT'::text, 'PENDING_APPROVAL'::text, 'RUNNING'::text, 'PAUSED'::text, 'STOPPED'::text, 'COMPLETED'::text])))
);
CREATE TABLE public.cohort_members (
    family_id uuid NOT NULL,
    business_date date NOT NULL,
    isdn text NOT NULL COLLATE pg_catalog."C",
    cohort_id uuid NOT NULL,
    sale_trans_id text,
    sale_trans_date timestamp with time zone,
    variables jsonb
);
CREATE TABLE public.cohort_rejections (
    cohort_id uuid NOT NULL,
    line bigint NOT NULL,
    reason text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.cohorts (
    id uuid NOT NULL,
    campaign_id uuid NOT NULL,
    business_date date NOT NULL,
    status text DEFAULT 'BUILDING'::text NOT NULL,
    dry_run boolean NOT NULL,
    upload_id uuid,
    source jsonb NOT NULL,
    rows_read bigint DEFAULT 0 NOT NULL,
    member_count bigint DEFAULT 0 NOT NULL,
    left_out jsonb DEFAULT '{}'::jsonb NOT NULL,
    rehearsal jsonb,
    fault jsonb,
    anchor_at timestamp with time zone,
    traceparent text,
    pruned boolean DEFAULT false NOT NULL,
    created_by uuid,
    created_at timestamp with time zone DEFAULT public.business_now() NOT NULL,
    lease_token bigint DEFAULT 0 NOT NULL,
    lease_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    CONSTRAINT cohorts_check CHECK (((status = 'FAILED'::text) = (fault IS NOT NULL))),
    CONSTRAINT cohorts_check1 CHECK (((status = 'READY'::text) = (anchor_at IS NOT NULL))),
    CONSTRAINT cohorts_status_check CHECK ((status = ANY (ARRAY['BUILDING'::text, 'READY'::text, 'FAILED'::text])))
);
CREATE TABLE public.connection_health (
    tenant_id text NOT NULL,
    connection text NOT NULL,
    fault jsonb,
    checked_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT connection_health_connection_check CHECK ((connection = ANY (ARRAY['sales'::text, 'ocs'::text, 'sms'::text])))
);
CREATE TABLE public.dead_letter_attempts (
    dead_letter_id uuid NOT NULL,
    id bigint NOT NULL,
    actor_id uuid,
    outcome text NOT NULL,
    faults jsonb NOT NULL,
    lead_id uuid,
    at timestamp with time zone DEFAULT public.business_now() NOT NULL
);
ALTER TABLE public.dead_letter_attempts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.dead_letter_attempts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.dead_letter_retries (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    total bigint DEFAULT 0 NOT NULL,
    cancelled bigint DEFAULT 0 NOT NULL,
    per_second integer,
    paid_until timestamp with time zone DEFAULT (now() - '00:00:01'::interval) NOT NULL,
    created_at timestamp with time zone DEFAULT public.business_now() NOT NULL,
    CONSTRAINT dead_letter_retries_per_second_check CHECK ((per_second > 0))
);
CREATE TABLE public.dead_letters (
    id uuid NOT NULL,
    tenant_id text,
    source text NOT NULL,
    code text NOT NULL,
    cause text NOT NULL,
    faults jsonb NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    origin text NOT NULL,
    kafka_partition integer,
    kafka_offset bigint,
    subject_id uuid,
    headers text DEFAULT '{}'::text NOT NULL,
    original bytea NOT NULL,
    correction text,
    retry_id uuid,
    waiting boolean DEFAULT false NOT NULL,
    handled_by uuid,
    discard_reason text,
    created_at timestamp with time zone DEFAULT public.business_now() NOT NULL,
    CONSTRAINT dead_letters_check CHECK (((state = 'retrying'::text) OR (NOT waiting))),
    CONSTRAINT dead_letters_check1 CHECK (((source = 'activity'::text) = (subject_id IS NULL))),
    CONSTRAINT dead_letters_source_check CHECK ((source = ANY (ARRAY['activity'::text, 'outbox'::text, 'job'::text]))),
    CONSTRAINT dead_letters_state_check CHECK ((state = ANY (ARRAY['open'::text, 'retrying'::text, 'resolved'::text, 'discarded'::text])))
);
CREATE TABLE public.outbox_deliveries (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    event_id uuid NOT NULL,
    destination_id uuid NOT NULL,
    aggregate_id uuid NOT NULL,
    sequence integer NOT NULL,
    urgent boolean NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    tried boolean DEFAULT false NOT NULL,
    last_chance boolean DEFAULT false NOT NULL,
    failures jsonb DEFAULT '[]'::jsonb NOT NULL,
    retry_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT public.business_now() NOT NULL,
    finished_at timestamp with time zone,
    CONSTRAINT outbox_deliveries_state_check CHECK ((state = ANY (ARRAY['pending'::text, 'delivered'::text, 'suppressed'::text, 'dead'::text, 'discarded'::text])))
);
CREATE VIEW public.due_deliveries AS
 SELECT delivery.id,
    delivery.event_id,
    delivery.destination_id,
    delivery.aggregate_id,
    delivery.sequence,
    delivery.urgent,
    delivery.state,
    delivery.tried,
    delivery.last_chance,
    delivery.failures,
    delivery.retry_at,
    delivery.created_at,
    delivery.finished_at
   FROM public.outbox_deliveries delivery
  WHERE ((delivery.state = 'pending'::text) AND (delivery.retry_at <= now()) AND ((delivery.sequence = 1) OR (NOT (EXISTS ( SELECT
           FROM public.outbox_deliveries earlier
          WHERE ((earlier.aggregate_id = delivery.aggregate_id) AND (earlier.destination_id = delivery.destination_id) AND (earlier.sequence < delivery.sequence) AND
                CASE
                    WHEN delivery.urgent THEN (earlier.urgent AND (earlier.state = 'pending'::text) AND (earlier.retry_at <= now()))
                    ELSE (earlier.state = ANY (ARRAY['pending'::text, 'dead'::text]))
                END))))));
CREATE TABLE public.installation (
    only_row boolean DEFAULT true NOT NULL,
    sandbox boolean NOT NULL,
    clock_offset bigint DEFAULT 0 NOT NULL,
    clock_target bigint DEFAULT 0 NOT NULL,
    pruned_at timestamp with time zone DEFAULT now() NOT NULL,
    restored_at timestamp with time zone,
    CONSTRAINT installation_check CHECK ((sandbox OR ((clock_offset = 0) AND (clock_target = 0)))),
    CONSTRAINT installation_only_row_check CHECK (only_row)
);
CREATE TABLE public.intake_receipts (
    key_hash bytea NOT NULL,
    payload_mac bytea NOT NULL,
    app_key_id text NOT NULL,
    request_id uuid NOT NULL
);
CREATE TABLE public.interest_requests (
    id uuid NOT NULL,
    tenant_id text NOT NULL,
    reference text NOT NULL,
    opportunity_id uuid NOT NULL,
    lead_id uuid NOT NULL,
    name text,
    email text,
    phone text,
    message text,
    purpose text NOT NULL,
    consent_withdrawn_at timestamp with time zone,
    erased_at timestamp with time zone,
    crm_finding text,
    created_at timestamp with time zone DEFAULT public.business_now() NOT NULL,
    CONSTRAINT interest_requests_check CHECK (((erased_at IS NULL) OR ((consent_withdrawn_at IS NOT NULL) AND (num_nonnulls(name, email, phone, message) = 0)))),
    CONSTRAINT interest_requests_crm_finding_check CHECK ((crm_finding = ANY (ARRAY['missing'::text, 'deleted'::text, 'not_marked'::text])))
);
CREATE TABLE public.job_failures (
    subject_id uuid NOT NULL,
    kind text NOT NULL,
    fault jsonb NOT NULL,
    at timestamp with time zone DEFAULT public.business_now() NOT NULL
);
CREATE TABLE public.kafka_status (
    only_row boolean DEFAULT true NOT NULL,
    partitions jsonb NOT NULL,
    goal jsonb DEFAULT '[]'::jsonb NOT NULL,
    goal_at timestamp with time zone DEFAULT now() NOT NULL,
    fault jsonb,
    checked_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT kafka_status_only_row_check CHECK (only_row)
);
CREATE SEQUENCE public.timeline_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.lead_events (
    lead_id uuid NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('public.timeline_seq'::regclass) NOT NULL,
    tenant_id text NOT NULL,
    type text NOT NULL,
    source_message_id uuid NOT NULL,
    payload jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT lead_events_type_check CHECK ((type = ANY (ARRAY['PropertyObjectViewed'::text, 'FilterApplied'::text, 'FavoriteAdded'::text])))
);
CREATE TABLE public.lead_history (
    lead_id uuid NOT NULL,
    occurred_at timestamp with time zone DEFAULT public.business_now() NOT NULL,
    seq bigint DEFAULT nextval('public.timeline_seq'::regclass) NOT NULL,
    kind text NOT NULL,
    actor_id uuid,
    detail jsonb NOT NULL
);
CREATE TABLE public.lead_import_rows (
    import_id uuid NOT NULL,
    line bigint NOT NULL,
    input jsonb NOT NULL,
    state text NOT NULL,
    faults jsonb NOT NULL,
    CONSTRAINT lead_import_rows_state_check CHECK ((state = ANY (ARRAY['read'::text, 'accepted'::text, 'rejected'::text, 'applied'::text])))
);
CREATE TABLE public.lead_imports (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    kind text NOT NULL,
    upload_id uuid,
    file_name text,
    status text DEFAULT 'READING'::text NOT NULL,
    fault jsonb,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT lead_imports_kind_check CHECK ((kind = ANY (ARRAY['leads'::text, 'investors'::text, 'opt_outs'::text]))),
    CONSTRAINT lead_imports_status_check CHECK ((status = ANY (ARRAY['READING'::text, 'CHECKING'::text, 'PREVIEWED'::text, 'APPLYING'::text, 'DONE'::text, 'FAILED'::text])))
);
CREATE TABLE public.lead_search (
    lead_id uuid NOT NULL,
    tenant_id text NOT NULL,
    email text,
    phone text,
    text text NOT NULL
);
CREATE TABLE public.lead_views (
    user_id uuid NOT NULL,
    lead_id uuid NOT NULL,
    seen_seq bigint NOT NULL
);
CREATE TABLE public.leads (
    id uuid NOT NULL,
    tenant_id text NOT NULL,
    name text NOT NULL,
    phone text,
    email text,
    investor_user_id uuid,
    agent_id uuid,
    status text DEFAULT 'Active'::text NOT NULL,
    created_at timestamp with time zone DEFAULT public.business_now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    last_event_at timestamp with time zone,
    last_request_at timestamp with time zone,
    last_seq bigint DEFAULT 0 NOT NULL,
    engagement double precision DEFAULT 0 NOT NULL,
    CONSTRAINT leads_status_check CHECK ((status = ANY (ARRAY['Active'::text, 'Expired'::text])))
);
CREATE TABLE public.tenants (
    id text NOT NULL,
    name text NOT NULL,
    country text,
    timezone text NOT NULL,
    sms_gateway text,
    sms_sender text,
    has_ocs boolean NOT NULL,
    object_url text,
    scan jsonb,
    variables text[] NOT NULL,
    receives_activity boolean DEFAULT true NOT NULL,
    business jsonb DEFAULT '{}'::jsonb NOT NULL
);
CREATE VIEW public.live_scans AS
 SELECT scan.campaign_id,
    scan.first_day,
    scan.last_completed_day,
    scan.last_success_at,
    scan.next_day,
    scan.due_at,
    scan.fault
   FROM ((public.campaign_scans scan
     JOIN public.campaigns campaign ON ((campaign.id = scan.campaign_id)))
     JOIN public.tenants tenant ON ((tenant.id = campaign.tenant_id)))
  WHERE ((campaign.status = 'RUNNING'::text) AND (campaign.replaced_by IS NULL) AND (tenant.scan IS NOT NULL));
CREATE TABLE public.login_checks (
    run_id uuid NOT NULL,
    isdn text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    checked_at timestamp with time zone DEFAULT public.business_now() NOT NULL,
    CONSTRAINT login_checks_status_check CHECK ((status = ANY (ARRAY['LOGGED_IN'::text, 'NOT_LOGGED_IN'::text, 'UNKNOWN'::text, 'NOT_FOUND'::text])))
);
CREATE TABLE public.nodes (
    id uuid NOT NULL,
    name text NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.notifications (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    request_id uuid NOT NULL,
    is_read boolean DEFAULT false NOT NULL,
    mail text DEFAULT 'pending'::text NOT NULL,
    lease_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    CONSTRAINT notifications_mail_check CHECK ((mail = ANY (ARRAY['pending'::text, 'sent'::text, 'unsent'::text])))
);
CREATE TABLE public.opportunities (
    id uuid NOT NULL,
    tenant_id text NOT NULL,
    title text NOT NULL,
    description text,
    withdrawn_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT public.business_now() NOT NULL
);
CREATE TABLE public.opt_out_log (
    id bigint NOT NULL,
    tenant_id text NOT NULL,
    isdn text NOT NULL COLLATE pg_catalog."C",
    opted_out boolean NOT NULL,
    actor_id uuid,
    at timestamp with time zone DEFAULT public.business_now() NOT NULL
);
ALTER TABLE public.opt_out_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.opt_out_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.opt_outs (
    tenant_id text NOT NULL,
    isdn text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT public.business_now() NOT NULL
);
CREATE TABLE public.outbox_destinations (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id text NOT NULL,
    kind text NOT NULL,
    enabled boolean NOT NULL,
    paused boolean DEFAULT false NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    fault jsonb,
    rests_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    lease_token bigint DEFAULT 0 NOT NULL,
    lease_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    reconcile_at timestamp with time zone DEFAULT (public.business_now() + '1 day'::interval) NOT NULL,
    reconcile_after uuid,
    reconcile_fault jsonb,
    reconciled_at timestamp with time zone,
    CONSTRAINT outbox_destinations_kind_check CHECK ((kind = ANY (ARRAY['suitecrm'::text, 'kafka'::text, 'webhook'::text])))
);
CREATE TABLE public.outbox_events (
    id uuid NOT NULL,
    type text NOT NULL,
    aggregate_id uuid NOT NULL,
    sequence integer NOT NULL,
    data jsonb NOT NULL,
    traceparent text,
    occurred_at timestamp with time zone DEFAULT public.business_now() NOT NULL
);
CREATE TABLE public.password_links (
    user_id uuid NOT NULL,
    sha256 bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE UNLOGGED TABLE public.rates (
    client bytea NOT NULL,
    requests integer NOT NULL,
    resets_at timestamp with time zone NOT NULL
);
CREATE TABLE public.receipt_keys (
    id text NOT NULL
);
CREATE TABLE public.replays (
    id uuid NOT NULL,
    user_id uuid,
    scope jsonb NOT NULL,
    status text DEFAULT 'RUNNING'::text NOT NULL,
    ranges jsonb,
    appended bigint DEFAULT 0 NOT NULL,
    fault jsonb,
    created_at timestamp with time zone DEFAULT public.business_now() NOT NULL,
    lease_token bigint DEFAULT 0 NOT NULL,
    lease_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    CONSTRAINT replays_status_check CHECK ((status = ANY (ARRAY['RUNNING'::text, 'COMPLETED'::text, 'CANCELLED'::text, 'FAILED'::text])))
);
CREATE TABLE public.sandbox_messages (
    id bigint NOT NULL,
    tenant_id text NOT NULL,
    sender text NOT NULL,
    isdn text NOT NULL,
    text text NOT NULL,
    sent_at timestamp with time zone DEFAULT public.business_now() NOT NULL
);
ALTER TABLE public.sandbox_messages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sandbox_messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE UNLOGGED TABLE public.sms_pace (
    tenant_id text NOT NULL,
    free_at timestamp with time zone NOT NULL
);
CREATE TABLE public.sms_parts (
    tenant_id text NOT NULL,
    gateway_id text NOT NULL COLLATE pg_catalog."C",
    run_id uuid NOT NULL,
    isdn text NOT NULL COLLATE pg_catalog."C",
    delivery_id uuid NOT NULL,
    receipts smallint NOT NULL,
    delivered boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.sms_receipts (
    id bigint NOT NULL,
    tenant_id text NOT NULL,
    gateway_id text NOT NULL COLLATE pg_catalog."C",
    delivered boolean NOT NULL,
    received_at timestamp with time zone DEFAULT now() NOT NULL,
    retry_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.sms_receipts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sms_receipts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.test_messages (
    id uuid NOT NULL,
    tenant_id text NOT NULL,
    campaign_id uuid NOT NULL,
    isdn text NOT NULL,
    text text NOT NULL,
    state text DEFAULT 'queued'::text NOT NULL,
    created_at timestamp with time zone DEFAULT public.business_now() NOT NULL,
    CONSTRAINT test_messages_state_check CHECK ((state = ANY (ARRAY['queued'::text, 'sent'::text, 'failed'::text, 'unknown'::text])))
);
CREATE TABLE public.upload_chunks (
    upload_id uuid NOT NULL,
    "position" integer NOT NULL,
    bytes bytea NOT NULL
);
ALTER TABLE ONLY public.upload_chunks ALTER COLUMN bytes SET STORAGE EXTERNAL;
CREATE TABLE public.uploads (
    id uuid NOT NULL,
    tenant_id text NOT NULL,
    file_name text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.users (
    id uuid NOT NULL,
    tenant_id text NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    password_hash text NOT NULL,
    oidc_identity text,
    language text,
    timezone text,
    disabled_at timestamp with time zone,
    available boolean DEFAULT true NOT NULL,
    last_turn_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT users_role_check CHECK ((role = ANY (ARRAY['agent'::text, 'marketer'::text, 'admin'::text, 'operator'::text])))
);
CREATE VIEW public.workable_runs AS
 SELECT run.id,
    run.status,
    run.wake_at,
    run.retry_at,
    run.failures,
    run.lease_until,
    run.claimed_at,
    campaign.tenant_id
   FROM ((public.campaign_runs run
     JOIN public.campaigns campaign ON ((campaign.id = run.campaign_id)))
     LEFT JOIN public.campaign_runs parent ON ((parent.id = run.parent_run_id)))
  WHERE ((run.status = ANY (ARRAY['SCHEDULED'::text, 'PREPARING_TARGET'::text, 'RETRY_WAIT'::text, 'SENDING'::text])) AND (campaign.status = ANY (ARRAY['RUNNING'::text, 'STOPPED'::text])) AND ((run.snapshot_id IS NOT NULL) OR COALESCE((parent.status = ANY (ARRAY['COMPLETED'::text, 'EXPIRED'::text])), true)));
CREATE VIEW sandbox.all_report_stl_new AS
 SELECT sandbox_messages.isdn,
        CASE
            WHEN (drawn.luck = 0) THEN ''::text
            WHEN (drawn.luck <= (2 + (5 * LEAST(count(*), (2)::bigint)))) THEN '1'::text
            ELSE '0'::text
        END AS login_superapp
   FROM public.sandbox_messages,
    LATERAL ( SELECT (("right"(sandbox_messages.isdn, 2))::integer % 20) AS luck) drawn
  GROUP BY sandbox_messages.isdn, drawn.luck;
CREATE VIEW sandbox.sale_trans AS
 SELECT ((day.day * 100) + sale.sale) AS sale_trans_id,
    (('2000-01-01'::date + day.day) + make_interval(hours => 8, mins => (sale.sale * 13))) AS sale_trans_date,
    ('02055'::text || lpad((((((
        CASE
            WHEN (sale.sale < 3) THEN (((day.day * 3) + sale.sale) % 22)
            ELSE ((day.day * 50) + sale.sale)
        END)::bigint * 7919) + 120013) % (1000000)::bigint))::text, 6, '0'::text)) AS isdn,
        CASE
            WHEN ((sale.sale % 10) = 9) THEN 'SHOP'::text
            ELSE 'ONLINE'::text
        END AS channel,
    (ARRAY['Noy'::text, 'Khamla'::text, 'Lan'::text, 'Keo'::text, NULL::text])[(1 + (sale.sale % 5))] AS first_name
   FROM generate_series((((public.business_now())::date - '2000-01-01'::date) - 60), (((public.business_now())::date - '2000-01-01'::date) + 1)) day(day),
    LATERAL generate_series(0, (29 + ((day.day * 7) % 20))) sale(sale);
CREATE TABLE tower_sessions.session (
    id text NOT NULL,
    data bytea NOT NULL,
    expiry_date timestamp with time zone NOT NULL
);
COPY apalis._sqlx_migrations (version, description, installed_on, success, checksum, execution_time) FROM stdin;
20220530084123	jobs workers	2026-12-29 06:27:11.532813+00	t	\\xd0839c6f57a379769dc27ccd581feb3d2709239c8f138e05271c9e3c760c4517a78a4d8912ab3d63b074b28d15ec74e9	35159926
20220709210445	add job fn	2026-12-29 06:27:11.568618+00	t	\\x14f906e53a627f1b27996e74e8e69dbc29ee70519e7af4f0032a27c75ed706a34af8bafecc8f8572855f314cbc5a7ba9	1116459
20230330210841	replace add job fn	2026-12-29 06:27:11.57147+00	t	\\xd9b6e57e6de60db1647e2447cf36bf0eafbec266f1d482bd196affc97617efbc4c07bad826706c7b3a0b3960cf9f727b	15461460
20230408110421	drop old push job	2026-12-29 06:27:11.589455+00	t	\\x3656a91fe9c652ca23df775a601409a9252357f47088d6bcf2025fda2dd67e50c99ad94d1d2ca569c91c343189c58e33	2641843
20230408234928	add get jobs fn 	2026-12-29 06:27:11.592391+00	t	\\x176c3acaf1097ff45da76d4c746af766640027b6721a056b3fc3fcc4ab8192344920b4415e8dae46f5136ee223ed5f6b	820956
20240225141841	replace add job fn remove jid	2026-12-29 06:27:11.593435+00	t	\\xc53560b7a312915d696ed6c7e18bda478d9bf1278c4d59e3c53b47c45d8a903f089c728a5ff2e131cd5b629cdfe7d4cb	2067489
20250210092135	include failed in get jobs	2026-12-29 06:27:11.595705+00	t	\\x810786bd8f1007bf523bec8ed9de0a9ae789e634e5434a1a5cc9c1b766bd758b4d37912ef390dcf95e8de23910eeef55	5146600
20250223193249	fix get jobs conditional	2026-12-29 06:27:11.601056+00	t	\\xcfda3f3d62b4122b6321af0e45ba162fd3ad5d07f95e4eefe858600551167e31454ebd57d45b62e880336fcfef3ef2a7	752699
20250307001101	add job priority	2026-12-29 06:27:11.602069+00	t	\\xb5d318f2da5e909d66db190f58b76ae52f6808733d2a88d180555430d28518fee783fb0ff1e1c37ed1dc79627abd9694	5900791
20250404160441	cleanup old push jobs fn	2026-12-29 06:27:11.608116+00	t	\\x962242ef0971de54905cafbdefe26a3c1f32c1c52ef13b6937c2920445b1ce97cd2dcf7db9c293becc95dc55412e7a15	668120
20250722071207	improve notify	2026-12-29 06:27:11.608952+00	t	\\xb3a1f712f8fbdfe38004134d8f55e49857b764f3277f38dd9d13299d5e0afbc895005b62fa0355b8a0d8595a38be6db7	938606
20251018164839	update result	2026-12-29 06:27:11.610077+00	t	\\xe4e3d1efc77746e4db164b49017c90785613b35520da84f9a5a3f8981d60420d9dec3c94af9e8632ab711ffac7c1e199	13968736
20251018164912	add metadata	2026-12-29 06:27:11.62436+00	t	\\x803a4510201392a36e20ef81c9b05230ffa734a292c875f87ea65bc73944642b1d260a38741c4bdb88c0096338c152c0	695381
20251018165007	move to bytes	2026-12-29 06:27:11.625284+00	t	\\xdcbb8181c56cc4b9511ddc940f81f5bb9420436d0f4edf1bc9978011324e6b8d5437c50830b8651e2168608d04977272	6060098
20251018165033	add started at	2026-12-29 06:27:11.631528+00	t	\\x21b1264f3881a4cf4fb209ff2cc75c21946441691745d7cbc9ab1dd812a1e1c08648e47ea8b4de060784da581dab2246	587880
20251018165056	queue jobs	2026-12-29 06:27:11.632292+00	t	\\xdd02b7e9c23a7da0f71bff73b469c51b7305d1830e7f4bd6de083c11315e8492801e242755d9981381760a5ace6d8fe7	778406
20251018165121	notify run at	2026-12-29 06:27:11.633227+00	t	\\xa99e6c60687ec15c1bf8132763db63a0d9d18e1ee814527254fc95ee733e65bdf2f0ae64ca86cae0d1f232654d189fda	827157
20251225090252	include primary keys	2026-12-29 06:27:11.634209+00	t	\\xfd9f16bd772c5682ecb3f6b0a21efed5581a85316770ab8d620b38346e9319ae239ef784e8eb46735d6be735e7b3b5be	8680892
20260508093314	idempotency key	2026-12-29 06:27:11.643117+00	t	\\xf2686534e1abbba2fcde715c1ca724e7937a4e1f49d6a9a462ed4f1c2e8b83518f4f78868a111d6451afba770207c2d0	1496340
20260605000000	confine generate ulid to apalis	2026-12-29 06:27:11.644826+00	t	\\xc56dbd61156387934579af19b51ba95bd0cbe203f9528f0cd619c191730788858eca89044a7aa0622d308b9a3028e2c5	1536665
20260824233636	streamline indices	2026-12-29 06:27:11.646548+00	t	\\x09c57f5bd9cce210564e8b12da0520289290ad729ef4205cdd55bd2a60ac85f889df8c23b20a4a01d959f0c8b5775a6d	7865948
20260826101335	metadata hstore	2026-12-29 06:27:11.655495+00	t	\\xcc38c9e6fd38157b443f6dd584e322405d49dedfd3a60867604102078a99320f97279e6c244cb87f84152ab9be7d41be	20542216
20260902075949	remove pl in get jobs	2026-12-29 06:27:11.679194+00	t	\\x0dc0483d69bf530508d451bec9346f7d14be68c37308b130910462d130cab0827eb2825d20072105c83ae3a66ed82c6b	4035921
\.
COPY apalis.jobs (job, id, job_type, status, attempts, max_attempts, run_at, last_result, lock_at, lock_by, done_at, priority, idempotency_key, metadata) FROM stdin;
\\x7b226a6f62223a22636865636b5f636f6e6e656374696f6e73222c226964223a2230316132633037622d346166392d373435322d623732392d306435303933643362363733227d	01MB07PJRZVA3Y6EZ1NFD47N7R	targets	Done	1	25	2026-12-29 06:27:14+00	{"Ok": null}	2026-12-29 06:27:15.382149+00	targets-fdd09549-545e-487f-93ea-b841d66f349b	2026-12-29 06:27:15.397959+00	0	\N	
\\x7b226a6f62223a226e6f74696679222c226964223a2230316132633037622d353762352d373538632d613365312d316534666336666539646539227d	01MB07PNXVGHY1P8Y6KGZG09M7	mail	Done	5	25	2026-12-29 06:27:53.290185+00	{"Ok": null}	2026-12-29 06:27:37.277613+00	mail-46e2573e-302a-4480-99ed-01c42b0b687e	2026-12-29 06:27:37.31943+00	0	\N	
\\x7b226a6f62223a226275696c645f636f686f7274222c226964223a2230316132633037622d346238342d373131632d386639642d643265636464666539363465227d	01MB07PJW95VM5EC87342AAFC8	imports	Done	1	25	2026-12-29 06:27:14+00	{"Ok": null}	2026-12-29 06:27:15.494495+00	imports-9fce0ddb-c659-4602-b7ed-506ccd8b73fa	2026-12-29 06:27:15.924346+00	0	\N	
\\x7b226a6f62223a2273656e645f72756e222c226964223a2230316132633037622d613162342d373463362d383130662d636661363135313839383137227d	01MB07Q8G91X91S6B9SPEECCVK	sms	Running	0	25	2026-12-29 06:27:37+00	\N	2026-12-29 06:27:37.616717+00	sms-f3fdbe9f-168d-495a-947f-da56cb903967	\N	0	\N	
\\x7b226a6f62223a22707265706172655f72756e222c226964223a2230316132633037622d613162342d373463362d383130662d636661363135313839383137227d	01MB07Q8DZSKDM8WDCJQF8TP78	targets	Done	1	25	2026-12-29 06:27:37+00	{"Ok": null}	2026-12-29 06:27:37.571528+00	targets-fdd09549-545e-487f-93ea-b841d66f349b	2026-12-29 06:27:37.617077+00	0	\N	
\\x7b226a6f62223a2273656e645f72756e222c226964223a2230316132633037622d346432632d373765392d393332362d383062646236396134363030227d	01MB07PKD4MZ6TNXDQCW3YF882	sms	Done	1	25	2026-12-29 06:27:15+00	{"Ok": null}	2026-12-29 06:27:16.03018+00	sms-f3fdbe9f-168d-495a-947f-da56cb903967	2026-12-29 06:27:16.146944+00	0	\N	
\\x7b226a6f62223a226275696c645f636f686f7274222c226964223a2230316132633037622d613137352d373261642d626663632d643239376239393364636337227d	01MB07Q8BQWR1GZQ276SB5RBK6	imports	Done	1	25	2026-12-29 06:27:36+00	{"Ok": null}	2026-12-29 06:27:37.481646+00	imports-9fce0ddb-c659-4602-b7ed-506ccd8b73fa	2026-12-29 06:27:38.266995+00	0	\N	
\\x7b226a6f62223a226469737061746368222c226964223a2233343036393931622d333863392d346435322d626261652d613336386363373661393861227d	01MB07PKH070WW6NAX8GE5ZAQG	outbox	Done	1	25	2026-12-29 06:27:15+00	{"Ok": null}	2026-12-29 06:27:16.147954+00	outbox-b75686c2-7139-4493-9ad2-29d677854cc6	2026-12-29 06:27:16.20169+00	0	\N	
\\x7b226a6f62223a22707265706172655f72756e222c226964223a2230316132633037622d346432632d373765392d393332362d383062646236396134363030227d	01MB07PKA0VW8NWZG900ZJFVF3	targets	Done	1	25	2026-12-29 06:27:15+00	{"Ok": null}	2026-12-29 06:27:15.927093+00	targets-fdd09549-545e-487f-93ea-b841d66f349b	2026-12-29 06:27:16.208852+00	0	\N	
\\x7b226a6f62223a226e6f74696679222c226964223a2230316132633037622d613939632d373061322d623137622d383363313561346431303633227d	01MB07QACZ2W8QY7DPGN6HPP78	mail	Pending	0	25	2026-12-29 06:27:39+00	\N	\N	\N	\N	0	\N	
\\x7b226a6f62223a226469737061746368222c226964223a2233343036393931622d333863392d346435322d626261652d613336386363373661393861227d	01MB07QAD7ANEX2MV3ZXN5HQPZ	outbox	Pending	0	25	2026-12-29 06:27:39+00	\N	\N	\N	\N	0	\N	
\\x7b226a6f62223a2277726974655f6163746976697479222c226964223a2230316132633037622d613962392d373333362d396464302d633735653761306532613261227d	01MB07QADWW3VZ4FX16JGBFCH9	activity	Pending	0	25	2026-12-29 06:27:39+00	\N	\N	\N	\N	0	\N	
\\x7b226a6f62223a226275696c645f636f686f7274222c226964223a2230316132633037622d613966362d373636362d383062322d643762366234373963343839227d	01MB07QAFVQ8NNRY1KBF1D8WMV	imports	Pending	0	25	2026-12-29 06:27:39+00	\N	\N	\N	\N	0	\N	
\\x7b226a6f62223a22696d706f72745f6c65616473222c226964223a2230316132633037622d616137612d373334372d383237312d653938306130633136616232227d	01MB07QAM16Z0QHYNCXHRNWKH3	imports	Pending	0	25	2026-12-29 06:27:39+00	\N	\N	\N	\N	0	\N	
\\x7b226a6f62223a227072756e65227d	01MB07PMSQ07H90ZYCY473XGBE	imports	Done	1	25	2026-12-29 06:27:16+00	{"Ok": null}	2026-12-29 06:27:17.449814+00	imports-9fce0ddb-c659-4602-b7ed-506ccd8b73fa	2026-12-29 06:27:17.516384+00	0	\N	
\\x7b226a6f62223a22707265706172655f72756e222c226964223a2230316132633037622d346433312d373731302d393136382d313235623962363439313733227d	01MB07PMSDR5DXXPNJ9M4HPJTF	targets	Done	1	25	2026-12-29 06:27:16+00	{"Ok": null}	2026-12-29 06:27:17.449752+00	targets-fdd09549-545e-487f-93ea-b841d66f349b	2026-12-29 06:27:17.603003+00	0	\N	
\\x7b226a6f62223a226469737061746368222c226964223a2233343036393931622d333863392d346435322d626261652d613336386363373661393861227d	01MB07PN1K7PHG6EXEWNEBKDC7	outbox	Done	1	25	2026-12-29 06:27:17+00	{"Ok": null}	2026-12-29 06:27:17.704341+00	outbox-b75686c2-7139-4493-9ad2-29d677854cc6	2026-12-29 06:27:17.739457+00	0	\N	
\\x7b226a6f62223a2273656e645f72756e222c226964223a2230316132633037622d346433312d373731302d393136382d313235623962363439313733227d	01MB07PMYREPQ2BAPE8NAZB0QD	sms	Done	1	25	2026-12-29 06:27:17+00	{"Ok": null}	2026-12-29 06:27:17.608343+00	sms-f3fdbe9f-168d-495a-947f-da56cb903967	2026-12-29 06:27:18.073046+00	0	\N	
\\x7b226a6f62223a226469737061746368222c226964223a2233343036393931622d333863392d346435322d626261652d613336386363373661393861227d	01MB07PNFRSVH66BWR8Y26NK58	outbox	Done	1	25	2026-12-29 06:27:17+00	{"Ok": null}	2026-12-29 06:27:18.145433+00	outbox-b75686c2-7139-4493-9ad2-29d677854cc6	2026-12-29 06:27:18.175423+00	0	\N	
\\x7b226a6f62223a22707265706172655f72756e222c226964223a2230316132633037622d353537302d373039302d616463332d373537643435396664376339227d	01MB07PNBPQJX6D78HH2SEN0E5	targets	Done	1	25	2026-12-29 06:27:17+00	{"Ok": null}	2026-12-29 06:27:18.027969+00	targets-fdd09549-545e-487f-93ea-b841d66f349b	2026-12-29 06:27:18.211033+00	0	\N	
\\x7b226a6f62223a226275696c645f636f686f7274222c226964223a2230316132633037622d353533632d373237342d623033302d613063633866303036656531227d	01MB07PN9Y1M0YGA7YZ63112Q0	imports	Done	1	25	2026-12-29 06:27:17+00	{"Ok": null}	2026-12-29 06:27:17.959328+00	imports-9fce0ddb-c659-4602-b7ed-506ccd8b73fa	2026-12-29 06:27:18.221966+00	0	\N	
\\x7b226a6f62223a2273656e645f72756e222c226964223a2230316132633037622d353537302d373039302d616463332d373537643435396664376339227d	01MB07PNDM43TK2C94D6DGXHNN	sms	Done	1	25	2026-12-29 06:27:17+00	{"Ok": null}	2026-12-29 06:27:18.082282+00	sms-f3fdbe9f-168d-495a-947f-da56cb903967	2026-12-29 06:27:18.240897+00	0	\N	
\\x7b226a6f62223a2277726974655f6163746976697479222c226964223a2230316132633037622d353735612d373261382d393238372d343839306131333465663934227d	01MB07PNTV281Q0XWJYDTY3TP1	activity	Done	1	25	2026-12-29 06:27:17+00	{"Ok": null}	2026-12-29 06:27:18.505285+00	activity-d310a82a-9871-4f62-b902-21178dafa2ee	2026-12-29 06:27:18.53985+00	0	\N	
\\x7b226a6f62223a2277726974655f6163746976697479222c226964223a2230316132633037622d353736662d373365312d386166342d356661346564333636333063227d	01MB07PNVHS0FDNN6BK84BXGPX	activity	Done	1	25	2026-12-29 06:27:18+00	{"Ok": null}	2026-12-29 06:27:18.531309+00	activity-d310a82a-9871-4f62-b902-21178dafa2ee	2026-12-29 06:27:18.560873+00	0	\N	
\\x7b226a6f62223a226469737061746368222c226964223a2233343036393931622d333863392d346435322d626261652d613336386363373661393861227d	01MB07PNY1S9XJ3KPBXGHPF41Q	outbox	Done	1	25	2026-12-29 06:27:18+00	{"Ok": null}	2026-12-29 06:27:18.601683+00	outbox-b75686c2-7139-4493-9ad2-29d677854cc6	2026-12-29 06:27:18.671395+00	0	\N	
\.
COPY apalis.workers (id, worker_type, storage_name, layers, last_seen, started_at) FROM stdin;
targets-fdd09549-545e-487f-93ea-b841d66f349b	targets	PgStorage	tower::limit::concurrency::service::ConcurrencyLimit<apalis_core::task::data::AddExtension<apalis_core::worker::lifecycle::LifecycleService<apalis_core::task::task_fn::TaskFn<workers::queue::handle, store::jobs::Job, apalis_core::task::data::Data<alloc::sync::Arc<workers::context::Context>>>>, alloc::sync::Arc<workers::context::Context>>>	2026-12-29 06:27:36.248633+00	\N
outbox-b75686c2-7139-4493-9ad2-29d677854cc6	outbox	PgStorage	tower::limit::concurrency::service::ConcurrencyLimit<apalis_core::task::data::AddExtension<apalis_core::worker::lifecycle::LifecycleService<apalis_core::task::task_fn::TaskFn<workers::queue::handle, store::jobs::Job, apalis_core::task::data::Data<alloc::sync::Arc<workers::context::Context>>>>, alloc::sync::Arc<workers::context::Context>>>	2026-12-29 06:27:36.247891+00	\N
activity-d310a82a-9871-4f62-b902-21178dafa2ee	activity	PgStorage	tower::limit::concurrency::service::ConcurrencyLimit<apalis_core::task::data::AddExtension<apalis_core::worker::lifecycle::LifecycleService<apalis_core::task::task_fn::TaskFn<workers::queue::handle, store::jobs::Job, apalis_core::task::data::Data<alloc::sync::Arc<workers::context::Context>>>>, alloc::sync::Arc<workers::context::Context>>>	2026-12-29 06:27:36.254518+00	\N
imports-9fce0ddb-c659-4602-b7ed-506ccd8b73fa	imports	PgStorage	tower::limit::concurrency::service::ConcurrencyLimit<apalis_core::task::data::AddExtension<apalis_core::worker::lifecycle::LifecycleService<apalis_core::task::task_fn::TaskFn<workers::queue::handle, store::jobs::Job, apalis_core::task::data::Data<alloc::sync::Arc<workers::context::Context>>>>, alloc::sync::Arc<workers::context::Context>>>	2026-12-29 06:27:36.263498+00	\N
mail-46e2573e-302a-4480-99ed-01c42b0b687e	mail	PgStorage	tower::limit::concurrency::service::ConcurrencyLimit<apalis_core::task::data::AddExtension<apalis_core::worker::lifecycle::LifecycleService<apalis_core::task::task_fn::TaskFn<workers::queue::handle, store::jobs::Job, apalis_core::task::data::Data<alloc::sync::Arc<workers::context::Context>>>>, alloc::sync::Arc<workers::context::Context>>>	2026-12-29 06:27:36.26355+00	\N
sms-f3fdbe9f-168d-495a-947f-da56cb903967	sms	PgStorage	tower::limit::concurrency::service::ConcurrencyLimit<apalis_core::task::data::AddExtension<apalis_core::worker::lifecycle::LifecycleService<apalis_core::task::task_fn::TaskFn<workers::queue::handle, store::jobs::Job, apalis_core::task::data::Data<alloc::sync::Arc<workers::context::Context>>>>, alloc::sync::Arc<workers::context::Context>>>	2026-12-29 06:27:36.269442+00	\N
\.
COPY public._sqlx_migrations (version, description, installed_on, success, checksum, execution_time) FROM stdin;
1	access	2026-12-29 06:27:11.780665+00	t	\\xa572d68159dc3c0dc6c9f8d8b4094e7139bcb849740b973a05e35629288c9c629e50914285ddbe06e25445a539e6a80f	32581932
2	leads	2026-12-29 06:27:11.813933+00	t	\\x2d46f0ac8871baf6bbef3916ca66f497748999107199f9d4887b16afd3cf02aa774ba06d634dcb33f12e6d195e93543d	34252469
3	activity	2026-12-29 06:27:11.848771+00	t	\\x8bd5b8f86ade88978ba068812fb242367492d1a2e50c14faf03419a804d8ff354f43529c7eab83e5a73b7a3718cd106c	24860946
4	campaigns	2026-12-29 06:27:11.874019+00	t	\\x451325080cdef6080f8e2e84add4208016e9f8d7ea0443c10b38b44f60666c83126cba39f7bf24f2e2b2f073587da187	35488301
5	sms	2026-12-29 06:27:11.910062+00	t	\\xf3b0ad488c82d97cae696c6f339d87b30c1489e7c6a6c53295ee77393b91df53e6472f768097fdab8e52788e6bb30a8a	25851299
6	intake	2026-12-29 06:27:11.936329+00	t	\\xfeec1976de9d533cee63cccbe44426c17155e7433e6ad6018ea22e6653e8698540e7c26fad3d8950af0c154d99a36eee	33385616
\.
COPY public.activity_batches (id, kafka_partition, kafka_offsets, topics, headers, bodies, replay_id, received_at) FROM stdin;
01a2c07b-a9b9-7336-9dd0-c75e7a0e2a2a	\N	{}	{pin.user-activity.property-object-view-ended.v1}	{"{}"}	{"\\\\x7b224d6573736167654964223a202239656436383835352d666136302d346532622d383062632d303037306466623836363966222c20225061796c6f6164223a207b22557365724964223a202233333462353062642d366538362d343533382d393564392d653737363439626531626532222c202250726f70657274794f626a6563744964223a202264393564373238612d353438612d343839312d383762332d366134326134323131303363222c202253657373696f6e4964223a202235626266303964642d396132302d346661642d616162642d313163336333396463303465222c20224475726174696f6e5365636f6e6473223a20332c20225669657765644174223a2022323032362d30382d30355430393a31383a30312b30333a3030227d7d"}	\N	2026-12-29 06:27:39.577804+00
\.
COPY public.activity_counts (hour, outcome, count) FROM stdin;
2027-01-01 07:00:00+00	appended	1
2027-01-01 07:00:00+00	dead-lettered	1
\.
COPY public.alerts (id, tenant_id, alert, count, mailed, posted, lease_until) FROM stdin;
3d31b890-0e91-4758-b7a9-cd20d63b4e1c	acme	dead_letters	2	t	t	2026-12-29 06:28:25.216571+00
\.
COPY public.api_tokens (id, user_id, name, sha256, created_at) FROM stdin;
01a2c07b-4049-77b1-9bdd-d6a56ac8724e	01a2c07b-3f5b-737b-9a40-7594ecce2ae2	\N	\\x1d0856b1bc58589560e690fb8fdea062bf5c0bcf457558f248eb9c823c945157	2026-12-29 06:27:12.585772+00
01a2c07b-426f-7059-bcc6-c4d1b69d1996	01a2c07b-4163-7727-a102-b4888e38ecb1	\N	\\xe23e55ec16584f33da92d1d581ebce03027649547f8c36dc67d078f39e480c63	2026-12-29 06:27:13.135914+00
01a2c07b-441a-746a-9d18-4504aacbea97	01a2c07b-4374-760f-b032-41849a8131f6	\N	\\xf768f3f8ed55b6979e39c85062dc110df3ed247142516e1fa38bf05eef1693ff	2026-12-29 06:27:13.562642+00
\.
COPY public.audit_log (id, tenant_id, actor_id, action, subject_id, detail, at) FROM stdin;
1	acme	\N	user.added	01a2c07b-3f5b-737b-9a40-7594ecce2ae2	{"role": "agent"}	2026-12-29 06:27:12.347459+00
2	acme	\N	token.added	01a2c07b-3f5b-737b-9a40-7594ecce2ae2	{"token": "01a2c07b-4049-77b1-9bdd-d6a56ac8724e"}	2026-12-29 06:27:12.585772+00
3	acme	\N	user.added	01a2c07b-4163-7727-a102-b4888e38ecb1	{"role": "marketer"}	2026-12-29 06:27:12.862588+00
4	acme	\N	token.added	01a2c07b-4163-7727-a102-b4888e38ecb1	{"token": "01a2c07b-426f-7059-bcc6-c4d1b69d1996"}	2026-12-29 06:27:13.135914+00
5	acme	\N	user.added	01a2c07b-4374-760f-b032-41849a8131f6	{"role": "operator"}	2026-12-29 06:27:13.396737+00
6	acme	\N	token.added	01a2c07b-4374-760f-b032-41849a8131f6	{"token": "01a2c07b-441a-746a-9d18-4504aacbea97"}	2026-12-29 06:27:13.562642+00
7	acme	01a2c07b-4374-760f-b032-41849a8131f6	settings.changed	\N	{"currency": "LAK", "smsPrice": "250", "optOutFooter": "Reply STOP"}	2026-12-29 06:27:15.290499+00
8	acme	01a2c07b-4163-7727-a102-b4888e38ecb1	campaign.created	01a2c07b-4af9-7452-b729-0d5093d3b673	{"replaces": null, "revision": 1}	2026-12-29 06:27:15.320957+00
9	acme	01a2c07b-4163-7727-a102-b4888e38ecb1	campaign.submitted	01a2c07b-4af9-7452-b729-0d5093d3b673	{"revision": 1}	2026-12-29 06:27:15.353027+00
10	acme	01a2c07b-4374-760f-b032-41849a8131f6	campaign.approved	01a2c07b-4af9-7452-b729-0d5093d3b673	{"revision": 1}	2026-12-29 06:27:15.388697+00
11	acme	01a2c07b-4163-7727-a102-b4888e38ecb1	campaign.cohort_uploaded	01a2c07b-4af9-7452-b729-0d5093d3b673	{"dryRun": false, "businessDate": "2026-08-01"}	2026-12-29 06:27:15.447193+00
12	acme	01a2c07b-4374-760f-b032-41849a8131f6	clock.advanced	\N	{"seconds": 262800}	2026-12-29 06:27:16.448217+00
13	acme	01a2c07b-4163-7727-a102-b4888e38ecb1	campaign.cohort_uploaded	01a2c07b-4af9-7452-b729-0d5093d3b673	{"dryRun": false, "businessDate": "2026-08-02"}	2026-12-29 06:27:17.94072+00
14	acme	01a2c07b-4163-7727-a102-b4888e38ecb1	opt_out.added	\N	{"isdn": "856•••••••021"}	2026-12-29 06:27:18.4527+00
15	acme	01a2c07b-3f5b-737b-9a40-7594ecce2ae2	lead.created	01a2c07b-5748-7550-b4c1-07f4e77ec7a4	{"agent": "agent", "investor": "334b50bd-6e86-4538-95d9-e77649be1be2"}	2026-12-29 06:27:18.465925+00
16	acme	01a2c07b-4374-760f-b032-41849a8131f6	opportunity.created	01a2c07b-5787-757c-9942-a58804a54841	{}	2026-12-29 06:27:18.535696+00
17	acme	01a2c07b-4163-7727-a102-b4888e38ecb1	campaign.cohort_uploaded	01a2c07b-4af9-7452-b729-0d5093d3b673	{"dryRun": false, "businessDate": "2026-08-03"}	2026-12-29 06:27:37.458822+00
18	acme	01a2c07b-4163-7727-a102-b4888e38ecb1	campaign.cohort_uploaded	01a2c07b-4af9-7452-b729-0d5093d3b673	{"dryRun": false, "businessDate": "2026-08-04"}	2026-12-29 06:27:39.627454+00
19	acme	01a2c07b-3f5b-737b-9a40-7594ecce2ae2	user.signed_in	\N	{}	2026-12-29 06:27:39.747694+00
20	acme	01a2c07b-3f5b-737b-9a40-7594ecce2ae2	leads.uploaded	\N	{"kind": "leads"}	2026-12-29 06:27:39.771072+00
\.
COPY public.campaign_revisions (campaign_id, revision, definition, author_id, created_at) FROM stdin;
01a2c07b-4af9-7452-b729-0d5093d3b673	1	{"sendAt": null, "messages": [{"day": "D0", "template": "D0 for {{name|friend}} of {{businessDate}}"}, {"day": "D3", "template": "D3 for {{name|friend}} of {{businessDate}}"}, {"day": "D5", "template": "D5 for {{name|friend}} of {{businessDate}}"}], "sendWindow": null, "campaignType": "FROM_EVENT", "maxRecipientsPerDay": null}	01a2c07b-4163-7727-a102-b4888e38ecb1	2026-12-29 06:27:15.320957+00
\.
COPY public.campaign_runs (id, campaign_id, revision, cohort_id, day, occurrence_key, root_run_id, parent_run_id, source_snapshot_id, snapshot_id, status, due_at, wake_at, retry_at, failures, fault, released_from, send_from, login_counts, target_count, sent, failed, unknown, skipped, delivered, parts, completed_before, claimed_at, finished_at, lease_token, lease_until) FROM stdin;
01a2c07b-4d2c-77e9-9326-80bdb69a4600	01a2c07b-4af9-7452-b729-0d5093d3b673	1	01a2c07b-4b84-711c-8f9d-d2ecddfe964e	D0	ONLINE_PURCHASE:01a2c07b-4b84-711c-8f9d-d2ecddfe964e:D0	01a2c07b-4d2c-77e9-9326-80bdb69a4600	\N	\N	01a2c07b-4d9c-719d-bbe8-bf08daccf22e	COMPLETED	2026-12-29 06:27:15.87605+00	2026-12-29 06:27:15.87605+00	-infinity	0	\N	{}		{}	2	2	0	0	0	0	2	t	2026-12-29 06:27:16.039676+00	2026-12-29 06:27:16.10724+00	4	-infinity
01a2c07b-4d31-7710-9168-125b9b649173	01a2c07b-4af9-7452-b729-0d5093d3b673	1	01a2c07b-4b84-711c-8f9d-d2ecddfe964e	D3	ONLINE_PURCHASE:01a2c07b-4b84-711c-8f9d-d2ecddfe964e:D3	01a2c07b-4d2c-77e9-9326-80bdb69a4600	01a2c07b-4d2c-77e9-9326-80bdb69a4600	\N	01a2c07b-53c9-71d6-bea0-d2517de75798	COMPLETED	2027-01-01 06:27:15.87605+00	2027-01-01 06:27:15.87605+00	-infinity	0	\N	{}		{"NOT_LOGGED_IN": 2}	2	2	0	0	0	0	2	t	2026-12-29 06:27:17.612619+00	2027-01-01 06:27:17.660876+00	4	-infinity
01a2c07b-5439-75ec-9218-512e5e570ad9	01a2c07b-4af9-7452-b729-0d5093d3b673	1	01a2c07b-4b84-711c-8f9d-d2ecddfe964e	D5	ONLINE_PURCHASE:01a2c07b-4b84-711c-8f9d-d2ecddfe964e:D5	01a2c07b-4d2c-77e9-9326-80bdb69a4600	01a2c07b-4d31-7710-9168-125b9b649173	01a2c07b-53c9-71d6-bea0-d2517de75798	\N	SCHEDULED	2027-01-03 06:27:15.87605+00	2027-01-03 06:27:15.87605+00	-infinity	0	\N	{}		{}	0	0	0	0	0	0	0	f	-infinity	\N	0	-infinity
01a2c07b-a1b4-74c6-810f-cfa615189817	01a2c07b-4af9-7452-b729-0d5093d3b673	1	01a2c07b-a175-72ad-bfcc-d297b993dcc7	D0	ONLINE_PURCHASE:01a2c07b-a175-72ad-bfcc-d297b993dcc7:D0	01a2c07b-a1b4-74c6-810f-cfa615189817	\N	\N	01a2c07b-a207-753a-b2f5-3f6c85d5a781	SENDING	2027-01-01 07:27:37.523578+00	2027-01-01 07:27:37.523578+00	-infinity	0	\N	{}		{}	4	0	0	0	0	0	0	f	2026-12-29 06:27:37.621528+00	\N	3	2026-12-29 06:27:57.627798+00
01a2c07b-5570-7090-adc3-757d459fd7c9	01a2c07b-4af9-7452-b729-0d5093d3b673	1	01a2c07b-553c-7274-b030-a0cc8f006ee1	D0	ONLINE_PURCHASE:01a2c07b-553c-7274-b030-a0cc8f006ee1:D0	01a2c07b-5570-7090-adc3-757d459fd7c9	\N	\N	01a2c07b-55b2-74a2-8202-7ac136b0a6c9	COMPLETED	2027-01-01 07:27:17.998849+00	2027-01-01 07:27:17.998849+00	-infinity	0	\N	{}		{}	2	2	0	0	0	0	2	t	2026-12-29 06:27:18.084357+00	2027-01-01 07:27:18.119504+00	4	-infinity
01a2c07b-5574-72cf-90ef-5c7e123d58ac	01a2c07b-4af9-7452-b729-0d5093d3b673	1	01a2c07b-553c-7274-b030-a0cc8f006ee1	D3	ONLINE_PURCHASE:01a2c07b-553c-7274-b030-a0cc8f006ee1:D3	01a2c07b-5570-7090-adc3-757d459fd7c9	01a2c07b-5570-7090-adc3-757d459fd7c9	\N	\N	SCHEDULED	2027-01-04 07:27:17.998849+00	2027-01-04 07:27:17.998849+00	-infinity	0	\N	{}		{}	0	0	0	0	0	0	0	f	-infinity	\N	0	-infinity
01a2c07b-a1bb-7435-b4da-60fdb375e612	01a2c07b-4af9-7452-b729-0d5093d3b673	1	01a2c07b-a175-72ad-bfcc-d297b993dcc7	D3	ONLINE_PURCHASE:01a2c07b-a175-72ad-bfcc-d297b993dcc7:D3	01a2c07b-a1b4-74c6-810f-cfa615189817	01a2c07b-a1b4-74c6-810f-cfa615189817	\N	\N	SCHEDULED	2027-01-04 07:27:37.523578+00	2027-01-04 07:27:37.523578+00	-infinity	0	\N	{}		{}	0	0	0	0	0	0	0	f	-infinity	\N	0	-infinity
\.
COPY public.campaign_scans (campaign_id, first_day, last_completed_day, last_success_at, next_day, due_at, fault) FROM stdin;
01a2c07b-4af9-7452-b729-0d5093d3b673	2026-12-29	\N	\N	\N	2026-12-29 06:27:15.386522+00	\N
\.
COPY public.campaigns (id, tenant_id, name, status, revision, submitted_by, approved_by, approved_at, rejection_reason, replaces, replaced_by, family_id, created_at) FROM stdin;
01a2c07b-4af9-7452-b729-0d5093d3b673	acme	Online care	RUNNING	1	01a2c07b-4163-7727-a102-b4888e38ecb1	01a2c07b-4374-760f-b032-41849a8131f6	2026-12-29 06:27:15.388697+00	\N	\N	\N	01a2c07b-4af9-7452-b729-0d5093d3b673	2026-12-29 06:27:15.320957+00
\.
COPY public.cohort_members (family_id, business_date, isdn, cohort_id, sale_trans_id, sale_trans_date, variables) FROM stdin;
01a2c07b-4af9-7452-b729-0d5093d3b673	2026-08-01	8562090000010	01a2c07b-4b84-711c-8f9d-d2ecddfe964e	\N	\N	{"name": "Buyer 10"}
01a2c07b-4af9-7452-b729-0d5093d3b673	2026-08-01	8562090000011	01a2c07b-4b84-711c-8f9d-d2ecddfe964e	\N	\N	{"name": "Buyer 11"}
01a2c07b-4af9-7452-b729-0d5093d3b673	2026-08-02	8562090000020	01a2c07b-553c-7274-b030-a0cc8f006ee1	\N	\N	{"name": "Buyer 20"}
01a2c07b-4af9-7452-b729-0d5093d3b673	2026-08-02	8562090000021	01a2c07b-553c-7274-b030-a0cc8f006ee1	\N	\N	{"name": "Buyer 21"}
01a2c07b-4af9-7452-b729-0d5093d3b673	2026-08-03	8562090000030	01a2c07b-a175-72ad-bfcc-d297b993dcc7	\N	\N	{"name": "Buyer 30"}
01a2c07b-4af9-7452-b729-0d5093d3b673	2026-08-03	8562090000031	01a2c07b-a175-72ad-bfcc-d297b993dcc7	\N	\N	{"name": "Buyer 31"}
01a2c07b-4af9-7452-b729-0d5093d3b673	2026-08-03	8562090000032	01a2c07b-a175-72ad-bfcc-d297b993dcc7	\N	\N	{"name": "Buyer 32"}
01a2c07b-4af9-7452-b729-0d5093d3b673	2026-08-03	8562090000033	01a2c07b-a175-72ad-bfcc-d297b993dcc7	\N	\N	{"name": "Buyer 33"}
\.
COPY public.cohort_rejections (cohort_id, line, reason, value) FROM stdin;
\.
COPY public.cohorts (id, campaign_id, business_date, status, dry_run, upload_id, source, rows_read, member_count, left_out, rehearsal, fault, anchor_at, traceparent, pruned, created_by, created_at, lease_token, lease_until) FROM stdin;
01a2c07b-4b84-711c-8f9d-d2ecddfe964e	01a2c07b-4af9-7452-b729-0d5093d3b673	2026-08-01	READY	f	01a2c07b-4b71-7107-8c84-5b50757611c1	{"zone": "Asia/Vientiane", "scanned": false, "fileName": null, "dateOrder": "dmy", "catchingUp": false, "onlineRule": {}}	2	2	{}	\N	\N	2026-12-29 06:27:15.87605+00	\N	f	01a2c07b-4163-7727-a102-b4888e38ecb1	2026-12-29 06:27:15.447193+00	1	2026-12-29 06:27:35.861209+00
01a2c07b-553c-7274-b030-a0cc8f006ee1	01a2c07b-4af9-7452-b729-0d5093d3b673	2026-08-02	READY	f	01a2c07b-552f-75a6-ba03-aa8c96280da1	{"zone": "Asia/Vientiane", "scanned": false, "fileName": null, "dateOrder": "dmy", "catchingUp": false, "onlineRule": {}}	2	2	{}	\N	\N	2027-01-01 07:27:17.998849+00	\N	f	01a2c07b-4163-7727-a102-b4888e38ecb1	2027-01-01 07:27:17.94072+00	1	2026-12-29 06:27:37.9859+00
01a2c07b-a175-72ad-bfcc-d297b993dcc7	01a2c07b-4af9-7452-b729-0d5093d3b673	2026-08-03	READY	f	01a2c07b-a169-724a-81df-e96accc6a1b0	{"zone": "Asia/Vientiane", "scanned": false, "fileName": null, "dateOrder": "dmy", "catchingUp": false, "onlineRule": {}}	4	4	{}	\N	\N	2027-01-01 07:27:37.523578+00	\N	f	01a2c07b-4163-7727-a102-b4888e38ecb1	2027-01-01 07:27:37.458822+00	1	2026-12-29 06:27:57.5136+00
01a2c07b-a9f6-7666-80b2-d7b6b479c489	01a2c07b-4af9-7452-b729-0d5093d3b673	2026-08-04	BUILDING	f	01a2c07b-a9de-775d-bbf0-e925741a4f7d	{"zone": null, "scanned": false, "fileName": null, "dateOrder": null, "catchingUp": false, "onlineRule": {}}	0	0	{}	\N	\N	\N	\N	f	01a2c07b-4163-7727-a102-b4888e38ecb1	2027-01-01 07:27:39.627454+00	0	-infinity
\.
COPY public.connection_health (tenant_id, connection, fault, checked_at) FROM stdin;
acme	ocs	\N	2026-12-29 06:27:15.382844+00
acme	sms	\N	2026-12-29 06:27:15.39308+00
\.
COPY public.dead_letter_attempts (dead_letter_id, id, actor_id, outcome, faults, lead_id, at) FROM stdin;
01a2c07b-57e6-7065-867b-4ed93b53270f	1	\N	failed	[{"args": {"status": "400"}, "code": "DESTINATION_REFUSED", "pointer": ""}]	\N	2027-01-01 07:27:18.624435+00
01a2c07b-a0d3-7326-b534-bbf29d6a87f2	2	\N	failed	[{"args": {"status": "none"}, "code": "MAIL_NOT_SENT", "pointer": ""}]	\N	2027-01-01 07:27:18.611502+00
01a2c07b-a0d3-7326-b534-bbf29d6a87f2	3	\N	failed	[{"args": {"status": "none"}, "code": "MAIL_NOT_SENT", "pointer": ""}]	\N	2027-01-01 07:27:21.255668+00
01a2c07b-a0d3-7326-b534-bbf29d6a87f2	4	\N	failed	[{"args": {"status": "none"}, "code": "MAIL_NOT_SENT", "pointer": ""}]	\N	2027-01-01 07:27:24.261044+00
01a2c07b-a0d3-7326-b534-bbf29d6a87f2	5	\N	failed	[{"args": {"status": "none"}, "code": "MAIL_NOT_SENT", "pointer": ""}]	\N	2027-01-01 07:27:28.273144+00
01a2c07b-a0d3-7326-b534-bbf29d6a87f2	6	\N	failed	[{"args": {"status": "none"}, "code": "MAIL_NOT_SENT", "pointer": ""}]	\N	2027-01-01 07:27:37.292504+00
\.
COPY public.dead_letter_retries (id, user_id, total, cancelled, per_second, paid_until, created_at) FROM stdin;
\.
COPY public.dead_letters (id, tenant_id, source, code, cause, faults, state, origin, kafka_partition, kafka_offset, subject_id, headers, original, correction, retry_id, waiting, handled_by, discard_reason, created_at) FROM stdin;
01a2c07b-5794-77fa-9ba6-0ac44c3aa984	acme	activity	CRM_ACTIVITY_INVALID_PAYLOAD	ACTIVITY_DURATION_NEGATIVE/Payload/DurationSeconds	[{"args": {"field": "DurationSeconds", "value": "-2"}, "code": "ACTIVITY_DURATION_NEGATIVE", "pointer": "/Payload/DurationSeconds"}]	open	pin.user-activity.property-object-view-ended.v1	\N	\N	\N	{}	\\x7b224d6573736167654964223a202231636339636339662d616662342d346631342d393137362d643962663132303037383566222c20225061796c6f6164223a207b22557365724964223a202233333462353062642d366538362d343533382d393564392d653737363439626531626532222c202250726f70657274794f626a6563744964223a202263303233303166332d336465662d346464612d396539392d653264666462396339613564222c202253657373696f6e4964223a202231383435353638392d396438392d343030312d626465362d326434343636393863623766222c20224475726174696f6e5365636f6e6473223a202d322c20225669657765644174223a2022323032362d30382d30355430393a31383a30312b30333a3030227d7d	\N	\N	f	\N	\N	2027-01-01 07:27:18.533117+00
01a2c07b-57e6-7065-867b-4ed93b53270f	acme	outbox	DESTINATION_REFUSED	DESTINATION_REFUSED/webhook	[{"args": {"status": "400"}, "code": "DESTINATION_REFUSED", "pointer": ""}]	open	webhook	\N	\N	7c54150b-52d6-46d4-89ea-f8a05ea960f7	{}	\\x7b226576656e744964223a2230316132633037622d353762652d373330392d616334312d396632613239663238336535222c2274797065223a2245787072657373696f6e4f66496e7465726573745375626d6974746564222c226f636375727265644174223a22323032372d30312d30315430373a32373a31382e3535343639325a222c2261676772656761746554797065223a22696e7465726573745f72657175657374222c226167677265676174654964223a2230316132633037622d353761332d373730632d626133652d303666626230333634663563222c2273657175656e6365223a312c22736368656d6156657273696f6e223a312c2264617461223a7b22696e7465726573745f6964223a2230316132633037622d353761332d373730632d626133652d303666626230333634663563222c22736368656d615f76657273696f6e223a317d7d	\N	\N	f	\N	\N	2027-01-01 07:27:18.624435+00
01a2c07b-a0d3-7326-b534-bbf29d6a87f2	acme	job	MAIL_NOT_SENT	MAIL_NOT_SENT/notify	[{"args": {"status": "none"}, "code": "MAIL_NOT_SENT", "pointer": ""}]	open	notify	\N	\N	01a2c07b-57b5-758c-a3e1-1e4fc6fe9de9	{}	\\x7b226a6f62223a226e6f74696679222c226964223a2230316132633037622d353762352d373538632d613365312d316534666336666539646539227d	\N	\N	f	\N	\N	2027-01-01 07:27:37.292504+00
\.
COPY public.deliveries (run_id, isdn, id, state, reason, attempted_at, parts, receipt_at) FROM stdin;
01a2c07b-4d2c-77e9-9326-80bdb69a4600	8562090000010	fad128b0-b0b8-415d-9722-8bce814a0da6	sent	\N	2026-12-29 06:27:16.063826+00	1	\N
01a2c07b-4d2c-77e9-9326-80bdb69a4600	8562090000011	c39e6e52-16cf-4cc9-8462-e700c90183d7	sent	\N	2026-12-29 06:27:16.063826+00	1	\N
01a2c07b-4d31-7710-9168-125b9b649173	8562090000010	7fe41d07-0ff3-4612-8363-3a5f9544267b	sent	\N	2027-01-01 06:27:17.635856+00	1	\N
01a2c07b-4d31-7710-9168-125b9b649173	8562090000011	3035946f-b8e0-4c86-b32d-f8acb7b35614	sent	\N	2027-01-01 06:27:17.635856+00	1	\N
01a2c07b-5570-7090-adc3-757d459fd7c9	8562090000020	267d72b5-fd3d-4578-ab2d-faac943438bc	sent	\N	2027-01-01 07:27:18.099496+00	1	\N
01a2c07b-5570-7090-adc3-757d459fd7c9	8562090000021	d5ed9903-6bfd-4ac2-842b-bbc169d8f728	sent	\N	2027-01-01 07:27:18.099496+00	1	\N
01a2c07b-a1b4-74c6-810f-cfa615189817	8562090000032	541e70b6-3948-4738-a642-c84b581cf0b6	queued	\N	\N	0	\N
01a2c07b-a1b4-74c6-810f-cfa615189817	8562090000033	7134d261-9bfe-4010-8705-c3a53ccb8283	queued	\N	\N	0	\N
01a2c07b-a1b4-74c6-810f-cfa615189817	8562090000030	2dbc523f-9e6f-4805-b696-5cfe087d3f1f	sending	\N	2027-01-01 07:27:37.627798+00	0	\N
01a2c07b-a1b4-74c6-810f-cfa615189817	8562090000031	a33ad452-1b11-47dc-a65a-6bbe869eaf92	sending	\N	2027-01-01 07:27:37.627798+00	0	\N
\.
COPY public.installation (only_row, sandbox, clock_offset, clock_target, pruned_at, restored_at) FROM stdin;
t	t	262800	262800	2027-01-01 06:27:17.507418+00	\N
\.
COPY public.intake_receipts (key_hash, payload_mac, app_key_id, request_id) FROM stdin;
\\xc557e28a85a1d39153547d568bc871f116e9745d361aeb98a700a0b462287572	\\xb872159f67b153e821f4fb202165e024491689cd720e32fcf300094586a84859	a725d4a04e2c	01a2c07b-57a3-770c-ba3e-06fbb0364f5c
\\x334ef9cb36835f17f02a55214cb98c76327ec555d4bd2c16b10d7ecedde5c26b	\\x826d095186794c07047734281e903f5aa1db0e3c63d5ee76cababc9f2660d32a	a725d4a04e2c	01a2c07b-a985-7192-8c83-11ca74c16a5b
\.
COPY public.interest_requests (id, tenant_id, reference, opportunity_id, lead_id, name, email, phone, message, purpose, consent_withdrawn_at, erased_at, crm_finding, created_at) FROM stdin;
01a2c07b-57a3-770c-ba3e-06fbb0364f5c	acme	IR-85XPH-JPPX1	01a2c07b-5787-757c-9942-a58804a54841	01a2c07b-57a7-75d1-8612-4af676d252d6	Visitor a	a@mail.example	\N	\N	contact_about_opportunity	\N	\N	\N	2027-01-01 07:27:18.554692+00
01a2c07b-a985-7192-8c83-11ca74c16a5b	acme	IR-RKWF5-81FMY	01a2c07b-5787-757c-9942-a58804a54841	01a2c07b-a990-76fa-b37e-437e1429e066	Visitor b	b@mail.example	\N	\N	contact_about_opportunity	\N	\N	\N	2027-01-01 07:27:39.523406+00
\.
COPY public.job_failures (subject_id, kind, fault, at) FROM stdin;
\.
COPY public.kafka_status (only_row, partitions, goal, goal_at, fault, checked_at) FROM stdin;
\.
COPY public.lead_events (lead_id, occurred_at, seq, tenant_id, type, source_message_id, payload, created_at) FROM stdin;
01a2c07b-5748-7550-b4c1-07f4e77ec7a4	2026-08-05 06:18:01+00	2	acme	PropertyObjectViewed	58b57799-e245-4704-aa19-55fde72d2cf9	{"projectId": null, "sessionId": "d3cb6476-69c6-45ef-b795-7350fd42e0ed", "projectName": null, "durationSeconds": 1, "propertyObjectId": "05d9e40e-24d1-4a8c-8cd7-da3d2675ec35"}	2026-12-29 06:27:18.506368+00
\.
COPY public.lead_history (lead_id, occurred_at, seq, kind, actor_id, detail) FROM stdin;
01a2c07b-5748-7550-b4c1-07f4e77ec7a4	2027-01-01 07:27:18.465925+00	1	created	01a2c07b-3f5b-737b-9a40-7594ecce2ae2	{"agent": "agent", "investor": "334b50bd-6e86-4538-95d9-e77649be1be2"}
01a2c07b-57a7-75d1-8612-4af676d252d6	2027-01-01 07:27:18.554692+00	3	created	\N	{}
01a2c07b-57a7-75d1-8612-4af676d252d6	2027-01-01 07:27:18.554692+00	4	assigned	\N	{"agent": "agent"}
01a2c07b-57a7-75d1-8612-4af676d252d6	2027-01-01 07:27:18.554692+00	5	interest_request	\N	{"request": "01a2c07b-57a3-770c-ba3e-06fbb0364f5c", "opportunity": "Riverside"}
01a2c07b-a990-76fa-b37e-437e1429e066	2027-01-01 07:27:39.523406+00	6	created	\N	{}
01a2c07b-a990-76fa-b37e-437e1429e066	2027-01-01 07:27:39.523406+00	7	assigned	\N	{"agent": "agent"}
01a2c07b-a990-76fa-b37e-437e1429e066	2027-01-01 07:27:39.523406+00	8	interest_request	\N	{"request": "01a2c07b-a985-7192-8c83-11ca74c16a5b", "opportunity": "Riverside"}
\.
COPY public.lead_import_rows (import_id, line, input, state, faults) FROM stdin;
\.
COPY public.lead_imports (id, user_id, kind, upload_id, file_name, status, fault, created_at) FROM stdin;
01a2c07b-aa7a-7347-8271-e980a0c16ab2	01a2c07b-3f5b-737b-9a40-7594ecce2ae2	leads	01a2c07b-aa77-75c3-856b-4d116eceeab9	leads.csv	READING	\N	2026-12-29 06:27:39.771072+00
\.
COPY public.lead_search (lead_id, tenant_id, email, phone, text) FROM stdin;
01a2c07b-5748-7550-b4c1-07f4e77ec7a4	acme	\N	\N	aclient  
01a2c07b-57a7-75d1-8612-4af676d252d6	acme	a@mail.example	\N	visitora  a@mail.example
01a2c07b-a990-76fa-b37e-437e1429e066	acme	b@mail.example	\N	visitorb  b@mail.example
\.
COPY public.lead_views (user_id, lead_id, seen_seq) FROM stdin;
\.
COPY public.leads (id, tenant_id, name, phone, email, investor_user_id, agent_id, status, created_at, expires_at, last_event_at, last_request_at, last_seq, engagement) FROM stdin;
01a2c07b-5748-7550-b4c1-07f4e77ec7a4	acme	A client	\N	\N	334b50bd-6e86-4538-95d9-e77649be1be2	01a2c07b-3f5b-737b-9a40-7594ecce2ae2	Active	2027-01-01 07:27:18.465925+00	2027-04-01 07:27:18.465925+00	2026-08-05 06:18:01+00	\N	2	6890.087503858024
01a2c07b-57a7-75d1-8612-4af676d252d6	acme	Visitor a	\N	a@mail.example	\N	01a2c07b-3f5b-737b-9a40-7594ecce2ae2	Active	2027-01-01 07:27:18.554692+00	2027-04-01 07:27:18.554692+00	\N	2027-01-01 07:27:18.554692+00	5	0
01a2c07b-a990-76fa-b37e-437e1429e066	acme	Visitor b	\N	b@mail.example	\N	01a2c07b-3f5b-737b-9a40-7594ecce2ae2	Active	2027-01-01 07:27:39.523406+00	2027-04-01 07:27:39.523406+00	\N	2027-01-01 07:27:39.523406+00	8	0
\.
COPY public.login_checks (run_id, isdn, status, checked_at) FROM stdin;
01a2c07b-4d31-7710-9168-125b9b649173	8562090000010	NOT_LOGGED_IN	2027-01-01 06:27:17.504836+00
01a2c07b-4d31-7710-9168-125b9b649173	8562090000011	NOT_LOGGED_IN	2027-01-01 06:27:17.504836+00
\.
COPY public.nodes (id, name, started_at, seen_at) FROM stdin;
01a2c07b-4a61-76b7-a4bf-d48f0eff5a70	host · 31472 · 0.1.0	2026-12-29 06:27:15.179681+00	2026-12-29 06:27:35.187173+00
\.
COPY public.notifications (id, user_id, request_id, is_read, mail, lease_until) FROM stdin;
01a2c07b-57b5-758c-a3e1-1e4fc6fe9de9	01a2c07b-3f5b-737b-9a40-7594ecce2ae2	01a2c07b-57a3-770c-ba3e-06fbb0364f5c	f	pending	-infinity
01a2c07b-a99c-70a2-b17b-83c15a4d1063	01a2c07b-3f5b-737b-9a40-7594ecce2ae2	01a2c07b-a985-7192-8c83-11ca74c16a5b	f	pending	-infinity
\.
COPY public.opportunities (id, tenant_id, title, description, withdrawn_at, created_at) FROM stdin;
01a2c07b-5787-757c-9942-a58804a54841	acme	Riverside	\N	\N	2027-01-01 07:27:18.535696+00
\.
COPY public.opt_out_log (id, tenant_id, isdn, opted_out, actor_id, at) FROM stdin;
1	acme	8562090000021	t	01a2c07b-4163-7727-a102-b4888e38ecb1	2027-01-01 07:27:18.4527+00
\.
COPY public.opt_outs (tenant_id, isdn, created_at) FROM stdin;
acme	8562090000021	2027-01-01 07:27:18.4527+00
\.
COPY public.outbox_deliveries (id, event_id, destination_id, aggregate_id, sequence, urgent, state, tried, last_chance, failures, retry_at, created_at, finished_at) FROM stdin;
c0dfe573-39f7-4a52-9bd3-7896af488d80	01a2c07b-4e16-770e-a066-c14f3f0ca64b	8160a3f2-bf33-4136-a386-16941f32cca7	01a2c07b-4af9-7452-b729-0d5093d3b673	1	f	pending	f	f	[]	2026-12-29 06:27:16.10724+00	2026-12-29 06:27:16.10724+00	\N
47d23e43-2c7e-4a04-a17b-78aaf284bbb7	01a2c07b-4e16-770e-a066-c14f3f0ca64b	3406991b-38c9-4d52-bbae-a368cc76a98a	01a2c07b-4af9-7452-b729-0d5093d3b673	1	f	delivered	f	f	[]	2026-12-29 06:27:16.10724+00	2026-12-29 06:27:16.10724+00	2026-12-29 06:27:16.170099+00
8fc6ac25-033f-43ed-8e62-a819b02d9b8f	01a2c07b-542d-71be-8017-b649cfb79c97	8160a3f2-bf33-4136-a386-16941f32cca7	01a2c07b-4af9-7452-b729-0d5093d3b673	2	f	pending	f	f	[]	2026-12-29 06:27:17.660876+00	2027-01-01 06:27:17.660876+00	\N
304ab6fb-9326-468d-80ce-3ae467150986	01a2c07b-542d-71be-8017-b649cfb79c97	3406991b-38c9-4d52-bbae-a368cc76a98a	01a2c07b-4af9-7452-b729-0d5093d3b673	2	f	delivered	f	f	[]	2026-12-29 06:27:17.660876+00	2027-01-01 06:27:17.660876+00	2027-01-01 07:27:17.720977+00
ac37074c-93f7-4e8e-8bcb-8ae4f73156de	01a2c07b-55f5-7060-acd7-64364f4c4098	8160a3f2-bf33-4136-a386-16941f32cca7	01a2c07b-4af9-7452-b729-0d5093d3b673	3	f	pending	f	f	[]	2026-12-29 06:27:18.119504+00	2027-01-01 07:27:18.119504+00	\N
5dd64291-822a-4c8b-b698-3b4b9d03402b	01a2c07b-55f5-7060-acd7-64364f4c4098	3406991b-38c9-4d52-bbae-a368cc76a98a	01a2c07b-4af9-7452-b729-0d5093d3b673	3	f	delivered	f	f	[]	2026-12-29 06:27:18.119504+00	2027-01-01 07:27:18.119504+00	2027-01-01 07:27:18.163514+00
4968c6a0-961b-45fa-91fd-6e854bcedbbb	01a2c07b-57be-7309-ac41-9f2a29f283e5	a2cbe14a-71b3-4f4c-a445-f7dbbec012e3	01a2c07b-57a3-770c-ba3e-06fbb0364f5c	1	f	pending	f	f	[]	2026-12-29 06:27:18.554692+00	2027-01-01 07:27:18.554692+00	\N
9189f950-cc5d-4d93-bd2b-6273976f7349	01a2c07b-57be-7309-ac41-9f2a29f283e5	8160a3f2-bf33-4136-a386-16941f32cca7	01a2c07b-57a3-770c-ba3e-06fbb0364f5c	1	f	pending	f	f	[]	2026-12-29 06:27:18.554692+00	2027-01-01 07:27:18.554692+00	\N
7c54150b-52d6-46d4-89ea-f8a05ea960f7	01a2c07b-57be-7309-ac41-9f2a29f283e5	3406991b-38c9-4d52-bbae-a368cc76a98a	01a2c07b-57a3-770c-ba3e-06fbb0364f5c	1	f	dead	f	f	[{"at": "2027-01-01T07:27:18.624435Z", "fault": {"args": {"status": "400"}, "code": "DESTINATION_REFUSED", "pointer": ""}}]	2026-12-29 06:27:19.192208+00	2027-01-01 07:27:18.554692+00	2027-01-01 07:27:18.624435+00
ab5489da-8c85-495c-b380-9b8493620cc8	01a2c07b-a9a3-7778-a1be-97aa290dfa50	a2cbe14a-71b3-4f4c-a445-f7dbbec012e3	01a2c07b-a985-7192-8c83-11ca74c16a5b	1	f	pending	f	f	[]	2026-12-29 06:27:39.523406+00	2027-01-01 07:27:39.523406+00	\N
f1a452cb-002b-4a9e-af43-c98563416166	01a2c07b-a9a3-7778-a1be-97aa290dfa50	8160a3f2-bf33-4136-a386-16941f32cca7	01a2c07b-a985-7192-8c83-11ca74c16a5b	1	f	pending	f	f	[]	2026-12-29 06:27:39.523406+00	2027-01-01 07:27:39.523406+00	\N
6d025368-83f8-4723-a5a5-ccb97ce8d2c0	01a2c07b-a9a3-7778-a1be-97aa290dfa50	3406991b-38c9-4d52-bbae-a368cc76a98a	01a2c07b-a985-7192-8c83-11ca74c16a5b	1	f	pending	f	f	[]	2026-12-29 06:27:39.523406+00	2027-01-01 07:27:39.523406+00	\N
\.
COPY public.outbox_destinations (id, tenant_id, kind, enabled, paused, failures, fault, rests_until, lease_token, lease_until, reconcile_at, reconcile_after, reconcile_fault, reconciled_at) FROM stdin;
a2cbe14a-71b3-4f4c-a445-f7dbbec012e3	acme	suitecrm	f	f	0	\N	-infinity	0	-infinity	2026-12-30 06:27:11.988469+00	\N	\N	\N
8160a3f2-bf33-4136-a386-16941f32cca7	acme	kafka	f	f	0	\N	-infinity	0	-infinity	2026-12-30 06:27:11.988469+00	\N	\N	\N
3406991b-38c9-4d52-bbae-a368cc76a98a	acme	webhook	t	f	0	\N	-infinity	4	-infinity	2026-12-30 06:27:11.988469+00	\N	\N	\N
\.
COPY public.outbox_events (id, type, aggregate_id, sequence, data, traceparent, occurred_at) FROM stdin;
01a2c07b-4e16-770e-a066-c14f3f0ca64b	CampaignRunCompleted	01a2c07b-4af9-7452-b729-0d5093d3b673	1	{"counts": {"sent": 2, "failed": 0, "skipped": 0, "unknown": 0}, "run_id": "01a2c07b-4d2c-77e9-9326-80bdb69a4600", "campaign_id": "01a2c07b-4af9-7452-b729-0d5093d3b673", "schema_version": 1, "online_purchase_day": "D0"}	\N	2026-12-29 06:27:16.10724+00
01a2c07b-542d-71be-8017-b649cfb79c97	CampaignRunCompleted	01a2c07b-4af9-7452-b729-0d5093d3b673	2	{"counts": {"sent": 2, "failed": 0, "skipped": 0, "unknown": 0}, "run_id": "01a2c07b-4d31-7710-9168-125b9b649173", "campaign_id": "01a2c07b-4af9-7452-b729-0d5093d3b673", "schema_version": 1, "online_purchase_day": "D3"}	\N	2027-01-01 06:27:17.660876+00
01a2c07b-55f5-7060-acd7-64364f4c4098	CampaignRunCompleted	01a2c07b-4af9-7452-b729-0d5093d3b673	3	{"counts": {"sent": 2, "failed": 0, "skipped": 0, "unknown": 0}, "run_id": "01a2c07b-5570-7090-adc3-757d459fd7c9", "campaign_id": "01a2c07b-4af9-7452-b729-0d5093d3b673", "schema_version": 1, "online_purchase_day": "D0"}	\N	2027-01-01 07:27:18.119504+00
01a2c07b-57be-7309-ac41-9f2a29f283e5	ExpressionOfInterestSubmitted	01a2c07b-57a3-770c-ba3e-06fbb0364f5c	1	{"interest_id": "01a2c07b-57a3-770c-ba3e-06fbb0364f5c", "schema_version": 1}	\N	2027-01-01 07:27:18.554692+00
01a2c07b-a9a3-7778-a1be-97aa290dfa50	ExpressionOfInterestSubmitted	01a2c07b-a985-7192-8c83-11ca74c16a5b	1	{"interest_id": "01a2c07b-a985-7192-8c83-11ca74c16a5b", "schema_version": 1}	\N	2027-01-01 07:27:39.523406+00
\.
COPY public.password_links (user_id, sha256, expires_at) FROM stdin;
\.
COPY public.rates (client, requests, resets_at) FROM stdin;
\\x0bdf1fa5bbe020a35f608f2e3f3d1c8cd4b2dabaa0878142ce27092bc31aeae4	2	2026-12-29 06:28:18.550398+00
\\x45d832031aea0108b38a960eaf0b7f005560cdecec745c19fff3faad57206f8f	0	2026-12-29 06:42:39.6592+00
\\x2a17af57870d34a6610307d5feea5e104c77a5285890db8c1cf307c52ee29b66	0	2026-12-29 06:42:39.667188+00
\\xeba8ec85cd4a4a978badfd2713e2479600e7bab41daf880cedaa50923c79df6c	0	2026-12-29 06:42:39.669553+00
\.
COPY public.receipt_keys (id) FROM stdin;
a725d4a04e2c
\.
COPY public.replays (id, user_id, scope, status, ranges, appended, fault, created_at, lease_token, lease_until) FROM stdin;
\.
COPY public.sandbox_messages (id, tenant_id, sender, isdn, text, sent_at) FROM stdin;
\.
COPY public.sms_pace (tenant_id, free_at) FROM stdin;
\.
COPY public.sms_parts (tenant_id, gateway_id, run_id, isdn, delivery_id, receipts, delivered, created_at) FROM stdin;
acme	c39e6e52-16cf-4cc9-8462-e700c90183d7	01a2c07b-4d2c-77e9-9326-80bdb69a4600	8562090000011	c39e6e52-16cf-4cc9-8462-e700c90183d7	1	f	2026-12-29 06:27:16.063826+00
acme	fad128b0-b0b8-415d-9722-8bce814a0da6	01a2c07b-4d2c-77e9-9326-80bdb69a4600	8562090000010	fad128b0-b0b8-415d-9722-8bce814a0da6	1	f	2026-12-29 06:27:16.063826+00
acme	3035946f-b8e0-4c86-b32d-f8acb7b35614	01a2c07b-4d31-7710-9168-125b9b649173	8562090000011	3035946f-b8e0-4c86-b32d-f8acb7b35614	1	f	2026-12-29 06:27:17.635856+00
acme	7fe41d07-ff3-4612-8363-3a5f9544267b	01a2c07b-4d31-7710-9168-125b9b649173	8562090000010	7fe41d07-0ff3-4612-8363-3a5f9544267b	1	f	2026-12-29 06:27:17.635856+00
acme	267d72b5-fd3d-4578-ab2d-faac943438bc	01a2c07b-5570-7090-adc3-757d459fd7c9	8562090000020	267d72b5-fd3d-4578-ab2d-faac943438bc	1	f	2026-12-29 06:27:18.099496+00
acme	d5ed9903-6bfd-4ac2-842b-bbc169d8f728	01a2c07b-5570-7090-adc3-757d459fd7c9	8562090000021	d5ed9903-6bfd-4ac2-842b-bbc169d8f728	1	f	2026-12-29 06:27:18.099496+00
acme	2dbc523f-9e6f-4805-b696-5cfe087d3f1f	01a2c07b-a1b4-74c6-810f-cfa615189817	8562090000030	2dbc523f-9e6f-4805-b696-5cfe087d3f1f	1	f	2026-12-29 06:27:37.627798+00
acme	a33ad452-1b11-47dc-a65a-6bbe869eaf92	01a2c07b-a1b4-74c6-810f-cfa615189817	8562090000031	a33ad452-1b11-47dc-a65a-6bbe869eaf92	1	f	2026-12-29 06:27:37.627798+00
\.
COPY public.sms_receipts (id, tenant_id, gateway_id, delivered, received_at, retry_at) FROM stdin;
\.
COPY public.tenants (id, name, country, timezone, sms_gateway, sms_sender, has_ocs, object_url, scan, variables, receives_activity, business) FROM stdin;
acme	Acme	LA	Asia/Vientiane	http	Acme	t	\N	\N	{name}	t	{"capDays": 7, "currency": "LAK", "smsPrice": "250", "optInWords": ["START", "СТАРТ", "INICIAR", "ĐĂNG KÝ", "ເລີ່ມ"], "capMessages": null, "optOutWords": ["STOP", "UNSUBSCRIBE", "СТОП", "ОТПИСАТЬСЯ", "PARAR", "SAIR", "CANCELAR", "HỦY", "TỪ CHỐI", "ຢຸດ", "ຍົກເລີກ"], "testNumbers": [], "optOutFooter": "Reply STOP", "leadLifetimeDays": 90, "allowsSelfApproval": false}
\.
COPY public.test_messages (id, tenant_id, campaign_id, isdn, text, state, created_at) FROM stdin;
\.
COPY public.upload_chunks (upload_id, "position", bytes) FROM stdin;
01a2c07b-4b71-7107-8c84-5b50757611c1	0	\\x4953444e2c46495253545f4e414d450a383536323039303030303031302c42757965722031300a383536323039303030303031312c42757965722031310a
01a2c07b-552f-75a6-ba03-aa8c96280da1	0	\\x4953444e2c46495253545f4e414d450a383536323039303030303032302c42757965722032300a383536323039303030303032312c42757965722032310a
01a2c07b-a169-724a-81df-e96accc6a1b0	0	\\x4953444e2c46495253545f4e414d450a383536323039303030303033302c42757965722033300a383536323039303030303033312c42757965722033310a383536323039303030303033322c42757965722033320a383536323039303030303033332c42757965722033330a
01a2c07b-a9de-775d-bbf0-e925741a4f7d	0	\\x4953444e2c46495253545f4e414d450a383536323039303030303034302c42757965722034300a
01a2c07b-aa77-75c3-856b-4d116eceeab9	0	\\x4e616d650a416e20696d706f7274656420636c69656e74
\.
COPY public.uploads (id, tenant_id, file_name, created_at) FROM stdin;
01a2c07b-4b71-7107-8c84-5b50757611c1	acme	\N	2026-12-29 06:27:15.443392+00
01a2c07b-552f-75a6-ba03-aa8c96280da1	acme	\N	2026-12-29 06:27:17.936503+00
01a2c07b-a169-724a-81df-e96accc6a1b0	acme	\N	2026-12-29 06:27:37.455989+00
01a2c07b-a9de-775d-bbf0-e925741a4f7d	acme	\N	2026-12-29 06:27:39.620167+00
01a2c07b-aa77-75c3-856b-4d116eceeab9	acme	leads.csv	2026-12-29 06:27:39.76883+00
\.
COPY public.users (id, tenant_id, email, name, role, password_hash, oidc_identity, language, timezone, disabled_at, available, last_turn_at, created_at) FROM stdin;
01a2c07b-4163-7727-a102-b4888e38ecb1	acme	marketer@acme.example	marketer	marketer	$argon2id$v=19$m=19456,t=2,p=1$i4d7mVihazV1Hmn4hgF0Ag$ed9Anrf05DMYYbDqQBvC11cndIrFfVnfFUc7SFjWLaU	\N	\N	\N	\N	t	-infinity	2026-12-29 06:27:12.862588+00
01a2c07b-4374-760f-b032-41849a8131f6	acme	operator@acme.example	operator	operator	$argon2id$v=19$m=19456,t=2,p=1$2fIDjVBG80wKjK351UFfUg$VdQdW2ZOnnfzOP9bsQyusH9b7uqgBUEdxO2BgHjmQwo	\N	\N	\N	\N	t	-infinity	2026-12-29 06:27:13.396737+00
01a2c07b-3f5b-737b-9a40-7594ecce2ae2	acme	agent@acme.example	agent	agent	$argon2id$v=19$m=19456,t=2,p=1$q36er/Xr7s69EhfvreReVA$L7Z3TjthXMbTaLFKao9OztwOgFvTBi5ivDMcVtmVanM	\N	\N	\N	\N	t	2026-12-29 06:27:39.536308+00	2026-12-29 06:27:12.347459+00
\.
COPY tower_sessions.session (id, data, expiry_date) FROM stdin;
xrTZ_wyk3I5N77RGXln03g	\\x93c410def4595e46b4ef4d8edca40cffd9b4c682a47573657282a47365616cdc00200fccd4ccc8cc8e0a0accce7a44126b5e3ccc993dcc85ccb015cc8673ccebccd0cc90cc9157ccb361ccc0cc97cccf06ccdca475736572d92430316132633037622d336635622d373337622d396134302d373539346563636532616532a7746f7563686564ce002dbd2699cd07eacd016b121b27ce2f1b5108000000	2026-12-29 18:27:39.790319+00
\.
SELECT pg_catalog.setval('public.audit_log_id_seq', 20, true);
SELECT pg_catalog.setval('public.dead_letter_attempts_id_seq', 6, true);
SELECT pg_catalog.setval('public.opt_out_log_id_seq', 1, true);
SELECT pg_catalog.setval('public.sandbox_messages_id_seq', 1, false);
SELECT pg_catalog.setval('public.sms_receipts_id_seq', 1, false);
SELECT pg_catalog.setval('public.timeline_seq', 8, true);
ALTER TABLE ONLY apalis._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY apalis.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apalis.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.activity_batches
    ADD CONSTRAINT activity_batches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.activity_counts
    ADD CONSTRAINT activity_counts_pkey PRIMARY KEY (hour, outcome);
ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_tenant_id_alert_key UNIQUE NULLS NOT DISTINCT (tenant_id, alert);
ALTER TABLE ONLY public.api_tokens
    ADD CONSTRAINT api_tokens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.api_tokens
    ADD CONSTRAINT api_tokens_sha256_key UNIQUE (sha256);
ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.campaign_revisions
    ADD CONSTRAINT campaign_revisions_pkey PRIMARY KEY (campaign_id, revision);
ALTER TABLE ONLY public.campaign_runs
    ADD CONSTRAINT campaign_runs_cohort_id_day_key UNIQUE (cohort_id, day);
ALTER TABLE ONLY public.campaign_runs
    ADD CONSTRAINT campaign_runs_occurrence_key_key UNIQUE (occurrence_key);
ALTER TABLE ONLY public.campaign_runs
    ADD CONSTRAINT campaign_runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.campaign_runs
    ADD CONSTRAINT campaign_runs_snapshot_id_key UNIQUE (snapshot_id);
ALTER TABLE ONLY public.campaign_scans
    ADD CONSTRAINT campaign_scans_pkey PRIMARY KEY (campaign_id);
ALTER TABLE ONLY public.campaigns
    ADD CONSTRAINT campaigns_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cohort_members
    ADD CONSTRAINT cohort_members_pkey PRIMARY KEY (family_id, business_date, isdn);
ALTER TABLE ONLY public.cohort_rejections
    ADD CONSTRAINT cohort_rejections_pkey PRIMARY KEY (cohort_id, line);
ALTER TABLE ONLY public.cohorts
    ADD CONSTRAINT cohorts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.connection_health
    ADD CONSTRAINT connection_health_pkey PRIMARY KEY (tenant_id, connection);
ALTER TABLE ONLY public.dead_letter_attempts
    ADD CONSTRAINT dead_letter_attempts_pkey PRIMARY KEY (dead_letter_id, id);
ALTER TABLE ONLY public.dead_letter_retries
    ADD CONSTRAINT dead_letter_retries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (run_id, isdn);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.intake_receipts
    ADD CONSTRAINT intake_receipts_pkey PRIMARY KEY (key_hash);
ALTER TABLE ONLY public.interest_requests
    ADD CONSTRAINT interest_requests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.interest_requests
    ADD CONSTRAINT interest_requests_reference_key UNIQUE (reference);
ALTER TABLE ONLY public.kafka_status
    ADD CONSTRAINT kafka_status_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.lead_events
    ADD CONSTRAINT lead_events_pkey PRIMARY KEY (lead_id, occurred_at, seq);
ALTER TABLE ONLY public.lead_history
    ADD CONSTRAINT lead_history_pkey PRIMARY KEY (lead_id, occurred_at, seq);
ALTER TABLE ONLY public.lead_import_rows
    ADD CONSTRAINT lead_import_rows_pkey PRIMARY KEY (import_id, line);
ALTER TABLE ONLY public.lead_imports
    ADD CONSTRAINT lead_imports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.lead_search
    ADD CONSTRAINT lead_search_pkey PRIMARY KEY (lead_id);
ALTER TABLE ONLY public.lead_views
    ADD CONSTRAINT lead_views_pkey PRIMARY KEY (user_id, lead_id);
ALTER TABLE ONLY public.leads
    ADD CONSTRAINT leads_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.login_checks
    ADD CONSTRAINT login_checks_pkey PRIMARY KEY (run_id, isdn);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.opportunities
    ADD CONSTRAINT opportunities_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.opt_out_log
    ADD CONSTRAINT opt_out_log_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.opt_outs
    ADD CONSTRAINT opt_outs_pkey PRIMARY KEY (tenant_id, isdn);
ALTER TABLE ONLY public.outbox_deliveries
    ADD CONSTRAINT outbox_deliveries_aggregate_id_destination_id_sequence_key UNIQUE (aggregate_id, destination_id, sequence);
ALTER TABLE ONLY public.outbox_deliveries
    ADD CONSTRAINT outbox_deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outbox_destinations
    ADD CONSTRAINT outbox_destinations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outbox_destinations
    ADD CONSTRAINT outbox_destinations_tenant_id_kind_key UNIQUE (tenant_id, kind);
ALTER TABLE ONLY public.outbox_events
    ADD CONSTRAINT outbox_events_aggregate_id_sequence_key UNIQUE (aggregate_id, sequence);
ALTER TABLE ONLY public.outbox_events
    ADD CONSTRAINT outbox_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.password_links
    ADD CONSTRAINT password_links_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.password_links
    ADD CONSTRAINT password_links_sha256_key UNIQUE (sha256);
ALTER TABLE ONLY public.rates
    ADD CONSTRAINT rates_pkey PRIMARY KEY (client);
ALTER TABLE ONLY public.receipt_keys
    ADD CONSTRAINT receipt_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.replays
    ADD CONSTRAINT replays_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sandbox_messages
    ADD CONSTRAINT sandbox_messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sms_pace
    ADD CONSTRAINT sms_pace_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY public.sms_parts
    ADD CONSTRAINT sms_parts_pkey PRIMARY KEY (tenant_id, gateway_id);
ALTER TABLE ONLY public.sms_receipts
    ADD CONSTRAINT sms_receipts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.test_messages
    ADD CONSTRAINT test_messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.upload_chunks
    ADD CONSTRAINT upload_chunks_pkey PRIMARY KEY (upload_id, "position");
ALTER TABLE ONLY public.uploads
    ADD CONSTRAINT uploads_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_email_taken UNIQUE (email);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_oidc_identity_key UNIQUE (oidc_identity);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_tenant_id_id_key UNIQUE (tenant_id, id);
ALTER TABLE ONLY public.lead_events
    ADD CONSTRAINT ux_lead_events_source_message_id UNIQUE (source_message_id);
ALTER TABLE ONLY tower_sessions.session
    ADD CONSTRAINT session_pkey PRIMARY KEY (id);
CREATE INDEX idx_apalis_jobs_fetch_partial ON apalis.jobs USING btree (job_type, priority DESC, run_at) WHERE ((status = 'Pending'::text) OR ((status = 'Failed'::text) AND (attempts < max_attempts)));
CREATE INDEX idx_apalis_jobs_lock_by ON apalis.jobs USING btree (lock_by);
CREATE INDEX idx_apalis_workers_last_seen ON apalis.workers USING btree (last_seen);
CREATE INDEX idx_apalis_workers_worker_type ON apalis.workers USING btree (worker_type);
CREATE UNIQUE INDEX idx_jobs_idempotency_key ON apalis.jobs USING btree (job_type, idempotency_key);
CREATE INDEX lidx ON apalis.jobs USING btree (lock_by);
CREATE INDEX lsidx ON apalis.workers USING btree (last_seen);
CREATE UNIQUE INDEX unique_job_id ON apalis.jobs USING btree (id);
CREATE UNIQUE INDEX unique_worker_id ON apalis.workers USING btree (id);
CREATE INDEX wtidx ON apalis.workers USING btree (worker_type);
CREATE INDEX campaign_runs_by_campaign ON public.campaign_runs USING btree (campaign_id, id);
CREATE INDEX campaign_runs_live ON public.campaign_runs USING btree (wake_at) WHERE (status = ANY (ARRAY['SCHEDULED'::text, 'PREPARING_TARGET'::text, 'RETRY_WAIT'::text, 'SENDING'::text]));
CREATE INDEX campaigns_by_tenant ON public.campaigns USING btree (tenant_id, id);
CREATE INDEX cohorts_building ON public.cohorts USING btree (lease_until) WHERE (status = 'BUILDING'::text);
CREATE INDEX cohorts_by_campaign ON public.cohorts USING btree (campaign_id, id);
CREATE INDEX dead_letters_by_cause ON public.dead_letters USING btree (state, cause, id) INCLUDE (tenant_id, source, created_at);
CREATE INDEX dead_letters_by_retry ON public.dead_letters USING btree (retry_id, state) WHERE (retry_id IS NOT NULL);
CREATE INDEX dead_letters_by_state ON public.dead_letters USING btree (state, id);
CREATE UNIQUE INDEX dead_letters_by_subject ON public.dead_letters USING btree (subject_id, origin) WHERE ((subject_id IS NOT NULL) AND (state = ANY (ARRAY['open'::text, 'retrying'::text])));
CREATE UNIQUE INDEX dead_letters_once ON public.dead_letters USING btree (origin, kafka_partition, kafka_offset, sha256(original)) WHERE (kafka_offset IS NOT NULL);
CREATE INDEX dead_letters_waiting ON public.dead_letters USING btree (retry_id, id) WHERE waiting;
CREATE INDEX deliveries_by_id ON public.deliveries USING btree (id);
CREATE INDEX deliveries_by_number ON public.deliveries USING btree (isdn);
CREATE INDEX deliveries_open ON public.deliveries USING btree (run_id, state, isdn) WHERE (state = ANY (ARRAY['queued'::text, 'sending'::text, 'failed'::text, 'unknown'::text]));
CREATE INDEX interest_requests_by_email ON public.interest_requests USING btree (email);
CREATE INDEX interest_requests_by_lead ON public.interest_requests USING btree (lead_id);
CREATE INDEX interest_requests_by_opportunity ON public.interest_requests USING btree (opportunity_id, id);
CREATE INDEX interest_requests_by_tenant ON public.interest_requests USING btree (tenant_id, id);
CREATE INDEX interest_requests_with_findings ON public.interest_requests USING btree (tenant_id, crm_finding) WHERE (crm_finding IS NOT NULL);
CREATE INDEX lead_import_rows_by_state ON public.lead_import_rows USING btree (import_id, state, line);
CREATE INDEX lead_search_email ON public.lead_search USING btree (tenant_id, email);
CREATE INDEX lead_search_phone ON public.lead_search USING btree (tenant_id, phone);
CREATE INDEX lead_search_text ON public.lead_search USING gin (public.pieces(text));
CREATE INDEX leads_by_activity ON public.leads USING btree (tenant_id, GREATEST(last_event_at, last_request_at, '1970-01-01 00:00:00+00'::timestamp with time zone), id);
CREATE INDEX leads_by_engagement ON public.leads USING btree (tenant_id, engagement, id);
CREATE INDEX leads_by_expiry ON public.leads USING btree (expires_at) WHERE (status = 'Active'::text);
CREATE UNIQUE INDEX leads_one_active_per_agent ON public.leads USING btree (investor_user_id, tenant_id, agent_id) NULLS NOT DISTINCT WHERE ((status = 'Active'::text) AND (investor_user_id IS NOT NULL));
CREATE INDEX notifications_by_user ON public.notifications USING btree (user_id, id);
CREATE INDEX notifications_to_mail ON public.notifications USING btree (id) WHERE (mail = 'pending'::text);
CREATE INDEX notifications_unread ON public.notifications USING btree (user_id) WHERE (NOT is_read);
CREATE INDEX opportunities_by_tenant ON public.opportunities USING btree (tenant_id, id);
CREATE INDEX opt_out_log_by_number ON public.opt_out_log USING btree (isdn);
CREATE INDEX outbox_deliveries_dead ON public.outbox_deliveries USING btree (destination_id) WHERE (state = 'dead'::text);
CREATE INDEX outbox_deliveries_pending ON public.outbox_deliveries USING btree (destination_id, retry_at) INCLUDE (created_at) WHERE (state = 'pending'::text);
CREATE UNIQUE INDEX replays_one_at_a_time ON public.replays USING btree (status) WHERE (status = 'RUNNING'::text);
CREATE INDEX sandbox_messages_by_number ON public.sandbox_messages USING btree (tenant_id, isdn, id);
CREATE INDEX sms_parts_by_age ON public.sms_parts USING brin (created_at);
CREATE INDEX sms_parts_of_long_messages ON public.sms_parts USING btree (delivery_id) WHERE (receipts > 1);
CREATE INDEX sms_receipts_due ON public.sms_receipts USING btree (retry_at);
CREATE INDEX test_messages_by_campaign ON public.test_messages USING btree (campaign_id, created_at);
CREATE INDEX test_messages_queued ON public.test_messages USING btree (tenant_id) WHERE (state = 'queued'::text);
CREATE TRIGGER notify_workers AFTER INSERT ON apalis.jobs FOR EACH ROW EXECUTE FUNCTION apalis.notify_new_jobs();
ALTER TABLE ONLY apalis.jobs
    ADD CONSTRAINT fk_worker_lock_by FOREIGN KEY (lock_by) REFERENCES apalis.workers(id);
ALTER TABLE ONLY public.activity_batches
    ADD CONSTRAINT activity_batches_replay_id_fkey FOREIGN KEY (replay_id) REFERENCES public.replays(id);
ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.api_tokens
    ADD CONSTRAINT api_tokens_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.campaign_revisions
    ADD CONSTRAINT campaign_revisions_author_id_fkey FOREIGN KEY (author_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.campaign_revisions
    ADD CONSTRAINT campaign_revisions_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.campaigns(id);
ALTER TABLE ONLY public.campaign_runs
    ADD CONSTRAINT campaign_runs_campaign_id_revision_fkey FOREIGN KEY (campaign_id, revision) REFERENCES public.campaign_revisions(campaign_id, revision);
ALTER TABLE ONLY public.campaign_runs
    ADD CONSTRAINT campaign_runs_cohort_id_fkey FOREIGN KEY (cohort_id) REFERENCES public.cohorts(id);
ALTER TABLE ONLY public.campaign_runs
    ADD CONSTRAINT campaign_runs_parent_run_id_fkey FOREIGN KEY (parent_run_id) REFERENCES public.campaign_runs(id);
ALTER TABLE ONLY public.campaign_runs
    ADD CONSTRAINT campaign_runs_root_run_id_fkey FOREIGN KEY (root_run_id) REFERENCES public.campaign_runs(id);
ALTER TABLE ONLY public.campaign_runs
    ADD CONSTRAINT campaign_runs_source_snapshot_id_fkey FOREIGN KEY (source_snapshot_id) REFERENCES public.campaign_runs(snapshot_id);
ALTER TABLE ONLY public.campaign_scans
    ADD CONSTRAINT campaign_scans_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.campaigns(id);
ALTER TABLE ONLY public.campaigns
    ADD CONSTRAINT campaigns_approved_by_fkey FOREIGN KEY (approved_by) REFERENCES public.users(id);
ALTER TABLE ONLY public.campaigns
    ADD CONSTRAINT campaigns_replaced_by_fkey FOREIGN KEY (replaced_by) REFERENCES public.campaigns(id);
ALTER TABLE ONLY public.campaigns
    ADD CONSTRAINT campaigns_replaces_fkey FOREIGN KEY (replaces) REFERENCES public.campaigns(id);
ALTER TABLE ONLY public.campaigns
    ADD CONSTRAINT campaigns_submitted_by_fkey FOREIGN KEY (submitted_by) REFERENCES public.users(id);
ALTER TABLE ONLY public.campaigns
    ADD CONSTRAINT campaigns_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.cohort_rejections
    ADD CONSTRAINT cohort_rejections_cohort_id_fkey FOREIGN KEY (cohort_id) REFERENCES public.cohorts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.cohorts
    ADD CONSTRAINT cohorts_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.campaigns(id);
ALTER TABLE ONLY public.cohorts
    ADD CONSTRAINT cohorts_created_by_fkey FOREIGN KEY (created_by) REFERENCES public.users(id);
ALTER TABLE ONLY public.cohorts
    ADD CONSTRAINT cohorts_upload_id_fkey FOREIGN KEY (upload_id) REFERENCES public.uploads(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.connection_health
    ADD CONSTRAINT connection_health_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.dead_letter_attempts
    ADD CONSTRAINT dead_letter_attempts_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.dead_letter_attempts
    ADD CONSTRAINT dead_letter_attempts_dead_letter_id_fkey FOREIGN KEY (dead_letter_id) REFERENCES public.dead_letters(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.dead_letter_attempts
    ADD CONSTRAINT dead_letter_attempts_lead_id_fkey FOREIGN KEY (lead_id) REFERENCES public.leads(id);
ALTER TABLE ONLY public.dead_letter_retries
    ADD CONSTRAINT dead_letter_retries_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.dead_letters
    ADD CONSTRAINT dead_letters_handled_by_fkey FOREIGN KEY (handled_by) REFERENCES public.users(id);
ALTER TABLE ONLY public.dead_letters
    ADD CONSTRAINT dead_letters_retry_id_fkey FOREIGN KEY (retry_id) REFERENCES public.dead_letter_retries(id);
ALTER TABLE ONLY public.dead_letters
    ADD CONSTRAINT dead_letters_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.intake_receipts
    ADD CONSTRAINT intake_receipts_request_id_fkey FOREIGN KEY (request_id) REFERENCES public.interest_requests(id);
ALTER TABLE ONLY public.interest_requests
    ADD CONSTRAINT interest_requests_lead_id_fkey FOREIGN KEY (lead_id) REFERENCES public.leads(id);
ALTER TABLE ONLY public.interest_requests
    ADD CONSTRAINT interest_requests_opportunity_id_fkey FOREIGN KEY (opportunity_id) REFERENCES public.opportunities(id);
ALTER TABLE ONLY public.interest_requests
    ADD CONSTRAINT interest_requests_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.lead_history
    ADD CONSTRAINT lead_history_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.lead_history
    ADD CONSTRAINT lead_history_lead_id_fkey FOREIGN KEY (lead_id) REFERENCES public.leads(id);
ALTER TABLE ONLY public.lead_import_rows
    ADD CONSTRAINT lead_import_rows_import_id_fkey FOREIGN KEY (import_id) REFERENCES public.lead_imports(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.lead_imports
    ADD CONSTRAINT lead_imports_upload_id_fkey FOREIGN KEY (upload_id) REFERENCES public.uploads(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.lead_imports
    ADD CONSTRAINT lead_imports_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.lead_search
    ADD CONSTRAINT lead_search_lead_id_fkey FOREIGN KEY (lead_id) REFERENCES public.leads(id);
ALTER TABLE ONLY public.lead_views
    ADD CONSTRAINT lead_views_lead_id_fkey FOREIGN KEY (lead_id) REFERENCES public.leads(id);
ALTER TABLE ONLY public.lead_views
    ADD CONSTRAINT lead_views_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.leads
    ADD CONSTRAINT leads_tenant_id_agent_id_fkey FOREIGN KEY (tenant_id, agent_id) REFERENCES public.users(tenant_id, id);
ALTER TABLE ONLY public.leads
    ADD CONSTRAINT leads_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_request_id_fkey FOREIGN KEY (request_id) REFERENCES public.interest_requests(id);
ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.opportunities
    ADD CONSTRAINT opportunities_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.opt_out_log
    ADD CONSTRAINT opt_out_log_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.opt_out_log
    ADD CONSTRAINT opt_out_log_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.opt_outs
    ADD CONSTRAINT opt_outs_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.outbox_deliveries
    ADD CONSTRAINT outbox_deliveries_event_id_fkey FOREIGN KEY (event_id) REFERENCES public.outbox_events(id);
ALTER TABLE ONLY public.outbox_destinations
    ADD CONSTRAINT outbox_destinations_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.password_links
    ADD CONSTRAINT password_links_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.replays
    ADD CONSTRAINT replays_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.sandbox_messages
    ADD CONSTRAINT sandbox_messages_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.test_messages
    ADD CONSTRAINT test_messages_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.campaigns(id);
ALTER TABLE ONLY public.test_messages
    ADD CONSTRAINT test_messages_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.upload_chunks
    ADD CONSTRAINT upload_chunks_upload_id_fkey FOREIGN KEY (upload_id) REFERENCES public.uploads(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.uploads
    ADD CONSTRAINT uploads_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
