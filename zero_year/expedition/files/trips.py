"""A trip as a game master writes it down: its places, the ways through them, and its goal."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from attrs import frozen

from zero_year.engine.dice import Dice
from zero_year.engine.hints import hint
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.adventure import Adventure, Aim, Staging
from zero_year.expedition.fight import LONG
from zero_year.expedition.files.foes import Foes, read_foes
from zero_year.expedition.files.forms import Form
from zero_year.expedition.files.numbers import read_minutes
from zero_year.expedition.files.ways import chosen_ways, places_called, read_ways
from zero_year.expedition.scenes import Scene

G = TypeVar("G")  # what only one rulebook says of a place

MOST_SUPPLIES, MOST_FINDS, MOST_WOUNDS, MOST_MINUTES, LONGEST_TITLE = 1000, 6, 30, 600, 80
LONGEST_NOTES = 4000
RANGES = [str(step) for step in range(LONG + 1)]
SURPRISES = ("party", "foes", "none")
_NO_DICE = Dice("fixed")  # for foes whose numbers are not rolled


class Content(Protocol):
    @property
    def creatures(self) -> Mapping[str, object]: ...

    @property
    def items(self) -> Mapping[str, object]: ...

    @property
    def scenes(self) -> Mapping[str, Scene]: ...


class Land(NamedTuple, Generic[G]):
    """A place as its rulebook has read it."""

    own: G
    name: Name  # if the file gives it none
    facts: tuple[Fact, ...]  # for the game master's pages
    lurkers: tuple[str, ...] = ()  # creatures that are in it, beside its `threat`
    plan: tuple[str, ...] = ()  # the rows of a drawing
    details: tuple[Fact, ...] = ()  # numbers that would not fit on a map
    setting: tuple[tuple[str, str], ...] = ()  # the fields that give a fight its range and cover


@frozen(kw_only=True, eq=False)
class Place(Generic[G]):
    number: int  # in the file, from 1
    title: str
    notes: str
    land: Land[G]
    action: str
    foes: Foes
    must_fight: bool
    range: int | None
    surprise: str
    scene: str
    finds: tuple[str, ...]
    minutes: float | None
    gifts: tuple[str, ...]  # the items that its scene can give
    summons: tuple[str, ...]  # and the creatures that it can bring

    @property
    def name(self) -> Name:
        return Name(text=self.title) if self.title else self.land.name

    @property
    def items(self) -> tuple[str, ...]:
        return self.finds + self.gifts

    @property
    def creatures(self) -> tuple[str, ...]:
        return self.foes.kinds + self.land.lurkers + self.summons


class Goal(NamedTuple):
    aim: Aim
    key: str  # of an item or a creature
    name: Name
    places: tuple[int, ...]  # their numbers


@frozen(kw_only=True, eq=False)
class Trip(Generic[G]):
    title: str
    notes: str
    places: tuple[Place[G], ...]
    every_way: tuple[tuple[Place[G], ...], ...]
    ways: tuple[tuple[Place[G], ...], ...]  # those that its `way` leaves open
    goal: Goal | None  # with none, it is to get through the last place
    hour: int
    way_back: str
    supplies: Mapping[str, int]
    wounds: int
    only_fight: bool
    kept_scenes: tuple[str, ...]  # out of the draw
    weather: str = ""  # these two are the Zone's
    vehicle: str = ""

    def adventure(self) -> Adventure:
        goal, items = self.goal, dict.fromkeys(key for one in self.places for key in one.items)
        aim, key, name = goal[:3] if goal else (None, "", None)
        return Adventure(aim, key, name, tuple(items), self.kept_scenes)

    def staged(self, place: Place[G], seed: str) -> tuple[tuple[str, int] | None, Staging]:
        """A place's first group of foes, and the rest of what is staged there.

        Each place has its own dice, so that two variants of a trip meet the same numbers.
        """
        dice = Dice(f"foes/{seed}/{place.number}") if place.foes.are_rolled else _NO_DICE
        groups = place.foes.groups(dice, self.goal.key if self.goal else "")
        return next(iter(groups), None), Staging(
            others=groups[1:],
            must_fight=place.must_fight,
            range=place.range,
            surprise=place.surprise,
            camp=place.action == "camp",
            finds=place.finds,
            is_goal=self.goal is not None and place.number in self.goal.places,
        )


def read_trip(
    form: Form,
    content: Content,
    places_in: tuple[str, int],
    read_land: Callable[[Form, int], Land[G]],
    supplies: Collection[str],
    usual_hour: int,
) -> Trip[G]:
    """`places_in` is the field that lists the places, and how many it may have."""
    forms = list(form.tables(*places_in))
    places = tuple(_read_place(one, n, content, read_land) for n, one in enumerate(forms, 1))
    titles = [place.title for place in places]
    every_way = read_ways(form, forms, titles)
    ways = chosen_ways(form, every_way, titles)
    for one in forms:
        one.done()
    packed = form.table("supplies").by_name("supply", supplies)
    trip = Trip(
        title=form.text("name", "", LONGEST_TITLE),
        notes=_read_notes(form),
        places=places,
        every_way=tuple(tuple(places[n] for n in way) for way in every_way),
        ways=tuple(tuple(places[n] for n in way) for way in ways),
        goal=_read_goal(form, content, places),
        hour=_read_hour(form, usual_hour),
        way_back=form.one_of("way_back", "word", ("same", "none"), "same"),
        supplies={key: packed.number(key, 0, MOST_SUPPLIES) for key in supplies if packed.has(key)},
        wounds=form.number("wounds", 0, MOST_WOUNDS, 0),
        only_fight=form.flag("only_fight"),
        kept_scenes=_kept_scenes(content, places),
    )
    _check_the_ways(form, trip)
    return trip


def _read_place(
    form: Form, number: int, content: Content, read_land: Callable[[Form, int], Land[G]]
) -> Place[G]:
    title, land, foes = (
        form.text("name", ""),
        read_land(form, number),
        read_foes(form, content.creatures),
    )
    scene = form.one_of("scene", "scene", content.scenes, "")
    finds = [
        form.word("find", one, "item", content.items) for one in form.values("find", MOST_FINDS)
    ]
    steps = form.one_of("range", "range", RANGES, "")
    usual = "explore" if finds else "cross"  # by the rules, things are found by exploring
    return Place(
        number=number,
        title=title,
        notes=_read_notes(form),
        land=land,
        action=form.one_of("action", "word", ("cross", "explore", "camp"), usual),
        foes=foes,
        must_fight=form.flag("must_fight") and bool(foes.kinds),
        range=int(steps) if steps else None,
        surprise=form.one_of("surprise", "word", SURPRISES, ""),
        scene=scene,
        finds=tuple(filter(None, finds)),
        minutes=form.minutes("minutes", MOST_MINUTES) if form.has("minutes") else None,
        gifts=tuple(_named_in(content.scenes[scene], "gift", "item")) if scene else (),
        summons=tuple(_named_in(content.scenes[scene], "meet", "creature")) if scene else (),
    )


def _read_notes(form: Form) -> str:
    """The game master's own words, for the handout. They keep their line breaks."""
    if isinstance(notes := form.value("notes", ""), str) and len(notes) <= LONGEST_NOTES:
        return notes.strip()
    form.refuse("not-a-text", "notes", limit=LONGEST_NOTES)
    return ""


