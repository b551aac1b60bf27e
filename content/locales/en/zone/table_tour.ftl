### The captions of the Zone's tour in content/lessons/table.toml. They can name $who, $party and any setting.

lesson-zone_tour-blow-pool = { $party } have met ghouls, and { $who } is first to act. A turn is an action and a maneuver, such as a step. To attack, roll a pool of dice: the attribute, the skill and the weapon's bonus. Any 6 is a success. Choose an attack.
lesson-zone_tour-blow-pool-wrong = That can wait. Choose an attack, and watch the dice.
lesson-zone_tour-blow-push = No 6, so { $who } has missed. There is a second chance, the push: roll again every die that shows neither 1 nor 6. It has a price. Choose “Push”.
lesson-zone_tour-blow-push-wrong = Accepting is free. This time see the price, and choose “Push”.
lesson-zone_tour-blow-end = A 6: { $who } hits. But in a push, each 1 on an attribute die takes a point off that attribute, and at 0 you are out of action. At this table a 1 on a gear die { $push_gear ->
        [wear] takes one off the item's bonus
       *[break] breaks the item
    }. A Mutant also gains a mutation point for each 1{ $mutation_points ->
        [attribute] { " " }on an attribute die.
       *[all] , on either kind of die.
    }
lesson-zone_tour-mutation-spend = { $who } is a Mutant, and can spend mutation points (◆) on a power. It takes the action and always works, but each point is a die, and a 1 is backlash. Open “Mutation”, and use one.
lesson-zone_tour-mutation-spend-wrong = A weapon can miss, and a mutation cannot. Open “Mutation”, and use one.
lesson-zone_tour-mutation-end = It worked with no check. But the backlash die showed 1, so { $who } rolled for a side effect, and looks different for good. More points mean more power, and more risk.
lesson-zone_tour-scouting-edge = The Zone is cut into sectors. At each new one the best scout, here { $who }, rolls Scouting to see danger first. Crossing is quick. Exploring is slow, but is the only way to find food, clean water and artifacts. Choose “Explore”.
lesson-zone_tour-scouting-edge-wrong = Crossing finds nothing. Choose “Explore”.
lesson-zone_tour-scouting-stunt = One 6 was enough, and each extra one buys a stunt: a quicker search, food, water, or a reading of the Rot. Pick any.
lesson-zone_tour-scouting-stunt-wrong = Pick one of the stunts.
lesson-zone_tour-scouting-end = Night, from { $travel_dusk_hour }:00, halves the pace of a search and brings more creatures out. Known ground halves the time { $revisit ->
        [exploring_too] to cross it and, at this table, to explore it.
       *[crossing] to cross it, but at this table not the time to explore it.
    }
lesson-zone_tour-rot-cross = Rot is an unseen poison, thicker in some sectors than in others. Only a scout's extra 6 can tell how thick. Without one, { $party } will learn it by how they feel. Choose “Cross”.
lesson-zone_tour-rot-cross-wrong = The way leads through here. Choose “Cross”.
lesson-zone_tour-rot-halt = A point of Rot within the hour: this is bad ground. For each new point you roll { $rot_roll ->
        [one] one die, at this table,
       *[held] as many dice as you now have points, at this table,
    } and each 1 is damage. The party could turn back. Choose “Go on”.
lesson-zone_tour-rot-halt-wrong = That may well be wise. Here it is safe to see what comes, so choose “Go on”.
lesson-zone_tour-rot-end = At this table Rot builds up { $rot_exposure ->
        [moving] only on the move
       *[always] in camp too
    }, and the body sheds it { $rot_clearing ->
        [clean_ground] only on clean ground
       *[anywhere] anywhere
    }: a Mutant quickest, a Pureblood slowest. A shower at home halves { $shower ->
        [new] the points of that trip.
       *[all] all that you have.
    }
lesson-zone_tour-rest-rest = There are no hit points. Damage lowers Strength, fatigue Agility, confusion Wits and stress Empathy, and a lower attribute is fewer dice. Each { $wellbeing_rest_hours } h of rest give back a point of each. Choose “Rest”.
lesson-zone_tour-rest-rest-wrong = The party is hurt. Choose “Rest”.
lesson-zone_tour-rest-end = { $party } are the better for it. Hunger, thirst, lack of sleep and cold each block some recovery, and in time do harm. Eat and drink once a day, and remember that wild water carries Rot.
lesson-zone_tour-artifact-study = The party has found an artifact, a thing of the Ancients that your Ark does not know. Whatever a player guesses, the character must pass a Comprehend check to use it. Open “Study an artifact”, and let someone try.
lesson-zone_tour-artifact-study-wrong = Nobody can use it yet. Open “Study an artifact”, and let someone try.
lesson-zone_tour-artifact-end = A 6 is enough to understand it. Whoever fails must wait to be shown, during a rest. Handing an artifact in at the Ark raises its development level.
