### The Zone's rule reference. The variables come from `_figures` in teaching/zone.py.
### All the `.core` texts share one printed page. No example depends on a setting.

## Checks

rule-zone-pool = The dice pool
    .section = Checks
    .core = Add attribute, skill and gear bonus, and roll that many d6. Each 6 is a success; one usually does it.
    .house = Only one item helps a check. A modifier changes the number of skill dice. If that number falls below zero, roll the shortfall as negative dice: each 6 on them cancels a success, and with none left the check fails. A value of 0 gives no dice of its kind. A round lasts 6 seconds. Roll only when something is at stake, and try again only when something has changed.
    .example = Strength 3, Force 1 and a +2 crowbar make six dice. They show 2, 4, 6, 3, 1, 5: one success, and the door gives.
rule-zone-extra_successes = Extra successes
    .core = Every success after the first adds to the effect.
    .house = In an attack, each extra success buys +1 damage or a stunt, and no stunt is bought twice. Shoot can knock down, disarm or seize the initiative; Fight can also wear the foe out, for 1 fatigue. Creatures always choose damage. Scouting has its own list: read the Rot, search faster, or find food, clean water or bullets. In other skills each one applies by itself. Endure carries a companion through. Force finds 2 more supplies. Sneak saves 15 min of the walk, or gives +1 initiative in an ambush, as Notice does. Move gives +1 die to those who flee after you. Comprehend shows a companion too. Read People gives +1 die to the talk, and Persuade brings a gift of 2 bullets. Menace makes the foes drop a piece of scrap, and Tinkering saves one. Heal, Doctoring, Zone Lore, Trapping and Haggling count every success. In a scene each gives a quarter more of the gain, rounded up, or else halves the delay, or else gives 1 experience.
    .example = Grom swings a damage 2 pipe and rolls 6, 6, 6, 3, 2. The first 6 hits, the second makes the damage 3, and the third knocks the foe down.
rule-zone-push = Pushing a roll
    .core = To save a failure or gain successes, you may reroll all dice but 1s and 6s. On a skill die a 1 is a harmless 2, and is rerolled.
    .ruling = A check can be pushed once. If you do not push, 1s are free; if you do, you pay for those of both throws. Negative dice are rerolled as skill dice are, so a push can undo a success. There is no pushing the dice of armor, cover, Rot, backlash or initiative.
    .house = Creatures never push. After a success, the game offers a push only if more successes would be of use.
    .example = Attribute dice show 1, 3, 5 and skill dice 2, 4. Vesna pushes: the 1 stays, and the other four come up 6, 2, 3, 5. She succeeds, and pays for one 1.
rule-zone-push_trauma = Trauma from a push
    .core = After a push, every attribute die showing 1 causes trauma.
    .ruling = Each such die takes one point off the attribute that was rolled. A success still counts when that trauma breaks the survivor.
    .example = Vesna pushes a Sneak check, and her Agility dice end as 1, 1, 6, 4, 3. She slips past, but takes 2 fatigue: Agility 5 falls to 3.
rule-zone-push_gear = Gear in a push
    .core = After a push, a gear die showing 1 breaks the item.
    .ruling = { $push_gear ->
        [wear] This game uses the alternative: every such 1 takes one off the item's bonus, and the item breaks only at 0. With --set zone.push_gear=break a single 1 breaks it.
       *[break] One such 1 is enough, whatever the bonus. With --set zone.push_gear=wear every 1 takes one off the bonus instead, and the item breaks only at 0.
    } Either way the check is settled first, so its successes count.
    .example = { $push_gear ->
        [wear] Grom pushes a blow with his +2 axe. A Strength die shows 6 and one gear die 1: the blow lands, and the axe is now +1.
       *[break] Grom pushes a blow with his +1 pipe. A Strength die shows 6 and the gear die 1: the blow lands, and the pipe breaks.
    }
    .sheet = { $push_gear ->
        [wear] After a push, each gear die showing 1 takes one off the item's bonus.
       *[break] { "" }
    }
rule-zone-mutation_points = Mutation points
    .core = Each 1 in a push also earns a mutation point, for a Mutant only.
    .ruling = { $mutation_points ->
        [attribute] Only the 1s on attribute dice earn points. With --set zone.mutation_points=all those on gear dice do too.
       *[all] The 1s on attribute dice and on gear dice all earn points. With --set zone.mutation_points=attribute gear dice earn none.
    }
    .house = A Mutant can hold no more than { $mutations_most_points }, and on leaving the Ark is topped up to { $mutations_starting_points } if below that.
    .example = Moth, a Mutant, pushes, and her attribute dice end as 1, 1, 4, 6. She takes 2 trauma and earns 2 points. Grom, a Half-blood, would get only the trauma.
    .sheet = { $mutation_points ->
        [attribute] Each 1 on an attribute die in a push also earns a mutation point, for a Mutant only.
       *[all] { "" }
    }

## Mutations

