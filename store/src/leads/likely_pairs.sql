-- Pairs of tenant $1's leads that share a detail, within the reach of agent $2, below the pair $3 and $4, at most $5.
-- A detail that more than 20 leads share is an office's, or is made up.
WITH shared AS (
    SELECT 'same_investor' AS reason, array_agg(lead_id) AS ids FROM lead_search
    WHERE tenant_id = $1 AND investor_user_id IS NOT NULL GROUP BY investor_user_id HAVING count(*) BETWEEN 2 AND 20
    UNION ALL
    SELECT 'same_email', array_agg(lead_id) FROM lead_search
    WHERE tenant_id = $1 AND email IS NOT NULL GROUP BY email HAVING count(*) BETWEEN 2 AND 20
    UNION ALL
    SELECT 'same_phone', array_agg(lead_id) FROM lead_search
    WHERE tenant_id = $1 AND phone IS NOT NULL GROUP BY phone HAVING count(*) BETWEEN 2 AND 20
),
members AS (
    SELECT ids, reason, lead.id, lead.status
    FROM shared, unnest(ids) found_id
    JOIN leads found ON found.id = found_id
    JOIN leads lead ON lead.id = coalesce(found.merged_into, found.id)
    WHERE lead_is_within_reach(lead.agent_id, $2)
)
SELECT older.id AS "older!", newer.id AS "newer!", min(reason) AS "reason!"
FROM members older JOIN members newer USING (ids, reason)
WHERE older.id < newer.id AND 'Active' IN (older.status, newer.status) AND (newer.id, older.id) < ($3, $4)
    AND NOT EXISTS (SELECT FROM distinct_leads WHERE lead_id = older.id AND other_lead_id = newer.id)
GROUP BY newer.id, older.id
ORDER BY newer.id DESC, older.id DESC
LIMIT $5
