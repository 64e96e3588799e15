"""Written answers, and the marks and rubrics that people give them."""
