-- So that erasing a person, or a server, reads no more than it must.
CREATE INDEX quiz_accuracy_by_server ON quiz_accuracy (guild_id);
CREATE INDEX results_with_notes ON results (guild_id) WHERE instr(sheet, '"note":"');
CREATE INDEX result_changes_with_notes ON result_changes (guild_id) WHERE instr(before, '"note":"');
