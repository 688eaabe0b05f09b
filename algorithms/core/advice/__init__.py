"""Why two classes are confused, and what to do about it."""
