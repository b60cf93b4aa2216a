-- Writes the new leads $1 of tenant $2, which last $3 days, with what finds them and with their first entries.
-- $4 is their author, if they have one, $5 is today, and $6 says whether each is audited.
WITH new AS (
    SELECT * FROM jsonb_to_recordset($1) AS (
        id uuid, name text, phone text, email text, investor uuid, agent uuid, tags text[], tag_keys text[], fields jsonb,
        do_not_contact boolean, search_text text, entry jsonb, source text
    )
),
made AS (
    INSERT INTO leads (
        id, tenant_id, name, phone, email, investor_user_id, agent_id, source, created_on, tags, tag_keys, fields, do_not_contact_at,
        expires_at
    )
    SELECT id, $2, name, phone, email, investor, agent, source, $5, tags, tag_keys, fields,
        CASE WHEN do_not_contact THEN (SELECT business_now()) END, (SELECT business_now() + make_interval(days => $3))
    FROM new
),
indexed AS (
    INSERT INTO lead_search (lead_id, tenant_id, email, phone, investor_user_id, text)
    SELECT id, $2, email, phone, investor, search_text FROM new
),
audited AS (
    INSERT INTO audit_log (tenant_id, actor_id, action, subject_id, detail)
    SELECT $2, $4, 'lead.created', id, entry FROM new WHERE $6
)
INSERT INTO lead_history (lead_id, kind, actor_id, detail) SELECT id, 'created', $4, entry FROM new
