"""Groups of parameters that several algorithms have, each with the code behind it."""