rule-zone-mutation = Mutations
    .section = Mutations
    .core = Mutants alone have them. They cost mutation points, never fail, and usually take the action in a fight.
    .house = The list of mutations is this game's own. More points give a stronger effect, up to a limit set for each mutation, and some mutations are for use outside a fight. A broken Mutant can use none.
    .example = Moth spends her action and 2 points on Furnace gut. With no check, a foe at near range takes 2 damage. Her backlash dice show 3, 5, and nothing goes wrong.
rule-zone-mutation_trigger = Triggered mutations
    .core = Enhancing and reactive mutations need their trigger, but no action.
    .ruling = Whenever the trigger comes up and the Mutant has a point to spend, the game asks whether to use the mutation. You may decline.
    .example = Something is about to surprise the party. Vesna spends a point on Hare nerves, rolls 4 on the backlash die, and nobody is surprised.
rule-zone-backlash = Backlash
    .core = Each point spent is a d6 to roll. Any 1 sends you to the backlash table.
    .ruling = Several 1s still mean a single roll on the table. The mutation takes effect first, and nothing on the table undoes it.
    .house = Roll d6. 1: { $backlash_1 }; 2: { $backlash_2 }; 3: { $backlash_3 }; 4: { $backlash_4 }; 5: { $backlash_5 }; 6: { $backlash_6 }. A warp takes a point for good from a random attribute above 1, and grants a random new mutation. A mutation that turns on its owner does a harm set for that mutation, by the points spent. Double cost takes the same points again, or all that are left. A mark is a lasting change of looks only.
    .example = Moth spends 3 points and rolls 1, 1, 4. The mutation works in full, and then she rolls once on the table.

## Fights

rule-zone-initiative = Initiative
    .section = Fights
    .core = Everyone rolls a d6; turns go from high to low.
    .house = The side with surprise gets { SIGNED($fights_surprise) }, and some creatures and items have a modifier of their own. On a tie the higher current Agility goes first, and if that ties too, a die decides.
    .example = With no surprise, Vesna rolls 5, her foe 4 and Grom 2. They act in that order.
rule-zone-initiative_shift = Shifting initiative
    .core = Actions and maneuvers can reorder later rounds.
    .house = Initiative is rolled only as the fight begins. Changes to it last, and the order is sorted anew at the start of each round. The initiative stunt is worth { SIGNED($fights_stunt_initiative) }, spending a turn on two maneuvers { SIGNED($fights_hustle_initiative) }, and being knocked down { SIGNED($fights_knocked_down_initiative) }.
    .example = Grom rolled 3 and his foe 4. If Grom's initiative has risen to 5 by the end of the round, he acts first in the next.
rule-zone-turn = A turn
    .core = Take an action (skill check or mutation) and a maneuver, or two maneuvers.
    .ruling = The maneuver may come before the action or after it.
    .house = Using an item's power is an action too. Whoever was knocked down must first spend a maneuver to stand.
    .example = Grom steps from near to arm's length and strikes. From short range he would need both maneuvers to get there, and could not strike.
rule-zone-move = Moving
    .core = A maneuver takes you one range step.
    .house = There are four ranges, each with its modifier to Shoot: arm's length { SIGNED($fights_shoot_arms_length) }, near { SIGNED($fights_shoot_near) }, short { SIGNED($fights_shoot_short) } and long { SIGNED($fights_shoot_long) }. Melee needs arm's length, and each ranged weapon has a farthest range.
    .example = A foe is at long range. One maneuver brings Grom to short, and a second to near.
rule-zone-take_cover = Taking cover
    .core = Getting behind cover is a maneuver.
    .house = Each of the field's four positions has a { EXACT($fights_cover_chance) } chance of offering the terrain's cover. You lose your cover when you move or are knocked down.
    .example = Tisha ducks behind a wall with her maneuver, and still has her action to shoot.
rule-zone-take_item = Taking out an item
    .core = From a pack or pocket, it is a maneuver.
    .house = A weapon out of the shared pack must still be readied. An item with a power is taken out and used in one turn, for the maneuver and the action.
    .example = Grom digs a spear out of the pack with one maneuver and readies it with the other. He can strike next turn.
rule-zone-pick_up = Picking up
    .core = Lifting an item off the ground is a maneuver.
    .house = It must lie at arm's length. A weapon that you pick up is ready at once.
    .example = Disarmed, Grom snatches up his pipe with a maneuver and strikes with his action.
rule-zone-ready_weapon = Readying a weapon
    .core = It takes a maneuver.
    .house = Everyone starts a fight with their best weapon in hand, unless the party was surprised: then all hands are empty.
    .example = A foe closes in on Vesna. She swaps her bow for her knife with a maneuver, and stabs with her action.
rule-zone-prepare_shot = Preparing a shot
    .core = A bow or sling needs a maneuver first.
    .ruling = Every shot needs its own preparation.
    .house = A prepared shot keeps until you loose it or change weapons, and arrows and stones are not counted. A gun needs no preparing, but each shot uses up a bullet.
    .example = Vesna nocks an arrow and shoots: that is her whole turn. Next turn she must nock another.
rule-zone-aim = Aiming
    .core = A maneuver gives a shot +1, or +2 with cover.
    .ruling = The cover that counts is the shooter's. You must shoot in the turn in which you aim, and aiming twice adds nothing. To aim a bow or sling, prepare it in an earlier turn.
    .example = Already behind a wall, Tisha aims and fires. Her two extra skill dice show 3 and 6, and the 6 is a hit.
