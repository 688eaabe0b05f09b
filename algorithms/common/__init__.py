"""What every layer needs: errors, feedback, limits, translation and optional packages."""
