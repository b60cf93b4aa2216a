ALTER TABLE users
    DROP CONSTRAINT users_role_check,
    ADD CONSTRAINT users_role_check CHECK (role IN ('agent', 'marketer', 'manager', 'admin', 'operator')),
    -- When their next morning digest is due, in business time. Null if they want none.
    ADD digest_at timestamptz;

ALTER TABLE tenants
    ADD lead_settings jsonb NOT NULL DEFAULT '{}',
    -- A stage without a name is called by its key's message, in the reader's language.
    ADD stages jsonb NOT NULL
        DEFAULT '[{"key": "new"}, {"key": "contacted"}, {"key": "viewing"}, {"key": "offer"}, {"key": "won"}, {"key": "lost"}]';

CREATE OR REPLACE VIEW tenant_profiles AS
SELECT id, name, country, timezone, object_url, scan, variables, receives_activity, business,
    gateway.kind AS sms_gateway, gateway.sender AS sms_sender,
    EXISTS (SELECT FROM connections WHERE tenant_id = tenant.id AND kind = 'ocs' AND enabled) AS has_ocs, lead_fields,
    lead_settings, stages
FROM tenants tenant LEFT JOIN LATERAL (
    SELECT kind, sender FROM connections WHERE tenant_id = tenant.id AND is_gateway AND enabled ORDER BY name LIMIT 1
) gateway ON true;

ALTER TABLE leads
    ADD source text,
    -- The day of `created_at` in the tenant's zone. It is stored, so that a new zone moves no lead between tallies.
    ADD created_on date NOT NULL DEFAULT current_date;

UPDATE leads SET created_on = (created_at AT TIME ZONE zone)::date, source = (
    SELECT left(title, 60) FROM interest_requests request JOIN opportunities ON opportunities.id = opportunity_id
    WHERE lead_id = leads.id AND request.created_at = leads.created_at LIMIT 1
)
FROM (
    SELECT id, coalesce(known.name, 'UTC') AS zone FROM tenants LEFT JOIN pg_timezone_names known ON known.name = timezone
) tenant
WHERE tenant.id = leads.tenant_id;

-- Where the work on a lead stands. Apart from leads, so that activity rewrites none of these indexes.
-- A lead that was merged into another has no row.
CREATE TABLE lead_work (
    lead_id uuid PRIMARY KEY REFERENCES leads ON DELETE CASCADE,
    -- Triggers copy these from the lead. The nil id stands for no agent, because an index cannot be read in order under a null.
    tenant_id text NOT NULL,
    owner uuid NOT NULL,
    source text,
    created_on date NOT NULL,
    is_active boolean NOT NULL,
    may_be_contacted boolean NOT NULL,

    stage text NOT NULL DEFAULT 'new',
    stage_since timestamptz NOT NULL,
    lost_reason text,
    first_contact_seconds bigint,
    last_contact_at timestamptz,
    -- The day of the last contact, or else of its creation.
    attended_on date NOT NULL,

    -- store::signals::refresh works these out from the lead's tasks and signals.
    next_task_at timestamptz,
    due_tasks integer NOT NULL DEFAULT 0,
    has_reply boolean NOT NULL DEFAULT false,
    signal_rank bigint,
    today_rank bigint GENERATED ALWAYS AS (CASE WHEN may_be_contacted AND (is_active OR due_tasks > 0 OR has_reply) THEN signal_rank END) STORED,

    -- Feed events up to this one raise no signal any more.
    examined_seq bigint NOT NULL DEFAULT 0,
    -- What the client usually searches for: see domain::wants::Wants.
    searched_at timestamptz,
    first_search_seq bigint,
    wants jsonb,
    wanted_city_id bigint,
    wanted_city_key text,
    wanted_project_id uuid,
    wanted_min numeric,
    wanted_max numeric,
    wanted_rooms integer[]
);

