"""The Ark's folk: the event that meets a party at home, and what friends send it out with."""

from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.scenes import memory, open_scene
from zero_year.zone.state.world import Zone
from zero_year.zone.story.campaign_effects import RULE, feeling_of
from zero_year.zone.story.cues import Past, subject_of
from zero_year.zone.story.effects import apply_story_effects


@stored("seen_off")
class SeenOff(Boon):
    person: Name


def meet_the_party(world: Zone, first_entry: int) -> None:
    """Open one event that has not come before. Its cue is about the trip that has just ended."""
    if not world.standing or not world.dice.chance(world.house.arc.homecoming, RULE):
        return
    events, past, seen = (
        world.content.homecomings,
        Past(world.chronicle[first_entry:]),
        memory(world),
    )
    subjects = {
        key: subject
        for key, event in events.items()
        if key not in seen.ever and event.weight and (subject := subject_of(world, event, past))
    }
    if subjects:
        key = world.dice.weighted({key: events[key].weight for key in subjects}, RULE)
        seen.ever.append(key)
        open_scene(world, key, subjects[key].name)


def see_off(world: Zone) -> None:
    """Each friend gives a gift, but none for a party that has only stepped out and back."""
    if world.saga.seen_off:
        return
    world.saga.seen_off = True
    for key, person in world.content.folk.items():
        if feeling_of(world, key) == "friend":
            world.emit(SeenOff(named("person", key)), RULE)
            apply_story_effects(world, person.gift)
