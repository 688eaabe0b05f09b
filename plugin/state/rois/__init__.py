"""Drawing, editing, exporting and auditing ROIs."""
