"""A ruleset's types as clients meet them: what they hold, and what they must be like."""
