### What each --set key means, in at most 75 characters.

setting-zone-rules = What is played: campaign (with this game's own rules), table (the book's)
setting-klondike-rules = What is played: campaign (with this game's own rules), table (the book's)
setting-zone-push_gear = 1s on pushed gear dice: break (the item breaks), wear (bonus −1 for each)
setting-zone-mutation_points = Pushed 1s that give points: all (attribute and gear dice), attribute (only)
setting-zone-revisit = Known ground and vehicles speed: crossing (only), exploring_too (searches)
setting-zone-rot_exposure = When Rot builds up: always, moving (not in camp)
setting-zone-rot_roll = Damage dice on gaining a Rot point: held (one for each point held), one
setting-zone-rot_clearing = Where the body sheds Rot: anywhere, clean_ground (only at Rot level 0)
setting-zone-shower = What a shower halves: all (the points held), new (only those since the last shower)

setting-zone-mutations-most_points = The most mutation points that a Mutant can hold
setting-zone-mutations-starting_points = Mutation points that a Mutant has, at the least, on setting out

setting-zone-fights-surprise = Initiative added for the side that has surprise
setting-zone-fights-stunt_initiative = Initiative gained by the initiative stunt
setting-zone-fights-hustle_initiative = Initiative gained for a turn of two maneuvers
setting-zone-fights-knocked_down_initiative = Change in initiative on being knocked down
setting-zone-fights-shoot_arms_length = Modifier to Shoot at arm's length, in dice
setting-zone-fights-shoot_near = Modifier to Shoot at near range, in dice
setting-zone-fights-shoot_short = Modifier to Shoot at short range, in dice
setting-zone-fights-shoot_long = Modifier to Shoot at long range, in dice
setting-zone-fights-flee_near = Modifier to Move when fleeing a foe at near range, in dice
setting-zone-fights-flee_short = Modifier to Move when fleeing a foe at short range, in dice
setting-zone-fights-unarmed_damage = Points of damage from a survivor's unarmed hit
setting-zone-fights-cover_chance = Chance (0–1) that each lane of a battlefield has the terrain's cover
setting-zone-fights-debris_chance = Chance (0–1) that something to hit with lies on the battlefield
setting-zone-fights-most_rounds = Rounds after which the foes lose interest and leave

setting-zone-wellbeing-rest_hours = Hours of rest that restore one point of every attribute
setting-zone-wellbeing-sleep_hours = Hours of sleep needed each day; fewer bring lack of sleep
setting-zone-wellbeing-meal_hour = Hour of the day when rations are taken and sleep is counted
setting-zone-wellbeing-cold_check_hours = Hours between checks against hypothermia, in cold weather

setting-zone-load-slots_per_strength = Load slots for each point of a survivor's full Strength
setting-zone-load-rations_per_slot = Rations of food or water that fill one load slot
setting-zone-load-bullets_per_slot = Bullets that fill one load slot

setting-zone-travel-cross_minutes = Minutes to cross a new sector on foot, by day, without exploring it
setting-zone-travel-dusk_hour = Hour of the day when night falls
setting-zone-travel-dawn_hour = Hour of the day when night ends
setting-zone-travel-sight = How far the party sees on a clear day, in sectors (1 at night or in fog)
setting-zone-travel-weather_hours = Mean hours between rolls for the weather

setting-zone-threats-near_ark = Threat chance (0–1) when exploring a sector next to the Ark
setting-zone-threats-per_sector = Added to the threat chance (0–1) for each sector farther from the Ark
setting-zone-threats-most = The highest threat chance (0–1) of a sector, by day
setting-zone-threats-crossing_share = Share (0–1) of the threat chance that applies to crossing a new sector
setting-zone-threats-known_ground_share = Share (0–1) of the threat chance that applies to crossing known ground
setting-zone-threats-camp_share = Share (0–1) of the threat chance that applies to a rest
setting-zone-threats-night_factor = Multiplier of the threat chance when crossing or exploring at night
setting-zone-threats-sectors_per_extra_foe = Sectors beyond where a pack first appears that add one foe to it
setting-zone-threats-read_bonus = Dice added to Persuade after a successful Read People check

setting-zone-finds-artifact_per_sector = Added to the terrain's artifact chance (0–1) for each sector from the Ark
setting-zone-finds-gear = Chance (0–1) of finding gear when exploring a sector, or in a campaign that a sector has a spot with gear
setting-zone-finds-cache = Chance (0–1) that exploring finds a locked store, which takes a Force check, or in a campaign that a sector has a spot that another opens
setting-zone-finds-tainted_food = Chance (0–1) that foraged food is tainted
setting-zone-finds-rations_per_success = Clean rations for each success in Trapping, or in sorting tainted food

