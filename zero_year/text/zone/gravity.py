"""How bad a thing is in the Zone, once it has happened or while it is only forecast."""

from typing import Any

from zero_year.engine.events import Event
from zero_year.engine.words import Fact
from zero_year.text.tone import Tone, by_topic, graded, usual_tone
from zero_year.zone.body.rot import RotGained
from zero_year.zone.body.trauma import Injured, TraumaSuffered
from zero_year.zone.search.noise import NoiseRolled
from zero_year.zone.search.spots import SpotWorked

FACTS = by_topic(
    {
        Tone.SLIGHT: "runs-short lack-begins cold blocked push-undone push-gear rot-each forfeits "
        "effect-taint effect-afflict effect-spoil no-scout item-broken "
        "stake-sneak stake-ambush stake-talk stake-menace stake-storm "
        "no-room robbery grudge they-follow guards effect-flood",
        Tone.BAD: "lack-harms push-certain will-meet effect-meet hunted goal-lost haul-lost "
        "mauled run-down heedless battle goes-short effect-hunter for-life",
        Tone.GRAVE: "breaks lack-breaks lack-kills dies for-good leaves-fallen",
    }
)


def harm_tone(amount: int, left: int) -> Tone:
    """An attribute is 2 to 5, so what is left of it matters as much as the blow."""
    by_left = {0: Tone.GRAVE, 1: Tone.BAD}.get(left, Tone.SLIGHT)
    return max(by_left, graded(amount, slight=1, bad=2, grave=3))


def rot_tone(points: int) -> Tone:
    """Each new point rolls a die for every point held."""
    return graded(points, slight=1, bad=4, grave=7)


def tone(event: Event) -> Tone:
    match event:
        case TraumaSuffered():
            return harm_tone(event.amount, event.left)
        case RotGained():
            return rot_tone(event.points)
        case NoiseRolled():
            return Tone.BAD if event.closer else Tone.QUIET
        case SpotWorked():
            return Tone.GOOD if event.won else Tone.SLIGHT
        case Injured():
            return Tone.BAD
    return usual_tone(event)


def gravity(fact: Fact) -> Tone:
    details: dict[str, Any] = fact.details
    match fact.topic:
        case "rot":
            by_damage = graded(details["damage"], slight=0, bad=1, grave=4)
            return Tone.GRAVE if details["deadly"] else by_damage
        case "effect-harm":
            return graded(details["amount"], slight=1, bad=2, grave=3)
        case "scatters":
            return Tone.FATAL if details["sure"] else Tone.GRAVE
        case "stake-fail" if details["what"] == "dying":
            return Tone.GRAVE
        case "twist":
            return Tone.SLIGHT if details["bad"] else Tone.PLAIN
        case "effect-people":
            return graded(-details["amount"], slight=1, bad=3, grave=7)
        case "effect-stock" | "effect-store" | "effect-favour":
            return Tone.SLIGHT if details["amount"] < 0 else Tone.PLAIN
        case "push-trauma" | "rot-damage" | "backlash" | "threat":
            return graded(details["chance"], slight=0.15, bad=0.5, grave=2)
        case "comes":
            return graded(details["chance"], slight=0.1, bad=0.3, grave=0.6)
        case "fight-harm":
            return graded(details["harm"], slight=1, bad=3, grave=7)
        case "push-brief":
            return graded(details["harm"], slight=0.15, bad=0.5, grave=2)
        case "push-broken":
            return graded(details["chance"], slight=0, bad=0.05, grave=0.25)
    return FACTS.get(fact.topic, Tone.PLAIN)
