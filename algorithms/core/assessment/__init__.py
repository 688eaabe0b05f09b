"""How good a map and its ROIs are, and how much land each class covers."""
