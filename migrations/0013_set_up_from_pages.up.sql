-- Connections that are made on a page

ALTER TABLE connections
    DROP CONSTRAINT connections_kind_check,
    ADD CONSTRAINT connections_kind_check CHECK (kind IN (
        'smpp', 'kannel', 'http', 'twilio', 'sandbox', 'sales', 'ocs', 'suitecrm', 'kafka', 'webhook', 'rabbitmq', 'clickhouse'
    )),
    -- These three belong to a connection that was made on a page. All its settings are sealed under the keyring.
    ADD title text,
    ADD sealed bytea,
    ADD revision integer NOT NULL DEFAULT 0,
    -- The rest are a gateway's. Without a price, the tenant's applies.
    ADD priority integer NOT NULL DEFAULT 10,
    ADD price numeric,
    -- It took none of a window's messages, so another gateway goes first for a while.
    ADD passed_over_until timestamptz NOT NULL DEFAULT '-infinity',
    ADD passed_over_for jsonb;

CREATE UNIQUE INDEX connections_title_taken ON connections (tenant_id, lower(title)) WHERE sealed IS NOT NULL;

-- Those that may send. The sandbox's stands in only for a tenant that has no other.
CREATE VIEW gateways AS
SELECT id, tenant_id, kind, sender, price, deduplicates_since, failures, unclear_in_a_row, fault, rests_until, passed_over_until,
    priority, sealed IS NOT NULL AS is_made_on_page
FROM connections own
WHERE is_gateway AND enabled AND (
    kind <> 'sandbox' OR NOT EXISTS (SELECT FROM connections WHERE tenant_id = own.tenant_id AND is_gateway AND enabled AND kind <> 'sandbox')
);

-- The gateway that a test message must take.
ALTER TABLE messages ADD through uuid;
CREATE INDEX messages_testing_a_gateway ON messages (through, seq) WHERE through IS NOT NULL;

-- A person waits for a worker to try a connection. The row goes once its outcome has been read.
CREATE TABLE connection_tests (
    id uuid PRIMARY KEY,
    tenant_id text NOT NULL,
    kind text NOT NULL,
    connection_id uuid,
    -- The settings as a form has them, if they differ from those that are saved.
    sealed_draft bytea,
    sealed_outcome bytea,
    created_at timestamptz NOT NULL DEFAULT now()
);

-- Each time that a connection began to fail, failed otherwise, or was well again.
CREATE TABLE health_changes (
    connection_id uuid NOT NULL REFERENCES connections,
    id bigint GENERATED ALWAYS AS IDENTITY,
    at timestamptz NOT NULL DEFAULT business_now(),
    fault jsonb,
    PRIMARY KEY (connection_id, id)
);

CREATE FUNCTION note_health() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO health_changes (connection_id, fault) VALUES (NEW.id, coalesce(NEW.fault, NEW.passed_over_for));
    RETURN NULL;
END $$;

CREATE TRIGGER note_health AFTER UPDATE OF fault, passed_over_for, checked_at ON connections FOR EACH ROW
WHEN (NEW.checked_at IS NOT NULL AND (
    OLD.checked_at IS NULL
    OR coalesce(OLD.fault, OLD.passed_over_for) ->> 'code' IS DISTINCT FROM coalesce(NEW.fault, NEW.passed_over_for) ->> 'code'
)) EXECUTE FUNCTION note_health();

-- Webhooks' attempts, and replay

CREATE TABLE webhook_attempts (
    connection_id uuid NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    at timestamptz NOT NULL,
    event_id uuid NOT NULL,
    type text NOT NULL,
    -- These two are null if there was no reply.
    status smallint,
    reply text,
    fault jsonb,
    PRIMARY KEY (connection_id, id)
);

ALTER TABLE outbox_events ADD tenant_id text;
UPDATE outbox_events SET tenant_id = coalesce(
    (SELECT tenant_id FROM interest_requests WHERE id = aggregate_id), (SELECT tenant_id FROM campaigns WHERE id = aggregate_id)
);
CREATE INDEX outbox_events_by_time ON outbox_events (tenant_id, occurred_at);

-- Events that triggers record, because many operations cause each, some for thousands of rows at once.
-- The caller holds whatever makes an aggregate's events commit in turn. For a lead that is its row of lead_work.

