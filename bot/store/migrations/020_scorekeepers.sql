ALTER TABLE server_settings ADD COLUMN scorekeeper_role INTEGER;
