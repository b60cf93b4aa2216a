ALTER TABLE tenants ADD lead_fields jsonb NOT NULL DEFAULT '[]';

CREATE OR REPLACE VIEW tenant_profiles AS
SELECT id, name, country, timezone, object_url, scan, variables, receives_activity, business,
    gateway.kind AS sms_gateway, gateway.sender AS sms_sender,
    EXISTS (SELECT FROM connections WHERE tenant_id = tenant.id AND kind = 'ocs' AND enabled) AS has_ocs, lead_fields
FROM tenants tenant LEFT JOIN LATERAL (
    SELECT kind, sender FROM connections WHERE tenant_id = tenant.id AND is_gateway AND enabled ORDER BY name LIMIT 1
) gateway ON true;

ALTER TABLE leads
    ADD tags text[] NOT NULL DEFAULT '{}',
    -- In lower case, which not every database's locale can work out.
    ADD tag_keys text[] NOT NULL DEFAULT '{}',
    ADD fields jsonb NOT NULL DEFAULT '{}',
    ADD do_not_contact_at timestamptz,
    ADD erased_at timestamptz,
    -- A merged lead's row keeps the details that were not chosen, so the person is still known by them.
    ADD merged_into uuid REFERENCES leads;
CREATE INDEX leads_merged ON leads (merged_into) WHERE merged_into IS NOT NULL;

UPDATE leads SET erased_at = occurred_at FROM lead_history WHERE lead_id = id AND kind = 'erased';

-- The lead on which the entry was made, if that has been merged into another.
ALTER TABLE lead_history ADD merged_lead_id uuid;

ALTER TABLE lead_search ADD investor_user_id uuid;
UPDATE lead_search SET
    investor_user_id = leads.investor_user_id,
    text = regexp_replace(text, '[''\u2018\u2019\u02bb\u02bc`\u2032\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]', '', 'g')
FROM leads WHERE id = lead_id;
CREATE INDEX lead_search_investor ON lead_search (investor_user_id) WHERE investor_user_id IS NOT NULL;
CREATE INDEX interest_requests_by_phone ON interest_requests (phone) WHERE phone IS NOT NULL;

-- A withdrawal covers the person, and so every lead with their address.
UPDATE leads SET do_not_contact_at = withdrawn.at
FROM (
    SELECT id, min(consent_withdrawn_at) AS at FROM (
        SELECT lead_id AS id, consent_withdrawn_at FROM interest_requests
        UNION ALL
        SELECT found.lead_id, consent_withdrawn_at FROM interest_requests JOIN lead_search found USING (tenant_id, email)
    ) requests WHERE consent_withdrawn_at IS NOT NULL GROUP BY id
) withdrawn
WHERE leads.id = withdrawn.id AND erased_at IS NULL;

-- A request that came after the person said no was not withdrawn, and its number may be anybody's.
CREATE VIEW numbers_not_to_contact AS
SELECT found.tenant_id, found.phone FROM lead_search found JOIN leads ON leads.id = lead_id
WHERE do_not_contact_at IS NOT NULL
UNION ALL
SELECT request.tenant_id, request.phone FROM interest_requests request JOIN leads ON leads.id = lead_id
WHERE do_not_contact_at IS NOT NULL AND consent_withdrawn_at IS NOT NULL;

-- Someone has said that these two are different people. The lower id comes first.
CREATE TABLE distinct_leads (
    lead_id uuid NOT NULL REFERENCES leads ON DELETE CASCADE,
    other_lead_id uuid NOT NULL REFERENCES leads ON DELETE CASCADE,
    PRIMARY KEY (lead_id, other_lead_id),
    CHECK (lead_id < other_lead_id)
);

-- Deleting a lead looks for it in each of these.
CREATE INDEX distinct_leads_by_other ON distinct_leads (other_lead_id);
CREATE INDEX lead_views_by_lead ON lead_views (lead_id);
CREATE INDEX dead_letter_attempts_by_lead ON dead_letter_attempts (lead_id) WHERE lead_id IS NOT NULL;

-- A tenant's key for erased_numbers. It never changes, and is sealed under a key of the settings.
CREATE TABLE number_keys (
    tenant_id text PRIMARY KEY REFERENCES tenants,
    app_key_id text NOT NULL,
    sealed bytea NOT NULL
);

-- What must outlast an erasure, so that nobody is texted against their word, or twice.
CREATE TABLE erased_numbers (
    tenant_id text NOT NULL REFERENCES tenants,
    hash bytea NOT NULL,
    is_opted_out boolean NOT NULL,
    -- Until then the frequency cap, or the rule of 12 hours, might have kept a message from it.
    quiet_until timestamptz NOT NULL,
    -- Each is a campaign's family and a business date.
    cohort_days text[] NOT NULL,
    erased_at timestamptz NOT NULL DEFAULT business_now(),
    PRIMARY KEY (tenant_id, hash)
);

CREATE FUNCTION number_hash(key bytea, number text) RETURNS bytea LANGUAGE sql IMMUTABLE
RETURN sha256(key || number::bytea);

-- The JSON with all that matches the pattern taken out of its strings.
CREATE FUNCTION redacted(document jsonb, pattern text) RETURNS jsonb LANGUAGE plpgsql IMMUTABLE STRICT AS $$
BEGIN
    RETURN CASE jsonb_typeof(document)
        WHEN 'string' THEN to_jsonb(regexp_replace(document #>> '{}', pattern, '…', 'gi'))
        WHEN 'array' THEN to_jsonb(ARRAY(SELECT redacted(value, pattern) FROM jsonb_array_elements(document)))
        WHEN 'object' THEN (SELECT coalesce(jsonb_object_agg(key, redacted(value, pattern)), '{}') FROM jsonb_each(document))
        ELSE document
    END;
END
$$;

-- The first values of each column, for a preview. They go when the file does.
ALTER TABLE uploads ADD samples jsonb NOT NULL DEFAULT '[]';

-- What people chose for a heading that Leadline does not know.
CREATE TABLE remembered_headings (
    tenant_id text NOT NULL REFERENCES tenants,
    purpose text NOT NULL,
    heading text NOT NULL,
    target text NOT NULL,
    PRIMARY KEY (tenant_id, purpose, heading)
);

ALTER TABLE lead_imports
    ADD choices jsonb NOT NULL DEFAULT '{}',
    ADD layout jsonb,
    ADD on_known text NOT NULL DEFAULT 'skip',
    -- It is applied as soon as it is checked.
    ADD is_confirmed boolean NOT NULL DEFAULT false;

UPDATE lead_imports SET is_confirmed = true WHERE status IN ('APPLYING', 'DONE');

-- A row about someone who has a lead is `known`, and `matched` once it has been skipped or has added to that lead.
ALTER TABLE lead_import_rows
    ADD lead_id uuid,
    DROP CONSTRAINT lead_import_rows_state_check,
    ADD CONSTRAINT lead_import_rows_state_check
        CHECK (state IN ('read', 'accepted', 'known', 'rejected', 'applied', 'matched'));

-- The addresses, numbers and ids of the rows so far, while an import is being checked.
CREATE TABLE lead_import_keys (
    import_id uuid NOT NULL REFERENCES lead_imports ON DELETE CASCADE,
    key text NOT NULL,
    line bigint NOT NULL,
    name text NOT NULL,
    PRIMARY KEY (import_id, key, line)
);
