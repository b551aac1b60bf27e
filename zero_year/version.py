"""The release, as saves and `--version` name it."""

__version__ = "0.1.0"
