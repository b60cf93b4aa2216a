-- PL/pgSQL keeps its plan. As an SQL function it was planned again for every statement that asked the time.
CREATE OR REPLACE FUNCTION business_now() RETURNS timestamptz LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN now() + make_interval(secs => coalesce((SELECT clock_offset FROM installation), 0));
END $$;

-- A version 7 UUID starts with the time. So a window of messages is on a few pages of `deliveries_by_id`, and not on one each.
CREATE FUNCTION ordered_uuid() RETURNS uuid LANGUAGE sql VOLATILE
RETURN encode(set_bit(set_bit(
    overlay(uuid_send(gen_random_uuid()) PLACING substring(int8send((date_part('epoch', clock_timestamp()) * 1000)::bigint) FROM 3) FROM 1),
    52, 1
), 53, 1), 'hex')::uuid;

ALTER TABLE deliveries ALTER id SET DEFAULT ordered_uuid();

-- A node that is present holds a session lock, which PostgreSQL frees as soon as its process dies.
ALTER TABLE nodes ADD is_present boolean NOT NULL DEFAULT false;
ALTER TABLE campaign_runs ADD claimed_by uuid;

-- The sum of a cause's rows is the number of its open letters. Writers only add rows, so they never wait for each other.
CREATE TABLE open_letter_counts (
    tenant_id text,
    source text NOT NULL,
    cause text NOT NULL,
    count bigint NOT NULL
);

CREATE FUNCTION count_open_letters() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP <> 'INSERT' THEN
        INSERT INTO open_letter_counts SELECT tenant_id, source, cause, -count(*) FROM old_letters WHERE state = 'open' GROUP BY 1, 2, 3;
    END IF;
    IF TG_OP <> 'DELETE' THEN
        INSERT INTO open_letter_counts SELECT tenant_id, source, cause, count(*) FROM new_letters WHERE state = 'open' GROUP BY 1, 2, 3;
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER count_inserted AFTER INSERT ON dead_letters REFERENCING NEW TABLE AS new_letters
    FOR EACH STATEMENT EXECUTE FUNCTION count_open_letters();
CREATE TRIGGER count_updated AFTER UPDATE ON dead_letters REFERENCING OLD TABLE AS old_letters NEW TABLE AS new_letters
    FOR EACH STATEMENT EXECUTE FUNCTION count_open_letters();
CREATE TRIGGER count_deleted AFTER DELETE ON dead_letters REFERENCING OLD TABLE AS old_letters
    FOR EACH STATEMENT EXECUTE FUNCTION count_open_letters();

INSERT INTO open_letter_counts SELECT tenant_id, source, cause, count(*) FROM dead_letters WHERE state = 'open' GROUP BY 1, 2, 3;

-- The key for two-step sign-in that a session has been shown, sealed.
ALTER TABLE user_sessions ADD offered_key bytea;
