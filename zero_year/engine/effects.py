"""Effects in content: a table such as `{ do = "harm", amount = 2 }` names a class of parameters."""

from collections.abc import Mapping
from typing import Any, ClassVar

from attrs import frozen
from cattrs import Converter

from zero_year.engine.bounds import Invalid
from zero_year.engine.reading import Unknown, shaped

MOST_EFFECTS = 12


@frozen
class Effect:
    do: ClassVar[str]


def few(effects: tuple[Effect, ...]) -> None:
    if len(effects) > MOST_EFFECTS:
        raise Invalid("problem-too-many", limit=MOST_EFFECTS)


def effects_in(namespace: Mapping[str, object]) -> dict[str, type[Effect]]:
    return {
        cls.do: cls
        for cls in namespace.values()
        if isinstance(cls, type) and issubclass(cls, Effect) and "do" in vars(cls)
    }


def read_effects(converter: Converter, namespace: Mapping[str, object]) -> None:
    """Teach a converter the effects that a module defines."""
    kinds = effects_in(namespace)

    def read(table: dict[str, Any], _: type) -> Effect:
        if str(shaped(table, dict).get("do")) not in kinds:
            raise Unknown(table["do"], kinds) if "do" in table else Invalid("problem-no-effect")
        parameters = {key: value for key, value in table.items() if key != "do"}
        return converter.structure(parameters, kinds[table["do"]])

    converter.register_structure_hook_func(lambda cls: cls is Effect, read)
