-- LZ4 costs less than writing a batch's repeated names to the log. PostgreSQL's own compression costs more.
DO $$ BEGIN
    ALTER TABLE activity_batches
        ALTER topics SET COMPRESSION lz4, ALTER topics SET STORAGE EXTENDED,
        ALTER headers SET COMPRESSION lz4, ALTER headers SET STORAGE EXTENDED,
        ALTER bodies SET COMPRESSION lz4, ALTER bodies SET STORAGE EXTENDED;
EXCEPTION WHEN feature_not_supported THEN
    -- This server was built without it.
END $$;
