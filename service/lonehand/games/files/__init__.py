"""Games as files: the export, the replay that verifies one, and the journal."""
