"""One language's Fluent messages."""

import sys
from collections.abc import Callable, Mapping
from typing import Any

from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.runtime.resolver import Message

from zero_year.campaigns.names import LANGUAGES as LANGUAGES
from zero_year.campaigns.names import message_sources

# The limit guards against messages that expand each other, which these cannot do.
resolver.MAX_PART_LENGTH = sys.maxsize


class Catalog:
    """Parses each message when it is first used: parsing them all would double the start-up.

    Messages therefore cannot refer to each other. They use functions, such as TIME(), instead.
    """

    def __init__(self, language: str) -> None:
        self._language = language
        self.define({})
        self.sources = dict(message_sources(language))

    def define(self, functions: Mapping[str, Callable[..., Any]]) -> None:
        """Set the functions that messages can call."""
        self._bundle = FluentBundle([self._language], dict(functions), use_isolating=False)

    def message(self, key: str) -> Message:
        if not self._bundle.has_message(key):
            self._bundle.add_resource(FluentResource(self.sources[key]))
        return self._bundle.get_message(key)

    def format(self, key: str, arguments: dict[str, Any], attribute: str = "") -> str:
        """A message's text, or that of one of its attributes, if it has that attribute."""
        message = self.message(key)
        pattern = message.attributes.get(attribute) or message.value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise ValueError(f"message {key}: {errors[0]}")
        return str(text)
