"""The two files that the instructor edits: overrides.csv and policy.toml."""
