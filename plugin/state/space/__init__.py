"""The feature space: its analysis, and what the views draw of it."""
