"""Party and expedition files."""
