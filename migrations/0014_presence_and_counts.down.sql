ALTER TABLE user_sessions DROP offered_key;

DROP FUNCTION count_open_letters CASCADE;
DROP TABLE open_letter_counts;

ALTER TABLE campaign_runs DROP claimed_by;
ALTER TABLE nodes DROP is_present;

ALTER TABLE deliveries ALTER id SET DEFAULT gen_random_uuid();
DROP FUNCTION ordered_uuid;

CREATE OR REPLACE FUNCTION business_now() RETURNS timestamptz LANGUAGE sql STABLE AS $$
    SELECT now() + make_interval(secs => coalesce((SELECT clock_offset FROM installation), 0))
$$;
