-- A gateway's streak of refused or unclear messages. `failures` is its length.
ALTER TABLE connections
    ADD unclear_in_a_row integer NOT NULL DEFAULT 0,
    -- Business time, at or before the attempt of the streak's first message.
    ADD streak_since timestamptz;

ALTER TABLE deliveries
    -- It was put back after a refusal, because the gateway refused every message then.
    ADD was_refused boolean NOT NULL DEFAULT false,
    -- A person ordered it to be sent again.
    ADD is_ordered boolean NOT NULL DEFAULT false;

ALTER TABLE campaign_runs
    ADD footer text,
    -- Runs with the same key carry the same message, which a number gets at most once in 12 hours.
    ADD text_key text,
    -- What its parts cost when they were sent, by currency.
    ADD costs jsonb NOT NULL DEFAULT '{}',
    -- Its share of the messages that the gateway may have in flight, while its lease lasts.
    ADD in_flight integer NOT NULL DEFAULT 0,
    -- When a message last became failed or unknown. A page's order covers no later message.
    ADD last_failure_at timestamptz;

UPDATE campaign_runs run SET
    footer = business ->> 'optOutFooter',
    text_key = family_id || ' ' || day,
    costs = CASE WHEN parts > 0 AND business ->> 'smsPrice' IS NOT NULL
        THEN jsonb_build_object(coalesce(business ->> 'currency', ''), (parts * (business ->> 'smsPrice')::numeric)::text)
        ELSE '{}' END,
    last_failure_at = CASE WHEN failed + unknown > 0 THEN business_now() END
FROM campaigns campaign JOIN tenants tenant ON tenant.id = campaign.tenant_id
WHERE campaign.id = run.campaign_id;

-- Within the last three days it left messages unknown, or failed most of them. After that it is too late to send again.
CREATE FUNCTION has_fresh_losses(run campaign_runs) RETURNS boolean LANGUAGE sql STABLE
RETURN run.status = 'COMPLETED' AND (run.unknown > 0 OR run.failed > run.sent)
    AND run.finished_at > business_now() - interval '3 days';
ALTER TABLE campaign_runs ALTER text_key SET NOT NULL;
CREATE INDEX campaign_runs_by_text ON campaign_runs (text_key);
CREATE INDEX campaign_runs_sending ON campaign_runs (campaign_id) WHERE status = 'SENDING';

-- The footer is part of what is approved.
UPDATE campaign_revisions revision
SET definition = definition || jsonb_build_object('footer', business -> 'optOutFooter')
FROM campaigns campaign JOIN tenants tenant ON tenant.id = campaign.tenant_id
WHERE campaign.id = revision.campaign_id AND business ->> 'optOutFooter' IS NOT NULL;

ALTER TABLE campaign_revisions ADD decision text CHECK (decision IN ('approved', 'sent_back'));

UPDATE campaign_revisions revision SET decision = 'sent_back' FROM audit_log
WHERE action = 'campaign.rejected' AND subject_id = campaign_id AND detail -> 'revision' = to_jsonb(revision.revision);

UPDATE campaign_revisions revision SET decision = 'approved' FROM audit_log
WHERE action = 'campaign.approved' AND subject_id = campaign_id AND detail -> 'revision' = to_jsonb(revision.revision);

UPDATE campaign_revisions revision SET decision = 'approved' FROM campaigns campaign
WHERE campaign.id = campaign_id AND campaign.revision = revision.revision AND approved_by IS NOT NULL;

-- Who has changed the definition since it was last approved. None of them may approve it.
ALTER TABLE campaigns ADD contributors uuid[] NOT NULL DEFAULT '{}';

UPDATE campaigns campaign SET contributors = ARRAY(
    SELECT DISTINCT author_id FROM campaign_revisions
    WHERE campaign_id = campaign.id AND revision > (
        SELECT coalesce(max(revision), 0) FROM campaign_revisions WHERE campaign_id = campaign.id AND decision = 'approved'
    )
);

ALTER TABLE cohorts
    ADD cancelled_at timestamptz,
    -- How many of its members are in cancelled_members.
    ADD cancelled_count bigint NOT NULL DEFAULT 0;

-- Those whom a cancelled cohort never texted. They count for nothing, and are kept for the number look-up.
CREATE TABLE cancelled_members (
    LIKE cohort_members,
    PRIMARY KEY (family_id, business_date, isdn, cohort_id)
);

-- A run that was dropped ends the later runs of its cohort too.
UPDATE cohorts cohort SET cancelled_at = run.finished_at FROM campaign_runs run
WHERE run.cohort_id = cohort.id AND run.status = 'CANCELLED' AND run.fault ->> 'code' <> 'RUN_CAMPAIGN_STOPPED';

CREATE TEMPORARY TABLE dropped_runs AS
SELECT run.id FROM campaign_runs run JOIN cohorts cohort ON cohort.id = cohort_id
WHERE cancelled_at IS NOT NULL AND run.status NOT IN ('COMPLETED', 'CANCELLED');

