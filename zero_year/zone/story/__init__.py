"""Goals, scenes, landmarks and the Ark's development, and the effects that they add."""
