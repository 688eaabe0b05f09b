"""What several workflows share: their requests' parts, and staging their outputs."""
