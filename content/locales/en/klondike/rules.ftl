### The Klondike's rule reference. The variables come from `_figures` in teaching/klondike.py.
### All the `.core` texts share one printed page. No example depends on a setting.

## Basics

rule-klondike-check = Checks
    .section = Basics
    .core = Roll 2d6, add the characteristic's modifier and the skill (−3 if you lack it), and try to reach the target: 8 unless a rule names another. “−d6” subtracts nothing: roll an extra die and discard the highest. For “+d6”, discard the lowest.
    .ruling = When a rule asks for a bare characteristic, the −3 does not apply. However many −d6 you have, they add one die, and a single +d6 cancels them all. A round lasts 6 seconds. Roll only when something is at stake, and try again only when something has changed. { $minus_d6 ->
        [subtract] In this game −d6 subtracts a d6, and +d6 adds one. With --set klondike.minus_d6=drop a die is discarded instead.
       *[drop] A table that has only the chapter on exploration may read −d6 otherwise: with --set klondike.minus_d6=subtract it subtracts a d6, and +d6 adds one.
    }
    .example = { $minus_d6 ->
        [subtract] Yara has Intellect 10 (+1), Vigilance 2 and −d6. She rolls 6 and 4, and a 2 to subtract: 6 + 4 + 1 + 2 − 2 is 11, a success.
       *[drop] Yara has Intellect 10 (+1), Vigilance 2 and −d6. She rolls 6, 4, 2 and discards the 6: 4 + 2 + 1 + 2 is 9, a success.
    }
    .sheet = { $minus_d6 ->
        [subtract] Roll 2d6, add the characteristic's modifier and the skill (−3 if you lack it), and try to reach the target: 8 unless a rule names another. “−d6” subtracts a d6, and “+d6” adds one.
       *[drop] { "" }
    }
rule-klondike-damage = Characteristics and damage
    .core = Roll 2d6 each for Strength, Dexterity, Endurance, Intellect, Education and Influence. Up to 5 gives a modifier of −1, 6–8 gives 0, 9–11 gives +1, and 12 or more +2. The first three are physical, and damage comes off them.
    .house = Damage empties Endurance first, then whichever of Strength and Dexterity was higher (Strength on a tie), and only then the last. With two at 0 a prospector is unconscious, and with three, dead. Take off the whole hit before judging which. A lowered characteristic gives the modifier of its current value.
    .example = Crutch has Strength 10, Dexterity 9 and Endurance 9, and takes 5 + 4 + 3 = 12 damage. Endurance falls to 0 and Strength to 7, but he stays on his feet.
rule-klondike-healing = Healing
    .core = Damage from thirst, hunger or radiation is locked: it cannot heal while its cause lasts.
    .house = First aid is a Medicine (Education) check at 8+ that heals { $body_first_aid_dice }d6, but no more than the damage taken since the last attempt. Pass or fail, those wounds get no second try. Every { $body_rest_hours } h of rest, added up over halts, heal d6. Each point goes to the lowest characteristic that can take it. Thirst, hunger and radiation have separate locks, and lifting one heals nothing by itself.
    .example = Yara has lost 3 points to a bite and 2 to thirst. A healing roll of 5 gives back only the 3; the other 2 must wait until she has drunk.
rule-klondike-fight = Fights
    .core = A fight is played round by round.
    .house = Initiative is rolled once, on 2d6 + the Dexterity modifier, with { SIGNED($fights_surprise) } for surprise; the party wins ties. Each turn has an action and a maneuver, or two maneuvers. To attack, roll Melee (Strength) or Guns (Dexterity) at 8+; a hit deals the weapon's dice, or d6 unarmed, minus armor. A shot takes { SIGNED($fights_shoot_arms_length) } at arm's length, { SIGNED($fights_shoot_near) } at near, { SIGNED($fights_shoot_short) } at short and { SIGNED($fights_shoot_long) } at long range, and { SIGNED($fights_aim) } for a maneuver spent aiming. Fleeing is an action: Athletics at 8+, with −1 at arm's length and +1 otherwise.
    .example = Crutch rolls 3, 4, and adds 1 for Strength and 2 for Melee: 10, a hit. His sledge rolls 2, 5, 4, and against armor 2 deals 9.

