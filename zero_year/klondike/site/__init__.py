"""Sites, explored tile by tile."""
