-- One outside system of one tenant. Its secrets stay in the settings file.
CREATE TABLE connections (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    tenant_id text NOT NULL REFERENCES tenants,
    kind text NOT NULL
        CHECK (kind IN ('smpp', 'kannel', 'http', 'sandbox', 'sales', 'ocs', 'suitecrm', 'kafka', 'webhook')),
    is_gateway boolean NOT NULL GENERATED ALWAYS AS (kind IN ('smpp', 'kannel', 'http', 'sandbox')) STORED,
    -- Its section in the settings.
    name text NOT NULL,
    -- A connection that leaves the settings keeps its row, because messages and events name it.
    enabled boolean NOT NULL,
    -- A gateway's host and port, and the sender that handsets show.
    address text,
    sender text,
    -- The gateway at this address drops a repeat of any message that it was given since this business time.
    deduplicates_since timestamptz,
    -- Its health: the failures in a row, the last one, and how long nothing is sent to it.
    failures integer NOT NULL DEFAULT 0,
    fault jsonb,
    rests_until timestamptz NOT NULL DEFAULT '-infinity',
    checked_at timestamptz,
    UNIQUE (tenant_id, kind, name)
);

INSERT INTO connections (id, tenant_id, kind, name, enabled, failures, fault, rests_until)
SELECT id, tenant_id, kind, kind, enabled, failures, fault, rests_until FROM outbox_destinations;

-- A tenant whose gateway has left the settings may still have receipts, which need a row to belong to.
INSERT INTO connections (tenant_id, kind, name, enabled, sender)
SELECT id, coalesce(sms_gateway, 'http'), 'sms', sms_gateway IS NOT NULL, sms_sender FROM tenants
WHERE sms_gateway IS NOT NULL
    OR EXISTS (SELECT FROM sms_parts WHERE tenant_id = tenants.id)
    OR EXISTS (SELECT FROM sms_receipts WHERE tenant_id = tenants.id);

INSERT INTO connections (tenant_id, kind, name, enabled) SELECT id, 'ocs', 'ocs', true FROM tenants WHERE has_ocs;
INSERT INTO connections (tenant_id, kind, name, enabled)
SELECT id, 'sales', 'sales', true FROM tenants WHERE scan IS NOT NULL;

UPDATE connections SET fault = health.fault, checked_at = health.checked_at FROM connection_health health
WHERE health.tenant_id = connections.tenant_id AND health.connection = connections.name;

DROP TABLE connection_health;
ALTER TABLE tenants DROP sms_gateway, DROP sms_sender, DROP has_ocs;

-- A tenant with what the pages need to know of its connections.
CREATE VIEW tenant_profiles AS
SELECT tenant.*, gateway.kind AS sms_gateway, gateway.sender AS sms_sender,
    EXISTS (SELECT FROM connections WHERE tenant_id = tenant.id AND kind = 'ocs' AND enabled) AS has_ocs
FROM tenants tenant LEFT JOIN LATERAL (
    SELECT kind, sender FROM connections WHERE tenant_id = tenant.id AND is_gateway AND enabled ORDER BY name LIMIT 1
) gateway ON true;

-- A destination is a connection that subscribes to some types of event.
ALTER TABLE outbox_destinations ADD event_types text[], ADD FOREIGN KEY (id) REFERENCES connections;
UPDATE outbox_destinations SET event_types = ARRAY['ExpressionOfInterestSubmitted', 'InterestConsentWithdrawn']
    || CASE WHEN kind <> 'suitecrm' THEN ARRAY['CampaignRunCompleted'] END;
ALTER TABLE outbox_destinations ALTER event_types SET NOT NULL, ALTER id DROP DEFAULT,
    DROP tenant_id, DROP kind, DROP enabled, DROP failures, DROP fault, DROP rests_until;

CREATE VIEW destinations AS
SELECT destination.*, tenant_id, kind, enabled, failures, fault, rests_until,
    enabled AND NOT paused AND rests_until <= now() AS may_send
FROM outbox_destinations destination JOIN connections USING (id);

-- A gateway's ids, receipts and rate are its own.
ALTER TABLE sms_parts ADD connection_id uuid;
UPDATE sms_parts SET connection_id = connections.id FROM connections
WHERE is_gateway AND connections.tenant_id = sms_parts.tenant_id;
ALTER TABLE sms_parts DROP tenant_id, ADD PRIMARY KEY (connection_id, gateway_id);

