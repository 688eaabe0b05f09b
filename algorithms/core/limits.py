"""Sizes beyond which input is refused. docs/inputs.md states them for users."""

MAX_BANDS = 2000
MAX_CLASSES = 1000
MIN_BINS = 4
MAX_BINS = 256
MAX_MODEL_BYTES = 2**30
MAX_WINDOW = 15
MAX_TREES = 2000
MAX_NEIGHBOURS = 100
MAX_CLUSTERS = 250
