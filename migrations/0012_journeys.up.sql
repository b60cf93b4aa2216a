-- A journey is a campaign, and shares its revisions, approval, runs and messages.
ALTER TABLE campaigns ADD is_journey boolean NOT NULL DEFAULT false;

-- What the workers keep of a journey that has been approved.
CREATE TABLE journeys (
    campaign_id uuid PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    tenant_id text NOT NULL,
    -- These are copied from the approved revision, for the queries that cannot read it.
    trigger_kind text NOT NULL,
    trigger_name text,
    goal_kind text,
    goal_event text,
    goal_days integer,
    has_entries boolean NOT NULL DEFAULT false,
    -- The last entry's goal can be reached until then.
    measured_until timestamptz NOT NULL DEFAULT '-infinity',
    resumed_at timestamptz NOT NULL DEFAULT '-infinity',
    -- Why it has paused itself, and the cause that a person last resumed it from.
    pause_fault jsonb,
    resumed_from text,
    -- A day's event is written once that day is over.
    unreported_day date,
    report_at timestamptz,
    -- For a goal that OCS or the sales database knows of.
    sales_read_until date,
    sales_due_at timestamptz,
    goal_fault jsonb,
    goal_retry_at timestamptz NOT NULL DEFAULT '-infinity'
);
CREATE INDEX journeys_by_tenant ON journeys (tenant_id, trigger_kind);

CREATE VIEW journeys_taking_people AS
SELECT journey.* FROM journeys journey JOIN campaigns campaign ON campaign.id = campaign_id
WHERE status IN ('RUNNING', 'PAUSED') AND replaced_by IS NULL;

CREATE TABLE customer_events (
    tenant_id text COLLATE "C" NOT NULL,
    id text COLLATE "C" NOT NULL,
    name text COLLATE "C" NOT NULL,
    isdn text COLLATE "C" NOT NULL,
    occurred_at timestamptz NOT NULL,
    language text,
    variables jsonb,
    PRIMARY KEY (tenant_id, id)
);
CREATE INDEX customer_events_by_number ON customer_events (isdn);
CREATE INDEX customer_events_by_name ON customer_events (tenant_id, name, occurred_at);

-- What has happened that concerns a journey, until its worker has acted on it.
CREATE TABLE journey_inputs (
    campaign_id uuid NOT NULL,
    -- Otherwise it may be a goal, or end the journey for that person.
    is_trigger boolean NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    isdn text COLLATE "C",
    lead_id uuid,
    request_id uuid,
    language text,
    variables jsonb,
    occurred_at timestamptz NOT NULL,
    received_at timestamptz NOT NULL,
    PRIMARY KEY (campaign_id, is_trigger, id)
);

-- One person's way through one journey. Its campaign is no foreign key, because a million are written at a time.
CREATE TABLE journey_entries (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    campaign_id uuid NOT NULL,
    family_id uuid NOT NULL,
    -- The number, or the id of a lead that has none.
    person text COLLATE "C" NOT NULL,
    -- How often the person has entered before.
    round integer NOT NULL,
    -- Null for a lead that may not be texted, and gets only tasks.
    isdn text COLLATE "C",
    lead_id uuid REFERENCES leads ON DELETE CASCADE,
    cohort_id uuid,
    -- 0 is A. The holdout has -1.
    variant smallint NOT NULL,
    language text,
    variables jsonb,
    link_code text COLLATE "C",
    triggered_at timestamptz NOT NULL,
    entered_at timestamptz NOT NULL,
    is_held boolean NOT NULL,
    converted_at timestamptz,
    -- Why it ended before its last step, as a message's reason for being skipped.
    exit text,
    exited_at timestamptz,
    -- By the index of the step: the time of the first click, and a task's time with the reason if it was skipped.
    clicks jsonb,
    tasks jsonb,
    -- A person enters once.
    UNIQUE (person, family_id, round)
);
CREATE UNIQUE INDEX journey_entries_by_link ON journey_entries (link_code) WHERE link_code IS NOT NULL;
CREATE INDEX journey_entries_by_lead ON journey_entries (lead_id) WHERE lead_id IS NOT NULL;
CREATE INDEX journey_entries_held ON journey_entries (campaign_id, id) WHERE is_held;

