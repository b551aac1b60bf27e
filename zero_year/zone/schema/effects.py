"""The parameters of each effect that content can name. `checks.effects.apply` carries them out.

In content an effect is a table such as `{ do = "harm", amount = 2 }`. Amounts are multiplied by
the mutation points spent, where a mutation is the cause.
"""

from typing import Literal, TypeAlias

from attrs import field, frozen

from zero_year.engine.bounds import Invalid, within
from zero_year.engine.effects import Effect as Effect
from zero_year.engine.effects import few
from zero_year.zone.schema.enums import Attribute, Condition, Supply

# "anyone" is one standing member of the party, picked at random.
Whom: TypeAlias = Literal["target", "user", "party", "foes", "anyone"]


@frozen
class OnSomeone(Effect):
    whom: Whom = "target"


@frozen
class Harm(OnSomeone):
    """Trauma that no armor stops."""

    do = "harm"
    amount: int = within(1, 100, default=1)
    attribute: Attribute = Attribute.STRENGTH


@frozen
class Restore(OnSomeone):
    do = "restore"
    amount: int = within(1, 100, default=1)
    attribute: Attribute = Attribute.STRENGTH


@frozen
class Tend(OnSomeone):
    """Save someone who is dying."""

    do = "tend"


@frozen
class Relieve(OnSomeone):
    do = "relieve"
    condition: Condition = Condition.COLD


@frozen
class Afflict(OnSomeone):
    do = "afflict"
    condition: Condition = Condition.COLD


@frozen
class Taint(OnSomeone):
    """Incoming Rot points, against which protection is rolled."""

    do = "taint"
    amount: int = within(1, 100, default=1)


@frozen
class Cleanse(OnSomeone):
    do = "cleanse"
    amount: int = within(1, 100, default=1)


@frozen
class Charge(OnSomeone):
    """Mutation points gained, or lost if the amount is negative."""

    do = "charge"
    amount: int = within(-100, 100, default=1)


@frozen
class Stun(OnSomeone):
    """Turns lost in a fight."""

    do = "stun"
    amount: int = within(1, 100, default=1)


@frozen
class KnockDown(OnSomeone):
    do = "knock_down"


@frozen
class Shove(OnSomeone):
    """Range steps away from the user, or toward the user if the amount is negative."""

    do = "shove"
    amount: int = within(-100, 100, default=1)


@frozen
class Disarm(OnSomeone):
    do = "disarm"


@frozen
class Hasten(OnSomeone):
    """Initiative gained, or lost if the amount is negative."""

    do = "hasten"
    amount: int = within(-100, 100, default=1)


@frozen
class Shield(OnSomeone):
    """Armor until the fight ends."""

    do = "shield"
    amount: int = within(1, 100, default=1)


@frozen
class Escape(OnSomeone):
    """Leave the fight with no check, fallen or not."""

    do = "escape"


@frozen
class Shift(Effect):
    """Change what a mutation's trigger has at stake: damage, successes or surprise."""

    do = "shift"
    amount: int = within(-100, 100, default=1)


@frozen
class Stock(Effect):
    """Supplies gained, or lost if the amount is negative."""

    do = "stock"
    supply: Supply
    amount: int = within(-1000, 1000)


@frozen
class Purify(Effect):
    """Tainted rations made clean, water first."""

    do = "purify"
    amount: int = within(1, 100, default=1)


@frozen
class Spoil(Effect):
    """Clean rations made tainted, food first."""

    do = "spoil"
    amount: int = within(1, 100, default=1)


@frozen
class Chart(Effect):
    """Show the terrain this many sectors beyond the party's sight. It never shows Rot."""

    do = "chart"
    amount: int = within(1, 100, default=1)


@frozen
class Mend(Effect):
    """Repair this many damaged items."""

    do = "mend"
    amount: int = within(1, 100, default=1)


@frozen
class StoryEffect(Effect):
    """An effect that no power may have, nor anything in a fight."""


def no_story_effects(effects: tuple[Effect, ...]) -> None:
    few(effects)
    for effect in effects:
        if isinstance(effect, StoryEffect):
            raise Invalid("problem-scenes-only", effect=effect.do)


@frozen
class Delay(StoryEffect):
    do = "delay"
    hours: int = within(1, 100, default=1)


@frozen
class Meet(StoryEffect):
    """An encounter begins."""

    do = "meet"
    creature: str
    count: int = within(1, 8, default=1)
    surprised: bool = False


