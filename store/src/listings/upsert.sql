-- Saves the listings $2 of tenant $1, and notes which are new, on offer again, or cheaper in the same currency.
WITH sent AS (
    SELECT * FROM jsonb_populate_recordset(NULL::listings, $2)
),
compared AS (
    SELECT sent.id, old.id IS NULL AS is_added, sent.available AND old.available IS NOT TRUE AS is_offered,
        CASE WHEN sent.available AND sent.price < old.price AND coalesce(sent.currency = old.currency, true) THEN old.price END AS old_price
    FROM sent LEFT JOIN LATERAL (SELECT * FROM listings WHERE tenant_id = $1 AND id = sent.id LIMIT 1) old ON true
),
saved AS (
    INSERT INTO listings AS known (
        tenant_id, id, own_id, title, price, currency, rooms, area, city_id, city, city_key, project_id, url, image_url, available,
        search_text
    )
    SELECT $1, id, own_id, title, price, currency, rooms, area, city_id, city, city_key, project_id, url, image_url, available, search_text
    FROM sent
    ON CONFLICT (tenant_id, id) DO UPDATE SET
        own_id = excluded.own_id, title = excluded.title, price = excluded.price, currency = excluded.currency,
        rooms = excluded.rooms, area = excluded.area, city_id = excluded.city_id, city = excluded.city, city_key = excluded.city_key,
        project_id = excluded.project_id, url = excluded.url, image_url = excluded.image_url, available = excluded.available,
        search_text = excluded.search_text
    WHERE to_jsonb(known) - '{created_at, updated_at}'::text[] <> to_jsonb(excluded) - '{created_at, updated_at}'::text[]
),
noted AS (
    INSERT INTO listing_changes (tenant_id, listing_id, old_price)
    SELECT $1, id, NULL FROM compared WHERE is_offered
    UNION ALL
    SELECT $1, id, old_price FROM compared WHERE old_price IS NOT NULL
)
SELECT count(*) FILTER (WHERE is_added) AS "added!", count(*) FILTER (WHERE NOT is_added) AS "replaced!" FROM compared
