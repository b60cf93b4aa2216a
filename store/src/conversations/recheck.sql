-- Locks the message $1 if it is due, and says what has happened since it was written that must stop it.
-- $2 is the gateway that would send it, and $3 the hours after which it is too late.
SELECT tenant_id, kind, isdn, text, parts, failures, connection_id IS NOT NULL AS "is_begun!",
    CASE
        WHEN (SELECT do_not_contact_at IS NOT NULL FROM leads WHERE id = lead_id) THEN 'do_not_contact'
        WHEN kind = 'text' AND lead_id IS NOT NULL AND NOT EXISTS (SELECT FROM leads WHERE lead_id IN (id, merged_into) AND phone = isdn)
            THEN 'number_changed'
        WHEN EXISTS (
            SELECT FROM messages reply WHERE tenant_id = message.tenant_id AND isdn = message.isdn AND seq > message.seq
                AND intent = 'flagged' AND NOT is_read
        ) AND (send_at > created_at OR failures > 0) THEN 'may_have_opted_out'
        WHEN (SELECT disabled_at IS NOT NULL FROM users WHERE id = author_id) THEN 'author_disabled'
        WHEN unless_replied AND EXISTS (
            SELECT FROM messages reply WHERE tenant_id = message.tenant_id AND isdn = message.isdn AND seq > message.seq AND kind = 'reply'
        ) THEN 'replied_first'
        WHEN send_at < business_now() - make_interval(hours => $3) THEN 'too_late'
        -- Any other gateway than the one that has some of it would text the number a second time.
        WHEN connection_id IS NOT NULL AND $2::uuid IS NOT NULL AND NOT EXISTS (
            SELECT FROM connections WHERE id = $2 AND id = connection_id AND (parts > 0 OR attempted_at >= deduplicates_since)
        ) THEN 'reply_unclear'
    END AS reason
FROM messages message
WHERE id = $1 AND state = 'queued' AND retry_at <= now() AND EXISTS (SELECT FROM due_messages WHERE id = $1)
FOR NO KEY UPDATE
