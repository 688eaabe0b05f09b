"""What the panel shows: plain objects with change events, and no widgets."""
