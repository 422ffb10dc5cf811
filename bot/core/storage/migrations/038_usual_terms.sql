-- The server's usual terms, for someone who waits on their language's game without having chosen it.
ALTER TABLE challenges ADD COLUMN fallback TEXT;
