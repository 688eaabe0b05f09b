"""Self-contained HTML reports. They need Jinja2 and Matplotlib, but no OpenGL, QGIS or Qt."""
