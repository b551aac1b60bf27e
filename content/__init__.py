"""The built-in game data (TOML) and messages (Fluent)."""