## Travel

rule-klondike-routes = Routes
    .section = Travel
    .core = Travel is along routes, never across open country. The party knows every route out of the place where it stands.
    .ruling = There is no way to leave a route, even at a risk.
    .house = From the head of a route, the dosimeter shows how radioactive its ground is.
    .example = Three routes leave the quarry, and the party sees them all on arriving. The smelter is close by, but no route joins the two, so the party must go round.
rule-klondike-map = Maps
    .core = A map, once found, reveals more routes.
    .house = Each map shows the routes nearest to the party whose ground it does not know yet, up to { $camp_map_routes } of them, and their ground too. The camp sells maps for { $camp_map_price } chits.
    .example = Yara brings a map out of a pump station. It shows that one way ahead is a hot zone, and that a longer one is clean.
rule-klondike-route_time = Time on a route
    .core = A short route is d6 hours, a longer one 2d6, and so on. Nothing but the dice and the Guide alters the time.
    .ruling = Knowing the way, darkness and meetings make no difference. The hours rolled hold until someone walks the route to its end, even if the party turns back and tries again; the trip after that gets a new roll. You may camp partway. Going back takes as many hours as you have walked.
    .example = A 2d6 route rolls 5, 4: 9 hours. The party turns back after 3, and spends 3 more returning. On its next attempt the route is still 9 hours.
rule-klondike-guide = The Guide
    .core = The Guide leads, and checks Navigation (Intellect) at 9+. On a success, add a die to the route's roll and use the lower result.
    .ruling = Roll the route's dice and the extra one together, and discard the highest. There is one check for each roll of a route.
    .house = You choose the Guide. While the Guide is down, the best navigator still standing leads.
    .example = Yara rolls 4, 3 and adds 3: 10, a success. The 2d6 route rolls 6, 2, 3, and without the 6 it takes 5 hours.
rule-klondike-traps = Traps
    .core = Watching the way for traps is the Guide's job.
    .house = Each hour of walking has a { EXACT($routes_trap) } chance of a trap. The Guide rolls Vigilance (Intellect) at 8+. On a success the party avoids the trap, and on a failure it strikes the Guide, who is in front.
    .example = Yara rolls 1, 3 and adds 3: 7, a failure. She steps on a board full of nails, which rolls 4 for damage.
rule-klondike-load = Load
    .core = Weight costs no time on the way. Its penalties count when trouble comes, and can be fatal.
    .ruling = The load penalty is left out of jumps, and of the Endurance rolls against sickness and sudden suffocation.
    .house = Divide the kilograms carried by { $body_kg_a_load } and round up: that is your load, which is never under { $body_least_load }. A load above your full Strength gives −1 on physical checks, and one above 1.5 times it gives −2. Nobody can carry more than twice it. Outside a site, the shared pack is split in proportion to Strength. The richest finds weigh the most. Anyone can drag one fallen companion, with { SIGNED($body_drag_penalty) } on physical checks and no jumping.
    .example = With Strength 6, Yara has no penalty up to load 6, −1 from 7 to 9, and −2 from 10 to her limit of 12. Her routes take no longer.
rule-klondike-day = The day's march
    .core = A day has 12 hours of walking, which normally cover short halts, meetings and looking around.
    .ruling = Heavy work, such as time spent at a site, comes out of the same 12 hours. A nap does not bring them back: it takes both a new day, which starts at { $camp_start_hour }:00, and at least 4 hours of sleep.
    .house = A party that has used its 12 hours may instead sit up until the new day, if that is 4 or more hours off. Nothing comes near it and the hours are renewed, but it has not slept, and so is Fatigued.
    .example = After a 7-hour route and 2 hours of work at a site, the party can walk 3 hours more that day.
