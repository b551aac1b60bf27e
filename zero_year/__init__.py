"""Zero Year: a terminal roguelike of expeditions through a ruined world.

The names in `__all__` are the Python API. Every module of the package is internal.
"""

from typing import TYPE_CHECKING

from zero_year.version import __version__

if TYPE_CHECKING:
    from zero_year.api import Choice, Event, Game, Refused, Status, start
else:

    def __getattr__(name: str) -> object:
        # On first use, so that the command line does not pay for it.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from zero_year import api

        return getattr(api, name)


__all__ = ["Choice", "Event", "Game", "Refused", "Status", "__version__", "start"]
