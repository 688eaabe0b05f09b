"""Self-organizing neuron graphs (Barsi 2004): graphs that are fitted to selected pixels."""
