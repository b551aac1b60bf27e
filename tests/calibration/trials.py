"""The games that are played: campaigns, and trips that are made to meet what is rare."""

from tests.calibration.sequels import Trial
from zero_year.campaigns.start import content_of, make_setup
from zero_year.klondike.schema.enums import Stat

AILING = {
    "ark_level": 30,
    "survivors": [
        {
            "name": name,
            "origin": "half_blood",
            "role": role,
            "rot": rot,
            "gear": ["trauma_kit"],
            "attributes": {"strength": 3, "agility": 4, "wits": 4, "empathy": 2},
        }
        for name, role, rot in (("Ann", "scout", 18), ("Bo", "bruiser", 3), ("Cy", "scout", 0))
    ],
}
CLUMSY = {
    "prospectors": [
        {"name": "Di", "background": "assayer", "stats": {stat.value: 6 for stat in Stat}}
    ]
}


def zone_trials():
    for n in range(36):
        bot, mode = ("careful", "reckless")[n % 2], (None, "gentle")[n % 3 == 0]
        yield Trial(make_setup("zone", f"campaign {n}", mode), bot, (0.03, 0.1, 0.3)[n // 2 % 3])
    for n in range(12):  # a spot's odds are shown for a party that does not push
        bent = ("order_push:never", "run", "menace", "foils", "use_ground", "effect-lure", "hunted")
        yield Trial(make_setup("zone", f"search {n}"), "careful", 0.05, bent, 400)
    for n in range(60):  # a long way, with too little of everything
        quiet = {"terrain": ("fields", "suburb")[n % 2], "threat": "none", "rot": 0}
        trip = {
            "weather": ("clear", "frost")[n % 4 // 2],
            "supplies": {"food": n % 4, "water": n % 7 * 2},
            "sectors": [quiet] * 3 + [quiet | {"rot": (0, 2, 2, 3, 0)[n % 5]}] * 2,
        }
        setup = make_setup("zone", f"want {n}", expedition=trip)
        yield Trial(setup, "reckless", 0.2, ("cross", "go_on") if n % 3 else ("cross", "rest"))

    for n, scene in enumerate([*content_of(make_setup("zone")).scenes] * 2):
        trip = {"sectors": [{"terrain": "fields", "threat": "none", "scene": scene}]}
        yield Trial(
            make_setup("zone", f"scene {n}", party=AILING, expedition=trip), "reckless", 0.9, (), 12
        )
    for n in range(100):
        trip = {"sectors": [{"terrain": "fields", "threat": "none", "rot": 2}] * 3}
        setup = make_setup("zone", f"dying {n}", party=AILING, expedition=trip)
        yield Trial(
            setup, "careful", 0.1, ("effect-tend" if n % 2 else "rest", "explore", "go_on"), 40
        )

    creatures = content_of(make_setup("zone")).creatures
    guards = [key for key, kind in creatures.items() if kind.tactic == "guard"]  # they defend
    for n, creature in enumerate([*creatures] * 4 + guards * 20):
        trip = {"sectors": [{"terrain": "fields", "threat": creature, "count": 2}]}
        setup = make_setup("zone", f"fight {n}", expedition=trip)
        yield Trial(setup, "reckless", 0.05, ("will-defend", "fight", "advance"), 50)
    for n in range(20):
        trip = {"sectors": [{"terrain": "fields", "threat": "none", "scene": "clean_trail"}]}
        setup = make_setup("zone", f"trail {n}", party=AILING, expedition=trip)
        yield Trial(setup, "reckless", 0.1, ("effect-cleanse",), 12)
    for n in range(20):
        trip = {"sectors": [{"terrain": "fields", "threat": "none", "rot": 0}] * (2 + n % 2)}
        setup = make_setup("zone", f"walk {n}", expedition=trip | {"start_hour": 6})
        yield Trial(setup, "reckless", 0.01, ("cross",), 20)


def _site(n):
    across = ("_", "__", "___", "____", "v", "~" * 4, "~" * 11, '"' * 14, "^", "O", "..&..")[n % 11]
    row = f"<....{across}...$#"
    plan = "\n".join(("#" * len(row), row, "#" * len(row)))
    site = ("quarry", "pump_station")[n % 2]
    return {"dice": 1, "threat": "none", "site": site, "metres": 2 + n % 7, "plan": plan}


THROWN = {"litre": 12, "tins": 6, "bolt": 6, "flare": 1}
# What is sought out, the plan, and its distortion.
LIVING = [
    (("may-strike",), ["<......O...$#"], "roll_call"),
    (("watch", "will-strike"), ["<....O.....$#"], "night_watchman"),
    (("shows-beat", "feeds", "fetch"), ["<o.....O...$#"], "punch_clock"),
    (("untested",), ["<...O:O....$#"], "high_noon"),
    (("makes-heavy", "gives-way", "lost-below"), ["<.%%%.oo$.o.#"], "high_noon"),
    (("lost-below", "fetch", "throw_at"), ["<o_________$#", "#...........#"], "high_noon"),
    (("own-fire", "stand_still", "throw_at"), ["<,,,,,,,,,,$#"], "high_noon"),
    (("short-of-air",), ["<.~~~~~~~~.$#"], "high_noon"),
    (("filter",), ['<.""""""""$.#'], "high_noon"),
    (("clears-gas", "stand_still"), ['<...,,""""$.#'], "high_noon"),
    (("ruins", "fetch", "throw_at"), ["<.$.........#", "#O..........#"], "punch_clock"),
    (("flash", "step:e", "throw_at"), ['<""""""""""$#'], "high_noon"),
    (("scorches", "stand_still"), ["<....,,c,..$#"], "high_noon"),
    (("throw-hits", "baits", "draws"), ["<......c...$#", "#...........#"], "high_noon"),
    (("baits", "slips-past"), ["<..........$#", "#......c....#"], "high_noon"),
    (("douses",), ["<....^.....$#"], "high_noon"),
    (("clock-runs", "send_in", "go_out"), ["<..........$#"], "high_noon"),
    (("overstay", "stand_still"), ["<......$...$#"], "high_noon"),
]


def klondike_trials():
    def trip(seed, *routes, **fields):
        return make_setup("klondike", seed, expedition={"routes": list(routes), **fields})

    for n in range(40):
        bot, mode = ("careful", "reckless")[n % 2], (None, "gentle")[n % 3 == 0]
        rules = {"klondike.rules": "table" if n % 5 < 2 else "campaign"}
        setup = make_setup("klondike", f"campaign {n}", mode, rules)
        yield Trial(setup, bot, (0.03, 0.1, 0.3)[n // 2 % 3])
    for n in range(4):  # straight to the Heart
        near = {"klondike.camp.contracts_for_key": "1", "klondike.map.depth": "4"}
        yield Trial(make_setup("klondike", f"heart {n}", None, near), "careful", 0.01, (), 200)
    for n in range(10):  # the debt is left to fall due
        yield Trial(make_setup("klondike", f"debt {n}"), "careful", 0.1, ("rest_day",), 80)
    for n in range(40):  # a long way, with too little of everything
        ground = ("clean", "residual", "contaminated", "hot")[n % 4]
        route = {"dice": 3, "threat": "none", "ground": ground, "end_ground": ground}
        little = {"litre": n % 7 * 3, "grain": n % 5, "tins": 0, "concentrate": 0}
        setup = trip(f"want {n}", *[route] * 4, supplies=little)
        yield Trial(setup, "reckless", 0.2, ("make_camp", "force_march", "anyway")[n % 3 :][:1], 60)
    for n in range(330):
        bent = ("step_in", "risk") if n % 3 else ()
        yield Trial(trip(f"site {n}", _site(n)), "reckless", 0.2, bent, 16)
    for n in range(30):  # a long jump over water
        setup = make_setup("klondike", f"gap {n}", party=CLUMSY, expedition={"routes": [_site(3)]})
        yield Trial(setup, "reckless", 0.1, ("else",), 10)
    for n, scene in enumerate([*content_of(make_setup("klondike")).scenes, *["tanker"] * 12] * 6):
        yield Trial(trip(f"scene {n}", {"dice": 1, "scene": scene}), "reckless", 0.9, (), 6)
    for n in range(260):
        bent, plan, distortion = LIVING[n % len(LIVING)]
        wall = "#" * len(plan[0])
        route = {
            "dice": 1,
            "threat": "none",
            "site": "quarry",
            "living": True,
            "rounds": 16 + n % 30,
        }
        route |= {"plan": "\n".join((wall, *plan, wall)), "distortion": distortion}
        setup = trip(f"living {n}", route | {"creature": "etcher"}, supplies=THROWN)
        yield Trial(setup, "reckless", 0.1, bent, 24)
