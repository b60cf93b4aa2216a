DO $$ BEGIN
    IF EXISTS (SELECT FROM connections WHERE title IS NOT NULL OR kind IN ('rabbitmq', 'clickhouse'))
        OR EXISTS (SELECT FROM tenants WHERE is_made_on_page) THEN
        RAISE 'companies or connections that the older schema cannot hold would be lost';
    END IF;
    IF EXISTS (TABLE second_steps) OR EXISTS (SELECT FROM api_tokens WHERE cardinality(scopes) < 6 OR expires_at IS NOT NULL) THEN
        RAISE 'two-step sign-in, or the limits of some tokens, would be lost';
    END IF;
END $$;

DROP FUNCTION touch, end_sessions, export_outcome, export_outcomes, outcome_row, emit_for_row, emit_for_new_leads, emit_event,
    emit_events, note_health CASCADE;
DROP VIEW tenant_profiles, gateways, exporting_connections;
DROP TABLE user_sessions, second_steps, setup_links, outcome_exports, webhook_attempts, health_changes, connection_tests;

CREATE TEMP TABLE newer_events ON COMMIT DROP AS
SELECT id FROM outbox_events
WHERE type NOT IN ('ExpressionOfInterestSubmitted', 'InterestConsentWithdrawn', 'CampaignRunCompleted', 'JourneyDayCompleted');
DELETE FROM outbox_deliveries WHERE event_id IN (TABLE newer_events);
DELETE FROM outbox_events WHERE id IN (TABLE newer_events);
DELETE FROM notifications WHERE kind IN ('invitation', 'password_forgotten');
DELETE FROM password_links WHERE was_mailed;
DROP INDEX password_links_by_user;

ALTER TABLE leads DROP updated_at;
ALTER TABLE lead_work DROP updated_at;
ALTER TABLE interest_requests DROP updated_at;
ALTER TABLE opportunities DROP updated_at;
ALTER TABLE listings DROP updated_at;
ALTER TABLE campaigns DROP updated_at;
ALTER TABLE campaign_runs DROP updated_at;
ALTER TABLE dead_letters DROP updated_at;
ALTER TABLE users DROP updated_at;
ALTER TABLE password_links DROP was_mailed, ADD PRIMARY KEY (user_id);
ALTER TABLE api_tokens DROP scopes, DROP expires_at, DROP last_used_at;
ALTER TABLE installation DROP backed_up_at;
ALTER TABLE tenants DROP is_made_on_page, DROP has_leads, DROP has_campaigns, DROP requires_two_step, DROP settled_steps;
ALTER TABLE outbox_events DROP tenant_id;
ALTER TABLE messages DROP through;
ALTER TABLE connections
    DROP title, DROP sealed, DROP revision, DROP priority, DROP price, DROP passed_over_until, DROP passed_over_for,
    DROP CONSTRAINT connections_kind_check,
    ADD CONSTRAINT connections_kind_check
        CHECK (kind IN ('smpp', 'kannel', 'http', 'twilio', 'sandbox', 'sales', 'ocs', 'suitecrm', 'kafka', 'webhook'));

CREATE VIEW tenant_profiles AS
SELECT id, name, country, timezone, object_url, scan, variables, receives_activity, business,
    gateway.kind AS sms_gateway, gateway.sender AS sms_sender,
    EXISTS (SELECT FROM connections WHERE tenant_id = tenant.id AND kind = 'ocs' AND enabled) AS has_ocs,
    lead_fields, lead_settings, stages
FROM tenants tenant LEFT JOIN LATERAL (
    SELECT kind, sender FROM connections WHERE tenant_id = tenant.id AND is_gateway AND enabled ORDER BY name LIMIT 1
) gateway ON true;
