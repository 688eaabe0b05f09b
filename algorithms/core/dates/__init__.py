"""Many dates of one place: their periods, and composites of their clear views."""
