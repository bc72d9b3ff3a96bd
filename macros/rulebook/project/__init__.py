"""Files to a validated, frozen Project."""
