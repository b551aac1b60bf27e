"""Effects in content: a table such as `{ do = "harm", amount = 2 }` names a class of parameters."""

from collections.abc import Mapping
from typing import Any, ClassVar

from attrs import frozen
from cattrs import Converter

from zero_year.engine.reading import Unknown


@frozen
class Effect:
    do: ClassVar[str]


def read_effects(converter: Converter, namespace: Mapping[str, object]) -> None:
    """Teach a converter the effects that a module defines."""
    kinds = {
        cls.do: cls
        for cls in namespace.values()
        if isinstance(cls, type) and issubclass(cls, Effect) and "do" in vars(cls)
    }

    def read(table: dict[str, Any], _: type) -> Effect:
        if table.get("do") not in kinds:
            raise Unknown(str(table.get("do")), kinds)
        parameters = {key: value for key, value in table.items() if key != "do"}
        return converter.structure(parameters, kinds[table["do"]])

    converter.register_structure_hook_func(lambda cls: cls is Effect, read)
