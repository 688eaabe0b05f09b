"""The model that follows the ROIs, and what it tells the analyst."""
