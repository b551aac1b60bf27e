"""The lessons that a game master has written in a pack."""

from typing import Any

from zero_year.campaigns.written import overlay_for
from zero_year.engine.setup import Setup
from zero_year.expedition.files.forms import Form, Reading
from zero_year.teaching.lessons import Act, Lesson, Step, Throw, lessons
from zero_year.teaching.material import material_for
from zero_year.teaching.reference import rule_ids

MOST_FACES = 30


def lessons_in(table: Setup, reading: Reading | None = None) -> dict[str, Lesson]:
    """The built-in lessons of a setup's rulebook, and then those of its packs."""
    overlay = overlay_for(table)
    reading = reading or Reading(overlay.vocabulary)
    found = {key: lesson for key, lesson in lessons().items() if lesson.rulebook == table.rulebook}
    for key, (file, written) in overlay.lessons.items():
        form = Form(written, reading, f"{file}: {table.rulebook}.lessons.{key}")
        if key in lessons():
            form.refuse("own-lesson", "")
        found[key] = Lesson(rulebook=table.rulebook, acts={"only": _read_act(form, table.rulebook)})
    reading.finish()
    return found


def _file_in(form: Form, field: str) -> dict[str, Any] | None:
    return dict(form.value(field)) if form.table(field).fields() else None


def _read_act(form: Form, rulebook: str) -> Act:
    steps = [form.inner("steps", step) for step in form.values("steps")]
    act = Act(
        any_party=True,
        party=_file_in(form, "party"),
        expedition=_file_in(form, "expedition"),
        steps={str(n): _read_step(step, rulebook) for n, step in enumerate(steps, 1)},
    )
    form.done()
    return act


def _read_step(form: Form, rulebook: str) -> Step:
    verbs = [form.line("choose", verb) for verb in form.values("choose")] or ["*"]
    faces = tuple(form.whole("dice", face, 1, 6) for face in form.values("dice", MOST_FACES))
    rolls = material_for(rulebook).check_rules
    step = Step(
        choose=tuple(pattern for verb in verbs for pattern in (verb, f"{verb}:*", f"*/{verb}:*")),
        rules=tuple(
            filter(
                None,
                (
                    form.word("rules", one, "word", rule_ids(rulebook))
                    for one in form.values("rules")
                ),
            )
        ),
        dice=(Throw(rolls["push" in verbs], faces),) if faces else (),
    )
    form.done()
    return step