rule-klondike-forced_march = Forced march
    .core = By forcing the pace, a party can walk 16 hours. It is Fatigued for the extra 4 and all that night, until it sleeps the Fatigue off.
    .ruling = Fatigue sets in the moment the thirteenth hour begins, and no check avoids it.
    .example = After 12 hours the camp is still 2 hours off, and the party presses on. Every check is at −d6 until it has slept 8 hours.

## Hazards

rule-klondike-distortion = Distortions
    .section = Hazards
    .core = Step into one, and its element typically deals 3d6. Acid and similar hazards work the same way. Ordinary armor is no help.
    .house = Some kinds deal 2d6 and some 4d6. Fire that does any damage also sets its victim alight. Acid damages a respirator on a d6 roll of 4 or more, and always if it wounds the wearer.
    .example = Crutch walks into a distortion in a flak vest. The dice show 2, 5, 4, and he takes all 11.
    .ruling = Elemental harm from a creature, a trap or a scene keeps its own dice, and meets armor and suits in the same way.
rule-klondike-full_armor = Full armor
    .core = For every 5 points of full armor, discard the highest die of a distortion's damage.
    .ruling = Armor is full if it covers the entire body. Only whole fives count: 9 points discard one die, and 15 discard three.
    .house = Against an attack, full armor is subtracted like any other.
    .example = A distortion rolls 6, 4, 1. With full armor 5 it deals 5, and with full armor 10 it deals 1.
rule-klondike-suit = Special suits
    .core = Each special suit has its own way of protecting.
    .house = A suit lists a number for each element that it resists. Subtract it from a distortion's damage after full armor has discarded its dice. A sealed suit also has its own air until it is torn.
    .example = A fire distortion rolls 6, 5, 3. A foundry suit takes 12 off fire, so 2 damage gets through.
rule-klondike-gas = Gas
    .core = The air near an active chemical distortion deals 3d6 at the start of each minute you breathe it, or d6 through a damaged respirator.
    .ruling = Your first breath starts the first minute. An undamaged respirator keeps all the gas out, armor keeps out none, and holding your breath puts off the first roll.
    .house = An untorn sealed suit keeps it out as well.
    .example = Pill breathes gas through a damaged respirator, rolls 4 and takes 4 at once. If she is still in it ten rounds later, she rolls again.
rule-klondike-jump = Jumping
    .core = You clear 1 m from standing, or 3 m with a run-up. For 1 m more, pass an Athletics check whose target is your current load.
    .ruling = The check can lengthen either kind of jump. Load is already the target, so its penalty is not applied as well. On a failure you jump only the basic distance.
    .house = A run-up needs { $sites_run_up_metres } m of clear floor. Whoever lands short falls into the gap.
    .example = With load 7, Crutch runs at a 4 m gap. He rolls 2, 3 and adds 3: 8, and he is over.
rule-klondike-fall = Falling
    .core = Take d6 for every 2 m of the first 10, and 1 more for each further metre. Pass a Dexterity check at 10+ to discard the highest die.
    .ruling = An odd metre adds no die: 1 m is harmless, 3 m is d6, and 12 m is 5d6 + 2. No armor softens a fall, and the unconscious get no check.
    .house = At a drop, a rope takes its length off the height.
    .example = Yara falls 6 m, and her Dexterity check totals 11. The damage dice show 5, 3, 2; she discards the 5 and takes 5.
