"""Reading an instructor's download: each student gets a notebook, or a reason for having none."""
