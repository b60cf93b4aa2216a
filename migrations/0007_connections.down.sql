DO $$
BEGIN
    IF EXISTS (SELECT FROM notifications WHERE kind <> 'new_request') THEN
        RAISE 'notifications of newer kinds exist, and would be lost';
    END IF;
    -- The sweep makes each job again, in the queue where the older binary looks for it.
    DELETE FROM apalis.jobs;
END $$;

DROP FUNCTION waits_as_dead_letter, lead_is_within_reach;
DROP VIEW described_notifications, users_who_work_leads, destinations, tenant_profiles;

ALTER TABLE notifications RENAME subject_id TO request_id;
ALTER TABLE notifications DROP kind, ADD FOREIGN KEY (request_id) REFERENCES interest_requests;

ALTER TABLE deliveries DROP connection_id, DROP variables;
ALTER TABLE campaign_runs DROP template, DROP send_window, DROP business_date;

DROP TABLE sms_pace;
CREATE UNLOGGED TABLE sms_pace (tenant_id text PRIMARY KEY, free_at timestamptz NOT NULL);

ALTER TABLE sms_receipts ADD tenant_id text;
UPDATE sms_receipts SET tenant_id = connections.tenant_id FROM connections WHERE connections.id = connection_id;
ALTER TABLE sms_receipts DROP connection_id, ALTER tenant_id SET NOT NULL;

-- Of two gateways of one tenant that gave the same id, the newer message keeps it.
ALTER TABLE sms_parts ADD tenant_id text;
UPDATE sms_parts SET tenant_id = connections.tenant_id FROM connections WHERE connections.id = connection_id;
DELETE FROM sms_parts older USING sms_parts newer
WHERE (older.tenant_id, older.gateway_id) = (newer.tenant_id, newer.gateway_id) AND older.created_at < newer.created_at;
ALTER TABLE sms_parts DROP connection_id, ADD PRIMARY KEY (tenant_id, gateway_id);

ALTER TABLE outbox_destinations DROP event_types, DROP CONSTRAINT outbox_destinations_id_fkey,
    ALTER id SET DEFAULT gen_random_uuid(),
    ADD tenant_id text REFERENCES tenants, ADD kind text CHECK (kind IN ('suitecrm', 'kafka', 'webhook')),
    ADD enabled boolean, ADD failures integer NOT NULL DEFAULT 0, ADD fault jsonb,
    ADD rests_until timestamptz NOT NULL DEFAULT '-infinity';
UPDATE outbox_destinations destination SET (tenant_id, kind, enabled, failures, fault, rests_until) =
    (SELECT tenant_id, kind, enabled, failures, fault, rests_until FROM connections WHERE id = destination.id);
ALTER TABLE outbox_destinations ALTER tenant_id SET NOT NULL, ALTER kind SET NOT NULL, ALTER enabled SET NOT NULL,
    ADD UNIQUE (tenant_id, kind);

ALTER TABLE tenants ADD sms_gateway text, ADD sms_sender text, ADD has_ocs boolean;
UPDATE tenants SET
    (sms_gateway, sms_sender) = (SELECT kind, sender FROM connections WHERE tenant_id = tenants.id AND is_gateway AND enabled),
    has_ocs = EXISTS (SELECT FROM connections WHERE tenant_id = tenants.id AND kind = 'ocs' AND enabled);
ALTER TABLE tenants ALTER has_ocs SET NOT NULL;

CREATE TABLE connection_health (
    tenant_id text NOT NULL REFERENCES tenants,
    connection text NOT NULL CHECK (connection IN ('sales', 'ocs', 'sms')),
    fault jsonb,
    checked_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (tenant_id, connection)
);

DROP TABLE connections;
