DROP TRIGGER count_opt_out ON opt_out_log;
DROP TRIGGER count_run ON campaign_runs;
DROP TRIGGER tell_journeys ON messages;
DROP FUNCTION trigger_journeys_of_lead CASCADE;
DROP VIEW journey_due_times, goal_due_times, lead_triggers, journeys_taking_people, daily_figures, total_figures;
DROP FUNCTION count_opt_out, figure_of_opt_out, count_run, figures_of, step_of, day_of, has_room_for_runs, tell_journeys_of_reply,
    trigger_journeys, step_obstacle, goal_reached_at, first_event_at, has_replied, first_reply_at, exit_of_lead, lacks_marketing_consent;
DROP TABLE figure_changes, figures_by_day, figure_totals, saved_lists, journey_refusals, journey_holds, login_watches, waiting_steps,
    journey_entries, journey_inputs, customer_events, journeys;
DROP FUNCTION count_waiting_steps;
DROP INDEX lead_history_stages, campaign_runs_unfinished, campaign_runs_of_cohorts, campaign_runs_by_last_failure,
    campaign_runs_by_root, campaign_runs_by_parent, campaign_runs_by_source;

CREATE TEMPORARY TABLE gone AS SELECT id FROM campaigns WHERE is_journey;
DELETE FROM deliveries WHERE entry_id IS NOT NULL;
DELETE FROM sms_parts WHERE run_id IN (SELECT id FROM campaign_runs WHERE step IS NOT NULL);
DELETE FROM campaign_runs WHERE step IS NOT NULL;
DELETE FROM cohort_members WHERE family_id IN (TABLE gone);
DELETE FROM cohorts WHERE campaign_id IN (TABLE gone);
DELETE FROM campaign_scans WHERE campaign_id IN (TABLE gone);
DELETE FROM campaign_revisions WHERE campaign_id IN (TABLE gone);
DELETE FROM notifications WHERE subject_id IN (TABLE gone);
DELETE FROM campaigns WHERE is_journey;
DROP TABLE gone;

UPDATE outbox_destinations SET event_types = array_remove(event_types, 'JourneyDayCompleted');
ALTER TABLE interest_requests DROP marketing_consent, DROP has_made_lead;
ALTER TABLE deliveries DROP entry_id, DROP has_gone_on;
ALTER TABLE campaign_runs DROP step, DROP variant, DROP only_if, DROP defers, DROP counted_on,
    ALTER cohort_id SET NOT NULL, ALTER day SET NOT NULL, ALTER root_run_id SET NOT NULL;

ALTER TABLE cohorts DROP entered_up_to;
ALTER TABLE campaigns DROP is_journey;