rule-klondike-fire = Burning
    .core = Once alight, you take d6 a round until you pass a Dexterity check at 8+.
    .ruling = Each round the check comes first, so a success spares you that round's damage. { $fire ->
        [goes_out] The fire goes out when its victim falls. With --set klondike.fire=burns_on they burn on.
       *[burns_on] Someone who falls burns on, and still rolls each round. With --set klondike.fire=goes_out the fire goes out instead.
    }
    .house = Giving up the round to roll on the ground adds { SIGNED($body_roll_bonus) } to the check. Water puts the fire out. So does a companion: with an action in a fight, or else after one round. In a site there is no companion.
    .example = Pill is burning. Her check totals 6, and she takes a d6 that shows 3. Next round it totals 9: the fire is out, and does no more harm.
    .sheet = { $fire ->
        [goes_out] Once alight, you take d6 a round until you pass a Dexterity check at 8+, or fall.
       *[burns_on] { "" }
    }
rule-klondike-breath = Holding your breath
    .core = You can hold it one round for each point of Endurance. After that, every airless round deals d6.
    .ruling = Count the Endurance that you have as you draw the breath, not your full score.
    .house = Inside a site, each metre walked or swum takes a round.
    .example = Wounded down to Endurance 5, Yara stays under water for 7 rounds. The last two roll 2 and 4, for 6 damage.
rule-klondike-sudden_suffocation = Sudden suffocation
    .core = If your air is cut off without warning, check Endurance at 8+. On a success you are holding your breath; on a failure the damage starts at once.
    .ruling = This covers being choked, falling into water, and having a sealed suit torn in gas or under water.
    .house = To break a chokehold, pass a Strength check at 8+ as your action, or wound the strangler.
    .example = Something seizes Crutch by the throat. He rolls 2, 4 and adds 1: 7, a failure. He takes d6 every round until he is free.

## Radiation

rule-klondike-dose = Dose and protection
    .section = Radiation
    .core = Radiation builds up as a dose, in mSv. Your sheet totals your protection from suit, anti-rad drugs and anything else; subtract it from all radiation you receive.
    .ruling = Multiply the roll first, then subtract protection from that roll, stopping at 0. A drug only shields you for a time, and removes nothing already received. Time alone never lowers a dose.
    .house = An anti-rad adds { $drug_protection } protection for { $drug_hours } h, and a second does not add to it. Some artifacts irradiate their bearer every hour.
    .example = An hour on contaminated ground rolls 4, or 40 mSv. With protection 15 the dose rises by 25, and with protection 40 not at all.
rule-klondike-hot_metal = Radioactive metal
    .core = Each round close to it gives from d6 to 3d6 mSv.
    .house = A piece gives all its dice within 1 m, and one die fewer for each metre beyond. Among several pieces, only the strongest at your spot counts.
    .example = Yara, with protection 3, stands next to a 3d6 piece. It rolls 2, 6, 4, and she gains 9 mSv that round.
rule-klondike-hot_ground = Radioactive ground
    .core = For every hour of travel, take d6 mSv if the ground is residual, d6 × 10 if it is contaminated, and d6 × 20 in a hot zone.
    .ruling = Roll a single die for the whole party, and multiply it. { $hot_ground ->
        [moving] Only hours of walking or work count, not hours in camp. With --set klondike.hot_ground=always a camp counts too.
       *[always] Hours in camp count as well. With --set klondike.hot_ground=moving only hours of walking or work do.
    } The game warns you before any route or camp that could take a dose to 1,000 mSv.
    .example = Two hours of walking in a hot zone roll 3 and 5: 60 mSv, then 100. Protection is subtracted from each.
    .sheet = { $hot_ground ->
        [moving] For every hour of travel, but not of camp, take d6 mSv if the ground is residual, d6 × 10 if it is contaminated, and d6 × 20 in a hot zone.
       *[always] { "" }
    }