rule-zone-defend = Defending
    .core = This action fends off damage, but only in melee.
    .house = Declare it when you are attacked, before the attacker rolls. It spends this round's action or, if that is gone, the next round's; with both gone, or while stunned, you cannot defend. If the attack hits, roll Fight, with the melee weapon in your hand. Each of your successes cancels one of the attacker's.
    .example = Grom declares a defence, and the attacker rolls 6, 6, 3. Grom's dice show one 6, so the blow lands with no extra success.
rule-zone-armor = Armor
    .core = It guards against damage.
    .house = When an attack deals damage, roll as many d6 as the armor's rating, and take a point off for every 6. Armor is no help against fatigue, confusion, stress, Rot, mutations or the trauma of a push.
    .example = A bite deals 2 damage. Grom's padded coat, rating 2, rolls 6, 3, and he takes 1.
rule-zone-cover = Cover
    .core = It guards against damage.
    .house = Cover is rolled like armor, and before it, but only against a ranged attack. The terrain sets its rating.
    .example = A shot deals 2 damage to Tisha, behind cover of rating 3. The cover rolls 6, 6, 2 and stops it all.
rule-zone-flee = Fleeing
    .core = Roll Move, modified by the enemy's range: −2 at arm's length, +1 at long.
    .house = Near range gives { SIGNED($fights_flee_near) } and short range { SIGNED($fights_flee_short) }. Fleeing takes the action, and the nearest enemy sets the range. Each runner can carry off one fallen companion from near range or closer. Whoever is left behind loses their gear and crawls home in { $campaign_straggler_days } d, unless they are dying, lie in Rot 3, or the foes are of a kind that kills the beaten. A party that flees while on the move turns back.
    .example = Vesna has Agility 5 and Move 1, and a foe at arm's length, so she rolls five dice and one negative die. They show 6, 6, 4, 2, 3 and a negative 6: one success is left, and she is away.

## Well-being

rule-zone-trauma = Trauma
    .section = Well-being
    .core = There are no hit points. Damage lowers Strength, fatigue Agility, confusion Wits, and stress Empathy. A lowered attribute gives fewer dice.
    .example = Grom, with Strength 5, takes 2 damage. Until he recovers, Fight, Force and Endure get three attribute dice instead of five.
rule-zone-broken = Broken
    .core = Any attribute at 0 puts a survivor out of action.
    .house = Heal is only for the broken, with one roll each time they break: every success restores a point, first one to each empty attribute. Without help, each empty attribute regains a point after d6 hours, unless a condition blocks it. An attack that takes Strength to 0 also causes an injury, rolled on 2d6. Some injuries kill if untended: a 2 in d6 minutes, a 3 in d6 × 30 minutes, a 10 or 11 in d6 hours, a 12 in d6 × 10 minutes. Damage from Rot or a condition that goes past Strength 0 kills in d6 hours, even if the victim wakes. Each companion gets one Heal check to save the dying, and reaching the Ark saves them too. Nobody dies of a push. The party is lost if all are broken and either none can wake or the Rot level is 3.
    .example = A bite takes Tisha to Strength 0, and her injury dice show 3, 4: a split brow. Moth's Heal check shows two 6s, and Tisha gets up with Strength 2.
rule-zone-recovery = Recovery
    .core = Attributes mend by themselves. Hunger, thirst, lack of sleep and hypothermia hinder this, and can harm.
    .house = For every { $wellbeing_rest_hours } h of rest, each attribute regains a point, unless a condition blocks it. Shorter rests add up.
    .example = Vesna is hungry, and has lost a point each of Strength and Agility. Rest brings back the Agility, but not the Strength.
rule-zone-hunger = Hunger
    .core = It comes of a day without food.
    .house = Each survivor eats a ration at { $wellbeing_meal_hour }:00. Hunger stops Strength from recovering, and each further day deals 1 damage. One ration, at any hour, ends it.
    .example = Grom misses Monday's meal and is hungry. He misses Tuesday's too, and takes 1 damage.
    .ruling = The day counts from the last meal, or from setting out. A meal that is due at that very moment comes first.
rule-zone-thirst = Thirst
    .core = It comes of a day without water.
    .house = Each survivor drinks a ration at { $wellbeing_meal_hour }:00. Thirst stops all recovery, and each further day deals 1 damage and 1 fatigue. One ration, at any hour, ends it.
    .example = Moth has no water on Monday, and rest stops helping her. Dry again on Tuesday, she loses a point each of Strength and Agility.
    .ruling = The day counts from the last drink, or from setting out. Someone who drank at 19:00 is not thirsty at 20:00.
rule-zone-sleep = Lack of sleep
    .core = Sleeping too little is a condition.
    .house = All rest counts as sleep, and naps add up. A day after the party last slept { $wellbeing_sleep_hours } h, or set out, the condition sets in. It stops Wits from recovering, and each further day deals 1 confusion. That much sleep ends it, in time for the same rest to restore Wits.
    .example = The party goes a whole day without lying down, and all lack sleep. After a second such day, each loses a point of Wits.
