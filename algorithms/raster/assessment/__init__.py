"""Reading what the assessments need: held-out pixels, reference data and class areas."""