-- An entry's next step. It has none while a run has its message. Apart from the entry, so that a step rewrites no entry.
CREATE TABLE waiting_steps (
    entry_id bigint PRIMARY KEY,
    campaign_id uuid NOT NULL,
    step smallint NOT NULL,
    due_at timestamptz NOT NULL,
    -- In the tenant's zone.
    due_on date NOT NULL
);
CREATE INDEX waiting_steps_due ON waiting_steps (campaign_id, due_at);

-- When OCS is next asked whether an entry's person has logged in.
CREATE TABLE login_watches (entry_id bigint PRIMARY KEY, campaign_id uuid NOT NULL, due_at timestamptz NOT NULL);
CREATE INDEX login_watches_due ON login_watches (campaign_id, due_at);

-- The held entries of one day whose ids are in a range.
CREATE TABLE journey_holds (
    id uuid PRIMARY KEY,
    campaign_id uuid NOT NULL REFERENCES campaigns,
    day date NOT NULL,
    fault jsonb NOT NULL,
    first_entry bigint NOT NULL,
    last_entry bigint NOT NULL,
    people bigint NOT NULL,
    -- A worker then acts on it, and deletes the hold.
    decision text CHECK (decision IN ('release', 'drop'))
);
CREATE INDEX journey_holds_by_campaign ON journey_holds (campaign_id);

-- The last time that a journey's trigger fired for a number that did not enter.
CREATE TABLE journey_refusals (
    isdn text COLLATE "C" NOT NULL,
    campaign_id uuid NOT NULL,
    reason text NOT NULL,
    at timestamptz NOT NULL,
    PRIMARY KEY (isdn, campaign_id)
);

-- A rule over a campaign's results. It holds nobody's number.
CREATE TABLE saved_lists (
    id uuid PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants,
    name text NOT NULL,
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    step text,
    outcome text NOT NULL,
    CONSTRAINT saved_lists_name_taken UNIQUE (tenant_id, name)
);

ALTER TABLE cohorts
    -- Its members up to this number have entered its journey. Null if none is left to enter.
    ADD entered_up_to text COLLATE "C";
CREATE INDEX cohorts_entering ON cohorts (campaign_id) WHERE entered_up_to IS NOT NULL;

-- A journey's run is the entries that are due at one step and get the same text.
ALTER TABLE campaign_runs
    ALTER cohort_id DROP NOT NULL,
    ALTER day DROP NOT NULL,
    ALTER root_run_id DROP NOT NULL,
    ADD step smallint,
    ADD variant smallint NOT NULL DEFAULT 0,
    -- What must hold for a recipient when the message is sent.
    ADD only_if jsonb,
    -- A message over the frequency cap is sent later, and not skipped.
    ADD defers boolean NOT NULL DEFAULT false,
    -- The day on which reports count its messages.
    ADD counted_on date,
    ADD CHECK (num_nonnulls(cohort_id, day, root_run_id) = CASE WHEN step IS NULL THEN 3 ELSE 0 END);
-- A journey may have millions of finished runs, and no page or sweep reads those.
CREATE INDEX campaign_runs_unfinished ON campaign_runs (campaign_id) WHERE status NOT IN ('COMPLETED', 'CANCELLED');

CREATE INDEX campaign_runs_of_cohorts ON campaign_runs (campaign_id, id) WHERE cohort_id IS NOT NULL;