rule-zone-cold = Hypothermia
    .core = Being chilled through is a condition.
    .house = In cold weather, everyone standing rolls Endure every { $wellbeing_cold_check_hours } h. One failure brings hypothermia, which stops Strength and Wits from recovering, and each further failure deals 1 damage and 1 confusion. Warmth spares you the check and ends the condition: warm gear, a rest in terrain with shelter, milder weather or the Ark.
    .example = In a frost Tisha's Endure dice show 2, 3, 5, 4, and she has hypothermia. She fails the next check too, and loses a point each of Strength and Wits.

## Expeditions

rule-zone-goal = The expedition
    .section = Expeditions
    .core = Leave the Ark with a goal, food, water, bullets, weapons and gear.
    .example = Four survivors are sent to explore a far sector. For three days away they pack 12 rations of food and 12 of water, besides their weapons and bullets.
rule-zone-load = Load
    .core = You can carry only so much: overpack, and loot stays behind.
    .house = The party shares its slots: { $load_slots_per_strength } for each point of full Strength, and a few more for a Half-blood or certain gear. A slot holds { $load_rations_per_slot } rations or { $load_bullets_per_slot } bullets, and a part-filled one counts whole. Most items take one slot, heavy ones two, and tiny ones none. Each fallen survivor needs a carrier of their own, and carrying anyone makes a crossing twice as long.
    .example = With one slot free, the party finds a heavy maul, which takes two. It must drop something or leave the maul.
rule-zone-travel = Travel
    .core = Go sector by sector, straight or diagonally.
    .ruling = A diagonal step takes no longer than a straight one.
    .example = A sector lies two north and two east. Going north-east, the party is there in two steps instead of four.
rule-zone-scouting = Scouting
    .core = Each new sector demands a Scouting check, by one scout only.
    .ruling = A sector is new if the party has never entered it. Coming back to explore one that was only crossed calls for a fresh check.
    .house = The scout with the largest pool rolls Agility + Scouting. On a success the party sees any threat before it is seen; on a failure the threat has surprise. Extra successes buy stunts, each at most once a check. If no scout can roll, the check has failed.
    .example = Vesna rolls 6, 6, 2, 3, 5, 4, 2, 3. The first 6 shows her what lives in the sector, and the second buys one stunt.
rule-zone-hard_terrain = Hard terrain
    .core = The worst ground may demand an Endure check.
    .house = River, marsh and rubble are hard. At the start of every crossing or search there, everyone standing rolls, and whoever fails takes 1 fatigue, unless a companion's extra success carries them through.
    .example = In a marsh Grom's dice include a 6, but Tisha's show 2, 4, 5, 3. She loses a point of Agility.
rule-zone-cross = Crossing
    .core = A new sector is either crossed or explored, as you choose.
    .ruling = Once the Scouting check is rolled, the party may also withdraw. That takes no time, and so brings no Rot.
    .house = A crossing takes { $travel_cross_minutes } min and includes no search for finds. Its chance of a threat is { EXACT($threats_crossing_share) } of a search's, or { EXACT($threats_known_ground_share) } on ground walked before.
    .example = Vesna spots a threat off to one side. The party crosses without meeting it, and leaves the sector's finds for another day.
rule-zone-explore = Exploring
    .core = It takes about 4 hours, and is dangerous. Nothing else finds food, clean water or artifacts.
    .house = Finds come when the search is finished, and only once for each sector. A search that is broken off keeps its progress. By day the chance of a threat is { EXACT($threats_near_ark) } next to the Ark and { EXACT($threats_per_sector) } more for each sector farther out, up to { EXACT($threats_most) }.
    .example = On a clear day, on foot, the party searches a new sector from 10:00 to 14:00 and turns up scrap and an artifact. There is nothing more to find there.
rule-zone-haste = Searching faster
    .core = An extra Scouting success can halve a search.
    .example = Vesna's dice show two 6s. She spends the second on speed, and a 4-hour search takes 2.
rule-zone-revisit = Known ground
    .core = Travel takes half as long in a sector visited before.
    .ruling = { $revisit ->
        [exploring_too] Known ground and a vehicle speed searches as well as crossings. With --set zone.revisit=crossing they speed crossings only.
       *[crossing] Known ground and a vehicle speed crossings, but not searches. With --set zone.revisit=exploring_too they speed both.
    } Together they cut the time to a quarter. A sector is known once the party has finished crossing or exploring it.
    .example = On the way home, each sector that the party crossed on the way out takes half as long as it did then.
    .sheet = { $revisit ->
        [exploring_too] Crossing and exploring take half as long in a sector visited before.
       *[crossing] { "" }
    }
rule-zone-vehicle = Vehicles
    .core = Travel takes half as long with one.
    .house = A vehicle can be found, or built at the Ark. It must be unbroken, someone standing must know how to use it, and it is no help in hard terrain.
    .example = The pedal cart halves the time to cross open ground. In the marsh beyond, the party is back to walking pace.
