"""What an author runs: building handouts, verifying an assignment, starting a new one."""