@frozen
class Find(StoryEffect):
    """Random finds."""

    do = "find"
    what: Literal["artifact", "gear", "scrap"]
    amount: int = within(1, 20, default=1)


@frozen
class Gift(StoryEffect):
    do = "gift"
    item: str


@frozen
class Learn(OnSomeone, StoryEffect):
    """Experience."""

    do = "learn"
    amount: int = within(1, 100, default=1)


@frozen
class People(StoryEffect):
    """The Ark gains people, or loses them if the amount is negative."""

    do = "people"
    amount: int = within(-1000, 1000)


@frozen
class Recruit(StoryEffect):
    """A new survivor joins the roster at the Ark."""

    do = "recruit"


@frozen
class Store(StoryEffect):
    """The Ark's stores gain supplies, or lose them if the amount is negative."""

    do = "store"
    supply: Supply
    amount: int = within(-1000, 1000)


@frozen
class Produce(StoryEffect):
    """The Ark makes this much more every day."""

    do = "produce"
    supply: Supply
    amount: int = within(1, 100, default=1)


@frozen
class Respite(StoryEffect):
    """Days on which the Ark's sickness takes nobody."""

    do = "respite"
    amount: int = within(1, 100, default=1)


@frozen
class Develop(StoryEffect):
    """The Ark gains a development level."""

    do = "develop"


@frozen
class Lure(StoryEffect):
    """A search's danger goes this many steps away, or comes closer if the amount is negative."""

    do = "lure"
    amount: int = within(-10, 10, default=1)


@frozen
class Hush(StoryEffect):
    """Dice off all later noise in a search, or more dice if the amount is negative."""

    do = "hush"
    amount: int = within(-10, 10, default=1)


@frozen
class Stash(StoryEffect):
    """The haul so far is safe."""

    do = "stash"


@frozen
class Flood(StoryEffect):
    """The sector's low spots are gone."""

    do = "flood"


@frozen
class Spy(StoryEffect):
    """Show what a search's danger is, and how near."""

    do = "spy"


@frozen
class Snare(StoryEffect):
    """Creatures that come for the party in this search walk into an ambush."""

    do = "snare"


@frozen
class Getaway(StoryEffect):
    """Running with this search's haul needs no roll."""

    do = "getaway"


@frozen
class Lead(StoryEffect):
    """A new lead near by."""

    do = "lead"


@frozen
class Spend(StoryEffect):
    """Scrap or medicine is used up. As a price, it must be at hand."""

    do = "spend"
    loot: Literal["parts", "medicine"]
    amount: int = within(1, 20, default=1)


@frozen
class CampaignEffect(StoryEffect):
    """An effect that does nothing under the table's rules, and is not foretold there."""


@frozen
class Rewrite(OnSomeone, CampaignEffect):
    """A new trait takes the place of the old."""

    do = "trait"
    trait: str = field(kw_only=True)


@frozen
class Mutate(CampaignEffect):
    """A mutant of the party gains a mutation."""

    do = "mutate"


@frozen
class Rouse(CampaignEffect):
    """A hunter takes up the party's trail."""

    do = "hunter"
    creature: str
    count: int = within(1, 8, default=1)


@frozen
class Favour(CampaignEffect):
    """One of the Ark's folk thinks better of the party, or worse."""

    do = "favour"
    person: str
    amount: int = within(-5, 5, default=1)


@frozen
class Twist(CampaignEffect):
    """It holds until the party next comes home."""

    do = "twist"
    twist: str


@frozen
class Battle(CampaignEffect):
    """A fight with the creatures that a crisis is about."""

    do = "battle"


@frozen
class Pass(StoryEffect):
    """The meeting ends in peace."""

    do = "pass"


@frozen
class Spoils(StoryEffect):
    """The party gets what the creatures that it has met hold."""

    do = "spoils"


@frozen
class Foil(StoryEffect):
    """Each foe with a plan loses its turn."""

    do = "foil"


@frozen
class Shake(StoryEffect):
    """The nearest hunter loses the trail for good."""

    do = "shake"


@frozen
class Fortify(StoryEffect):
    """This sector becomes an outpost."""

    do = "outpost"


@frozen
class Linger(StoryEffect):
    """The search has one more turn."""

    do = "linger"


@frozen
class Force(StoryEffect):
    """The search's next check succeeds with no roll."""

    do = "force"
