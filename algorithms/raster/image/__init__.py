"""From the user's files to blocks of values and validity."""