setting-zone-search-turns = Turns in a search
setting-zone-search-landmark_turns = Turns in the search of a landmark
setting-zone-search-fewest_spots = The fewest spots in a sector
setting-zone-search-most_spots = The most spots in a sector, apart from a goal's
setting-zone-search-nearest = The fewest steps at which a search's danger starts
setting-zone-search-farthest = The most steps at which a search's danger starts
setting-zone-search-relic_share = Of the chance of an artifact, the share that a sector has a relic's spot
setting-zone-search-lair_relic = Chance (0–1) that a lair holds an artifact
setting-zone-search-finds_a_die = Finds in the haul that cost a die when running
setting-zone-search-withdraw_minutes = Minutes to withdraw from a sector's edge, in a campaign
setting-zone-search-ration_share = The share of a trip's rations that the Ark spares, in a campaign

setting-zone-leads-wanted = Leads near the way to each goal
setting-zone-leads-detour = The most sectors that a lead adds to the way
setting-zone-leads-richer = How many times richer a lead's spot is

setting-zone-hunters-chance = Chance that creatures that were robbed or driven off hunt the party
setting-zone-hunters-most = The most hunters at once
setting-zone-hunters-hours_a_sector = Hours that a hunter takes over a sector
setting-zone-hunters-head_start_hours = Hours before a hunter takes up the trail

setting-zone-meetings-more_foes = Foes added to a pack in a campaign, up to its usual limit
setting-zone-meetings-toll_factor = How many times greater a toll is in a campaign
setting-zone-meetings-sneak_past_brutes = Dice added for sneaking past a brute
setting-zone-meetings-sneak_in_the_dark = Dice added for sneaking past by night or in fog
setting-zone-meetings-menace_thieves = Menace dice added against thieves

setting-zone-intents-chance = Chance that a foe plans more than a plain attack
setting-zone-intents-damage = Damage added to a wound-up attack
setting-zone-intents-dice = Dice added to a wound-up attack
setting-zone-intents-guard = Armor of a foe on guard
setting-zone-intents-snatched = Supplies that a thief snatches in a fight

setting-zone-map-width = Width of the map, in sectors
setting-zone-map-height = Height of the map, in sectors
setting-zone-map-districts = Number of districts, each of one terrain, that the map is divided into
setting-zone-map-bridges = Number of bridges over the river, at most
setting-zone-map-scar_share = Share (0–1) of sectors that are turned to rubble
setting-zone-map-rot_0_share = Share (0–1) of sectors at Rot level 0
setting-zone-map-rot_2_share = Share (0–1) of sectors at Rot level 2
setting-zone-map-rot_3_share = Share (0–1) of sectors at Rot level 3
setting-zone-map-safe_distance = Radius round the Ark, in sectors, where the Rot level is always 1
setting-zone-map-known_distance = Radius round the Ark, in sectors, that is on the map from the start

setting-zone-ark-start_hour = Hour of the day when the game starts, and when a rest at the Ark ends
setting-zone-ark-level = The Ark's development level at the start
setting-zone-ark-goal_distance = Sectors from the Ark to the first landmark and, roughly, the first goals
setting-zone-ark-shower_water = Rations of the Ark's water for one survivor's shower
setting-zone-ark-kit_spare_days = Days of food and water in the usual kit beyond what the goal seems to need
setting-zone-ark-kit_food_days = Days of food in the usual kit; -1 is the goal's need plus spare days
setting-zone-ark-kit_water_days = Days of water in the usual kit; -1 is the goal's need plus spare days
setting-zone-ark-kit_bullets = Bullets in the usual kit, for the whole party
setting-zone-ark-repair_hours = Hours that an attempt to repair one item takes
setting-zone-ark-repair_scrap = Pieces of scrap needed to repair one item
setting-zone-ark-haggle_discount = Share (0–1) off prices for each Haggling success, up to 0.6 in all

setting-zone-campaign-people = Number of the People in the Ark at the start
setting-zone-campaign-fewest_people = With fewer of the People than this, the Ark is lost
setting-zone-campaign-deaths_a_day = People killed by the well each day (every second day in the gentle mode)
setting-zone-campaign-famine_deaths = Extra deaths among the People on a day when the stores run short
setting-zone-campaign-famine_days = Days of famine in a row that end the Ark (doubled in the gentle mode)
setting-zone-campaign-food_a_day = Rations of food that the People use a day (in two, in the gentle mode)
setting-zone-campaign-water_a_day = Rations of water that the People use a day (in two, in the gentle mode)
setting-zone-campaign-trail_length = Number of landmarks on the trail, counting the last
setting-zone-campaign-road_level = Development level that opens the last landmark
setting-zone-campaign-straggler_days = Days until someone left for dead gets home

