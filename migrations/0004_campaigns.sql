CREATE TABLE campaigns (
    id uuid PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants,
    name text NOT NULL,
    status text NOT NULL DEFAULT 'DRAFT'
        CHECK (status IN ('DRAFT', 'PENDING_APPROVAL', 'RUNNING', 'PAUSED', 'STOPPED', 'COMPLETED')),
    revision integer NOT NULL DEFAULT 1,
    submitted_by uuid REFERENCES users,
    approved_by uuid REFERENCES users,
    approved_at timestamptz,
    rejection_reason text,
    replaces uuid REFERENCES campaigns,
    replaced_by uuid REFERENCES campaigns,
    -- The first of a line of replacements. They share their members, so none texts a buyer again.
    family_id uuid NOT NULL,
    created_at timestamptz NOT NULL DEFAULT business_now(),
    CHECK (status NOT IN ('RUNNING', 'PAUSED') OR approved_by IS NOT NULL)
);
CREATE INDEX campaigns_by_tenant ON campaigns (tenant_id, id);

-- Never updated: a run's definition snapshot is the revision that it names.
CREATE TABLE campaign_revisions (
    campaign_id uuid NOT NULL REFERENCES campaigns,
    revision integer NOT NULL,
    definition jsonb NOT NULL,
    author_id uuid NOT NULL REFERENCES users,
    created_at timestamptz NOT NULL DEFAULT business_now(),
    PRIMARY KEY (campaign_id, revision)
);

-- The specification's campaign_bccs_sync_state.
CREATE TABLE campaign_scans (
    campaign_id uuid PRIMARY KEY REFERENCES campaigns,
    first_day date NOT NULL,
    -- The cursor. It moves in the transaction that makes the day's cohort.
    last_completed_day date,
    last_success_at timestamptz,
    -- The day to read next, while a pass over the recent and missed days is under way.
    next_day date,
    due_at timestamptz NOT NULL,
    fault jsonb
);

CREATE VIEW live_scans AS
SELECT scan.* FROM campaign_scans scan
JOIN campaigns campaign ON campaign.id = scan.campaign_id
JOIN tenants tenant ON tenant.id = campaign.tenant_id
WHERE campaign.status = 'RUNNING' AND campaign.replaced_by IS NULL AND tenant.scan IS NOT NULL;

-- The specification's SegmentVersion. A dry run only counts, and has no members or runs.
CREATE TABLE cohorts (
    id uuid PRIMARY KEY,
    campaign_id uuid NOT NULL REFERENCES campaigns,
    business_date date NOT NULL,
    status text NOT NULL DEFAULT 'BUILDING' CHECK (status IN ('BUILDING', 'READY', 'FAILED')),
    dry_run boolean NOT NULL,
    upload_id uuid REFERENCES uploads ON DELETE SET NULL,
    -- Where the rows came from and by which rule they were chosen.
    source jsonb NOT NULL,
    rows_read bigint NOT NULL DEFAULT 0,
    member_count bigint NOT NULL DEFAULT 0,
    -- Rows left out, counted by reason.
    left_out jsonb NOT NULL DEFAULT '{}',
    -- What sending to it would come to.
    rehearsal jsonb,
    fault jsonb,
    anchor_at timestamptz,
    traceparent text,
    -- Its members and their messages are gone, and only the counts remain.
    pruned boolean NOT NULL DEFAULT false,
    created_by uuid REFERENCES users,
    created_at timestamptz NOT NULL DEFAULT business_now(),
    lease_token bigint NOT NULL DEFAULT 0,
    lease_until timestamptz NOT NULL DEFAULT '-infinity',
    CHECK ((status = 'FAILED') = (fault IS NOT NULL)),
    CHECK ((status = 'READY') = (anchor_at IS NOT NULL))
);
CREATE INDEX cohorts_by_campaign ON cohorts (campaign_id, id);
CREATE INDEX cohorts_building ON cohorts (lease_until) WHERE status = 'BUILDING';

-- The key makes a second member for one number and day impossible, whatever is imported.
CREATE TABLE cohort_members (
    family_id uuid NOT NULL,
    business_date date NOT NULL,
    isdn text COLLATE "C" NOT NULL,
    cohort_id uuid NOT NULL,
    sale_trans_id text,
    sale_trans_date timestamptz,
    variables jsonb,
    PRIMARY KEY (family_id, business_date, isdn)
);

CREATE TABLE cohort_rejections (
    cohort_id uuid NOT NULL REFERENCES cohorts ON DELETE CASCADE,
    line bigint NOT NULL,
    reason text NOT NULL,
    value text NOT NULL,
    PRIMARY KEY (cohort_id, line)
);

