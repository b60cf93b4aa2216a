DROP VIEW tenant_profiles;
ALTER TABLE connections
    DROP is_gateway,
    DROP CONSTRAINT connections_kind_check,
    ADD CONSTRAINT connections_kind_check
        CHECK (kind IN ('smpp', 'kannel', 'http', 'twilio', 'sandbox', 'sales', 'ocs', 'suitecrm', 'kafka', 'webhook')),
    ADD is_gateway boolean NOT NULL GENERATED ALWAYS AS (kind IN ('smpp', 'kannel', 'http', 'twilio', 'sandbox')) STORED;

CREATE VIEW tenant_profiles AS
SELECT id, name, country, timezone, object_url, scan, variables, receives_activity, business,
    gateway.kind AS sms_gateway, gateway.sender AS sms_sender,
    EXISTS (SELECT FROM connections WHERE tenant_id = tenant.id AND kind = 'ocs' AND enabled) AS has_ocs,
    lead_fields, lead_settings, stages
FROM tenants tenant LEFT JOIN LATERAL (
    SELECT kind, sender FROM connections WHERE tenant_id = tenant.id AND is_gateway AND enabled ORDER BY name LIMIT 1
) gateway ON true;

-- Single messages, in both directions. A run's are in deliveries.
CREATE TABLE messages (
    id uuid PRIMARY KEY,
    seq bigint NOT NULL DEFAULT nextval('timeline_seq'),
    tenant_id text NOT NULL REFERENCES tenants,
    kind text NOT NULL CHECK (kind IN ('text', 'test', 'help', 'reply')),
    -- The other side's digits. A sender that is no valid number stays as the gateway wrote it.
    isdn text NOT NULL,
    text text NOT NULL,
    -- Null in a conversation of the marketers'.
    lead_id uuid REFERENCES leads ON DELETE CASCADE,
    -- That of a test, or the one that a reply answers.
    campaign_id uuid REFERENCES campaigns ON DELETE SET NULL,
    created_at timestamptz NOT NULL DEFAULT business_now(),

    -- The following are for what is sent.
    author_id uuid REFERENCES users,
    state text CHECK (state IN ('queued', 'sending', 'sent', 'delivered', 'failed', 'unknown', 'skipped')),
    reason text,
    send_at timestamptz,
    unless_replied boolean NOT NULL DEFAULT false,
    attempted_at timestamptz,
    -- As in deliveries.
    parts smallint NOT NULL DEFAULT 0,
    connection_id uuid,
    gateway_status text,
    failures integer NOT NULL DEFAULT 0,
    retry_at timestamptz NOT NULL DEFAULT '-infinity',
    lease_token bigint NOT NULL DEFAULT 0,
    lease_until timestamptz NOT NULL DEFAULT '-infinity',

    -- The following are for a reply.
    intent text,
    is_incomplete boolean NOT NULL DEFAULT false,
    is_read boolean NOT NULL DEFAULT true,
    -- The campaign's text as this number got it.
    answered_text text,
    -- Only a conversation's latest reply has one: 2 with a flagged reply unread, 1 with any other, else 0.
    inbox_rank smallint,
    -- The hash of the gateway's own id.
    gateway_key bytea,
    -- The SMPP session that stored it, for as long as the SMSC may have missed its acknowledgement.
    unconfirmed_by uuid,
    unconfirmed_since timestamptz,

    CHECK ((kind = 'reply') = (state IS NULL))
);
CREATE INDEX messages_by_number ON messages (tenant_id, isdn, seq);
CREATE INDEX messages_by_lead ON messages (lead_id, seq) WHERE lead_id IS NOT NULL;
CREATE INDEX messages_by_author ON messages (author_id, send_at) WHERE kind = 'text';
CREATE INDEX messages_by_campaign ON messages (campaign_id, kind, created_at) WHERE campaign_id IS NOT NULL;
CREATE INDEX messages_open ON messages (send_at) WHERE state IN ('queued', 'sending');
CREATE INDEX messages_in_inbox_of_leads ON messages (tenant_id, inbox_rank, seq) WHERE inbox_rank IS NOT NULL AND lead_id IS NOT NULL;
CREATE INDEX messages_in_inbox_of_marketers ON messages (tenant_id, inbox_rank, seq) WHERE inbox_rank IS NOT NULL AND lead_id IS NULL;
CREATE INDEX messages_received ON messages (tenant_id, seq) WHERE kind = 'reply';
CREATE INDEX messages_unconfirmed ON messages (unconfirmed_by) WHERE unconfirmed_by IS NOT NULL;

