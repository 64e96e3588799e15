"""Our own lessons: a folder with `assignment.toml`, a reference solution and tests."""
