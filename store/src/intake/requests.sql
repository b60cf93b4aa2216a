-- $1 tenant, $2 the agent to whose leads it is confined, $3 some ids, $4 search, $5 opportunity,
-- $6 only findings, $7 the id to stay below, $8 limit, $9 only those that wait, $10 the time of the oldest change.
SELECT to_jsonb(request) || jsonb_build_object(
    'opportunity_title', opportunity.title,
    'agent_name', agent.name,
    'lead_is_do_not_contact', lead.do_not_contact_at IS NOT NULL,
    'deliveries', ARRAY(
        SELECT jsonb_build_object(
            'event', event.type, 'destination', destination.kind, 'destination_title', destination.title, 'destination_enabled', destination.enabled,
            'state', delivery.state, 'finished_at', delivery.finished_at,
            'last_fault', delivery.failures -> -1 -> 'fault'
        )
        FROM outbox_deliveries delivery
        JOIN outbox_events event ON event.id = delivery.event_id
        JOIN connections destination ON destination.id = delivery.destination_id
        WHERE delivery.aggregate_id = request.id AND (destination.enabled OR destination.title IS NOT NULL OR NOT EXISTS (
            SELECT FROM connections WHERE tenant_id = $1 AND kind = destination.kind AND sealed IS NOT NULL
        ))
        ORDER BY delivery.sequence, destination.kind
    )
)
FROM interest_requests request
JOIN opportunities opportunity ON opportunity.id = request.opportunity_id
JOIN leads lead ON lead.id = request.lead_id
LEFT JOIN users agent ON agent.id = lead.agent_id
WHERE request.tenant_id = $1
    AND lead_is_within_reach(lead.agent_id, $2)
    AND ($3::uuid[] IS NULL OR request.id = ANY($3))
    AND (NOT $9 OR request.handled_at IS NULL AND request.consent_withdrawn_at IS NULL)
    AND ($4::text IS NULL OR request.reference = upper($4) OR request.email = lower($4))
    AND ($5::uuid IS NULL OR request.opportunity_id = $5)
    AND (NOT $6 OR request.crm_finding IS NOT NULL)
    AND ($10::timestamptz IS NULL OR request.updated_at >= $10) AND request.id < $7
ORDER BY request.id DESC
LIMIT $8
