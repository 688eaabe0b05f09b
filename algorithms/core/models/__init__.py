"""The contract of a fitted model, its file, and fitting it to another image."""