rule-zone-night = Night
    .core = Darkness doubles the time to explore.
    .ruling = A minute of searching by night does half a minute's work, so only the part of a search that falls in the dark is slowed. Crossings keep their pace.
    .house = Night falls at { $travel_dusk_hour }:00 and ends at { $travel_dawn_hour }:00.
    .example = A 4-hour search begins 3 hours before dusk. Its last hour of work takes two, for 5 hours in all.
rule-zone-fog = Fog
    .core = Very thick fog doubles the time to explore.
    .ruling = Fog at night is no slower than either alone. Like night, it slows a search only while it lasts, and never a crossing.
    .example = A 4-hour search made wholly in fog takes 8 hours. In fog and darkness together it still takes 8.
rule-zone-night_threats = Night threats
    .core = Ghouls and predators roam after dark: meetings are many times likelier.
    .house = Crossing or exploring by night multiplies the chance of a threat by { $threats_night_factor }, and all the added meetings are with creatures of the night. Fog has no such effect. A camp is no likelier to be found by night, but what finds it is a night creature.
    .example = Vesna finds a sector empty, and the party starts to search it after dusk. Ghouls may come upon it even so.
rule-zone-forage = Foraging
    .core = Food and clean water can be found with Scouting stunts.
    .house = One stunt finds d6 rations of food, another d6 of clean water, and a third d6 bullets. They pay out only at the end of a search, never on a crossing. The food has a { EXACT($finds_tainted_food) } chance of being tainted; a Zone Lore check then picks out clean rations, { $finds_rations_per_success } for each success.
    .example = Vesna spends an extra success on water. When the search ends she rolls a 4: four clean rations.
rule-zone-wild_water = Wild water
    .core = Most places have water, nearly always with Rot in it.
    .ruling = Wherever the terrain has water, the party can drink it or fill up as much as it can carry, with no check. Every such ration is tainted.
    .example = Out of clean water at a river, the party drinks from it. Nobody goes thirsty, and everyone gains a point of Rot.

## Artifacts and scrap

rule-zone-artifact = Artifacts
    .section = Artifacts and scrap
    .core = Things of the Ancients, working or repairable. Once the Ark has an artifact's development level, all know and use it without a roll.
    .ruling = Until the Ark reaches that level or someone understands the thing, the game describes only its looks.
    .example = An artifact needs level 3. With the Ark at level 2 it is a puzzling object; at level 3 anyone can use it.
rule-zone-comprehend = Comprehending
    .core = To use an artifact above the Ark's level, roll Comprehend, whatever the player knows. Fail, and you must be taught or wait for the level.
    .ruling = Each survivor has one try at each kind of artifact, and may push it.
    .example = Grom studies a find, rolls 2, 5 and gives up. Tisha's dice include a 6: she can use it, and he still cannot.
rule-zone-teach = Teaching
    .core = Whoever understands an artifact can show others its use.
    .house = It happens by itself at the end of a rest, with no check, for everyone standing. The artifact must be at hand.
    .example = Tisha understands an artifact that baffled Grom. After the party's next rest, he can use it too.
rule-zone-development = Development
    .core = The People learn from artifacts.
    .house = The Ark has one development level, which starts at { $ark_level }. Each artifact handed in raises it by one, and is gone for good.
    .example = With the Ark at level 2, the party hands in an artifact. The level becomes 3, and every level 3 artifact is now understood.
rule-zone-scrap = Scrap
    .core = The Ancients' broken junk is everywhere; few but Gearheads can use it. A pretty or odd piece may sell, at whatever its buyer likes.
    .house = Prices are paid in bullets. Every buyer has tastes, and always makes the same offer for the same piece. The offer may be nothing.
    .example = Magpie, who likes shiny things, offers 4 bullets for a trinket that Cinder will not buy. Asking again tomorrow changes neither answer.
rule-zone-repair = Repairs
    .core = An artifact may need mending first.
    .house = A Gearhead can mend gear, and any artifact that they understand, anywhere. It takes { $ark_repair_scrap } scrap, { $ark_repair_hours } h and a Tinkering check, and the scrap is spent even on a failure. Building works the same way, but only at the Ark, and each recipe sets its own scrap, hours, modifier and development level.
    .example = Tisha works on a broken bow, and her dice show no 6: the scrap is wasted. With more scrap and more time she rolls a 6, and the bow is whole.

## Rot

rule-zone-rot_exposure = Rot levels
    .section = Rot
    .core = Rot varies by sector. Level 0 is a rare oasis, like the Ark; 1 gives a point a day; 2, one an hour; 3, one a minute, killing the ill-equipped.
    .ruling = { $rot_exposure ->
        [moving] Rot builds up only on the move and in fights, not in camp. With --set zone.rot_exposure=always it builds up in camp too.
       *[always] Rot builds up all the time, even in camp. With --set zone.rot_exposure=moving a camp is spared.
    } Progress toward the next point goes with the party from sector to sector. At level 2 or 3 the first point that somebody really gains halts anything but a fight, even on known ground, and it may turn back, which takes as long as it has already walked.
    .example = Twelve hours of walking at level 1 make half a point. Half an hour at level 2 makes the other half, and everyone gains a point.
    .sheet = { $rot_exposure ->
        [moving] Rot varies by sector, and spares a camp. Level 0 gives none; 1, a point a day; 2, one an hour; 3, one a minute.
       *[always] { "" }
    }