INSERT INTO messages (id, tenant_id, kind, isdn, text, campaign_id, created_at, state, send_at, attempted_at)
SELECT id, tenant_id, 'test', isdn, text, campaign_id, created_at, state, created_at, CASE WHEN state <> 'queued' THEN created_at END
FROM test_messages ORDER BY id;
DROP TABLE test_messages;

-- The sweep gives a waiting test a job of the new kind.
DO $$ BEGIN
    IF to_regclass('apalis.jobs') IS NOT NULL THEN
        DELETE FROM apalis.jobs WHERE job_type = 'send_test';
    END IF;
END $$;

-- A single message's id at its gateway has no run, and needs no number.
ALTER TABLE sms_parts ALTER run_id DROP NOT NULL, ALTER isdn DROP NOT NULL;

-- Messages to one number leave in the order of their times.
CREATE VIEW due_messages AS
SELECT id, tenant_id, text, send_at FROM messages message
WHERE state = 'queued' AND send_at <= (SELECT business_now()) AND retry_at <= now() AND tenant_id IN (TABLE tenants_that_may_send)
    AND NOT EXISTS (
        SELECT FROM messages earlier
        WHERE tenant_id = message.tenant_id AND isdn = message.isdn AND state IN ('queued', 'sending')
            AND (send_at, id) < (message.send_at, message.id)
    );

CREATE VIEW described_messages AS
SELECT message.id, message.seq, message.tenant_id, message.kind, isdn, message.text, lead_id, campaign_id, state, reason,
    unless_replied, gateway_status, message.failures, intent, is_incomplete, is_read, answered_text, inbox_rank,
    coalesce(attempted_at, message.send_at, message.created_at) AS at,
    coalesce(state = 'queued' AND attempted_at IS NULL AND message.send_at > message.created_at, false) AS is_scheduled,
    (SELECT name FROM users WHERE id = author_id) AS author_name,
    (SELECT name FROM campaigns WHERE id = campaign_id) AS campaign_name,
    (SELECT name FROM leads WHERE id = lead_id) AS lead_name
FROM messages message;

-- The conversations that someone reaches, each as its latest reply.
CREATE FUNCTION inbox(
    tenant text, of_leads boolean, confined_to uuid, of_campaigns boolean, least_rank integer, before_rank smallint, before_seq bigint, most bigint
) RETURNS TABLE (id uuid, inbox_rank smallint, seq bigint) LANGUAGE sql STABLE AS $$
    (
        SELECT id, inbox_rank, seq FROM messages
        WHERE of_leads AND tenant_id = tenant AND lead_id IS NOT NULL AND inbox_rank >= least_rank AND (inbox_rank, seq) < (before_rank, before_seq)
            AND (confined_to IS NULL OR (SELECT lead_is_within_reach(agent_id, confined_to) FROM leads WHERE leads.id = lead_id))
        ORDER BY inbox_rank DESC, seq DESC LIMIT most
    )
    UNION ALL
    (
        SELECT id, inbox_rank, seq FROM messages
        WHERE of_campaigns AND tenant_id = tenant AND lead_id IS NULL AND inbox_rank >= least_rank AND (inbox_rank, seq) < (before_rank, before_seq)
        ORDER BY inbox_rank DESC, seq DESC LIMIT most
    )
    ORDER BY inbox_rank DESC, seq DESC LIMIT most
