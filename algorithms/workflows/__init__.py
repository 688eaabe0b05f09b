"""One file for each job, from a plain request to a result. `parts` has what they share."""