rule-klondike-sickness = Radiation sickness
    .core = Your dose calls for Endurance checks. A failure costs Endurance, locked until the dose falls. From 100 mSv: target 5+, damage d6, every d6 weeks; from 200: 6+, d6, every 2d6 days; from 600: 7+, 2d6, every d6 days; from 1,000: 8+, 3d6, every d6 hours; above 10,000: 12+, 6d6, every hour.
    .ruling = Use only the highest band that you have reached. Check as soon as you enter it, then roll the wait until the next check, anew each time. The lock lifts when the dose is below that band, which takes treatment. Once Endurance is at 0, the damage goes on to Strength and Dexterity, and is locked there too.
    .example = Pill's dose reaches 210 mSv. Her check totals 5 against 6+, and a d6 of 3 costs her 3 locked Endurance. The wait rolls 4, 2: she checks again in 6 days.
rule-klondike-treatment = Treatment
    .core = One costly week under a doctor clears the dose entirely.
    .ruling = A patient makes no sickness checks during that week.
    .house = Care is given at the camp, for { $camp_treatment_price } chits a patient. It unlocks radiation damage, which must then heal in the usual way.
    .example = Crutch goes in with 640 mSv and 5 locked damage. A week later his dose is 0, and the damage can heal.

## Needs

rule-klondike-thirst = Thirst
    .section = Needs
    .core = Drink 2 litres a day. The first dry day leaves you Fatigued, and each one after it deals d6 physical damage, locked until you drink.
    .ruling = Counting from the last drink, or from setting out at any hour, Fatigue comes after 24 hours and the first d6 after 48.
    .house = The day's water is drunk at { $camp_start_hour }:00, and less than a full share counts as none. Whoever went without drinks as soon as there is enough.
    .example = Yara last drinks on Monday. On Tuesday she is Fatigued, and on Wednesday a d6 of 4 deals her 4 locked damage.
rule-klondike-hunger = Hunger
    .core = Eat a portion a day: 200 g of rich food, up to 1 kg of plain. Three days unfed leave you Fatigued, and each one after that deals 1 physical damage, locked until you are fed.
    .ruling = Counting from the last meal, or from setting out, Fatigue comes after 72 hours and the first damage after 96. One portion ends hunger. When everyone has had one, up to three missed portions are made up, so eating every third day saves no food.
    .house = The day's portion is eaten at { $camp_start_hour }:00, the heaviest food first. Missed portions are made up as soon as there is food.
    .example = Crutch last eats on Monday. He is Fatigued on Thursday, and takes 1 damage on Friday. One portion lifts the lock.
rule-klondike-fatigue = Fatigue
    .core = All your checks are at −d6. The causes are less than 4 hours of sleep in a day, more than 12 of heavy work, and any rule that says so.
    .ruling = Navigation and sickness checks suffer like any other. Damage dice and a route's hours are not checks, and never change.
    .house = Lack of sleep tires the party 24 hours after it last slept 4, or set out. Naps add up.
    .example = { $minus_d6 ->
        [subtract] Fatigued, Pill rolls 6 and 3, and a 2 to subtract. Her dice count as 7.
       *[drop] Fatigued, Pill rolls 6, 3, 2 and discards the 6. Her dice count as 5.
    }
rule-klondike-sleep = Sleep
    .core = Fatigue ends after 8 hours of sound sleep, provided that nothing is still causing it.
    .ruling = The 8 hours must be in one stretch: work or a fight restarts the count. From 4 hours to just under 8 is enough to avoid Fatigue, but not to end it.
    .example = After a forced march the party sleeps 5 hours, fights off a visitor, and sleeps 3 more. It is still Fatigued.

rule-klondike-habits = Distortions with habits
    .section = The game's own campaigns
    .house = In a living site most distortions move. One strikes all that it can see on a count, one drifts along a line, one pulls, one follows noise, one grows, and one gives off gas. Its reach shows on the floor. Standing still in sight of it for { $living_watch_rounds } rounds teaches its count, and Science or having met its kind makes that quicker. From then on the tiles that it will strike are marked a round ahead, and a walk is timed for you. A bolt shows only its next beat. Damage is as for any distortion. Having struck somebody, it rests for { $living_quiet_rounds } rounds. Lessons, the sandbox and expedition files play without this section, and so does --set klondike.rules=table. An expedition file can ask for a living site with living = true.
    .example = A punch clock strikes every 4 rounds, and its reach is 3 m across. Pill waits for a beat, and crosses behind it.
