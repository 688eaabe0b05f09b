"""The patches of a class map, as polygons."""