ALTER TABLE sms_receipts ADD connection_id uuid;
UPDATE sms_receipts SET connection_id = connections.id FROM connections
WHERE is_gateway AND connections.tenant_id = sms_receipts.tenant_id;
ALTER TABLE sms_receipts DROP tenant_id, ALTER connection_id SET NOT NULL;

DROP TABLE sms_pace;
CREATE UNLOGGED TABLE sms_pace (connection_id uuid PRIMARY KEY, free_at timestamptz NOT NULL);

-- A run and its messages hold all that the sender needs, so that it reads no definition and no cohort.
ALTER TABLE campaign_runs ADD template text, ADD send_window jsonb, ADD business_date date;
UPDATE campaign_runs run SET business_date = cohort.business_date,
    send_window = nullif(definition -> 'sendWindow', 'null'),
    template = (
        SELECT step ->> 'template' FROM jsonb_array_elements(definition -> 'messages') step
        WHERE coalesce(step ->> 'day', 'D0') = run.day
    )
FROM cohorts cohort, campaign_revisions revision
WHERE cohort.id = run.cohort_id AND revision.campaign_id = run.campaign_id AND revision.revision = run.revision;
ALTER TABLE campaign_runs ALTER template SET NOT NULL, ALTER business_date SET NOT NULL;

ALTER TABLE deliveries
    -- The gateway that has the message or a part of it, or may have. It is null while none can.
    ADD connection_id uuid,
    -- The recipient's values, if the template has variables.
    ADD variables jsonb;

UPDATE deliveries SET connection_id = connections.id
FROM campaign_runs run JOIN campaigns campaign ON campaign.id = run.campaign_id
    JOIN connections ON connections.tenant_id = campaign.tenant_id AND is_gateway
WHERE run.id = run_id AND (state = 'sending' OR (state IN ('queued', 'failed') AND deliveries.parts > 0));

UPDATE deliveries SET variables = member.variables
FROM campaign_runs run JOIN campaigns campaign ON campaign.id = run.campaign_id
    JOIN cohort_members member ON member.family_id = campaign.family_id AND member.business_date = run.business_date
WHERE run.id = run_id AND member.isdn = deliveries.isdn AND member.variables IS NOT NULL
    AND run.template LIKE '%{{%' AND state NOT IN ('delivered', 'skipped');

CREATE INDEX deliveries_tied_to_a_gateway ON deliveries (run_id) WHERE state = 'queued' AND connection_id IS NOT NULL;

ALTER TABLE notifications DROP CONSTRAINT notifications_request_id_fkey,
    ADD kind text NOT NULL DEFAULT 'new_request';
ALTER TABLE notifications ALTER kind DROP DEFAULT;
ALTER TABLE notifications RENAME request_id TO subject_id;

-- Each kind of notification has a branch here, which names its subject.
CREATE VIEW described_notifications AS
SELECT notification.id, user_id, kind, subject_id, is_read, reference AS name, title AS detail, request.created_at AS at
FROM notifications notification JOIN interest_requests request ON request.id = subject_id
    JOIN opportunities ON opportunities.id = opportunity_id
WHERE kind = 'new_request';

-- An agent reaches their own leads and the unassigned ones. `confined_to` is null for someone who reaches all.
CREATE FUNCTION lead_is_within_reach(agent_id uuid, confined_to uuid) RETURNS boolean LANGUAGE sql IMMUTABLE
    AS $$ SELECT confined_to IS NULL OR agent_id IS NULL OR agent_id = confined_to $$;

CREATE VIEW users_who_work_leads AS
SELECT id, tenant_id, name, email, role FROM users WHERE role <> 'marketer' AND disabled_at IS NULL;

-- The sweep leaves such work alone, until a person's retry of its dead letter has its turn.
CREATE FUNCTION waits_as_dead_letter(subject uuid) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (
        SELECT FROM dead_letters
        WHERE subject_id = subject AND state IN ('open', 'retrying') AND (state = 'open' OR waiting)
    )
$$;

-- Each kind of job has a queue under its own name.
DO $$
BEGIN
    IF to_regclass('apalis.jobs') IS NOT NULL THEN
        UPDATE apalis.jobs SET job_type = convert_from(job, 'UTF8')::jsonb ->> 'job',
            status = CASE WHEN status IN ('Queued', 'Running') THEN 'Pending' ELSE status END,
            lock_by = NULL, lock_at = NULL;
    END IF;
END $$;
