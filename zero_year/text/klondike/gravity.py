"""How bad a thing is in the Klondike, once it has happened or while it is only forecast."""

from typing import Any

from zero_year.engine.events import Event
from zero_year.engine.words import Fact
from zero_year.klondike.body.damage import DamageTaken
from zero_year.klondike.body.radiation import ArtifactGlows, BandEntered, Irradiated
from zero_year.klondike.schema.enums import Ground
from zero_year.klondike.site.rounds import DosimeterTicks
from zero_year.klondike.story.emissions import EmissionStruck
from zero_year.text.tone import Tone, by_topic, graded, usual_tone

FACTS = by_topic(
    {
        Tone.SLIGHT: "tires forced past-twelve hot-metal too-heavy item-damaged "
        "trait-radiates effect-tire effect-corrode effect-tear effect-irradiate "
        "stake-sneak stake-ambush stake-talk slips-past filter exposed makes-heavy ruins "
        "lost-below may-slip spoiled closes rival-first hurried fragile burden quickens unburnt",
        Tone.BAD: "lack-harms runs-out sickens burns falls leaves-for-good effect-meet "
        "effect-ignite effect-tumble effect-distort effect-smother effect-gas own-fire "
        "may-attack",
        Tone.GRAVE: "grave-dose ruin for-good",
    }
)
GROUNDS = {Ground.CONTAMINATED: Tone.SLIGHT, Ground.HOT: Tone.BAD}


def dose_tone(gain: float) -> Tone:
    """Sickness begins at 100 mSv, and the next bands are at 200, 600 and 1,000."""
    return graded(gain, slight=25, bad=100, grave=400)


def damage_tone(amount: int, left: tuple[int, ...]) -> Tone:
    """Two empty characteristics mean unconscious."""
    by_left = graded(left.count(0), slight=0, bad=1, grave=2)
    return max(by_left, graded(amount, slight=1, bad=6, grave=12)) if amount else Tone.PLAIN


def tone(event: Event) -> Tone:
    match event:
        case DamageTaken():
            return damage_tone(event.amount, event.left)
        case Irradiated():
            return dose_tone(max(event.gains))
        case ArtifactGlows():
            return dose_tone(event.gain)
        case BandEntered():
            return graded(event.band, slight=0, bad=200, grave=600)
        case DosimeterTicks():
            return Tone.SLIGHT
        case EmissionStruck(caught=False):
            return Tone.SLIGHT
    return usual_tone(event)


def gravity(fact: Fact) -> Tone:
    details: dict[str, Any] = fact.details
    match fact.topic:
        case "ground" | "dose-on-way" | "overstay" | "way-dose" | "night-out" | "adds-hours":
            return dose_tone(details["dose"])
        case "worst-ground":
            return GROUNDS.get(details["ground"], Tone.PLAIN)
        case (
            "harm"
            | "will-strike"
            | "may-strike"
            | "untested"
            | "flash"
            | "gives-way"
            | "short-of-air"
        ):
            by_chance = graded(details["out"], slight=0, bad=0.02, grave=0.25)
            return max(by_chance, graded(details["mean"], slight=0, bad=6, grave=12))
        case "effect-hurt":
            return graded(details["dice"], slight=1, bad=2, grave=4)
        case "emission":
            return Tone.SLIGHT if details["times"] else Tone.PLAIN
        case "caught-out":
            return Tone.BAD if details["likely"] else Tone.SLIGHT
        case "payment":
            return Tone.BAD if details["short"] else Tone.PLAIN
        case "load":
            return Tone.SLIGHT if details["penalty"] else Tone.PLAIN
    return FACTS.get(fact.topic, Tone.PLAIN)
