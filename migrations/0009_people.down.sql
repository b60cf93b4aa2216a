DO $$ BEGIN
    IF EXISTS (SELECT FROM erased_numbers)
        OR EXISTS (SELECT FROM leads WHERE tags <> '{}' OR fields <> '{}' OR merged_into IS NOT NULL OR do_not_contact_at IS NOT NULL)
        OR EXISTS (SELECT FROM lead_history WHERE kind IN ('do_not_contact', 'activity_removed', 'activity_kept'))
        OR EXISTS (SELECT FROM audit_log WHERE action ~ '^(person|lead_field)\.|^lead\.(deleted|marked_distinct)|^leads\.import_undone')
        OR EXISTS (SELECT FROM cohorts WHERE left_out ?| ARRAY['several_numbers', 'hidden', 'do_not_contact', 'erased'])
    THEN
        RAISE 'decisions exist that the older binary cannot read, and they would be lost';
    END IF;
END $$;

DROP VIEW numbers_not_to_contact, tenant_profiles;
DROP TABLE lead_import_keys, remembered_headings, erased_numbers, number_keys, distinct_leads;
DROP FUNCTION redacted, number_hash;
DROP INDEX lead_views_by_lead, dead_letter_attempts_by_lead, interest_requests_by_phone;

UPDATE lead_import_rows SET state = 'rejected', faults = '[{"code": "IMPORT_LEAD_EXISTS"}]' WHERE state IN ('known', 'matched');
ALTER TABLE lead_import_rows
    DROP lead_id,
    DROP CONSTRAINT lead_import_rows_state_check,
    ADD CONSTRAINT lead_import_rows_state_check CHECK (state IN ('read', 'accepted', 'rejected', 'applied'));
ALTER TABLE lead_imports DROP choices, DROP layout, DROP on_known, DROP is_confirmed;
ALTER TABLE uploads DROP samples;
ALTER TABLE lead_search DROP investor_user_id;
ALTER TABLE lead_history DROP merged_lead_id;
ALTER TABLE leads DROP tags, DROP tag_keys, DROP fields, DROP do_not_contact_at, DROP erased_at, DROP merged_into;
ALTER TABLE tenants DROP lead_fields;

CREATE VIEW tenant_profiles AS
SELECT id, name, country, timezone, object_url, scan, variables, receives_activity, business,
    gateway.kind AS sms_gateway, gateway.sender AS sms_sender,
    EXISTS (SELECT FROM connections WHERE tenant_id = tenant.id AND kind = 'ocs' AND enabled) AS has_ocs
FROM tenants tenant LEFT JOIN LATERAL (
    SELECT kind, sender FROM connections WHERE tenant_id = tenant.id AND is_gateway AND enabled ORDER BY name LIMIT 1
) gateway ON true;
