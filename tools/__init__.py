"""For working on Spectravox. Nothing here is part of the plugin."""
