"""Content packs: data that is laid over the built-in content, with its own texts."""
