-- The number and the variables of each of the leads $1, or of the one that it has been merged into. $2 are the requests
-- that they made. A form proves nothing, so a number that it brings learns nothing that the form did not say.
SELECT lead.id AS "id?", CASE WHEN request.id IS NULL THEN lead.phone ELSE request.phone END AS phone,
    CASE WHEN request.id IS NULL OR request.phone IS NOT DISTINCT FROM lead.phone
        THEN (SELECT coalesce(jsonb_object_agg(key, value), '{}') FROM jsonb_each_text(lead.fields) WHERE value IS NOT NULL)
            || jsonb_strip_nulls(jsonb_build_object('source', lead.source, 'tags', array_to_string(lead.tags, E'\n')))
        ELSE '{}'
    END || jsonb_strip_nulls(jsonb_build_object(
        'name', coalesce(request.name, lead.name),
        'firstName', split_part(coalesce(request.name, lead.name), ' ', 1),
        'agent', (SELECT name FROM users WHERE id = lead.agent_id),
        'opportunity', (SELECT title FROM opportunities WHERE id = request.opportunity_id)
    )) AS variables
FROM unnest($1::uuid[], $2::uuid[]) WITH ORDINALITY AS fired (lead_id, request_id, place)
LEFT JOIN leads lead ON lead.id = (SELECT coalesce(merged_into, id) FROM leads WHERE id = fired.lead_id) AND lead.erased_at IS NULL
LEFT JOIN interest_requests request ON request.id = request_id AND lead.id IS NOT NULL
ORDER BY place
