-- Keeps each number's earliest sale, unless the campaign already has the number for that day.
-- $1 campaign, $2 business date, $3 cohort, $4 dry run.
-- Returns the rows with a valid number, the distinct numbers, and the new ones.
WITH buyers AS (
    SELECT DISTINCT ON (value) value AS isdn, nullif(sale_id, '') AS sale_id, sold_at
    FROM sales
    WHERE reason IS NULL
    ORDER BY value, sold_at, line
),
unseen AS (
    SELECT * FROM buyers
    WHERE NOT EXISTS (
        SELECT FROM cohort_members member
        WHERE campaign_id = $1 AND business_date = $2 AND member.isdn = buyers.isdn
    )
),
added AS (
    INSERT INTO cohort_members (campaign_id, business_date, isdn, cohort_id, sale_trans_id, sale_trans_date)
    SELECT $1, $2, isdn, $3, sale_id, sold_at FROM unseen WHERE NOT $4
)
SELECT (SELECT count(*) FROM sales WHERE reason IS NULL), (SELECT count(*) FROM buyers), (SELECT count(*) FROM unseen)