CREATE INDEX campaign_runs_by_last_failure ON campaign_runs (last_failure_at) WHERE last_failure_at IS NOT NULL;
-- Deleting a run looks for it in each of these.
CREATE INDEX campaign_runs_by_root ON campaign_runs (root_run_id) WHERE root_run_id IS NOT NULL;
CREATE INDEX campaign_runs_by_parent ON campaign_runs (parent_run_id) WHERE parent_run_id IS NOT NULL;
CREATE INDEX campaign_runs_by_source ON campaign_runs (source_snapshot_id) WHERE source_snapshot_id IS NOT NULL;

ALTER TABLE deliveries
    ADD entry_id bigint,
    -- Its entry went on to the next step before the run had completed.
    ADD has_gone_on boolean NOT NULL DEFAULT false;

ALTER TABLE interest_requests
    ADD marketing_consent boolean NOT NULL DEFAULT false,
    -- The company did not know its person before.
    ADD has_made_lead boolean NOT NULL DEFAULT false;
UPDATE interest_requests request SET has_made_lead = true FROM leads WHERE leads.id = lead_id
    AND (leads.created_at = request.created_at OR request.created_at IN (SELECT created_at FROM leads WHERE merged_into = lead_id));

-- The public form's consent covers one request. Whoever came only through that form must have ticked marketing too.
CREATE FUNCTION lacks_marketing_consent(lead uuid, number text) RETURNS boolean LANGUAGE sql STABLE
RETURN NOT EXISTS (
    SELECT FROM interest_requests
    WHERE lead_id = lead AND marketing_consent AND consent_withdrawn_at IS NULL AND coalesce(phone = number, true)
) AND (
    EXISTS (SELECT FROM interest_requests WHERE lead_id = lead AND has_made_lead AND coalesce(phone = number, true))
    OR NOT EXISTS (SELECT FROM leads WHERE lead IN (id, merged_into) AND phone = number)
);

-- What has ended a journey for a lead since it entered.
CREATE FUNCTION exit_of_lead(entry journey_entries, journey journeys) RETURNS text LANGUAGE plpgsql STABLE AS $$
DECLARE
    work lead_work := (SELECT lead_work FROM lead_work WHERE lead_id = (SELECT coalesce(merged_into, id) FROM leads WHERE id = entry.lead_id));
BEGIN
    RETURN CASE
        WHEN work.lead_id IS NULL THEN 'lead_moved_on'
        WHEN NOT work.may_be_contacted THEN 'do_not_contact'
        WHEN has_replied(entry, journey.tenant_id) THEN 'replied_first'
        WHEN CASE journey.trigger_kind WHEN 'stage' THEN work.stage <> journey.trigger_name ELSE work.stage IN ('won', 'lost') END
            THEN 'lead_moved_on'
        WHEN journey.trigger_kind <> 'interest_request' AND entry.isdn IS NOT NULL
            AND work.lead_id <> ALL(leads_with_number(journey.tenant_id, entry.isdn COLLATE "default")) THEN 'number_changed'
    END;
END $$;

-- A STOP is no reply in this sense.
CREATE FUNCTION first_reply_at(entry journey_entries, tenant text) RETURNS timestamptz LANGUAGE sql STABLE
RETURN (
    SELECT min(created_at) FROM messages
    WHERE tenant_id = tenant AND isdn = entry.person COLLATE "default" AND kind = 'reply' AND created_at > entry.triggered_at
        AND intent IS DISTINCT FROM 'opt_out'
);
CREATE FUNCTION has_replied(entry journey_entries, tenant text) RETURNS boolean LANGUAGE sql STABLE
RETURN first_reply_at(entry, tenant) IS NOT NULL;

-- The event that started the entry is not one that followed it.
CREATE FUNCTION first_event_at(entry journey_entries, journey journeys, event text) RETURNS timestamptz LANGUAGE plpgsql STABLE AS $$
BEGIN
    -- The fence keeps the planner on the number's few events.
    RETURN (
        SELECT min(occurred_at) FROM (SELECT * FROM customer_events WHERE isdn = entry.person OFFSET 0) event_of_number
        WHERE tenant_id = journey.tenant_id COLLATE "C" AND name = event COLLATE "C" AND occurred_at >= entry.triggered_at
            AND (occurred_at > entry.triggered_at OR event IS DISTINCT FROM journey.trigger_name)
    );
