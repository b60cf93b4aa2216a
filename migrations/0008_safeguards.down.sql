DO $$ BEGIN
    IF EXISTS (SELECT FROM cancelled_members JOIN cohort_members USING (family_id, business_date, isdn))
        OR EXISTS (SELECT FROM campaign_runs WHERE fault ->> 'code' IN ('RUN_REPEATED', 'COHORT_CANCELLED'))
        OR EXISTS (SELECT FROM deliveries WHERE reason IN ('already_texted', 'logged_in_since', 'overtaken'))
        OR EXISTS (SELECT FROM interest_requests WHERE crm_finding = 'copied')
    THEN
        RAISE 'decisions exist that the older binary cannot read, and they would be lost';
    END IF;
END $$;

CREATE OR REPLACE VIEW live_scans AS
SELECT scan.* FROM campaign_scans scan
JOIN campaigns campaign ON campaign.id = scan.campaign_id
JOIN tenants tenant ON tenant.id = campaign.tenant_id
WHERE campaign.status = 'RUNNING' AND campaign.replaced_by IS NULL AND tenant.scan IS NOT NULL;

CREATE OR REPLACE VIEW workable_runs AS
SELECT run.id, run.status, run.wake_at, run.retry_at, run.failures, run.lease_until, run.claimed_at, campaign.tenant_id
FROM campaign_runs run
JOIN campaigns campaign ON campaign.id = run.campaign_id
LEFT JOIN campaign_runs parent ON parent.id = run.parent_run_id
WHERE run.status IN ('SCHEDULED', 'PREPARING_TARGET', 'RETRY_WAIT', 'SENDING')
    AND campaign.status IN ('RUNNING', 'STOPPED')
    AND (run.snapshot_id IS NOT NULL OR coalesce(parent.status IN ('COMPLETED', 'EXPIRED'), true));

DELETE FROM notifications WHERE kind <> 'new_request';
CREATE OR REPLACE VIEW described_notifications AS
SELECT notification.id, user_id, kind, subject_id, is_read, reference AS name, title AS detail, request.created_at AS at
FROM notifications notification
JOIN interest_requests request ON request.id = subject_id
JOIN opportunities ON opportunities.id = opportunity_id
WHERE kind = 'new_request';
DROP INDEX notifications_by_subject, lead_search_name_only, alerts_once, campaign_runs_sending;
ALTER TABLE notifications DROP created_at;

DROP VIEW tenants_that_may_send;
DROP FUNCTION database_place;
ALTER TABLE installation
    ADD restored_at timestamptz, DROP mail_fault, DROP heartbeats, DROP heartbeat_at, DROP was_synchronous;
UPDATE installation SET restored_at = (SELECT max(restored_at) FROM tenants);
ALTER TABLE tenants DROP is_suspended, DROP known_place, DROP restored_at;

DELETE FROM alerts;
ALTER TABLE alerts DROP cause, DROP has_ended, ADD UNIQUE NULLS NOT DISTINCT (tenant_id, alert);
ALTER TABLE interest_requests
    DROP CONSTRAINT interest_requests_crm_finding_check,
    ADD CONSTRAINT interest_requests_crm_finding_check CHECK (crm_finding IN ('missing', 'deleted', 'not_marked'));
ALTER TABLE outbox_deliveries ADD FOREIGN KEY (event_id) REFERENCES outbox_events;
DELETE FROM job_failures WHERE attempt IS NOT NULL;
ALTER TABLE job_failures DROP attempt;
ALTER TABLE dead_letters DROP closed_at;

INSERT INTO cohort_members SELECT * FROM cancelled_members;
DROP TABLE lead_walks, once_keys, cancelled_members;
ALTER TABLE cohorts DROP cancelled_at, DROP cancelled_count;
ALTER TABLE campaigns DROP contributors;
ALTER TABLE campaign_revisions DROP decision;
UPDATE campaign_revisions SET definition = definition - 'footer';
UPDATE campaign_runs SET status = 'SENDING'
WHERE snapshot_id IS NOT NULL AND status IN ('SCHEDULED', 'PREPARING_TARGET', 'RETRY_WAIT');
DROP FUNCTION has_fresh_losses;
ALTER TABLE campaign_runs DROP footer, DROP text_key, DROP costs, DROP in_flight, DROP last_failure_at;
ALTER TABLE deliveries DROP was_refused, DROP is_ordered;
UPDATE connections SET failures = 0, fault = NULL WHERE is_gateway;
ALTER TABLE connections DROP unclear_in_a_row, DROP streak_since;
ALTER TABLE uploads DROP size;
