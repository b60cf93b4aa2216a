DO $$ BEGIN
    IF EXISTS (SELECT FROM messages WHERE kind <> 'test') OR EXISTS (SELECT FROM reply_parts) OR EXISTS (SELECT FROM saved_replies)
        OR EXISTS (SELECT FROM connections WHERE kind = 'twilio')
        OR EXISTS (SELECT FROM audit_log WHERE action ~ '^(message|saved_reply)\.')
    THEN
        RAISE 'conversations exist that the older binary cannot read, and they would be lost';
    END IF;
END $$;

DROP FUNCTION ring_for_activity, ring_for_history, ring_for_work, ring_for_message, ring_for_deleted_messages, ring_for_opt_out,
    ring_for_notification CASCADE;
DROP FUNCTION ring, topics_of_leads, topics_of_owner, leads_with_number, inbox;
DROP VIEW described_messages, due_messages, tenant_profiles;

CREATE TABLE test_messages (
    id uuid PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants,
    campaign_id uuid NOT NULL REFERENCES campaigns,
    isdn text NOT NULL,
    text text NOT NULL,
    state text NOT NULL DEFAULT 'queued' CHECK (state IN ('queued', 'sent', 'failed', 'unknown')),
    created_at timestamptz NOT NULL DEFAULT business_now()
);
CREATE INDEX test_messages_by_campaign ON test_messages (campaign_id, created_at);
CREATE INDEX test_messages_queued ON test_messages (tenant_id) WHERE state = 'queued';
INSERT INTO test_messages
SELECT id, tenant_id, campaign_id, isdn, text,
    CASE state WHEN 'sending' THEN 'unknown' WHEN 'delivered' THEN 'sent' WHEN 'skipped' THEN 'failed' ELSE state END, created_at
FROM messages;
DROP TABLE rings, saved_replies, reply_parts, messages;

DELETE FROM sms_parts WHERE run_id IS NULL;
ALTER TABLE sms_parts ALTER run_id SET NOT NULL, ALTER isdn SET NOT NULL;

ALTER TABLE connections
    DROP is_gateway,
    DROP CONSTRAINT connections_kind_check,
    ADD CONSTRAINT connections_kind_check
        CHECK (kind IN ('smpp', 'kannel', 'http', 'sandbox', 'sales', 'ocs', 'suitecrm', 'kafka', 'webhook')),
    ADD is_gateway boolean NOT NULL GENERATED ALWAYS AS (kind IN ('smpp', 'kannel', 'http', 'sandbox')) STORED;

CREATE VIEW tenant_profiles AS
SELECT id, name, country, timezone, object_url, scan, variables, receives_activity, business,
    gateway.kind AS sms_gateway, gateway.sender AS sms_sender,
    EXISTS (SELECT FROM connections WHERE tenant_id = tenant.id AND kind = 'ocs' AND enabled) AS has_ocs,
    lead_fields, lead_settings, stages
FROM tenants tenant LEFT JOIN LATERAL (
    SELECT kind, sender FROM connections WHERE tenant_id = tenant.id AND is_gateway AND enabled ORDER BY name LIMIT 1
) gateway ON true;