rule-zone-rot_roll = The Rot roll
    .core = Each new point means a roll, with 1 damage for every 1.
    .ruling = { $rot_roll ->
        [one] Roll a single die for each point gained. With --set zone.rot_roll=held roll a die for every point held, counting the new one.
       *[held] For each point gained, roll a die for every point held, counting the new one. With --set zone.rot_roll=one roll a single die instead.
    }
    .example = Grom gains his first point of Rot and rolls one die. It shows 1, so he takes 1 damage.
    .sheet = { $rot_roll ->
        [one] Each new point means a roll of one die, with 1 damage on a 1.
       *[held] { "" }
    }
rule-zone-rot_symptom = Rot sickness
    .core = Its signs differ from case to case.
    .house = Whenever a Rot roll deals damage, a sign is drawn from a table: fever, falling hair, blisters and worse. It adds no penalty.
    .example = Moth's Rot roll shows a 1. She takes 1 damage, and burns with fever.
rule-zone-rot_reading = Reading the Rot
    .core = Only a scout can learn a sector's level, with an extra Scouting success. Otherwise, go by how you feel.
    .ruling = You always see your own party's Rot points and rolls. A level that has not been read is hidden from every screen, forecast and item, and from the route finder and the bot.
    .house = A level once read stays known. If the party only crosses, a spare success is spent on reading it without asking.
    .example = Vesna rolls two 6s and spends the second on the Rot. It is level 3, and the party withdraws unharmed.
rule-zone-rot_ration = Tainted rations
    .core = Each one eaten or drunk is a point of Rot.
    .ruling = Clean food and water are served first. The game asks before anyone takes a tainted ration, and you may go without.
    .house = If clean rations are too few, they go first to those who already lack them, then to those with the most Rot.
    .example = Four survivors have three clean rations and a tainted one. The fourth either goes hungry, or eats, gains a point and makes a Rot roll.
rule-zone-rot_protection = Rot protection
    .core = Gearheads' cloaks and some artifacts help, but never fully.
    .house = For each point about to be gained, roll as many d6 as the protection's rating; a cloak's is { $cloak }. A single 6 keeps the point out. Only the best rating counts, and none helps against a tainted ration.
    .example = Protection of rating 3 rolls 2, 6, 4 and stops a point. For the next it rolls 1, 3, 5, and the point gets through.
rule-zone-shower = The shower
    .core = Straight after coming home, and with enough water, it removes half of your Rot, rounded up. It works once.
    .ruling = There is one shower for each homecoming. { $shower ->
        [new] Points that an earlier shower left are not halved again. With --set zone.shower=all they are.
       *[all] It halves all the points held, for whoever crossed a sector and gained Rot on that trip. With --set zone.shower=new the points that an earlier shower left are not halved again.
    }
    .house = Each shower draws { $ark_shower_water } of the Ark's clean water.
    .example = Grom comes home with 5 points and showers down to 2. Vesna had 1, and now has none.
    .sheet = { $shower ->
        [new] Straight after coming home, and with enough water, it removes half of the Rot gained since the last shower, rounded up.
       *[all] { "" }
    }
rule-zone-rot_clearing = Shedding Rot
    .core = Mutants lose 2 points a day, Half-bloods 1, Purebloods 1 every two days.
    .ruling = { $rot_clearing ->
        [clean_ground] The body sheds Rot only at Rot level 0. With --set zone.rot_clearing=anywhere it does so everywhere.
       *[anywhere] The body sheds Rot wherever it is. With --set zone.rot_clearing=clean_ground it does so only at Rot level 0.
    } Points go one at a time: every { $shed_mutant } h for a Mutant, { $shed_half_blood } h for a Half-blood and { $shed_pureblood } h for a Pureblood. No point stays for ever.
    .example = Three survivors with 4 points each spend two days at the Ark. The Mutant ends with 0, the Half-blood with 2 and the Pureblood with 3.
    .sheet = { $rot_clearing ->
        [clean_ground] On clean ground only, Mutants lose 2 points a day, Half-bloods 1, Purebloods 1 every two days.
       *[anywhere] { "" }
    }

## The game's own campaigns. These have no core, and are not on the printed page.

rule-zone-spots = Spots
    .section = The game's own campaigns
    .house = A sector has { $search_fewest_spots } to { $search_most_spots } spots, and a search has { $search_turns } turns, a spot each. The turns share the time of exploring, so haste, night and fog count as usual. The way out takes a crossing's time, or what is left of the search if that is less. Leaving ends the search for good. Foraging stunts pay at its end. To withdraw from a sector's edge takes { $search_withdraw_minutes } min, spent in the sector behind. The sandbox, the rulebook's lessons and --set zone.rules=table play without this section. An expedition file has spots only where it asks for them.
    .example = The party works one spot, for an hour, and walks out in two. With two, three or four spots, the visit takes four hours.
