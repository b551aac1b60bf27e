"""What the party files of both rulebooks have in common."""

import re
from collections.abc import Collection, Iterator

from zero_year.engine.words import Name
from zero_year.expedition.files.forms import Form
from zero_year.expedition.files.numbers import read_whole

LARGEST_PARTY = 8


def people_in(form: Form, field: str) -> Iterator[Form]:
    """The tables of a party. Namesakes could not be told apart in the log."""
    names = set()
    for person in form.tables(field, LARGEST_PARTY):
        if person.entry in names:
            person.warn("namesake", "name")
        names.add(person.entry)
        yield person


def read_name(form: Form) -> Name:
    return Name(text=form.text("name"), gender=form.one_of("gender", "gender", ("m", "f"), "m"))


def read_calling(form: Form, field: str, known: Collection[str]) -> tuple[str, str]:
    """The id of a role or a background, if the game has it, and the text as it was written."""
    text = form.text(field)
    key = form.vocabulary.find(field, text, known)
    if text and not key:
        form.warn("no-calling", field, value=text, hint=form.hint(field, text, known))
    return key, text


def skills_written(form: Form) -> dict[str, object]:
    """The levels by name: a table, or a list as sheets print it, such as ["Recon-1", "Melee 2"]."""
    written = form.value("skills", {})
    if isinstance(written, str):
        written = list(filter(str.strip, re.split("[,;]", written)))
    if not isinstance(written, list):
        table = form.table("skills")
        return {key: written[key] for key in table.fields()}
    levels: dict[str, object] = {}
    for item in written[:100]:
        if parts := re.fullmatch(r"(.*?\w\)?)[\s:=–—-]+([0-9]{1,3})", str(item).strip()[:80]):
            levels[parts[1]] = parts[2]
        else:
            form.refuse("no-level", "skills", value=form.line("skills", item, 80))
    return levels


def read_skills(
    form: Form, written: dict[str, object], known: Collection[str], most: int
) -> tuple[dict[str, int], list[str]]:
    """The levels, and the skills that have no rules, as they are to be printed.

    A published sheet may have two skills where the game has one. The higher then counts.
    """
    unruled = []
    table, levels, first = form.inner("skills", written), dict[str, int](), dict[str, str]()
    for name, value in written.items():
        if not (key := form.vocabulary.find("skill", name, known)):
            text, hint = table.line("", name, 80), form.hint("skill", name, known)
            table.warn("unknown-entry", "", value=text, hint=hint)
            unruled.append(
                f"{text} {level}" if (level := read_whole(value)) in range(most + 1) else text
            )
            continue
        levels[key] = max(levels.get(key, 0), table.whole(name, value, 0, most))
        if first.setdefault(key, name) != name:
            table.note("one-skill", name, other=first[key], level=levels[key])
    return {key: levels[key] for key in known if key in levels}, unruled
