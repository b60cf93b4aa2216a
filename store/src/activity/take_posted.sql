-- Takes the oldest batches that came by HTTP, until they have $1 bytes, in the order in which they came.
WITH posted AS (
    SELECT id, pg_column_size(bodies) + pg_column_size(headers) + pg_column_size(topics) AS bytes FROM activity_batches
    WHERE kafka_partition IS NULL AND replay_id IS NULL ORDER BY id LIMIT 1000
), taken AS (
    DELETE FROM activity_batches WHERE id = ANY(ARRAY(
        SELECT id FROM (SELECT id, sum(bytes) OVER (ORDER BY id) - bytes AS before FROM posted) sized WHERE before < $1
    ))
    RETURNING *
)
SELECT kafka_partition, kafka_offsets AS "kafka_offsets!", topics AS "topics!", headers AS "headers!", bodies AS "bodies!", replay_id
FROM taken ORDER BY id
