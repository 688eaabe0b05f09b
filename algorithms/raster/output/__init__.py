"""Writing outputs, and publishing them whole."""