rule-klondike-elements = Fire, gas and water
    .house = Fire spreads a metre a round over litter, boards and crates, burns for 3 rounds, and ruins salvage. It sets off all connected gas at once, for 2d6 of fire damage. Doors hold gas and fire. Behind a door that is wedged with a bolt, gas clears a metre in 2 rounds, unless a distortion renews it. Water puts out fire, and carries a shock to all the water that it touches. A respirator stops { $living_filter_rounds } rounds of gas, and is then damaged. Creatures suffer all of it, unless they are proof against it.
    .example = Crutch throws a flare into a room of gas. The gas is gone, and so is the copper that lay on the litter.
rule-klondike-noise = Noise
    .house = A step carries 2 m, or 4 m on litter or in a puddle. A thrown thing carries 6 m, and smashing crates 10 m. Noise goes round corners, and doors stop it. A distortion that follows noise goes to the last that it heard, and so does a dozing creature. One that hears your own steps wakes, unless you pass a Stealth check, which holds for 24 rounds.
    .example = Pill throws a bolt into a distortion's reach. The creature that guards the prize goes to look.
rule-klondike-weight = Heavy and light
    .house = You are heavy from Load { $living_heavy_load }, or while dragging somebody. A creature is heavy from Strength 7. Rotten boards give way under the heavy, the whole stretch at once. A distortion that pulls drags in only the light. Whoever falls and is still awake climbs out, at 2 rounds a metre.
    .example = The boards bear Crutch on the way in. With the prize he is heavy, so he throws it across first.
rule-klondike-throwing = Throwing
    .house = A throw takes a round and goes { $living_throw_metres } m, or half as far from 8 kg. A flare lights what it lands on, 2 l of water put out a fire and leave a puddle, and food keeps a beast busy for 14 rounds. A distortion swallows anything of 3 kg or more: a restless one then rests for { $living_quiet_rounds } rounds, and a still one is gone. Hitting a creature that is awake takes Athletics at 8+, and does d6, or 2d6 from 8 kg.
    .example = Pill feeds a cinder block to a plughole, and walks past while it chews.
rule-klondike-surge = The surge
    .house = Going into a site starts its clock. It allows the walk to the farthest prize and back, and { $living_spare_rounds } rounds more. Then the surge lasts { $living_surge_rounds } rounds. Its waves come { $living_surge_every } rounds apart, and each gives d6×{ $living_surge_times } mSv to whoever is inside. It ruins every artifact and all the salvage that is left, and the site is shut for { $living_shut_hours } hours. Coming out to unload and going in again takes { $living_turnaround_rounds } rounds of the same clock.
    .example = Crutch has 20 rounds left, and the way out takes 16. An artifact lies 5 steps the other way: it would cost him 7 rounds of the surge.
rule-klondike-rescue = Rescue from a pit
    .house = It takes a rope, the rescuer's or the fallen one's, a round for each metre, and Athletics at 8+. On a failure they slip back, for d6 of falling damage.
    .example = Pill lies 4 m down. Crutch rolls 9, and has her up in 4 rounds.
rule-klondike-tile_fights = Fights on tiles
    .house = The site goes on living through a fight. Crates and bars give cover: { SIGNED($living_cover) } on a shot. A shove is an action: Melee at 8+, with −2 against a heavy foe, drives it up to 2 m into a pit, a fire or a distortion. A throw is an action too, and food that is thrown to a beast ends the fight.
    .example = Crutch waits at the edge of a pit, steps round what comes for him, and shoves.
