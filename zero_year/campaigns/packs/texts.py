"""Takes the texts out of a pack's entries, as the messages that the game will look for."""

from collections.abc import Mapping

from zero_year.campaigns.names import LANGUAGES
from zero_year.campaigns.packs.remarks import Remarks, one_line
from zero_year.engine.hints import hint
from zero_year.expedition.files.kinds import Table
from zero_year.expedition.files.vocabulary import Spelling, Vocabulary

LONGEST_NAME, LONGEST_TEXT = 60, 400
GENDERS = ("m", "f", "n", "pl")
NOUN_FORMS = {"plural": "pl", "accusative": "acc", "genitive": "gen", "gender": "gender"}
APPROACH_TEXTS = {"label": "scene-{}", "won": "scene-{}-won", "lost": "scene-{}-lost"}
STEP_TEXTS = {"say": "lesson-{}", "wrong": "lesson-{}-wrong"}
LONG_TEXTS = ("about", "about_look", "won", "lost", "say", "wrong", "end")
# What a text that a new entry leaves out borrows from, in this order.
STAND_INS = (
    *(("about", "name"), ("look", "name"), ("about_look", "about"), ("end", "about")),
    *(("won", "label"), ("lost", "label"), ("won", "about"), ("lost", "about"), ("wrong", "say")),
)


def texts_of(table: str, kind: str) -> dict[str, str]:
    """The texts that an entry can have, each with the message that it stands for."""
    message = f"{kind}-{{}}"
    texts = {"name": message, "about": f"about-{message}"}
    if kind == "spot":
        return texts | {"won": f"{message}-won", "lost": f"{message}-lost"}
    if kind == "lesson":
        return texts | {"end": f"{message}-only-end"}
    if kind != "scene":
        texts |= {field: f"{message}.{form}" for field, form in NOUN_FORMS.items()}
    return texts | (
        {"look": "look-{}", "about_look": "about-look-{}"} if table == "artifacts" else {}
    )


class Texts:
    def __init__(self, remarks: Remarks, vocabulary: Vocabulary) -> None:
        self.said: dict[str, dict[str, str]] = {}  # by message, and then by language
        self._remarks, self._vocabulary = remarks, vocabulary

    def take(
        self, path: str, entry: Table, messages: Mapping[str, str], key: str, unnamed: str | None
    ) -> None:
        """`unnamed` is what a new entry is called if it does not say, and None for an old one."""
        said = {}
        for written in list(entry):
            if field := self._vocabulary.find("field", written, messages):
                said[field] = self._text(f"{path}.{written}", field, entry.pop(written))
        if unnamed is not None:
            said.setdefault(next(iter(messages)), dict.fromkeys(LANGUAGES, one_line(unnamed)))
            for field, lender in STAND_INS:
                if field in messages and lender in said:
                    said.setdefault(field, said[lender])
        for field, lines in said.items():
            self.said.setdefault(messages[field].format(key), {}).update(lines)
        if "name" in messages:
            names = [
                Spelling(key, text, language) for language, text in said.get("name", {}).items()
            ]
            others = [Spelling(key, text) for text in (key, *said.get("plural", {}).values())]
            kind, in_place = messages["name"].partition("-")[0], "in_place" in self._remarks.file
            for spelling in names + others:
                self._vocabulary.learn(kind, spelling, in_place=in_place)

    def _text(self, path: str, field: str, given: object) -> dict[str, str]:
        """One text for every language, or a table of them. Each is made a single line."""
        table = given if isinstance(given, dict) else dict.fromkeys(LANGUAGES, given)
        lines = {}
        for written, text in self._remarks.table(path, table).items():
            if language := self._vocabulary.find("word", written, LANGUAGES):
                lines[language] = one_line(text)
            else:
                where = f"{path}.{written[:60]}"
                self._remarks.refuse("problem-field", where, hint=hint(written, LANGUAGES))
        limit = LONGEST_TEXT if field in LONG_TEXTS else LONGEST_NAME
        if given == {} or not all(0 < len(line) <= limit for line in lines.values()):
            self._remarks.refuse("problem-text", path, limit=limit)
        elif field == "gender":
            genders = {
                line: self._vocabulary.find("gender", line, GENDERS) for line in lines.values()
            }
            for odd in (line for line, gender in genders.items() if not gender):
                self._remarks.refuse("problem-unknown", path, value=odd, hint=hint(odd, GENDERS))
            return {language: genders[line] for language, line in lines.items()}
        return lines