setting-zone-roster-party = Number of survivors in a full party
setting-zone-roster-most = Survivors, in the party and at the Ark, at which hiring stops
setting-zone-roster-reserves = Survivors who wait at the Ark beside the first ready party
setting-zone-roster-recruits = Number of recruits on offer at a time
setting-zone-roster-recruit_bullets = Price of a recruit, in bullets
setting-zone-roster-experience_a_level = Experience points that raise a skill by one level
setting-zone-roster-best_skill = The highest level that a skill can be trained to

setting-zone-scenes-exploring = Chance (0–1) of a scene after exploring a sector
setting-zone-scenes-crossing = Chance (0–1) of a scene after crossing a new sector
setting-zone-scenes-known_ground = Chance (0–1) of a scene after crossing a sector already walked
setting-zone-scenes-camp = Chance (0–1) of a scene after a rest in the Zone

setting-klondike-hot_ground = When the ground gives a dose: always, moving (not during a halt)
setting-klondike-fire = Fire on someone who falls: burns_on, goes_out
setting-klondike-minus_d6 = What −d6 does: drop (roll one more die, and drop the highest), subtract (a d6)

setting-klondike-fights-aim = Bonus to the attack roll for a maneuver spent aiming
setting-klondike-fights-shoot_arms_length = Modifier to the roll for a shot at arm's length
setting-klondike-fights-shoot_near = Modifier to the roll for a shot at near range
setting-klondike-fights-shoot_short = Modifier to the roll for a shot at short range
setting-klondike-fights-shoot_long = Modifier to the roll for a shot at long range
setting-klondike-fights-surprise = Initiative added for the side that has surprise
setting-klondike-fights-most_rounds = Rounds after which the foes lose interest and leave

setting-klondike-body-first_aid_dice = Number of d6 that first aid heals, up to the untended damage
setting-klondike-body-rest_hours = Hours of rest that heal d6 of damage
setting-klondike-body-roll_bonus = Bonus to the Dexterity roll to put out flames, for rolling on the ground
setting-klondike-body-drag_penalty = Modifier to physical checks while dragging someone
setting-klondike-body-kg_a_load = Kilograms carried for each point of load
setting-klondike-body-least_load = The lowest load, in points, however little is carried
setting-klondike-body-belt = Number of things that can hang on a prospector's belt

setting-klondike-routes-trap = Chance (0–1) of a trap in each hour of walking
setting-klondike-routes-meeting = Base chance (0–1) of a meeting in each hour of walking with no trap
setting-klondike-routes-meeting_a_depth = Added to the hourly meeting chance (0–1) for each route from the camp
setting-klondike-routes-scene = Chance (0–1) of a scene in each hour of walking with no trap or meeting
setting-klondike-routes-camp_meeting = Chance (0–1) of a meeting during a whole halt
setting-klondike-routes-camp_scene = Chance (0–1) of a scene at the end of an unbroken halt
setting-klondike-routes-depths_per_extra_foe = Routes beyond where a pack first appears that add one foe to it, once

setting-klondike-map-depth = Routes from the camp to the Heart, by the shortest way
setting-klondike-map-breadth = Number of places side by side at each depth (one fewer at the first)
setting-klondike-map-site_share = Chance (0–1) that a place has a site; every depth has at least one
setting-klondike-map-long_share = Chance (0–1) that a route takes a second d6 of hours; a few take a third
setting-klondike-map-heat = Multiplier of how fast the ground's radiation rises toward the Heart

