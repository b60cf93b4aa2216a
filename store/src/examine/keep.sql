-- Keeps the findings $1 about the leads $2.
WITH found AS (
    SELECT * FROM jsonb_to_recordset($1) AS (
        lead uuid, newest_seq bigint, last_event_at timestamptz, viewed uuid[], favourites uuid[], searched_at timestamptz,
        first_search_seq bigint, city_key text, wants jsonb
    )
),
kept AS (
    INSERT INTO lead_objects (lead_id, viewed, favourites, last_event_at)
    SELECT lead, viewed, favourites, last_event_at FROM found WHERE last_event_at IS NOT NULL
    ON CONFLICT (lead_id) DO UPDATE SET viewed = excluded.viewed, favourites = excluded.favourites, last_event_at = excluded.last_event_at
),
emptied AS (
    DELETE FROM lead_objects WHERE lead_id = ANY(ARRAY(SELECT lead FROM found WHERE last_event_at IS NULL))
)
UPDATE lead_work SET
    examined_seq = greatest(examined_seq, newest_seq),
    searched_at = found.searched_at,
    first_search_seq = found.first_search_seq,
    wants = found.wants,
    wanted_city_id = (found.wants ->> 'cityId')::bigint,
    wanted_city_key = city_key,
    wanted_project_id = (found.wants ->> 'projectId')::uuid,
    wanted_min = (found.wants -> 'price' ->> 'min')::numeric,
    wanted_max = (found.wants -> 'price' ->> 'max')::numeric,
    wanted_rooms = nullif(ARRAY(SELECT jsonb_array_elements(found.wants -> 'rooms')::integer), '{}')
FROM found WHERE lead_id = lead AND lead_id = ANY($2)