CREATE FUNCTION emit_events(event_type text, tenants text[], aggregates uuid[], contents jsonb[]) RETURNS void
LANGUAGE plpgsql STRICT SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    WITH emitted AS (
        INSERT INTO outbox_events (id, tenant_id, type, aggregate_id, sequence, data, occurred_at)
        SELECT gen_random_uuid(), tenant, event_type, aggregate,
            coalesce((SELECT max(sequence) FROM outbox_events WHERE aggregate_id = aggregate), 0) + row_number() OVER (PARTITION BY aggregate),
            content || '{"schema_version": 1}', (SELECT business_now())
        FROM unnest(tenants, aggregates, contents) AS event (tenant, aggregate, content)
        RETURNING id, tenant_id, aggregate_id, sequence
    )
    INSERT INTO outbox_deliveries (event_id, destination_id, aggregate_id, sequence, urgent, retry_at)
    SELECT emitted.id, destination.id, aggregate_id, sequence, false, now()
    FROM emitted JOIN destinations destination USING (tenant_id) WHERE event_type = ANY(event_types);
END $$;

CREATE FUNCTION emit_event(event_type text, tenant text, aggregate uuid, content jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM emit_events(event_type, ARRAY[tenant], ARRAY[aggregate], ARRAY[content]);
END $$;

CREATE FUNCTION emit_for_new_leads() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM emit_events('LeadCreated', array_agg(tenant_id), array_agg(id), array_agg(jsonb_build_object('lead_id', id, 'agent_id', agent_id)))
    FROM new_leads;
    RETURN NULL;
END $$;

CREATE FUNCTION emit_for_row() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    CASE TG_ARGV[0]
    WHEN 'LeadAssigned' THEN
        PERFORM emit_event('LeadAssigned', NEW.tenant_id, NEW.id, jsonb_build_object('lead_id', NEW.id, 'agent_id', NEW.agent_id));
    WHEN 'LeadMerged' THEN
        PERFORM FROM lead_work WHERE lead_id = NEW.id FOR NO KEY UPDATE;
        PERFORM emit_event('LeadMerged', NEW.tenant_id, NEW.id, jsonb_build_object('lead_id', NEW.id, 'merged_into', NEW.merged_into));
    WHEN 'LeadStageChanged' THEN
        PERFORM emit_event(
            'LeadStageChanged', NEW.tenant_id, NEW.lead_id,
            jsonb_build_object('lead_id', NEW.lead_id, 'stage', NEW.stage, 'previous_stage', OLD.stage)
        );
    WHEN 'SignalRaised' THEN
        -- A merge copies signals that were raised before.
        IF NEW.raised_at >= business_now() THEN
            PERFORM emit_event('SignalRaised', tenant_id, lead_id, jsonb_build_object('lead_id', lead_id, 'code', NEW.code))
            FROM lead_work WHERE lead_id = NEW.lead_id;
        END IF;
    WHEN 'ReplyReceived' THEN
        PERFORM emit_event('ReplyReceived', NEW.tenant_id, NEW.id, jsonb_build_object(
            'message_id', NEW.id, 'lead_id', NEW.lead_id, 'campaign_id', NEW.campaign_id, 'intent', NEW.intent
        ));
    WHEN 'OptOutChanged' THEN
        PERFORM emit_event(
            'OptOutChanged', NEW.tenant_id, gen_random_uuid(), jsonb_build_object('opt_out_id', NEW.id, 'opted_out', NEW.opted_out)
        );
    WHEN 'JourneyGoalReached' THEN
        PERFORM emit_event('JourneyGoalReached', tenant_id, gen_random_uuid(), jsonb_build_object(
            'campaign_id', campaign_id, 'lead_id', NEW.lead_id, 'in_holdout', NEW.variant < 0, 'reached_at', NEW.converted_at
        )) FROM journeys WHERE campaign_id = NEW.campaign_id;
    END CASE;
    RETURN NULL;
END $$;

CREATE TRIGGER emit_created AFTER INSERT ON leads REFERENCING NEW TABLE AS new_leads
FOR EACH STATEMENT EXECUTE FUNCTION emit_for_new_leads();
-- It fires after copy_to_work, which has then locked the lead's work.
CREATE TRIGGER emit_assigned AFTER UPDATE OF agent_id ON leads FOR EACH ROW
WHEN (OLD.agent_id IS DISTINCT FROM NEW.agent_id) EXECUTE FUNCTION emit_for_row('LeadAssigned');
CREATE TRIGGER emit_merged AFTER UPDATE OF merged_into ON leads FOR EACH ROW
WHEN (OLD.merged_into IS NULL AND NEW.merged_into IS NOT NULL) EXECUTE FUNCTION emit_for_row('LeadMerged');
CREATE TRIGGER emit_stage AFTER UPDATE OF stage ON lead_work FOR EACH ROW
WHEN (OLD.stage <> NEW.stage) EXECUTE FUNCTION emit_for_row('LeadStageChanged');
CREATE TRIGGER emit_raised AFTER INSERT ON signals FOR EACH ROW
WHEN (NEW.is_open) EXECUTE FUNCTION emit_for_row('SignalRaised');
CREATE TRIGGER emit_raised_again AFTER UPDATE OF is_open ON signals FOR EACH ROW
WHEN (NEW.is_open AND NOT OLD.is_open) EXECUTE FUNCTION emit_for_row('SignalRaised');
CREATE TRIGGER emit_reply AFTER INSERT ON messages FOR EACH ROW
WHEN (NEW.kind = 'reply') EXECUTE FUNCTION emit_for_row('ReplyReceived');
CREATE TRIGGER emit_change AFTER INSERT ON opt_out_log FOR EACH ROW EXECUTE FUNCTION emit_for_row('OptOutChanged');
CREATE TRIGGER emit_goal AFTER UPDATE OF converted_at ON journey_entries FOR EACH ROW
WHEN (OLD.converted_at IS NULL AND NEW.converted_at IS NOT NULL) EXECUTE FUNCTION emit_for_row('JourneyGoalReached');

-- Outcomes of messages, on their way to ClickHouse

CREATE TABLE outcome_exports (
    destination_id uuid NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    outcome jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT business_now(),
    PRIMARY KEY (destination_id, id)
);

-- One that is turned off on its page still collects its backlog.
CREATE VIEW exporting_connections AS
SELECT id, tenant_id FROM connections WHERE kind = 'clickhouse' AND (enabled OR sealed IS NOT NULL);

-- A row of the table that docs/outbox.md defines. Of two with one id, ClickHouse keeps the one that is `as_of` later.
CREATE FUNCTION outcome_row(
    tenant text, id uuid, kind text, campaign uuid, run uuid, step text, variant integer,
    state text, reason text, parts integer, gateway uuid, attempted_at timestamptz, as_of timestamptz
) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT jsonb_strip_nulls(jsonb_build_object(
        'tenant', tenant, 'message_id', id, 'kind', kind, 'campaign_id', campaign, 'run_id', run, 'step', step, 'variant', variant,
        'state', state, 'reason', reason, 'parts', parts, 'gateway_id', gateway,
        'attempted_at', extract(epoch FROM attempted_at)::bigint, 'version', (extract(epoch FROM as_of) * 1000000)::bigint
    ))
$$;

-- A message that is sent again gets a new id, and its old one ends as `retried`.
CREATE FUNCTION export_outcomes() RETURNS trigger LANGUAGE plpgsql SET enable_nestloop = off AS $$
BEGIN
    IF EXISTS (TABLE exporting_connections) THEN
        INSERT INTO outcome_exports (destination_id, outcome)
        WITH changed AS MATERIALIZED (
            SELECT run_id, before.id, CASE WHEN before.id = after.id THEN after.state ELSE 'retried' END AS state, after.reason,
                after.parts, coalesce(after.connection_id, before.connection_id) AS gateway, after.attempted_at
            FROM old_rows before JOIN new_rows after USING (run_id, isdn)
            WHERE before.state <> after.state AND (after.state NOT IN ('queued', 'sending') OR before.id <> after.id)
        )
        SELECT destination.id, outcome_row(
            tenant_id, changed.id, 'campaign', campaign_id, run_id, coalesce(day, (step + 1)::text), variant,
            state, reason, changed.parts, gateway, coalesce(attempted_at, business_now()), clock_timestamp()
        )
        FROM changed JOIN (
            SELECT id, campaign_id, day, step, variant, (SELECT tenant_id FROM campaigns WHERE id = campaign_id) FROM campaign_runs
            WHERE id = ANY(ARRAY(SELECT DISTINCT run_id FROM changed))
        ) run ON run.id = run_id JOIN exporting_connections destination USING (tenant_id);
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER export_outcomes AFTER UPDATE ON deliveries REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows
FOR EACH STATEMENT EXECUTE FUNCTION export_outcomes();

CREATE FUNCTION export_outcome() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO outcome_exports (destination_id, outcome)
    SELECT id, outcome_row(
        tenant_id, NEW.id, NEW.kind, NEW.campaign_id, NULL, NULL, 0,
        NEW.state, NEW.reason, NEW.parts, NEW.connection_id, coalesce(NEW.attempted_at, business_now()), clock_timestamp()
    )
    FROM exporting_connections WHERE tenant_id = NEW.tenant_id;
    RETURN NULL;
END $$;

CREATE TRIGGER export_outcome AFTER UPDATE OF state ON messages FOR EACH ROW
WHEN (OLD.state <> NEW.state AND NEW.state NOT IN ('queued', 'sending')) EXECUTE FUNCTION export_outcome();

-- Companies, and the first run

ALTER TABLE tenants
    -- Its name, country and zone then belong to its page, and it needs no section in the settings.
    ADD is_made_on_page boolean NOT NULL DEFAULT false,
    ADD has_leads boolean NOT NULL DEFAULT true,
    ADD has_campaigns boolean NOT NULL DEFAULT true,
    ADD requires_two_step boolean NOT NULL DEFAULT false,
    -- The steps of the checklist that were skipped, or that leave no other trace. A company that is at work has none left.
    ADD settled_steps text[] NOT NULL DEFAULT '{gateway, test_sms, colleagues, backup}';
ALTER TABLE tenants ALTER settled_steps SET DEFAULT '{}';

CREATE OR REPLACE VIEW tenant_profiles AS
SELECT id, name, country, timezone, object_url, scan, variables, receives_activity, business,
    gateway.kind AS sms_gateway, gateway.sender AS sms_sender,
    EXISTS (SELECT FROM connections WHERE tenant_id = tenant.id AND kind = 'ocs' AND enabled) AS has_ocs,
    lead_fields, lead_settings, stages,
    gateway.price::text AS gateway_price, is_made_on_page, has_leads, has_campaigns, requires_two_step, is_suspended
FROM tenants tenant LEFT JOIN LATERAL (
    SELECT kind, sender, price FROM connections WHERE tenant_id = tenant.id AND is_gateway AND enabled
    ORDER BY kind = 'sandbox', priority, sealed IS NOT NULL, id LIMIT 1
) gateway ON true;

ALTER TABLE installation ADD backed_up_at timestamptz;

-- They work only while the installation has no user.
CREATE TABLE setup_links (sha256 bytea PRIMARY KEY, expires_at timestamptz NOT NULL);

-- Accounts

-- A token that exists keeps the rights that it had.
ALTER TABLE api_tokens
    ADD scopes text[] NOT NULL DEFAULT '{read, leads, campaigns, activity, admin, metrics}',
    ADD expires_at timestamptz,
    ADD last_used_at timestamptz;
ALTER TABLE api_tokens ALTER scopes DROP DEFAULT;

-- Someone may have a link from an admin, and others by e-mail.
ALTER TABLE password_links DROP CONSTRAINT password_links_pkey, ADD was_mailed boolean NOT NULL DEFAULT false;
CREATE INDEX password_links_by_user ON password_links (user_id);

CREATE TABLE second_steps (
    user_id uuid PRIMARY KEY REFERENCES users,
    sealed bytea NOT NULL,
    -- The time step of the last code that was accepted. No code works twice.
    last_step bigint NOT NULL,
    -- The hashes of those that are unused.
    recovery_codes bytea[] NOT NULL
);

CREATE TABLE user_sessions (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users,
    device text,
    address text,
    started_at timestamptz NOT NULL DEFAULT now(),
    seen_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX user_sessions_by_user ON user_sessions (user_id);

CREATE FUNCTION end_sessions() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM user_sessions WHERE user_id = NEW.id;
    RETURN NULL;
END $$;

CREATE TRIGGER end_sessions AFTER UPDATE OF password_hash ON users FOR EACH ROW EXECUTE FUNCTION end_sessions();

CREATE OR REPLACE VIEW described_notifications AS
SELECT notification.id, user_id, kind, subject_id, is_read, name, detail, notification.created_at AS at
FROM notifications notification, LATERAL (
    SELECT reference AS name, title AS detail FROM interest_requests request JOIN opportunities ON opportunities.id = opportunity_id
    WHERE kind IN ('new_request', 'request_unanswered') AND request.id = subject_id
    UNION ALL
    SELECT name, '' FROM leads WHERE kind IN ('lead_assigned', 'task_reminder', 'reply', 'message_not_sent') AND id = subject_id
    UNION ALL
    SELECT name, '' FROM users WHERE kind IN ('leads_assigned', 'digest') AND id = subject_id
    UNION ALL
    SELECT tenants.name, '' FROM users JOIN tenants ON tenants.id = tenant_id
    WHERE kind IN ('invitation', 'password_forgotten') AND users.id = subject_id
    UNION ALL
    SELECT name, '' FROM campaigns
    WHERE kind IN ('approval_asked', 'campaign_approved', 'campaign_sent_back', 'journey_held', 'journey_paused') AND id = subject_id
    UNION ALL
    SELECT name, business_date::text FROM campaign_runs run JOIN campaigns ON campaigns.id = campaign_id
    WHERE kind = 'run_held' AND run.id = subject_id
) subject;

-- When a row last changed, for the API's `updatedSince`

CREATE FUNCTION touch() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.updated_at := business_now();
    RETURN NEW;
END $$;

ALTER TABLE leads ADD updated_at timestamptz NOT NULL DEFAULT business_now();
ALTER TABLE lead_work ADD updated_at timestamptz NOT NULL DEFAULT '-infinity';
ALTER TABLE interest_requests ADD updated_at timestamptz NOT NULL DEFAULT business_now();
ALTER TABLE opportunities ADD updated_at timestamptz NOT NULL DEFAULT business_now();
ALTER TABLE listings ADD updated_at timestamptz NOT NULL DEFAULT business_now();
ALTER TABLE campaigns ADD updated_at timestamptz NOT NULL DEFAULT business_now();
ALTER TABLE campaign_runs ADD updated_at timestamptz NOT NULL DEFAULT business_now();
ALTER TABLE dead_letters ADD updated_at timestamptz NOT NULL DEFAULT business_now();
ALTER TABLE users ADD updated_at timestamptz NOT NULL DEFAULT business_now();

-- A batch of activity sets the time itself, which spares it a trigger for each lead.
CREATE TRIGGER touch BEFORE UPDATE OF
    name, phone, email, investor_user_id, agent_id, status, expires_at, last_request_at, tags, fields, do_not_contact_at, source
ON leads FOR EACH ROW EXECUTE FUNCTION touch();
CREATE TRIGGER touch BEFORE UPDATE OF stage, lost_reason, last_contact_at, next_task_at ON lead_work FOR EACH ROW
WHEN ((OLD.stage, OLD.lost_reason, OLD.last_contact_at, OLD.next_task_at)
    IS DISTINCT FROM (NEW.stage, NEW.lost_reason, NEW.last_contact_at, NEW.next_task_at))
EXECUTE FUNCTION touch();
CREATE TRIGGER touch BEFORE UPDATE ON interest_requests FOR EACH ROW EXECUTE FUNCTION touch();
CREATE TRIGGER touch BEFORE UPDATE ON opportunities FOR EACH ROW EXECUTE FUNCTION touch();
CREATE TRIGGER touch BEFORE UPDATE ON listings FOR EACH ROW EXECUTE FUNCTION touch();
CREATE TRIGGER touch BEFORE UPDATE ON campaigns FOR EACH ROW EXECUTE FUNCTION touch();
CREATE TRIGGER touch BEFORE UPDATE OF status, due_at, sent, delivered, failed, unknown, skipped ON campaign_runs
FOR EACH ROW EXECUTE FUNCTION touch();
CREATE TRIGGER touch BEFORE UPDATE OF state ON dead_letters FOR EACH ROW EXECUTE FUNCTION touch();
CREATE TRIGGER touch BEFORE UPDATE OF name, email, role, disabled_at ON users FOR EACH ROW EXECUTE FUNCTION touch();