rule-zone-noise = Noise and danger
    .house = Every search has a danger, { $search_nearest } to { $search_farthest } steps off: what lives there or, where nothing does, a collapse or a flood. Each spot rolls its noise dice, and each 1 or 2 is a step closer. A failed check and a push each add a die. A fitting tool, each extra success, and creeping for a second turn each take one off, down to one. Open ground is a die louder by day, and a die quieter in the dark. After a failed Scouting check the party sees neither what the danger is nor how near.
    .example = Ghouls are two steps off. A spot rolls three dice: 2, 5, 1. They arrive.
rule-zone-haul = The haul
    .house = What a search finds is safe only once the party leaves. When the danger arrives, the party can drop the haul and go back the way it came, fight with its weapons slung, or run with the haul. Running is a Move check by the slowest, a die harder for each { $search_finds_a_die } finds, and a party that never saw the danger cannot try it. On a failure thieves take the haul, brutes wound the runner, predators force a fight, a collapse buries the haul, and a flood chills everyone. Predators that are outrun follow.
    .example = With water and a relic in the haul, Moth rolls Agility 3 and one negative die. The rats take both.
rule-zone-needs = What the Ark needs
    .house = On each trip the Ark is short of water, food, medicine or parts. The party must bring home the whole amount, or the Ark suffers what was foretold. Any medicine counts, and the rest only if it was found on that trip. The Ark spares { EXACT($search_ration_share) } of the days' rations that a trip takes, rounded up, and the party may also pack what it has bought.
    .example = The Ark needs 2 medicine. The party finds three doses and uses one, which leaves enough.
rule-zone-landmarks = Landmarks
    .house = A landmark is a search of { $search_landmark_turns } turns, and its keeper is the danger. The party needs one of its ways in, or must beat the keeper, and then takes a turn for each part of it. A way in that has failed stays shut until somebody brings more dice to it. The parts that are done stay done, and the keeper settles after two days. The clue counts once it is home: if the party is lost, the last part must be taken again.
    .example = Grom fails at the turnstiles with five dice. With a crowbar he has seven, and may try again.
rule-zone-leads = Leads and ways
    .house = As a trip sets out, { $leads_wanted } leads lie within { $leads_detour } sectors' detour of the goal. If none of them promises what the Ark needs, one more does. A lead shows the kind of find and what lives there, and never the Rot. Its spot is { $leads_richer } times as rich as usual. Some go stale. Beside the usual way, the party is offered up to two more: a quicker one, one over known ground, or one past a lead.
    .example = Smoke promises food, two hours off the way. It will be gone in two days.
rule-zone-outposts = Outposts
    .house = When the party beats the creatures that live in a sector, it becomes an outpost. Nothing is met there, no hunter enters it, and it has a fire. Once a trip, a party that crosses it with under two days' rations takes a day's from its cache, which the Ark's stores fill.
    .example = The party sleeps at an outpost while a hunter waits in the next sector.
rule-zone-hunters = Hunters
    .house = Creatures that were driven off or robbed of their lair become a hunter with a chance of { EXACT($hunters_chance) }. There are at most { $hunters_most } at once. After { $hunters_head_start_hours } h a hunter moves a sector toward the party every { $hunters_hours_a_sector } h, and waits while the party is home. It cannot be frightened, and holds twice the usual spoils. Beating it or buying it off ends the hunt, and sneaking or fleeing wins a new head start.
    .example = A hunter is two sectors behind. A night's sleep would let it catch up, and the option says so.
rule-zone-meetings = Thieves, brutes and predators
    .house = Thieves are timid: Menace gets { SIGNED($meetings_menace_thieves) } against them. Brutes cannot be frightened, but sneaking past them gets { SIGNED($meetings_sneak_past_brutes) }. A predator that catches the party sneaking has surprise. Sneaking past anything gets { SIGNED($meetings_sneak_in_the_dark) } by night or in fog. A pack is larger by { $meetings_more_foes } than at a table, up to its usual limit, and a toll is { $meetings_toll_factor } times as much. A won ambush gives one attack before initiative is rolled.
    .example = A brick boar is a brute. Grom cannot drive it off, but even he can creep past it.
rule-zone-spoils = Spoils
    .house = Creatures hold medicine, parts, gear or bullets, and the party sees which before it chooses. Winning takes that, unless the last foe gets away. The harm shown beside a fight is a rough mean for the whole party.
    .example = The last ghoul is about to run with the medicine. Vesna cuts it off, and it drops everything.
rule-zone-intents = Intents and counters
    .house = Each foe shows whom it goes for next. After a plain turn it plans something more with a chance of { EXACT($intents_chance) }, if the party has a turn in which to answer. A wind-up, a careful shot or a fixed mind adds { $intents_dice } dice and { $intents_damage } damage, and is countered by Force, Notice or Heal. A guard is { $intents_guard } armor, countered by Read People. A call brings another foe, and Persuade or any wound stops it. A snatch takes the best of the haul or { $intents_snatched } supplies, unless somebody guards the pack. A counter is an action, and the foe loses its turn. Knocking a foe down or stunning it ends its plan too. Stepping in front of a weaker friend is a maneuver.
    .example = A boar winds up on Tisha. Its armor would turn Grom's pipe, so he trips it instead.
