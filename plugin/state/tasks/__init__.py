"""Background work, and how it is cancelled."""
