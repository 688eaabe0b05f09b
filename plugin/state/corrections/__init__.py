"""Corrections to a finished map: their layer, and their preview."""