setting-klondike-sites-hours = Hours of heavy work to find the way into a site
setting-klondike-sites-sight = How far a prospector sees inside a site, in metres
setting-klondike-sites-bolt_metres = How far a thrown bolt flies, in metres
setting-klondike-sites-run_up_metres = Run-up needed for a running jump, in metres
setting-klondike-sites-real_signs = Share (0–1) of faint signs that are real distortions
setting-klondike-sites-artifact = Chance (0–1) of an artifact in each part of a site
setting-klondike-sites-map = Rough chance (0–1) that a site holds a map
setting-klondike-sites-near_metres = Where near range ends in a fight inside a site, in metres
setting-klondike-sites-short_metres = Where short range ends in a fight inside a site, in metres
setting-klondike-living-pieces = Set pieces in each living site
setting-klondike-living-spare_rounds = Rounds before the surge, beyond the walk to the farthest prize and back
setting-klondike-living-surge_rounds = How long a surge lasts, in rounds
setting-klondike-living-heart_rounds = Rounds to the surge, at most, once the Lodestar is lifted
setting-klondike-living-surge_every = Rounds between the waves of a surge
setting-klondike-living-surge_times = Each wave of a surge gives d6 times this many mSv
setting-klondike-living-shut_hours = Hours for which a site cannot be entered after its surge
setting-klondike-living-turnaround_rounds = Rounds to come out of a living site, unload and go in again
setting-klondike-living-watch_rounds = Rounds of watching to learn a distortion's count, with no Science
setting-klondike-living-quiet_rounds = Rounds for which a distortion rests once it has struck or been fed
setting-klondike-living-heavy_load = The load from which boards give way and nothing pulls you in
setting-klondike-living-filter_rounds = Rounds of gas that a respirator stops in living sites
setting-klondike-living-throw_metres = How far a light thing is thrown, in metres
setting-klondike-living-smash_rounds = Rounds to break through crates with no sledge
setting-klondike-living-cover = Modifier on a shot at someone behind crates or bars

setting-klondike-camp-start_hour = Hour when the game and each day start, and food and water are taken
setting-klondike-camp-crew = Number of prospectors in a full party
setting-klondike-camp-money = The party's money at the start, in chits
setting-klondike-camp-goal_distance = Routes from the camp to the first contracts, roughly
setting-klondike-camp-contracts_for_key = Contracts to fulfil for the key to the Heart
setting-klondike-camp-resale = Share (0–1) of its price that gear sells for; finds fetch their whole price
setting-klondike-camp-barter_discount = Share (0–1) off the shop's prices after a successful Barter check
setting-klondike-camp-hire_price = Price of hiring a prospector, in chits
setting-klondike-camp-repair_price = Price of repairing one item, in chits
setting-klondike-camp-treatment_price = Price of a week's care that clears one prospector's dose, in chits
setting-klondike-camp-map_price = Price of a map, in chits
setting-klondike-camp-map_routes = Number of routes that a map reveals, bought or found
setting-klondike-camp-kit_spare_days = Days of food and water in the usual kit beyond the contract's likely need
setting-klondike-camp-kit_food_days = Days of food in the usual kit; -1 is the contract's need plus spare days
setting-klondike-camp-kit_water_days = Days of water in the usual kit; -1 is the contract's need plus spare days
setting-klondike-camp-straggler_days = Days until someone left for dead gets back, in the gentle mode
setting-klondike-trips-litres_a_head = Litres that each prospector can fill, in the shop or at a well
setting-klondike-trips-well_share = Share (0–1) of places that have a well
setting-klondike-trips-twist = Share (0–1) of contracts that have a twist
setting-klondike-trips-forfeit = Share (0–1) of a second contract's pay that is lost if it is not fulfilled
setting-klondike-trips-race_bonus = The share that is added to a second contract's pay
setting-klondike-trips-rival_hours = Hours of walking by which the rival crew is slower than the straight way
setting-klondike-trips-rumour_price = The price of a rumour, in chits
setting-klondike-trips-favour = Share (0–1) off a face's prices for each point of favour
setting-klondike-trips-home_scene = Chance (0–1) of a scene at each homecoming
setting-klondike-trips-road_scene = Chance (0–1) of a scene at each place, in a race or with the Lodestar
setting-klondike-trips-emission_days = Days between emissions, give or take one
setting-klondike-trips-lodestar_hours = Hours between emissions once the Lodestar is out of the Heart
setting-klondike-trips-emission_times = An emission gives a party on a route d6 times this many mSv
setting-klondike-trips-closed_routes = Routes that each emission closes
setting-klondike-trips-heated_routes = Routes that each emission makes a step hotter
setting-klondike-growth-experience = Experience that a lesson takes
setting-klondike-growth-skill_price = A lesson in a skill costs this, times the new level plus two
setting-klondike-growth-knack_price = The price of a knack, in chits
setting-klondike-growth-best_skill = The highest level that lessons give
setting-klondike-growth-knacks = The most knacks that a prospector can learn
setting-klondike-growth-shock = Chance (0–1) that a mauling, a rescue or the like rewrites a trait
setting-klondike-start = A campaign's start: debtors, discharged or heirs

setting-klondike-debt-days = Days between payments (doubled in the gentle mode)
setting-klondike-debt-first = The first payment, in chits
setting-klondike-debt-growth = Chits by which each payment exceeds the one before
setting-klondike-debt-payments = Number of payments; the last is the whole debt, paid only by the Lodestar
setting-klondike-debt-penalty = Share of a payment's unpaid part that is added to it as a fine

