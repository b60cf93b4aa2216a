-- The details under which tenant $1 knows the addresses $2, the numbers $3 and the investor ids $4: those of leads,
-- of leads that were merged into others, and of requests. It takes at most $5 for each, and all of the leads $6.
WITH found_leads AS (
    SELECT lead_id FROM unnest($2::text[]) wanted,
        LATERAL (SELECT lead_id FROM lead_search WHERE tenant_id = $1 AND email = wanted LIMIT $5) found
    UNION ALL
    SELECT lead_id FROM unnest($3::text[]) wanted,
        LATERAL (SELECT lead_id FROM lead_search WHERE tenant_id = $1 AND phone = wanted LIMIT $5) found
    UNION ALL
    SELECT lead_id FROM unnest($4::uuid[]) wanted,
        LATERAL (SELECT lead_id FROM lead_search WHERE tenant_id = $1 AND investor_user_id = wanted LIMIT $5) found
    UNION ALL
    SELECT id FROM leads WHERE id = ANY($6) OR merged_into = ANY($6)
),
found_requests AS (
    SELECT id FROM unnest($2::text[]) wanted,
        LATERAL (SELECT id FROM interest_requests WHERE tenant_id || '' = $1 AND email = wanted LIMIT $5) found
    UNION ALL
    SELECT id FROM unnest($3::text[]) wanted,
        LATERAL (SELECT id FROM interest_requests WHERE tenant_id || '' = $1 AND phone = wanted LIMIT $5) found
    UNION ALL
    SELECT id FROM interest_requests WHERE lead_id = ANY($6)
),
details AS (
    SELECT coalesce(merged_into, id) AS lead_id, name, email, phone, investor_user_id, false AS is_of_request FROM leads
    WHERE id = ANY(ARRAY(TABLE found_leads))
    UNION
    SELECT lead_id, name, email, phone, NULL, true FROM interest_requests
    WHERE id = ANY(ARRAY(TABLE found_requests)) AND erased_at IS NULL
)
SELECT lead.id AS "id!", lead.name AS "lead_name!", agent_id, (SELECT name FROM users WHERE id = agent_id) AS agent_name,
    status = 'Active' AS "is_active!", do_not_contact_at IS NOT NULL AS "do_not_contact!",
    details.name AS "name!", details.email, details.phone, details.investor_user_id, is_of_request AS "is_of_request!",
    ARRAY(
        SELECT other_lead_id FROM distinct_leads WHERE lead_id = lead.id
        UNION ALL SELECT lead_id FROM distinct_leads WHERE other_lead_id = lead.id
    ) AS "distinct_from!"
-- The limit keeps the planner from reading all of a tenant's leads to find these few.
FROM details, LATERAL (SELECT * FROM leads WHERE id = details.lead_id LIMIT 1) lead
WHERE lead.tenant_id = $1 AND lead.erased_at IS NULL
ORDER BY lead.id
