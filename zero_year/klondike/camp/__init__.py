"""The prospectors' camp."""