def _named_in(scene: Scene, do: str, field: str) -> Iterator[str]:
    for approach in scene.approaches.values():
        for effect in approach.price + approach.win + approach.lose:
            if effect.do == do:
                yield getattr(effect, field)


def _kept_scenes(content: Content, places: Sequence[Place[Any]]) -> tuple[str, ...]:
    """Those that the trip places, and those that would hand out an item that it places."""
    items, placed = {key for one in places for key in one.items}, {one.scene for one in places}
    return tuple(
        key
        for key, scene in content.scenes.items()
        if key in placed or items.intersection(_named_in(scene, "gift", "item"))
    )


def _read_hour(form: Form, usual: int) -> int:
    written = form.value("start_hour", usual)
    minutes = read_minutes(written) if ":" in str(written) else None
    return form.whole("start_hour", written if minutes is None else minutes / 60, 0, 23)


def _read_goal(form: Form, content: Content, places: Sequence[Place[Any]]) -> Goal | None:
    if not form.has("goal"):
        return None
    written, aims = form.value("goal"), list(Aim)
    if isinstance(written, dict):  # as in { creature = "ghoul" }, for a word that means two things
        table = form.table("goal")
        aims = [aim for aim in Aim if table.has(aim)]
        if len(aims) != 1:
            form.refuse("goal-form", "goal")
            return None
        written = table.value(aims[0])
    if not (text := form.line("goal", written, 400)):
        return None
    goals = [goal for aim in aims for goal in _goals_called(form, content, places, aim, text)]
    placed = [goal for goal in goals if goal.places]
    if len(placed) > 1:
        form.refuse("two-goals", "goal", value=text)
    elif not placed and any(not one.foes.are_known for one in places):
        return None  # it may well be among them
    elif goals and not placed:
        form.refuse("goal-nowhere", "goal", value=text, aim=str(goals[0].aim))
    elif not goals and len(text.split()) > 2:  # a game master's note, as released files may have
        form.warn("goal-in-prose", "goal", value=text[:60])
    elif not goals:
        there = [word for one in places for word in (*one.items, *one.creatures, one.title) if word]
        known = list(dict.fromkeys(map(form.vocabulary.written, there)))
        form.refuse("no-goal", "goal", value=text[:60], hint=hint(text, known or ["1"]))
    return placed[0] if placed else None


def _goals_called(
    form: Form, content: Content, places: Sequence[Place[Any]], aim: Aim, text: str
) -> Iterator[Goal]:
    if aim is Aim.PLACE:
        for index in places_called([place.title for place in places], text):
            yield Goal(aim, "", places[index].name, (index + 1,))
        return
    held = {place.number: place.items if aim is Aim.ITEM else place.creatures for place in places}
    known = content.items if aim is Aim.ITEM else content.creatures
    on_the_trip = [key for keys in held.values() for key in keys]
    if key := form.vocabulary.find(aim, text, on_the_trip) or form.vocabulary.find(
        aim, text, known
    ):
        yield Goal(aim, key, named(aim, key), tuple(n for n, keys in held.items() if key in keys))


def _check_the_ways(form: Form, trip: Trip[Any]) -> None:
    for way in trip.ways:
        if trip.goal and not any(place.number in trip.goal.places for place in way):
            form.warn(
                "way-misses-goal", "goal", way=" → ".join(p.title or str(p.number) for p in way)
            )
    if trip.only_fight and trip.ways and not trip.ways[0][0].foes.kinds:
        form.refuse("no-fight", "only_fight")