$$;

-- The parts of long replies over SMPP. They outlast their message for a while, so that a repeat is known.
CREATE TABLE reply_parts (
    tenant_id text NOT NULL REFERENCES tenants,
    isdn text NOT NULL,
    reference integer NOT NULL,
    total smallint NOT NULL,
    number smallint NOT NULL,
    -- UTF-16, because a sender may cut a character in two.
    units bytea NOT NULL,
    received_at timestamptz NOT NULL DEFAULT business_now(),
    message_id uuid REFERENCES messages ON DELETE CASCADE,
    PRIMARY KEY (tenant_id, isdn, reference, total, number)
);
CREATE INDEX reply_parts_by_message ON reply_parts (message_id);

CREATE TABLE saved_replies (
    id uuid PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants,
    -- Null for one that the whole company has.
    user_id uuid REFERENCES users,
    name text NOT NULL,
    text text NOT NULL,
    CONSTRAINT saved_replies_name_taken UNIQUE NULLS NOT DISTINCT (tenant_id, user_id, name)
);

CREATE OR REPLACE VIEW described_notifications AS
SELECT notification.id, user_id, kind, subject_id, is_read, name, detail, notification.created_at AS at
FROM notifications notification, LATERAL (
    SELECT reference AS name, title AS detail
    FROM interest_requests request JOIN opportunities ON opportunities.id = opportunity_id
    WHERE kind IN ('new_request', 'request_unanswered') AND request.id = subject_id
    UNION ALL
    SELECT name, '' FROM leads WHERE kind IN ('lead_assigned', 'task_reminder', 'reply', 'message_not_sent') AND id = subject_id
    UNION ALL
    SELECT name, '' FROM users WHERE kind IN ('leads_assigned', 'digest') AND id = subject_id
    UNION ALL
    SELECT name, '' FROM campaigns WHERE kind IN ('approval_asked', 'campaign_approved', 'campaign_sent_back') AND id = subject_id
    UNION ALL
    SELECT name, business_date::text FROM campaign_runs run JOIN campaigns ON campaigns.id = campaign_id
    WHERE kind = 'run_held' AND run.id = subject_id
) subject;

-- What has changed, until store::rings has told the open pages. A NOTIFY in the changing transaction itself
-- would make commits wait for each other.
CREATE UNLOGGED TABLE rings (topics text[] NOT NULL);

CREATE FUNCTION ring(topics text[]) RETURNS void LANGUAGE plpgsql AS $$ BEGIN
    IF cardinality(topics) > 0 THEN
        INSERT INTO rings VALUES (topics);
    END IF;
END $$;

CREATE FUNCTION topics_of_leads(kind text, leads uuid[]) RETURNS text[] LANGUAGE sql IMMUTABLE RETURN
    CASE WHEN cardinality(leads) > 200 THEN ARRAY['many leads'] ELSE ARRAY(SELECT kind || ' ' || unnest(leads)) END;

CREATE FUNCTION topics_of_owner(kind text, tenant text, owner uuid) RETURNS text[] LANGUAGE sql IMMUTABLE RETURN
    ARRAY[kind || ' team ' || tenant, kind || CASE WHEN owner = owner_of(NULL) THEN ' unassigned ' || tenant ELSE ' ' || owner END];

CREATE FUNCTION ring_for_activity() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    PERFORM ring(topics_of_leads('timeline', NEW.lead_ids));
    RETURN NULL;
END $$;
CREATE TRIGGER ring AFTER INSERT ON touched_leads FOR EACH ROW WHEN (NEW.events > 0) EXECUTE FUNCTION ring_for_activity();

CREATE FUNCTION ring_for_history() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    PERFORM ring(topics_of_leads('timeline', ARRAY(SELECT lead_id FROM new_rows)));
    RETURN NULL;
END $$;
CREATE TRIGGER ring AFTER INSERT ON lead_history REFERENCING NEW TABLE AS new_rows EXECUTE FUNCTION ring_for_history();

