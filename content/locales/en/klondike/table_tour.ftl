### The captions of the Klondike's tour in content/lessons/table.toml. They can name $who, $party and any setting.

lesson-klondike_tour-route-guide = { $party } travel only by routes, and this one takes 2d6 hours. The Guide walks first and rolls a check: 2d6, plus the characteristic's modifier and the skill, or −3 without it. Navigation needs 9. Open “Routes from here”, and take the one ahead.
lesson-klondike_tour-route-guide-wrong = Open “Routes from here”, and take the one ahead.
lesson-klondike_tour-route-end = { $who } is the Guide, and so made that check. On a success one more die is rolled for the route's hours, and the highest is dropped. Most other checks need 8.
lesson-klondike_tour-day-twelve = A party can walk 12 hours a day, and they are spent. It can camp here, or force the march for up to 4 more, and pay with Fatigue. Choose “Force the march”.
lesson-klondike_tour-day-twelve-wrong = A camp is the safe choice. This time see the price, and choose “Force the march”.
lesson-klondike_tour-day-tired = Everyone is Fatigued, which is −d6 on every check. At this table that means: { $minus_d6 ->
        [subtract] roll one more d6, and subtract it
       *[drop] roll one more die, and drop the highest
    }. Choose “To the goal”, and watch the Guide's dice.
lesson-klondike_tour-day-tired-wrong = Choose “To the goal”, and watch the Guide's dice.
lesson-klondike_tour-day-end = That was { $who }'s roll with Fatigue. A +d6, as from a compass, cancels a −d6. Eight unbroken hours of sleep remove Fatigue, if its cause has gone.
lesson-klondike_tour-fight-attack = A fight runs in rounds, and it is { $who }'s turn: an action and a maneuver. An attack is a check at 8, and deals the weapon's dice less armor. Choose an attack.
lesson-klondike_tour-fight-attack-wrong = That can wait. Choose an attack, and watch the dice.
lesson-klondike_tour-fight-end = Damage lowers Endurance first, and then Strength or Dexterity, with their modifiers. With two of the three at 0 you are unconscious, and with all three dead.
lesson-klondike_tour-distortion-bolt = One prospector goes into a site, and here it is { $who }. A faint sign on the floor may be dust, or a distortion. A thrown bolt tells which. Open “Ways on”, and throw one.
lesson-klondike_tour-distortion-bolt-wrong = Never step on a sign untried. Open “Ways on”, and throw a bolt.
lesson-klondike_tour-distortion-cross = It is a distortion, and there is no way round. Entering one deals about 3d6. Ordinary armor does nothing, and each 5 points of full armor remove the highest die. Open “Ways on”, and step in.
lesson-klondike_tour-distortion-cross-wrong = The dice are kind today. Open “Ways on”, and step in.
lesson-klondike_tour-distortion-end = { $who } was lucky. A fiery distortion also sets you alight: d6 a round, until a Dexterity check puts it out. At this table { $fire ->
        [goes_out] the fire goes out when its victim falls.
       *[burns_on] someone who falls burns on.
    }
lesson-klondike_tour-dose-walk = This route is a hot zone: d6 × 20 mSv for each hour, less your protection. At this table the ground gives a dose { $hot_ground ->
        [moving] only on the move
       *[always] in camp too
    }. Open “Routes from here”, and take it.
lesson-klondike_tour-dose-walk-wrong = A drug would help. This time, open “Routes from here” and just go.
lesson-klondike_tour-dose-end = A dose adds up, and never fades. From 100 mSv it calls for Endurance rolls against sickness, and from 1,000 they come every few hours. Only a week's costly treatment removes it.
lesson-klondike_tour-night-camp = Each day a prospector needs 2 litres of water, a portion of food and 4 hours of sleep. A day without water brings Fatigue, and each further one d6 damage. Choose “Camp till morning”.
lesson-klondike_tour-night-camp-wrong = The party has walked enough. Choose “Camp till morning”.
lesson-klondike_tour-night-end = { $party } have eaten and slept. Wounds mend slowly, at d6 for a whole day's rest, so count your water before you count on resting.
