"""Sizes beyond which input is refused. docs/inputs.md states them for users."""

MAX_BANDS = 2000
MAX_CLASSES = 1000
MIN_BINS = 4
MAX_BINS = 256
MAX_MODEL_BYTES = 2**30
