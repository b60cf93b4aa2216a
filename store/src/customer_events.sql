-- Stores the new ones of tenant $1's events, and hands each to the journeys that it starts or whose goal it is.
-- A producer's clock that runs ahead cannot put an event in the future. A goal may be reported a month late.
WITH stored AS (
    INSERT INTO customer_events
    SELECT $1, id, name, isdn, least(occurred_at, (SELECT business_now())), language, variables
    FROM unnest($2::text[], $3::text[], $4::text[], $5::timestamptz[], $6::text[], $7::jsonb[])
        AS event (id, name, isdn, occurred_at, language, variables)
    ON CONFLICT DO NOTHING
    RETURNING *
), waiting AS (
    SELECT campaign_id, true AS is_trigger, trigger_name AS name FROM journeys_taking_people WHERE tenant_id = $1 AND trigger_kind = 'event'
    UNION ALL
    SELECT campaign_id, false, goal_event FROM journeys journey JOIN campaigns campaign ON campaign.id = campaign_id
    WHERE journey.tenant_id = $1 AND (status IN ('RUNNING', 'PAUSED') OR measured_until > business_now() - interval '30 days')
), handed AS (
    INSERT INTO journey_inputs (campaign_id, is_trigger, isdn, language, variables, occurred_at, received_at)
    SELECT campaign_id, is_trigger, isdn, language, CASE WHEN is_trigger THEN variables END, occurred_at, (SELECT business_now())
    FROM stored JOIN waiting ON waiting.name COLLATE "C" = stored.name
    ORDER BY occurred_at
)
SELECT id FROM stored
