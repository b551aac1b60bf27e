"""Events and choices as English or Russian sentences."""
