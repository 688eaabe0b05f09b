"""Everything that runs without a desktop."""