END $$;

-- When an entry's person reached a goal that Leadline's own tables know of.
CREATE FUNCTION goal_reached_at(entry journey_entries, journey journeys) RETURNS timestamptz LANGUAGE sql STABLE
RETURN CASE journey.goal_kind
    WHEN 'event' THEN first_event_at(entry, journey, journey.goal_event)
    WHEN 'reply' THEN first_reply_at(entry, journey.tenant_id)
END;



-- Why an entry gets no step with this condition now. It asks the facts, so it does not wait for any worker.
-- OCS is asked before, by the worker that prepares the run.
-- In PL/pgSQL, or the sender's statement would plan all of it for every batch.
CREATE FUNCTION step_obstacle(entry journey_entries, journey journeys, only_if jsonb) RETURNS text LANGUAGE plpgsql STABLE AS $$
DECLARE
    obstacle text := coalesce(
        entry.exit,
        CASE WHEN goal_reached_at(entry, journey) IS NOT NULL THEN 'goal_reached' END,
        CASE WHEN entry.lead_id IS NOT NULL THEN exit_of_lead(entry, journey) END
    );
BEGIN
    IF obstacle IS NOT NULL OR only_if IS NULL THEN
        RETURN obstacle;
    END IF;
    -- The condition may have turned since the other branch was sent.
    IF only_if ? 'otherBranches' THEN
        PERFORM FROM deliveries WHERE isdn = entry.person AND entry_id = entry.id AND state <> 'skipped'
            AND only_if -> 'otherBranches' @> (SELECT to_jsonb(step) FROM campaign_runs WHERE id = run_id);
    END IF;
    RETURN CASE WHEN FOUND OR NOT CASE only_if ->> 'kind'
        WHEN 'did_event' THEN first_event_at(entry, journey, only_if ->> 'name') IS NOT NULL
        WHEN 'did_not_do_event' THEN first_event_at(entry, journey, only_if ->> 'name') IS NULL
        WHEN 'clicked' THEN entry.clicks IS NOT NULL
        WHEN 'not_clicked' THEN entry.clicks IS NULL
        WHEN 'replied' THEN has_replied(entry, journey.tenant_id)
        WHEN 'not_replied' THEN NOT has_replied(entry, journey.tenant_id)
    END THEN 'condition_not_met' END;
END $$;

-- What has happened to leads, as far as it can start a journey. A rehearsal replays it.
CREATE VIEW lead_triggers AS
SELECT tenant_id, 'interest_request' AS kind, NULL AS name, lead_id, id AS request_id, created_at AS at FROM interest_requests
UNION ALL
SELECT tenant_id, 'signal', code, lead_id, NULL, raised_at FROM signals JOIN lead_work USING (lead_id)
UNION ALL
SELECT tenant_id, 'stage', detail -> 'stage' ->> 'key', lead_id, NULL, occurred_at FROM lead_history JOIN lead_work USING (lead_id)
WHERE kind = 'stage_changed';
CREATE INDEX lead_history_stages ON lead_history (occurred_at) WHERE kind = 'stage_changed';

CREATE FUNCTION trigger_journeys(kind text, name text, lead uuid, request uuid, at timestamptz) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO journey_inputs (campaign_id, is_trigger, lead_id, request_id, occurred_at, received_at)
    SELECT campaign_id, true, lead, request, at, business_now() FROM journeys_taking_people journey
    WHERE trigger_kind = kind AND trigger_name IS NOT DISTINCT FROM trigger_journeys.name
        AND journey.tenant_id = (SELECT tenant_id FROM leads WHERE id = lead);
END $$;