-- The states are drawn in docs/architecture.md.
CREATE TABLE campaign_runs (
    id uuid PRIMARY KEY,
    campaign_id uuid NOT NULL,
    revision integer NOT NULL,
    cohort_id uuid NOT NULL REFERENCES cohorts,
    day text NOT NULL CHECK (day IN ('D0', 'D3', 'D5')),
    occurrence_key text NOT NULL UNIQUE,
    root_run_id uuid NOT NULL REFERENCES campaign_runs,
    parent_run_id uuid REFERENCES campaign_runs,
    source_snapshot_id uuid REFERENCES campaign_runs (snapshot_id),
    -- Set once, with the deliveries that are the snapshot's members.
    snapshot_id uuid UNIQUE,
    status text NOT NULL CHECK (status IN (
        'SCHEDULED', 'PREPARING_TARGET', 'RETRY_WAIT', 'HELD', 'SENDING', 'COMPLETED', 'CANCELLED', 'EXPIRED'
    )),
    -- Business time: when it was meant to start, and when the send window next lets it work.
    due_at timestamptz NOT NULL,
    wake_at timestamptz NOT NULL,
    -- Real time: the backoff after a failure outside.
    retry_at timestamptz NOT NULL DEFAULT '-infinity',
    failures integer NOT NULL DEFAULT 0,
    -- Why it waits, is held, or ended early.
    fault jsonb,
    -- The codes of the holds that a person has lifted. Lifting one does not answer another.
    released_from text[] NOT NULL DEFAULT '{}',
    -- Sending goes on from this number, and wraps round to those that were put off.
    send_from text NOT NULL DEFAULT '',
    login_counts jsonb NOT NULL DEFAULT '{}',
    -- Kept in step with deliveries, so that no page counts a million rows.
    target_count bigint NOT NULL DEFAULT 0,
    sent bigint NOT NULL DEFAULT 0,
    failed bigint NOT NULL DEFAULT 0,
    unknown bigint NOT NULL DEFAULT 0,
    skipped bigint NOT NULL DEFAULT 0,
    delivered bigint NOT NULL DEFAULT 0,
    parts bigint NOT NULL DEFAULT 0,
    -- A person can reopen a completed run to send some of its messages again.
    completed_before boolean NOT NULL DEFAULT false,
    claimed_at timestamptz NOT NULL DEFAULT '-infinity',
    finished_at timestamptz,
    lease_token bigint NOT NULL DEFAULT 0,
    lease_until timestamptz NOT NULL DEFAULT '-infinity',
    FOREIGN KEY (campaign_id, revision) REFERENCES campaign_revisions,
    UNIQUE (cohort_id, day),
    CHECK ((day = 'D0') = (parent_run_id IS NULL)),
    CHECK ((day = 'D5') = (source_snapshot_id IS NOT NULL)),
    CHECK (status NOT IN ('SENDING', 'COMPLETED') OR snapshot_id IS NOT NULL)
);
CREATE INDEX campaign_runs_by_campaign ON campaign_runs (campaign_id, id);
CREATE INDEX campaign_runs_live ON campaign_runs (wake_at)
    WHERE status IN ('SCHEDULED', 'PREPARING_TARGET', 'RETRY_WAIT', 'SENDING');

-- Runs that have work to do once their times come. A run does not start before the one before it has ended.
CREATE VIEW workable_runs AS
SELECT run.id, run.status, run.wake_at, run.retry_at, run.failures, run.lease_until, run.claimed_at, campaign.tenant_id
FROM campaign_runs run
JOIN campaigns campaign ON campaign.id = run.campaign_id
LEFT JOIN campaign_runs parent ON parent.id = run.parent_run_id
WHERE run.status IN ('SCHEDULED', 'PREPARING_TARGET', 'RETRY_WAIT', 'SENDING')
    -- A stopped campaign's run that was sending still has to close its books.
    AND campaign.status IN ('RUNNING', 'STOPPED')
    AND (run.snapshot_id IS NOT NULL OR coalesce(parent.status IN ('COMPLETED', 'EXPIRED'), true));

-- What OCS said of each number, kept to explain who got no message.
CREATE TABLE login_checks (
    run_id uuid NOT NULL,
    isdn text COLLATE "C" NOT NULL,
    status text NOT NULL CHECK (status IN ('LOGGED_IN', 'NOT_LOGGED_IN', 'UNKNOWN', 'NOT_FOUND')),
    checked_at timestamptz NOT NULL DEFAULT business_now(),
    PRIMARY KEY (run_id, isdn)
);
