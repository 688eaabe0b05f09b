"""Labelling a reference sample. `state.py` and what it imports use no widgets."""
