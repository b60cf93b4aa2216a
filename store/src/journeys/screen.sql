-- What tenant $1 knows against each of the people $3, with their leads $4, entering a journey of the family $2.
-- $5 the key of erased numbers, $6 whether a lead needs to have agreed to marketing, $7 the days after which one may enter again.
SELECT
    CASE
        WHEN EXISTS (SELECT FROM opt_outs WHERE tenant_id = $1 AND isdn = candidate.person COLLATE "C" OFFSET 0)
            OR EXISTS (SELECT FROM numbers_not_to_contact WHERE tenant_id = $1 AND phone = candidate.person OFFSET 0) THEN 'opted_out'
        WHEN $5::bytea IS NOT NULL AND EXISTS (
            SELECT FROM erased_numbers WHERE tenant_id = $1 AND hash = number_hash($5, candidate.person)
                AND (is_opted_out OR quiet_until > business_now() OR $2::uuid || ' journey' = ANY(cohort_days))
        ) THEN 'erased'
        WHEN $6 AND candidate.lead IS NOT NULL AND lacks_marketing_consent(candidate.lead, candidate.person) THEN 'no_consent'
    END AS obstacle,
    CASE
        WHEN last.id IS NULL THEN false
        -- Whoever came with a file that was taken back, and got nothing, has not had the journey.
        WHEN last.exit = 'dropped' AND NOT EXISTS (
            SELECT FROM deliveries WHERE isdn = last.person AND entry_id = last.id AND state NOT IN ('queued', 'skipped')
        ) THEN false
        ELSE $7::integer IS NULL OR last.is_held OR last.entered_at + make_interval(hours => 24 * $7) > (SELECT business_now())
            OR EXISTS (SELECT FROM waiting_steps WHERE entry_id = last.id)
            OR EXISTS (
                SELECT FROM deliveries JOIN campaign_runs run ON run.id = run_id
                WHERE isdn = last.person AND entry_id = last.id AND NOT has_gone_on AND status NOT IN ('COMPLETED', 'CANCELLED')
            )
    END AS "has_entered!",
    coalesce(last.round + 1, 0) AS "round!"
FROM unnest($3::text[], $4::uuid[]) WITH ORDINALITY AS candidate (person, lead, place)
LEFT JOIN LATERAL (
    SELECT * FROM journey_entries WHERE person = candidate.person COLLATE "C" AND family_id = $2 ORDER BY round DESC LIMIT 1
) last ON true
ORDER BY place