CREATE INDEX lead_work_by_stage ON lead_work (tenant_id, stage, stage_since) WHERE is_active;
CREATE INDEX lead_work_by_owner_and_stage ON lead_work (tenant_id, owner, stage, stage_since) WHERE is_active;
CREATE INDEX lead_work_today ON lead_work (tenant_id, today_rank, lead_id) WHERE today_rank IS NOT NULL;
CREATE INDEX lead_work_today_by_owner ON lead_work (tenant_id, owner, today_rank, lead_id) WHERE today_rank IS NOT NULL;
CREATE INDEX lead_work_searching ON lead_work (tenant_id, searched_at) WHERE is_active AND searched_at IS NOT NULL;
CREATE INDEX lead_work_searching_by_owner ON lead_work (tenant_id, owner, searched_at) WHERE is_active AND searched_at IS NOT NULL;

-- The objects that a client has looked at lately, so that a listing finds its clients.
CREATE TABLE lead_objects (
    lead_id uuid PRIMARY KEY REFERENCES lead_work ON DELETE CASCADE,
    viewed uuid[] NOT NULL,
    favourites uuid[] NOT NULL,
    last_event_at timestamptz NOT NULL
);
-- Every search reads the whole pending list, so it is kept short.
CREATE INDEX lead_objects_by_object ON lead_objects USING gin ((viewed || favourites)) WITH (gin_pending_list_limit = 512);