rule-klondike-contracts = Contracts
    .house = The party can hold two. Only the first counts toward the key of the Heart. Directions are given at the gate, so reading an offer charts nothing. Each has a client, whose favour rises if it is fulfilled and falls if it is not. Most have small print, which changes the pay: a deadline, fragile goods, goods that are a burden, or payment in kind.
    .example = A fragile sample is worth 520. Pill faints on the way home, and the office pays 260.
rule-klondike-rival = The rivals
    .house = Jackdaw's crew is after the second contract too. It takes the straight way from the camp, and is { $trips_rival_hours } hours of walking slower. Whoever arrives first has the job, and for that the pay is higher by { EXACT($trips_race_bonus) } of itself. A second contract that is not fulfilled costs { EXACT($trips_forfeit) } of its pay.
    .example = The rivals are 14 hours off, and the place is 9. A site on the way takes one more, and a night's camp would lose the race.
rule-klondike-rumours = Rumours
    .house = One is heard on coming home from a site or a job, and another costs { $trips_rumour_price } chits. It names a rich artifact and a site, and comes with directions. It is true half of the time, three times in four, or always, as its source shows. The party keeps three in mind.
    .example = A drunk swears to an artifact worth 600, six hours out of the way. That is 300, on average.
rule-klondike-emissions = Emissions
    .house = One comes every { $trips_emission_days } days, give or take one, and its hour is known. It gives d6×{ $trips_emission_times } mSv to a party that is on a route, and nothing to one at a place. Until the next, { $trips_closed_routes } routes are closed and { $trips_heated_routes } are a grade hotter. No place is ever cut off. Every site but the party's own is made anew.
    .example = The emission is 3 hours off, and the route takes about 7. The party sits it out.
rule-klondike-water = Flasks and wells
    .house = The party can fill { $trips_litres_a_head } l a head, and more with jerrycans. Some places have a well, where the flasks are filled for nothing.
    .example = The walk needs four days, and the flasks hold three. The party goes round by a well.
rule-klondike-growth = Lessons and knacks
    .house = Coming home gives everybody a point of experience if a contract is fulfilled, and one to whoever went into a site. A lesson takes { $growth_experience } points, and money. A skill costs { $growth_skill_price } chits times its new level plus two, up to level { $growth_best_skill }. A knack costs { $growth_knack_price }, is picked from three, and nobody holds more than { $growth_knacks }. A party from the Zone has a knack for each talent.
    .example = Pill has no Stealth. Level 0 takes away her −3, and is the cheapest lesson that there is.
rule-klondike-traits = Traits
    .house = Each prospector has one, with a gift and a price, and it opens approaches in scenes. Losing or leaving a companion rewrites one. A mauling, nearly drowning, being rescued, sickness or a surge rewrites a trait that someone was born with, with a chance of { EXACT($growth_shock) }. A party from the Zone keeps its traits.
    .example = Crutch walks out of a surge. He was a joker, and is now hardened.
rule-klondike-faces = The camp's faces
    .house = Five people keep the office, the shop, the clinic, the lessons and the gate. Contracts and scenes move their favour, from −2 to +3. Each point takes { EXACT($trips_favour) } of the price off what they sell, or adds half as much to the office's pay.
    .example = The doctor's favour is +2, and a treatment costs four fifths of its price.
rule-klondike-heart = The Heart
    .house = There is no plan of it. One great distortion beats in its middle, where pillars are the only shelter, and four unlike bridges cross its moat. The Lodestar is heavy, and it rings. Lifting it wakes every creature that is not eating, and leaves { $living_heart_rounds } rounds at most before the surge. Once it is out, an emission comes every { $trips_lodestar_hours } hours. The first two close the way home if they can, and the party is shown a way round.
    .example = Pill goes in over the boards. With the Lodestar she is heavy, and goes out past the distortion that pulls.
rule-klondike-starts = Starts
    .house = A campaign begins with the Debtors, the Discharged or the Heirs. Each is a party with its own money, gear and favours. Choose one in the menu, or with --start.
    .example = The Heirs are two, with three artifacts and a larger debt.
