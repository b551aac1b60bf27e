"""The facts that have no judge, because they foretell no chance, time, harm or healing.

A fact that does foretell one belongs with the judges, and never here.
"""

# Names of things, and what is said outside a game's options.
FAMILIES = (
    "goal-",
    "contract-",
    "deed-",
    "trait-",
    "stake-",
    "problem-",
    "secret-",
    "odds-",
    "cross-",
    "doing-",
    "desk-",
    "hint-",
)

WORDING = "else thanks-to about skill-level system price beside-them aim"
THINGS_AND_PEOPLE = """
    skill-bonus kg load element drug bolts shots foe-toughness weapon-dice item-damaged respirator
    sealed edge ward foe-strength foe-attack weapon reach on-wound tool vehicle item-broken
    unknown-artifact artifact scrap slots charges once-a-day mutation-sort person unwell rot-held
    in-pack too-heavy free-slots in-stores contracted cover by-mutation
"""
THE_GROUND = """
    routes then-routes worst-ground barriers distortion maybe-distortion roped terrain
    hard-terrain new-ground new-sectors range-after step
"""
PRICES_AND_REWARDS = """
    pays costs worth off clears-debt scrap-cost bid brings scrap-builds discount level-rises
    water-cost recruit-price next-clue wins one-bullet costs-action costs-stunt stunts-to-spend
    stunt extra wild-water rot-each
"""
REMINDERS_OF_A_RULE = """
    for-good sure leaves-for-good leaves-fallen no-guide no-scout one-try forfeits push-mutant
    by-night past-twelve
"""
SEARCHES = """
    loot a-thing heap way-in timing opens robbery no-room stays-shut they-follow driven-out
    push-noise danger hazard danger-unknown has-need has-relic need lead guards by-outpost
    to-pack to-stores far-side
"""
FIGHTS = "outpost spoils first-blow until-hurt heedless intent draws-blows strikes"
THE_ARC = """
    perk trick-when trick-check trick-again keeps lesson thanks-to-one for-life becomes feeling
    gives twist sells buys teaches opens-the-road exodus battle scatters goes-short
    effort foe-hearing foe-each-round
    foe-when-struck
"""
VISITS = """
    find site-asks spoiled exposed loud unburnt wets airs lights may-slip out-of-harm shots-at-you
    until-wounded walker leads-to
"""
TRIPS = "along client goods fragile burden reward skill-gain"
# These repeat the parameters of an effect in content. Each effect has tests of its own.
EFFECTS = """
    meet find gift corrode tear goods money sketch defer relieve charge stun knock_down shove disarm
    hasten shield escape shift stock purify spoil chart mend learn people recruit store produce
    respite develop hush stash flood spy snare getaway lead spend trait mutate hunter favour twist
    battle pass spoils foil shake outpost linger force regard rival rumour mark experience
"""
# Each of these qualifies another fact, and is judged with it. A detour is a part of `takes`,
# and the hours that a second contract adds are a part of `needs-days`.
QUALIFIERS = "will-defend grave-dose detour adds-hours"

DESCRIPTIONS = {
    *f"{WORDING} {THINGS_AND_PEOPLE} {THE_GROUND} {PRICES_AND_REWARDS}".split(),
    *f"{REMINDERS_OF_A_RULE} {QUALIFIERS} {SEARCHES} {FIGHTS} {THE_ARC}".split(),
    *f"{VISITS} {TRIPS}".split(),
    *(f"effect-{name}" for name in EFFECTS.split()),
}