CREATE FUNCTION trigger_journeys_of_lead() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_TABLE_NAME = 'interest_requests' THEN
        PERFORM trigger_journeys('interest_request', NULL, NEW.lead_id, NEW.id, NEW.created_at);
    ELSIF TG_TABLE_NAME = 'lead_history' THEN
        PERFORM trigger_journeys('stage', NEW.detail -> 'stage' ->> 'key', NEW.lead_id, NULL, NEW.occurred_at);
    -- A merge copies signals that were raised before.
    ELSIF NEW.raised_at >= business_now() THEN
        PERFORM trigger_journeys('signal', NEW.code, NEW.lead_id, NULL, NEW.raised_at);
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER trigger_journeys AFTER INSERT ON interest_requests FOR EACH ROW EXECUTE FUNCTION trigger_journeys_of_lead();
CREATE TRIGGER trigger_journeys AFTER INSERT ON lead_history FOR EACH ROW WHEN (NEW.kind = 'stage_changed')
    EXECUTE FUNCTION trigger_journeys_of_lead();
CREATE TRIGGER trigger_journeys AFTER INSERT ON signals FOR EACH ROW WHEN (NEW.is_open) EXECUTE FUNCTION trigger_journeys_of_lead();
CREATE TRIGGER trigger_journeys_again AFTER UPDATE OF is_open ON signals FOR EACH ROW WHEN (NEW.is_open AND NOT OLD.is_open)
    EXECUTE FUNCTION trigger_journeys_of_lead();

CREATE FUNCTION tell_journeys_of_reply() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO journey_inputs (campaign_id, is_trigger, isdn, occurred_at, received_at)
    SELECT DISTINCT campaign_id, false, NEW.isdn, NEW.created_at, NEW.created_at
    FROM journey_entries JOIN journeys USING (campaign_id)
    WHERE person = NEW.isdn COLLATE "C" AND tenant_id = NEW.tenant_id AND (goal_kind = 'reply' OR lead_id IS NOT NULL);
    RETURN NULL;
END $$;
CREATE TRIGGER tell_journeys AFTER INSERT ON messages FOR EACH ROW WHEN (NEW.kind = 'reply') EXECUTE FUNCTION tell_journeys_of_reply();

-- Whether a journey may make more runs. Few messages wait in runs, so what OCS said of them is fresh.
-- Two full runs fit, so that the gateway is busy while the next is made.
CREATE FUNCTION has_room_for_runs(journey uuid) RETURNS boolean LANGUAGE sql STABLE
RETURN (
    SELECT count(*) FILTER (WHERE failures = 0) < 100 AND count(*) < 1000
        AND coalesce(sum(target_count - sent - failed - unknown - skipped), 0) <= 4000
    FROM campaign_runs WHERE campaign_id = journey AND status NOT IN ('COMPLETED', 'CANCELLED')
);

-- When each journey's worker next has something to do.
CREATE VIEW journey_due_times AS
SELECT campaign_id, report_at, CASE
    WHEN EXISTS (SELECT FROM journey_inputs WHERE campaign_id = campaign.id AND NOT is_trigger)
        OR status <> 'PAUSED' AND EXISTS (SELECT FROM journey_inputs WHERE campaign_id = campaign.id AND is_trigger)
        OR status = 'RUNNING' AND (
            EXISTS (SELECT FROM cohorts WHERE campaign_id = campaign.id AND entered_up_to IS NOT NULL)
            OR EXISTS (SELECT FROM journey_holds WHERE campaign_id = campaign.id AND decision IS NOT NULL)
            OR EXISTS (SELECT FROM campaign_runs WHERE campaign_id = campaign.id AND status IN ('HELD', 'EXPIRED'))
        ) THEN business_now() - interval '1 s'
    WHEN status = 'RUNNING' AND has_room_for_runs(campaign.id)
        THEN (SELECT min(due_at) FROM waiting_steps WHERE campaign_id = campaign.id)
