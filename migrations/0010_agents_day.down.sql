DO $$ BEGIN
    IF EXISTS (SELECT FROM tasks) OR EXISTS (SELECT FROM listings) OR EXISTS (SELECT FROM website_tokens)
        OR EXISTS (SELECT FROM users WHERE role = 'manager')
        OR EXISTS (SELECT FROM lead_imports WHERE kind = 'listings')
        OR EXISTS (SELECT FROM lead_history WHERE kind IN ('contacted', 'stage_changed', 'snoozed', 'request_handled', 'passed_on'))
        OR EXISTS (
            SELECT FROM audit_log WHERE action ~ '^(listing|website_token|lead_settings|stages|saved_filter|task)\.|^opportunity\.routed|pinned$'
        )
    THEN
        RAISE 'work on leads exists that the older binary cannot read, and it would be lost';
    END IF;
END $$;

DROP TRIGGER start_work ON leads;
DROP TRIGGER copy_to_work ON leads;
DROP VIEW current_tallies, tenant_profiles;
DROP FUNCTION start_work, copy_to_work, has_waiting_activity, owner_of, tallies_of, fits, listing_json;
DROP TABLE tallies, tally_changes, saved_filters, waiting_activity, website_tokens, listing_changes, listings, tasks, signals,
    touched_leads, lead_objects, lead_work;
DROP FUNCTION tally_work;
DROP INDEX lead_history_contacts;

DELETE FROM notifications WHERE kind IN ('request_unanswered', 'task_reminder', 'digest');
ALTER TABLE lead_history DROP is_pinned, DROP search_text;
ALTER TABLE interest_requests DROP handled_at, DROP answer_by, DROP times_passed_on;
ALTER TABLE opportunities DROP agent_ids;
ALTER TABLE leads DROP source, DROP created_on;
ALTER TABLE tenants DROP lead_settings, DROP stages;
ALTER TABLE users DROP digest_at;

CREATE VIEW tenant_profiles AS
SELECT id, name, country, timezone, object_url, scan, variables, receives_activity, business,
    gateway.kind AS sms_gateway, gateway.sender AS sms_sender,
    EXISTS (SELECT FROM connections WHERE tenant_id = tenant.id AND kind = 'ocs' AND enabled) AS has_ocs, lead_fields
FROM tenants tenant LEFT JOIN LATERAL (
    SELECT kind, sender FROM connections WHERE tenant_id = tenant.id AND is_gateway AND enabled ORDER BY name LIMIT 1
) gateway ON true;
