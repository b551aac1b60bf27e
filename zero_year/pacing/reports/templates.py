"""Fills in the HTML templates. Everything is escaped, so that a user's text stays text."""

from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from zero_year.text.spacing import glued
from zero_year.text.voice import Voice


def _kept_together(value: object) -> object:
    """A command is left as it is, so that it can be copied."""
    is_prose = type(value) is str and "zero-year " not in value
    return glued(value) if is_prose and isinstance(value, str) else value


def render(voice: Voice, package: str, template: str, **values: Any) -> str:
    pages = Environment(
        loader=ChoiceLoader([PackageLoader(name, ".") for name in (package, __package__)]),
        autoescape=True,
        finalize=_kept_together,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.globals |= {"say": voice.say, "language": voice.language}
    return pages.get_template(template).render(values)
