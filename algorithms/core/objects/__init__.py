"""Roads, buildings and shapes, by a self-organizing neuron graph."""