rule-zone-ground = The ground
    .house = A fight has one or two things to use, each in a lane. Using one is an action, from that lane or the next, and it works once. Foes can be lured onto it by falling back.
    .example = Three dogs rush into the lane with the wall. Grom makes his Force check, and drops it on them all.
rule-zone-questions = What is not asked
    .house = A campaign asks about a push after a success only if one more would fell a foe or stop a blow, and no 1 shows. It does not ask where a push would cost more trauma than it saves, or on hard ground unless a failure could break someone. The Scouting check's push is an option at the sector's edge. Defending is offered against a blow that would break someone, and stunts only where damage would not fell the foe. Fight on attacks the nearest and weakest, without pushes, until someone is hurt or a foe plans something new. Orders can ask for every push. Dusk and a lack stop a journey at the next sector's edge. On the way home, the party crosses unasked where its scout sees no threat, no fast Rot and nothing that it needs.
    .example = Grom's blow leaves a ghoul 1 Strength, and his dice show no 1. The game asks whether he pushes.

rule-zone-growth = Growing
    .house = At a homecoming, up to { $growth_talents_a_stay } members with { $roster_experience_a_level } experience each spend it on a talent, picked from three: two of their role's, and one for anyone. Nobody has more than { $growth_most_talents }. Other experience raises skills. A mutant who has taken { $growth_rot_a_mutation } points of Rot in all picks one of two new mutations, up to { $growth_most_mutations }.
    .example = Grom comes home with 3 experience, and is offered Rearguard, Bellow and Tight fist.
rule-zone-talents = Talents, tricks and perks
    .house = A trick is one more answer to some question, and needs time before it can be done again. A homecoming makes all of them ready. In a search it takes no turn, and in a fight it is the action. A perk changes a rule for the whole party, and two of a kind count once. Talents and some artifacts give either. Works, acts and the Ark's events give perks.
    .example = Ghouls are a step off. Tisha spends two bullets on a Decoy, and they are three steps off.
rule-zone-traits = Traits
    .house = Each survivor has one trait. It adds dice to some skills and takes them from others, and opens approaches in scenes. A scene can rewrite it. So does losing a companion, which falls on whoever has the most Empathy. An injury, being broken by the Rot, being saved from death and beating a hunter rewrite a trait that someone was born with, with a chance of { EXACT($growth_shock_chance) }.
    .example = Moth stops Vesna's bleeding. Vesna was watchful, and is now in debt for a life.
rule-zone-last_stand = At death's door
    .house = Someone who is about to die while a companion still stands may be maimed instead, once: a point of Strength and of Agility go for good. Or they die to some use, and the others gain experience and Strength, and the Ark some days. Those who are left behind, or whose whole party is down, have no such choice. The dead get a grave at the Ark.
    .example = Nobody can close Tisha's wound. She lives, with Strength 2 and Agility 3.
rule-zone-folk = The Ark's folk
    .house = A party that comes home from a real trip is met by one event. It moves the favour of the Ark's folk, and leaves a twist that holds until the next homecoming. With favour { $arc_friend } someone is a friend, and gives a gift for each trip. As far below 0, they are an enemy. Both come back in the exodus. Housekeeping sells all but { $arc_kept_scrap } pieces of scrap, and buys up to { $arc_stocked_days } days of stores, keeping { $arc_kept_bullets } bullets. If that is too little, it sells spare arms too.
    .example = The party sides with Granny Sorrel twice. From then on it sets out with a dose of medicine.
rule-zone-works = What to build
    .house = At each level the People build one work, of the level's own and the latest that was passed over. Some artifacts teach the Ark something more when they are handed in.
    .example = At level 2 the party passes over the garden for a smokehouse. At level 3 the garden is offered again.
rule-zone-acts = The trail and its acts
    .house = Between its first landmark and its last, the trail forks at each clue, and either way leads on. With { $arc_second_act } clues read, and again with { $arc_third_act }, a homecoming begins an act. It may change the weather, send a hunter, or swallow a belt of the known road, which becomes new ground with its old Rot.
    .example = The Long Rain turns ten sectors to marsh. The party wades through, or finds a way round.
rule-zone-exodus = The exodus
    .house = Once the Gate is open, the party is home again in no time, and leads the People out through { $arc_fewest_crises } to { $arc_most_crises } crises, a day apart. The well takes nobody more. The wagons keep to the cleanest ground, so the party's Rot neither grows nor fades. They hold { $arc_wagons_hold } each of food, water and bullets, and each day eats a day's stores. Nobody rests, and each { $arc_people_a_die } people take a die off a crisis's check. Calling on a work or a friend takes one of the People's { $arc_efforts } efforts. A fight that is lost or fled costs { $arc_lost_battle } people. The exodus is lost with the party, or when under { EXACT($arc_must_get_through) } of those who set out are left.
    .example = The party never cleared the lair by the road. It fights there now, or the wagons go round and lose three.
rule-zone-starts = Starts and the ladder
    .house = A start gives the ready party, the Ark's stores and a problem that lasts. Each of the ladder's five rungs adds a hardship to those below it.
    .example = The Feud on rung 2 has fewer people, nearer dangers, and a hunter from the first day.