END AS due_at
FROM journeys journey JOIN campaigns campaign ON campaign.id = campaign_id
WHERE journey.tenant_id IN (TABLE tenants_that_may_send);

CREATE VIEW goal_due_times AS
SELECT campaign_id, goal_fault, goal_retry_at,
    least(sales_due_at, (SELECT min(due_at) FROM login_watches WHERE campaign_id = journey.campaign_id)) AS due_at
FROM journeys journey JOIN tenants tenant ON tenant.id = tenant_id WHERE goal_kind IN ('login', 'sale') AND NOT is_suspended;

-- What each campaign has done, so that no report reads runs or messages. store::figures names the figures.
-- Writers append to the changes, and so never wait for each other. A worker folds those into the two other tables.
CREATE TABLE figure_changes (
    campaign_id uuid NOT NULL,
    day date NOT NULL,
    -- -1 for what belongs to no step.
    step smallint NOT NULL,
    variant smallint NOT NULL,
    figure text NOT NULL,
    amount numeric NOT NULL
);
CREATE TABLE figures_by_day (LIKE figure_changes, PRIMARY KEY (campaign_id, day, step, variant, figure));
CREATE TABLE figure_totals (LIKE figure_changes);
ALTER TABLE figure_totals DROP day, ADD PRIMARY KEY (campaign_id, step, variant, figure);
CREATE VIEW daily_figures AS TABLE figures_by_day UNION ALL TABLE figure_changes;
CREATE VIEW total_figures AS TABLE figure_totals UNION ALL SELECT campaign_id, step, variant, figure, amount FROM figure_changes;

-- A zone that is newer than this PostgreSQL must not stop the sending.
CREATE FUNCTION day_of(campaign uuid, at timestamptz) RETURNS date LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT (at AT TIME ZONE timezone)::date FROM campaigns JOIN tenants ON tenants.id = tenant_id WHERE campaigns.id = campaign);
EXCEPTION WHEN invalid_parameter_value THEN
    RETURN (at AT TIME ZONE 'UTC')::date;
END $$;

CREATE FUNCTION step_of(run campaign_runs) RETURNS smallint LANGUAGE sql IMMUTABLE
RETURN coalesce(run.step, array_position('{D0,D3,D5}', run.day) - 1);

-- Those who had logged in by D3 or D5 count for the message before.
CREATE FUNCTION figures_of(run campaign_runs) RETURNS TABLE (step smallint, figure text, amount numeric) LANGUAGE sql IMMUTABLE AS $$
    SELECT step_of(run), * FROM (
        VALUES ('sent', run.sent::numeric), ('delivered', run.delivered), ('failed', run.failed), ('unknown', run.unknown),
            ('skipped', run.skipped), ('parts', run.parts)
        UNION ALL
        SELECT 'cost ' || key, value::numeric FROM jsonb_each_text(run.costs)
    ) figures
    UNION ALL
    SELECT step_of(run) - 1::smallint, 'converted', (run.login_counts ->> 'LOGGED_IN')::numeric WHERE run.snapshot_id IS NOT NULL
    -- Without the fence, PostgreSQL 15 fails to plan a join with this function.
    OFFSET 0
$$;

UPDATE campaign_runs SET counted_on = day_of(campaign_id, least(finished_at, greatest(wake_at, due_at))) WHERE snapshot_id IS NOT NULL;
INSERT INTO figure_changes
SELECT campaign_id, counted_on, counted.step, 0, figure, amount FROM campaign_runs run, figures_of(run) counted WHERE amount <> 0 AND counted_on IS NOT NULL;