WITH ended AS (
    UPDATE deliveries SET
        state = CASE state WHEN 'queued' THEN 'skipped' ELSE 'unknown' END,
        reason = CASE state WHEN 'queued' THEN 'dropped' ELSE 'worker_lost' END
    WHERE run_id IN (SELECT id FROM dropped_runs) AND state IN ('queued', 'sending')
    RETURNING run_id, state
)
UPDATE campaign_runs run SET
    status = 'CANCELLED', fault = '{"code": "RUN_DROPPED"}', finished_at = business_now(),
    skipped = skipped + (SELECT count(*) FROM ended WHERE run_id = run.id AND state = 'skipped'),
    unknown = unknown + (SELECT count(*) FROM ended WHERE run_id = run.id AND state = 'unknown')
WHERE id IN (SELECT id FROM dropped_runs);

DROP TABLE dropped_runs;

WITH moved AS (
    DELETE FROM cohort_members member
    WHERE cohort_id IN (SELECT id FROM cohorts WHERE cancelled_at IS NOT NULL) AND NOT EXISTS (
        SELECT FROM deliveries JOIN campaign_runs run ON run.id = run_id
        WHERE run.cohort_id = member.cohort_id AND deliveries.isdn = member.isdn
            AND (state IN ('sent', 'delivered', 'unknown') OR deliveries.parts > 0)
    )
    RETURNING *
)
INSERT INTO cancelled_members SELECT * FROM moved;

UPDATE cohorts SET cancelled_count = counted.count
FROM (SELECT cohort_id, count(*) FROM cancelled_members GROUP BY cohort_id) counted
WHERE id = cohort_id;

-- An expired run that a later one has passed must not follow it when it is released.
WITH overtaken AS (
    UPDATE deliveries SET state = 'skipped', reason = 'overtaken' FROM campaign_runs run
    WHERE run.id = run_id AND run.status = 'EXPIRED' AND state = 'queued' AND EXISTS (
        SELECT FROM campaign_runs later JOIN deliveries next ON next.run_id = later.id
        WHERE later.cohort_id = run.cohort_id AND later.day > run.day AND next.isdn = deliveries.isdn
            AND next.state <> 'queued'
    )
    RETURNING run_id
)
UPDATE campaign_runs SET skipped = skipped + counted.count
FROM (SELECT run_id, count(*) FROM overtaken GROUP BY run_id) counted
WHERE id = run_id;

-- The key of a form or an API call, written in the transaction of its change and kept for a day.
CREATE TABLE once_keys (
    user_id uuid NOT NULL REFERENCES users,
    key_hash bytea NOT NULL,
    request_hash bytea NOT NULL,
    -- Tells the first request's own later changes from those of a repeat.
    attempt uuid NOT NULL,
    -- The id of what was made, or how many things were taken on.
    outcome jsonb NOT NULL DEFAULT 'null',
    -- The page to which the first form led.
    location text,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (user_id, key_hash)
);

ALTER TABLE notifications ADD created_at timestamptz NOT NULL DEFAULT business_now();
UPDATE notifications SET created_at = request.created_at FROM interest_requests request WHERE request.id = subject_id;
CREATE INDEX notifications_by_subject ON notifications (subject_id);

-- Each kind of notification has a branch here, which names its subject.
CREATE OR REPLACE VIEW described_notifications AS
SELECT notification.id, user_id, kind, subject_id, is_read, name, detail, notification.created_at AS at
FROM notifications notification, LATERAL (
    SELECT reference AS name, title AS detail
    FROM interest_requests request JOIN opportunities ON opportunities.id = opportunity_id
    WHERE kind = 'new_request' AND request.id = subject_id
    UNION ALL
    SELECT name, '' FROM leads WHERE kind = 'lead_assigned' AND id = subject_id
    UNION ALL
    SELECT name, '' FROM users WHERE kind = 'leads_assigned' AND id = subject_id
    UNION ALL
    SELECT name, '' FROM campaigns
    WHERE kind IN ('approval_asked', 'campaign_approved', 'campaign_sent_back') AND id = subject_id
    UNION ALL
    SELECT name, business_date::text FROM campaign_runs run JOIN campaigns ON campaigns.id = campaign_id
    WHERE kind = 'run_held' AND run.id = subject_id
) subject;

-- The leads that a program or an export is paging through, in an order that arriving activity cannot change.
CREATE UNLOGGED TABLE lead_walks (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL,
    -- 16 bytes each. Until the second page is asked for, they are only those of the first.
    lead_ids bytea NOT NULL,
    is_complete boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT now()
);

-- Uncompressed, so that a page reads only its own part.
ALTER TABLE lead_walks ALTER lead_ids SET STORAGE EXTERNAL;

-- An imported row that has only a name is looked for by it.
CREATE INDEX lead_search_name_only ON lead_search USING hash (text) WHERE email IS NULL AND phone IS NULL;

