LOCK TABLE interest_requests, outbox_events;

DO $$ BEGIN
    IF EXISTS (SELECT FROM intake_receipts) THEN
        RAISE 'receipts exist, and without them a repeated key would make a second request';
    ELSIF EXISTS (SELECT FROM opportunities) OR EXISTS (SELECT FROM outbox_events) THEN
        RAISE 'opportunities or outbox events exist, and would be lost';
    END IF;
END $$;

DROP VIEW due_deliveries;
DROP TABLE outbox_deliveries, outbox_events, outbox_destinations, notifications, receipt_keys,
    intake_receipts, interest_requests, opportunities;