-- For a lead that changes hands, or may no longer be called. store::signals::refresh rings for its signals.
CREATE FUNCTION ring_for_work() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF coalesce(OLD.today_rank, NEW.today_rank) IS NOT NULL THEN
        PERFORM ring(topics_of_owner('today', NEW.tenant_id, OLD.owner) || topics_of_owner('today', NEW.tenant_id, NEW.owner));
    END IF;
    IF EXISTS (SELECT FROM messages WHERE lead_id = NEW.lead_id) THEN
        PERFORM ring(
            topics_of_owner('inbox', NEW.tenant_id, OLD.owner) || topics_of_owner('inbox', NEW.tenant_id, NEW.owner)
            || topics_of_leads('messages', ARRAY[NEW.lead_id])
        );
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER ring AFTER UPDATE OF owner, is_active, may_be_contacted ON lead_work FOR EACH ROW
    WHEN (OLD.today_rank IS DISTINCT FROM NEW.today_rank OR (OLD.owner, OLD.may_be_contacted) <> (NEW.owner, NEW.may_be_contacted))
    EXECUTE FUNCTION ring_for_work();

CREATE FUNCTION leads_with_number(tenant text, number text) RETURNS uuid[] LANGUAGE sql STABLE RETURN ARRAY(
    SELECT DISTINCT coalesce(merged_into, id) FROM lead_search found JOIN leads ON leads.id = lead_id
    WHERE found.tenant_id = tenant AND found.phone = number
);

CREATE FUNCTION ring_for_message() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF NEW.lead_id IS NULL OR TG_OP = 'UPDATE' AND OLD.lead_id IS NULL THEN
        PERFORM ring(topics_of_leads('messages', leads_with_number(NEW.tenant_id, NEW.isdn)) || ('inbox marketers ' || NEW.tenant_id));
    END IF;
    PERFORM ring(
        topics_of_leads('messages', ARRAY[lead_id]) || CASE WHEN NEW.kind = 'reply' THEN topics_of_owner('inbox', tenant_id, owner) END
    ) FROM lead_work WHERE lead_id = NEW.lead_id;
    RETURN NULL;
END $$;
CREATE TRIGGER ring AFTER INSERT OR UPDATE OF state, failures, text, inbox_rank, lead_id ON messages FOR EACH ROW
    EXECUTE FUNCTION ring_for_message();

-- Whose they were may be gone with them, and every agent hears of the unassigned.
CREATE FUNCTION ring_for_deleted_messages() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    PERFORM ring(topics_of_owner('inbox', tenant_id, owner_of(NULL)) || ('inbox marketers ' || tenant_id))
    FROM (SELECT DISTINCT tenant_id FROM old_rows WHERE inbox_rank IS NOT NULL) tenants;
    PERFORM ring(topics_of_leads('messages', ARRAY(SELECT DISTINCT lead_id FROM old_rows WHERE lead_id IS NOT NULL)));
    RETURN NULL;
END $$;
CREATE TRIGGER ring_for_deletion AFTER DELETE ON messages REFERENCING OLD TABLE AS old_rows EXECUTE FUNCTION ring_for_deleted_messages();

CREATE FUNCTION ring_for_opt_out() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    PERFORM ring(topics_of_leads('timeline', leads) || topics_of_leads('messages', leads))
    FROM leads_with_number(NEW.tenant_id, NEW.isdn COLLATE "default") leads;
    RETURN NULL;
END $$;
CREATE TRIGGER ring AFTER INSERT ON opt_out_log FOR EACH ROW EXECUTE FUNCTION ring_for_opt_out();

CREATE FUNCTION ring_for_notification() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    PERFORM ring(ARRAY['notifications ' || coalesce(NEW.user_id, OLD.user_id)]);
    RETURN NULL;
END $$;
CREATE TRIGGER ring AFTER INSERT OR UPDATE OF is_read OR DELETE ON notifications FOR EACH ROW EXECUTE FUNCTION ring_for_notification();