-- Leads whose feed or investor has changed, until a worker has looked at them.
CREATE TABLE touched_leads (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    lead_ids uuid[] NOT NULL,
    events integer NOT NULL DEFAULT 0,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE signals (
    lead_id uuid NOT NULL REFERENCES lead_work ON DELETE CASCADE,
    code text NOT NULL,
    -- The listing, request or task. It is nil for a signal of which a lead has only one.
    subject_id uuid NOT NULL,
    detail jsonb NOT NULL DEFAULT '{}',
    raised_at timestamptz NOT NULL DEFAULT business_now(),
    -- Null while it waits for the agent, however long.
    fades_at timestamptz,
    is_open boolean NOT NULL DEFAULT true,
    -- Feed events up to this one were known when it was last cleared, and do not count toward it again.
    cleared_seq bigint NOT NULL DEFAULT 0,
    -- When it was raised, in the order of the timeline. A page that is older has not shown it.
    seq bigint NOT NULL DEFAULT nextval('timeline_seq'),
    PRIMARY KEY (lead_id, code, subject_id)
);
CREATE INDEX signals_fading ON signals (fades_at) WHERE is_open;
CREATE INDEX signals_by_listing ON signals ((detail ->> 'listing')) WHERE is_open AND code IN ('PRICE_DROP', 'NEW_MATCH');

CREATE TABLE tasks (
    id uuid PRIMARY KEY,
    lead_id uuid NOT NULL REFERENCES leads ON DELETE CASCADE,
    -- Null for a plain follow-up, which any contact completes.
    title text,
    due_at timestamptz NOT NULL,
    -- Null once the reminder has been given, or if none is wanted.
    remind_at timestamptz,
    is_due boolean NOT NULL DEFAULT false,
    author_id uuid NOT NULL REFERENCES users,
    done_at timestamptz
);
CREATE INDEX tasks_by_lead ON tasks (lead_id, due_at);
CREATE INDEX tasks_falling_due ON tasks (due_at) WHERE done_at IS NULL AND NOT is_due;
CREATE INDEX tasks_to_remind ON tasks (remind_at) WHERE done_at IS NULL AND remind_at IS NOT NULL;

CREATE TABLE listings (
    tenant_id text NOT NULL REFERENCES tenants,
    -- The storefront's PropertyObjectId.
    id uuid NOT NULL,
    -- The same as the company writes it.
    own_id text NOT NULL,
    title text NOT NULL,
    price numeric,
    currency text,
    rooms integer,
    area numeric,
    city_id bigint,
    city text,
    city_key text,
    project_id uuid,
    url text,
    image_url text,
    available boolean NOT NULL,
    search_text text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT business_now(),
    PRIMARY KEY (tenant_id, id)
);
CREATE INDEX listings_newest ON listings (tenant_id, created_at, id);

-- With its numbers as text, because JSON readers round long ones.
CREATE FUNCTION listing_json(listing listings) RETURNS jsonb LANGUAGE sql STABLE
RETURN to_jsonb(listing) || jsonb_build_object('price', listing.price::text, 'area', listing.area::text);

-- A listing that is new or cheaper, until a worker has told its clients' agents.
CREATE TABLE listing_changes (
    seq bigint PRIMARY KEY DEFAULT nextval('timeline_seq'),
    tenant_id text NOT NULL,
    listing_id uuid NOT NULL,
    -- Null for a new one.
    old_price numeric,
    -- Leads up to this one have been held against it.
    done_up_to uuid NOT NULL DEFAULT '00000000-0000-0000-0000-000000000000',
    FOREIGN KEY (tenant_id, listing_id) REFERENCES listings ON DELETE CASCADE
);
CREATE INDEX listing_changes_by_listing ON listing_changes (listing_id);

-- Nothing that is known of the listing goes against the search, and something meets it.
-- domain::listings::fit gives the reasons.
CREATE FUNCTION fits(
    listing listings, city_id bigint, city_key text, project_id uuid, min numeric, max numeric, rooms integer[]
) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT coalesce(listing.city_id = city_id, listing.city_key = city_key, true)
        AND coalesce(listing.rooms = ANY(rooms), true)
        AND coalesce(listing.price <= max, true)
        AND coalesce(listing.price >= min, true)
        AND coalesce(listing.project_id = project_id, true)
        AND coalesce(
            listing.city_id = city_id, listing.city_key = city_key, listing.rooms = ANY(rooms), listing.price <= max,
            listing.price >= min, listing.project_id = project_id, false
        )
$$;

-- It can send a company's activity and name a request's visitor, and nothing else.
CREATE TABLE website_tokens (
    id uuid PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants,
    name text NOT NULL,
    sha256 bytea NOT NULL UNIQUE,
    created_at timestamptz NOT NULL DEFAULT business_now(),
    last_used_at timestamptz
);

-- A website's activity of visitors who have no lead yet.
CREATE TABLE waiting_activity (
    source_message_id uuid PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants,
    investor_user_id uuid NOT NULL,
    type text NOT NULL,
    occurred_at timestamptz NOT NULL,
    payload jsonb NOT NULL,
    received_at timestamptz NOT NULL DEFAULT business_now()
);
CREATE INDEX waiting_activity_by_investor ON waiting_activity (investor_user_id);
CREATE INDEX waiting_activity_by_age ON waiting_activity (received_at);

CREATE TABLE saved_filters (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users,
    name text NOT NULL,
    filter jsonb NOT NULL,
    UNIQUE (user_id, name)
);

-- Its requests go to these agents in turn. Empty means all.
ALTER TABLE opportunities ADD agent_ids uuid[] NOT NULL DEFAULT '{}';

ALTER TABLE interest_requests
    ADD handled_at timestamptz,
    -- When it goes to someone else unless it is handled, and how often it has.
    ADD answer_by timestamptz,
    ADD times_passed_on integer NOT NULL DEFAULT 0;
CREATE INDEX interest_requests_to_pass_on ON interest_requests (answer_by) WHERE answer_by IS NOT NULL;

UPDATE interest_requests request SET handled_at = created_at
WHERE NOT EXISTS (SELECT FROM notifications WHERE subject_id = request.id AND NOT is_read)
    OR EXISTS (SELECT FROM notifications WHERE subject_id = request.id AND is_read);

ALTER TABLE lead_history
    ADD is_pinned boolean NOT NULL DEFAULT false,
    -- Its text as domain::text::fold_name writes it.
    ADD search_text text;

-- `lower` knows only ASCII in some locales.
UPDATE lead_history SET search_text = lower(translate(
    regexp_replace(
        regexp_replace(normalize(detail ->> 'text', NFKD), '[\u0300-\u036f''\u2018\u2019\u02bb\u02bc`\u2032\u200b-\u200f]', '', 'g'),
        '\s', ' ', 'g'
    ),
    'ĐđАБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ', 'ddабвгдежзиклмнопрстуфхцчшщъыьэюя'
))
WHERE detail ? 'text';
CREATE INDEX lead_history_text ON lead_history USING gin (pieces(search_text)) WHERE search_text IS NOT NULL;
CREATE INDEX lead_history_contacts ON lead_history (actor_id, occurred_at) WHERE kind = 'contacted';

ALTER TABLE lead_imports
    DROP CONSTRAINT lead_imports_kind_check,
    ADD CONSTRAINT lead_imports_kind_check CHECK (kind IN ('leads', 'investors', 'opt_outs', 'listings'));

-- Each kind of notification has a branch here, which names its subject.
CREATE OR REPLACE VIEW described_notifications AS
SELECT notification.id, user_id, kind, subject_id, is_read, name, detail, notification.created_at AS at
FROM notifications notification, LATERAL (
    SELECT reference AS name, title AS detail
    FROM interest_requests request JOIN opportunities ON opportunities.id = opportunity_id
    WHERE kind IN ('new_request', 'request_unanswered') AND request.id = subject_id
    UNION ALL
    SELECT name, '' FROM leads WHERE kind IN ('lead_assigned', 'task_reminder') AND id = subject_id
    UNION ALL
    SELECT name, '' FROM users WHERE kind IN ('leads_assigned', 'digest') AND id = subject_id
    UNION ALL
    SELECT name, '' FROM campaigns
    WHERE kind IN ('approval_asked', 'campaign_approved', 'campaign_sent_back') AND id = subject_id
    UNION ALL
    SELECT name, business_date::text FROM campaign_runs run JOIN campaigns ON campaigns.id = campaign_id
    WHERE kind = 'run_held' AND run.id = subject_id
) subject;

-- Counts of leads, so that the board and the report never have to read them all.
-- A change is appended to the second table, so that writers never wait for each other, and a worker folds it into the first.
CREATE TABLE tallies (
    tenant_id text NOT NULL,
    figure text NOT NULL,
    -- The epoch, for a figure that has no day.
    day date NOT NULL,
    -- An owner's id, or a source.
    key text NOT NULL,
    stage text NOT NULL,
    count bigint NOT NULL,
    contacted bigint NOT NULL,
    seconds bigint NOT NULL,
    PRIMARY KEY (tenant_id, figure, day, key, stage)
);
CREATE INDEX tallies_used_up ON tallies (tenant_id) WHERE count = 0;
CREATE TABLE tally_changes (LIKE tallies);
CREATE VIEW current_tallies AS TABLE tallies UNION ALL TABLE tally_changes;

-- What one lead adds to the tallies.
CREATE FUNCTION tallies_of(work lead_work) RETURNS SETOF tallies LANGUAGE sql IMMUTABLE AS $$
    SELECT work.tenant_id, figure, day, key, stage, count, contacted, seconds FROM (VALUES
        ('new_by_owner', work.created_on, work.owner::text, work.stage, 1::bigint,
            (work.first_contact_seconds IS NOT NULL)::int::bigint, coalesce(work.first_contact_seconds, 0)),
        ('new_by_source', work.created_on, coalesce(work.source, ''), work.stage, 1,
            (work.first_contact_seconds IS NOT NULL)::int, coalesce(work.first_contact_seconds, 0)),
        ('active', 'epoch', work.owner::text, work.stage, work.is_active::int, 0, 0),
        ('today', 'epoch', work.owner::text, '', (work.today_rank IS NOT NULL)::int, 0, 0),
        ('due_tasks', 'epoch', work.owner::text, '', work.due_tasks * work.may_be_contacted::int, 0, 0),
        ('without_next_step', work.attended_on, work.owner::text, '',
            (work.is_active AND work.may_be_contacted AND work.stage NOT IN ('won', 'lost') AND work.next_task_at IS NULL)::int, 0, 0)
    ) figures (figure, day, key, stage, count, contacted, seconds)
    WHERE count <> 0
$$;

CREATE FUNCTION tally_work() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        INSERT INTO tally_changes
        SELECT tally.tenant_id, figure, day, key, tally.stage, sum(count), sum(contacted), sum(seconds)
        FROM new_rows, tallies_of(new_rows::lead_work) tally GROUP BY 1, 2, 3, 4, 5;
    ELSIF TG_OP = 'DELETE' THEN
        INSERT INTO tally_changes
        SELECT tally.tenant_id, figure, day, key, tally.stage, -sum(count), -sum(contacted), -sum(seconds)
        FROM old_rows, tallies_of(old_rows::lead_work) tally GROUP BY 1, 2, 3, 4, 5;
    ELSE
        INSERT INTO tally_changes
        SELECT tenant_id, figure, day, key, stage, sum(sign * count), sum(sign * contacted), sum(sign * seconds) FROM (
            SELECT 1 AS sign, tally.* FROM new_rows, tallies_of(new_rows::lead_work) tally
            UNION ALL
            SELECT -1, tally.* FROM old_rows, tallies_of(old_rows::lead_work) tally
        ) change
        GROUP BY 1, 2, 3, 4, 5 HAVING (sum(sign * count), sum(sign * contacted), sum(sign * seconds)) <> (0, 0, 0);
    END IF;
    RETURN NULL;
END
$$;
CREATE TRIGGER tally_inserted AFTER INSERT ON lead_work REFERENCING NEW TABLE AS new_rows EXECUTE FUNCTION tally_work();
CREATE TRIGGER tally_deleted AFTER DELETE ON lead_work REFERENCING OLD TABLE AS old_rows EXECUTE FUNCTION tally_work();
CREATE TRIGGER tally_updated AFTER UPDATE ON lead_work REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows
    EXECUTE FUNCTION tally_work();

CREATE FUNCTION owner_of(agent_id uuid) RETURNS uuid LANGUAGE sql IMMUTABLE
RETURN coalesce(agent_id, '00000000-0000-0000-0000-000000000000');

CREATE FUNCTION has_waiting_activity(investor uuid) RETURNS boolean LANGUAGE sql STABLE
RETURN EXISTS (SELECT FROM waiting_activity WHERE investor_user_id = investor);

CREATE FUNCTION start_work() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO lead_work (lead_id, tenant_id, owner, source, created_on, is_active, may_be_contacted, stage_since, attended_on)
    SELECT id, tenant_id, owner_of(agent_id), source, created_on, status = 'Active', do_not_contact_at IS NULL, created_at, created_on
    FROM new_leads;
    INSERT INTO touched_leads (lead_ids)
    SELECT array_agg(id) FROM new_leads WHERE has_waiting_activity(investor_user_id) HAVING count(*) > 0;
    RETURN NULL;
END
$$;
CREATE TRIGGER start_work AFTER INSERT ON leads REFERENCING NEW TABLE AS new_leads EXECUTE FUNCTION start_work();

CREATE FUNCTION copy_to_work() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE lead_work SET owner = owner_of(NEW.agent_id), source = NEW.source, created_on = NEW.created_on,
        is_active = NEW.status = 'Active', may_be_contacted = NEW.do_not_contact_at IS NULL
    WHERE lead_id = NEW.id;
    INSERT INTO touched_leads (lead_ids)
    SELECT ARRAY[NEW.id] WHERE NEW.status = 'Active' AND has_waiting_activity(NEW.investor_user_id);
    RETURN NULL;
END
$$;
-- Activity sets none of these columns, so it never runs this.
CREATE TRIGGER copy_to_work AFTER UPDATE OF agent_id, source, created_on, status, do_not_contact_at, investor_user_id ON leads
FOR EACH ROW WHEN (
    (OLD.agent_id, OLD.source, OLD.created_on, OLD.status, OLD.do_not_contact_at, OLD.investor_user_id)
    IS DISTINCT FROM (NEW.agent_id, NEW.source, NEW.created_on, NEW.status, NEW.do_not_contact_at, NEW.investor_user_id)
)
EXECUTE FUNCTION copy_to_work();

-- No contact was logged before this, so a lead counts as attended to today, and not as cold.
INSERT INTO lead_work (
    lead_id, tenant_id, owner, source, created_on, is_active, may_be_contacted, stage_since, attended_on, examined_seq
)
SELECT id, tenant_id, owner_of(agent_id), source, created_on, status = 'Active', do_not_contact_at IS NULL, created_at,
    business_now()::date, last_seq
FROM leads WHERE merged_into IS NULL;

INSERT INTO signals (lead_id, code, subject_id, raised_at)
SELECT lead_id, 'NEW_REQUEST', id, created_at FROM interest_requests WHERE handled_at IS NULL AND consent_withdrawn_at IS NULL;

-- A worker then finds out what each wants, and ranks those who wait.
INSERT INTO touched_leads (lead_ids)
SELECT array_agg(id) FROM (
    SELECT id, row_number() OVER (ORDER BY id) / 1000 AS part FROM leads WHERE last_seq > 0 AND merged_into IS NULL
) numbered
GROUP BY part;