ALTER TABLE dead_letters ADD closed_at timestamptz;
UPDATE dead_letters SET closed_at = business_now() WHERE state IN ('resolved', 'discarded');

-- An attempt is noted here as it starts, so that one which kills its process counts too.
ALTER TABLE job_failures ADD attempt uuid;

-- Old events are pruned now, and checking this key would read all deliveries for each of them.
ALTER TABLE outbox_deliveries DROP CONSTRAINT outbox_deliveries_event_id_fkey;

ALTER TABLE interest_requests
    DROP CONSTRAINT interest_requests_crm_finding_check,
    ADD CONSTRAINT interest_requests_crm_finding_check
        CHECK (crm_finding IN ('missing', 'deleted', 'not_marked', 'copied'));

ALTER TABLE alerts
    ADD cause jsonb,
    -- Its cause is gone, and people are still to be told so.
    ADD has_ended boolean NOT NULL DEFAULT false,
    DROP CONSTRAINT alerts_tenant_id_alert_key;
CREATE UNIQUE INDEX alerts_once ON alerts (tenant_id, alert) NULLS NOT DISTINCT WHERE NOT has_ended;

ALTER TABLE installation
    -- Why the last e-mail was not sent.
    ADD mail_fault jsonb,
    -- Workers count up here. One that finds less than it left knows that the database has gone back in time.
    ADD heartbeats bigint NOT NULL DEFAULT 0,
    ADD heartbeat_at timestamptz,
    -- Whether commits then waited for a standby.
    ADD was_synchronous boolean NOT NULL DEFAULT false;

-- Where this database is: its cluster, its own oid and a table's, and after the space its timeline.
-- Restoring a dump, a copy or a base backup changes it. A restart does not.
CREATE FUNCTION database_place() RETURNS text LANGUAGE plpgsql STABLE AS $$
DECLARE
    oids text := (SELECT oid FROM pg_database WHERE datname = current_database()) || '/' || 'tenants'::regclass::oid;
BEGIN
    RETURN (pg_control_system()).system_identifier || '/' || oids || ' ' || left(pg_walfile_name(pg_current_wal_lsn()), 8);
EXCEPTION
    -- A standby has no timeline of its own, and sends nothing anyway.
    WHEN object_not_in_prerequisite_state THEN RETURN NULL;
    -- Some managed services hide the cluster.
    WHEN insufficient_privilege OR feature_not_supported THEN RETURN oids || ' ';
END
$$;

ALTER TABLE tenants
    -- It has left the settings. Its data is kept, and nothing else of it works.
    ADD is_suspended boolean NOT NULL DEFAULT false,
    -- Where its workers first ran, or where an admin last said that the database is.
    ADD known_place text,
    -- In business time.
    ADD restored_at timestamptz;
UPDATE tenants SET restored_at = installation.restored_at FROM installation;
ALTER TABLE installation DROP restored_at;

CREATE VIEW tenants_that_may_send AS
SELECT id FROM tenants WHERE NOT is_suspended AND coalesce(known_place = (SELECT database_place()), true);

-- Runs that have work to do once their times come. A run works only when all those before it have completed.
CREATE OR REPLACE VIEW workable_runs AS
SELECT run.id, run.status, run.wake_at, run.retry_at, run.failures, run.lease_until, run.claimed_at, campaign.tenant_id
FROM campaign_runs run JOIN campaigns campaign ON campaign.id = run.campaign_id
WHERE run.status IN ('SCHEDULED', 'PREPARING_TARGET', 'RETRY_WAIT', 'SENDING')
    AND campaign.tenant_id IN (TABLE tenants_that_may_send)
    -- A stopped campaign's run that was sending still has to close its books.
    AND (campaign.status = 'STOPPED' OR campaign.status = 'RUNNING' AND NOT EXISTS (
        SELECT FROM campaign_runs earlier
        WHERE earlier.cohort_id = run.cohort_id AND earlier.day < run.day AND earlier.status <> 'COMPLETED'
        -- A retry holds nothing back once the next step has its recipients, and none of them is among the retried.
        AND (NOT earlier.completed_before OR EXISTS (
            SELECT FROM campaign_runs next
            WHERE next.parent_run_id = earlier.id AND (next.snapshot_id IS NULL OR EXISTS (
                SELECT FROM deliveries retried JOIN deliveries later USING (isdn)
                WHERE retried.run_id = earlier.id AND retried.state IN ('queued', 'sending') AND later.run_id = next.id
            ))
        ))
    ));

CREATE OR REPLACE VIEW live_scans AS
SELECT scan.* FROM campaign_scans scan
JOIN campaigns campaign ON campaign.id = scan.campaign_id
JOIN tenants tenant ON tenant.id = campaign.tenant_id
WHERE campaign.status = 'RUNNING' AND campaign.replaced_by IS NULL AND tenant.scan IS NOT NULL AND NOT is_suspended;

-- In bytes, for the tenant's quota.
ALTER TABLE uploads ADD size bigint NOT NULL DEFAULT 0;