setting-bot-push = When to push: never, wise (a failure, at low risk), failed (any), always
setting-bot-night = Whether the bot travels by night in the Zone: true, false
setting-bot-force_march = Whether the bot makes a habit of forced marches (Klondike): true, false
setting-bot-turn_back = Share (0–1) of the party's health at which the bot goes home; 0 is never
setting-bot-wary = Whether the bot avoids fights, Rot and hazards where it can: true, false
setting-bot-style = In a Zone campaign: careful, quiet, violent, greedy
setting-bot-encounters = In the Zone: weigh the forecasts, or always menace, sneak, fight
setting-bot-spots = In a Zone search: weigh, richest (first), lair (always), no_lair
setting-bot-ways = In a campaign: weigh, or quickest
setting-bot-seconds = Second contracts in the Klondike: weigh, always, never
setting-bot-loot = In a living site: weigh, prize (only), all
setting-bot-obstacles = In a living site: weigh, rush (through), round
setting-bot-searches = The most sectors or sites that the bot explores on the way on one trip, beside those for a need or a lead


setting-zone-start = A campaign's start: well, hold, feud or lamp
setting-zone-rung = The rung of the ladder of harder settings, from 0 to 5
setting-zone-growth-most_talents = Talents that a survivor can learn
setting-zone-growth-talents_a_stay = Talents that are picked at one homecoming
setting-zone-growth-rot_a_mutation = Rot points taken in all, after which a mutant gains a mutation
setting-zone-growth-most_mutations = Mutations beyond which the Rot ripens no more
setting-zone-growth-shock_chance = Chance (0–1) that a mauling, a sickness or a triumph rewrites a trait
setting-zone-growth-speaks = Chance (0–1) that somebody says a line where one could be said
setting-zone-arc-trail_spread = Sectors by which a landmark may lie nearer or farther
setting-zone-arc-second_act = Clues that begin the second act
setting-zone-arc-third_act = Clues that begin the third act
setting-zone-arc-homecoming = Chance (0–1) of an event at a homecoming
setting-zone-arc-friend = Favour that makes a friend, or below 0 an enemy
setting-zone-arc-fewest_crises = Fewest crises of the exodus
setting-zone-arc-most_crises = Most crises of the exodus
setting-zone-arc-lost_battle = People lost with a fight for the wagons
setting-zone-arc-kept_scrap = Pieces of scrap that housekeeping does not sell
setting-zone-arc-kept_bullets = Bullets that housekeeping does not spend
setting-zone-arc-stocked_days = Days of stores up to which housekeeping buys

setting-zone-arc-mild_crises = Most crises that come of something done well
setting-zone-arc-must_get_through = Share (0–1) of the people who must come through the exodus
setting-zone-arc-wagons_hold = The most food, water and bullets that the wagons take, of each
setting-zone-arc-efforts = Crises of the exodus that a work or a friend can answer
setting-zone-arc-people_a_die = People on the wagons for each die off a check
setting-table-roll = Minutes for a check or a push outside a fight
setting-table-party_roll = Minutes for a roll that everybody makes at once, such as for Rot or radiation
setting-table-fight = Minutes to set up a fight
setting-table-turn = Minutes for anyone's turn in a fight, with its checks
setting-table-played_scene = Minutes for a scene, with its checks on top
setting-table-meeting = Minutes for a meeting that does not come to a fight
setting-table-crossing = Minutes to describe a sector or a route, each time that it is travelled
setting-table-search = Minutes to explore a sector
setting-table-camp = Minutes for a night out
setting-table-room = Minutes for each room of a Klondike site
setting-table-hazard = Minutes for each kind of hazard in a site, with its checks on top
setting-table-estimate = A factor on the minutes that a trip or a scene states
setting-table-overhead = Minutes of settling down, a break and wrapping up, in a session of four hours
setting-table-check = Only if set: minutes for every check or push, in fights too, in place of table.roll
setting-table-fight_turn = Only if set: minutes for a turn beside its checks, in place of table.turn and table.fight
setting-table-scene = Only if set: minutes for a scene or any meeting, in place of table.played_scene and table.meeting
setting-table-sector = Only if set: minutes for a sector or a route, in place of table.crossing, table.search and table.camp
setting-table-site = Only if set: minutes for each visit to a site, in place of table.room and table.hazard
setting-table-rot_roll = Only if set: minutes for each roll for Rot, protection or radiation, in place of table.party_roll