CREATE FUNCTION count_run() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- A journey reports each day once it is over, so what it sends later must count on a later day.
    IF NEW.counted_on IS NULL OR NEW.step IS NOT NULL AND NEW.status = 'SENDING' THEN
        NEW.counted_on := day_of(NEW.campaign_id, business_now());
    END IF;
    INSERT INTO figure_changes
    SELECT NEW.campaign_id, NEW.counted_on, step, NEW.variant, figure, sum(amount)
    FROM (SELECT * FROM figures_of(NEW) UNION ALL SELECT step, figure, -amount FROM figures_of(OLD)) change
    GROUP BY step, figure HAVING sum(amount) <> 0;
    RETURN NEW;
END $$;
CREATE TRIGGER count_run BEFORE UPDATE OF sent, delivered, failed, unknown, skipped, parts, costs, snapshot_id ON campaign_runs
    FOR EACH ROW EXECUTE FUNCTION count_run();

CREATE FUNCTION count_waiting_steps() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO figure_changes
    SELECT campaign_id, due_on, step, 0, 'waiting', count(*) * CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END FROM changed GROUP BY 1, 2, 3;
    RETURN NULL;
END $$;
CREATE TRIGGER count_inserted AFTER INSERT ON waiting_steps REFERENCING NEW TABLE AS changed EXECUTE FUNCTION count_waiting_steps();
CREATE TRIGGER count_deleted AFTER DELETE ON waiting_steps REFERENCING OLD TABLE AS changed EXECUTE FUNCTION count_waiting_steps();

-- An opt-out from a handset counts against the last campaign message of the week before it.
CREATE FUNCTION figure_of_opt_out(change opt_out_log) RETURNS SETOF figure_changes LANGUAGE sql STABLE AS $$
    SELECT campaign_id, counted_on, step_of(run), variant, 'opted_out', 1::numeric
    FROM deliveries JOIN campaign_runs run ON run.id = run_id JOIN campaigns campaign ON campaign.id = campaign_id
    WHERE isdn = change.isdn AND tenant_id = change.tenant_id AND state IN ('sending', 'sent', 'delivered', 'unknown')
        AND attempted_at BETWEEN change.at - interval '7 days' AND change.at AND counted_on IS NOT NULL
    ORDER BY attempted_at DESC LIMIT 1
$$;
INSERT INTO figure_changes SELECT counted.* FROM opt_out_log change, figure_of_opt_out(change) counted WHERE opted_out AND actor_id IS NULL;

CREATE FUNCTION count_opt_out() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO figure_changes SELECT * FROM figure_of_opt_out(NEW);
    RETURN NULL;
END $$;
CREATE TRIGGER count_opt_out AFTER INSERT ON opt_out_log FOR EACH ROW WHEN (NEW.opted_out AND NEW.actor_id IS NULL)
    EXECUTE FUNCTION count_opt_out();

CREATE OR REPLACE VIEW described_notifications AS
SELECT notification.id, user_id, kind, subject_id, is_read, name, detail, notification.created_at AS at
FROM notifications notification, LATERAL (
    SELECT reference AS name, title AS detail FROM interest_requests request JOIN opportunities ON opportunities.id = opportunity_id
    WHERE kind IN ('new_request', 'request_unanswered') AND request.id = subject_id
    UNION ALL
    SELECT name, '' FROM leads WHERE kind IN ('lead_assigned', 'task_reminder', 'reply', 'message_not_sent') AND id = subject_id
    UNION ALL
    SELECT name, '' FROM users WHERE kind IN ('leads_assigned', 'digest') AND id = subject_id
    UNION ALL
    SELECT name, '' FROM campaigns
    WHERE kind IN ('approval_asked', 'campaign_approved', 'campaign_sent_back', 'journey_held', 'journey_paused') AND id = subject_id
    UNION ALL
    SELECT name, business_date::text FROM campaign_runs run JOIN campaigns ON campaigns.id = campaign_id
    WHERE kind = 'run_held' AND run.id = subject_id
) subject;

UPDATE outbox_destinations SET event_types = event_types || '{JourneyDayCompleted}' WHERE 'CampaignRunCompleted' = ANY(event_types);
