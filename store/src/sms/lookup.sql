-- The cohorts of tenant $1 that have the number $2, each with what its runs decided about it.
SELECT jsonb_build_object(
    'campaign', campaign.id, 'campaign_name', campaign.name, 'cohort', cohort.id, 'business_date', cohort.business_date,
    'definition', (SELECT definition FROM campaign_revisions
        WHERE campaign_id = campaign.id AND revision = campaign.revision),
    'sale_id', member.sale_trans_id, 'sold_at', member.sale_trans_date, 'imported_at', cohort.anchor_at,
    'steps', ARRAY(
        SELECT jsonb_build_object(
            'run', run.id, 'day', run.day, 'status', run.status, 'fault', run.fault, 'wake_at', run.wake_at,
            'target_fixed', run.snapshot_id IS NOT NULL, 'login', login.status, 'checked_at', login.checked_at,
            'state', delivery.state, 'reason', delivery.reason, 'attempted_at', delivery.attempted_at,
            'receipt_at', delivery.receipt_at
        )
        FROM campaign_runs run
        LEFT JOIN login_checks login ON login.run_id = run.id AND login.isdn = $2
        LEFT JOIN deliveries delivery ON delivery.run_id = run.id AND delivery.isdn = $2
        WHERE run.cohort_id = cohort.id
        ORDER BY run.day
    )
) AS "membership!"
FROM campaigns campaign
JOIN cohorts cohort ON cohort.campaign_id = campaign.id
JOIN (SELECT * FROM cohort_members UNION ALL SELECT * FROM cancelled_members) member ON member.family_id = campaign.family_id AND member.business_date = cohort.business_date
        AND member.isdn = $2 AND member.cohort_id = cohort.id
WHERE campaign.tenant_id = $1 AND NOT is_journey
ORDER BY cohort.id DESC
LIMIT 50
