"""QGIS layers, feedback and styles, to and from the plain types of the layers below."""
