"""The Zone's bot, and what is measured of its games."""
