### The help pages. Each line is a paragraph, or a row of a table: "key | meaning".
### A row must fit 76 characters with its table's widest key.

help-play-title = How to play
help-play =
    The Ark loses people and stores every day. To win, follow the trail of landmarks to the gate at the far east edge, with the Ark developed enough to leave, and then lead the People out. Choose a goal ★, lead the party to it, and bring them back. The question is always the same: go on, or go home? The party panel shows what the way home would cost, and a retreat keeps what you have found.
    At the edge of each new sector your scout rolls. Then you choose. Crossing takes 2 hours and is safer. Exploring takes up to 4, and finds food, water, medicine and artifacts. The Ark needs one kind of find from each trip.
    Every option shows its chance and its price before you take it, and the dice of the last roll lie under the log. The worse a thing is, the redder.
    At home, hand artifacts in to raise the Ark's level and choose what it builds, or keep them as tools. Survivors pick talents, and the Ark's folk take sides. The exodus will recall your friends, works and outposts, and the lairs that you left.
    The game is saved after every choice.

help-keys-title = Keys
help-keys =
    Arrows, the keypad and h j k l y u b n walk on the map and move through lists. Home, End, PgUp and PgDn are the diagonals.
    Enter | choose; on the map, step into the list of options
    Escape | back out; it never spends a turn
    letters | the option that shows that letter
    { "+" } | rare actions, and the other screens
    x | look at the map, and travel to any spot on it
    v | character sheets
    i | the pack
    m | the whole log, with its dice
    w | why? the dice and the rule behind any line of the log
    / | search the rules
    q | save and leave
    With the mouse, click an option to choose it, and a name for their sheet. Click the map to see the way there, and again to go.

help-map-title = The map
help-map =
    { "@" } | the party
    { "[⌂]" } | the Ark
    ★ | the goal
    ▲ | a landmark: explore it to go in
    ● | a lead to a rich spot
    ⌂ | an outpost: a cleared lair, with a cache and a safe night
    × | a hunter on your trail
    + | crossed: crossing it again takes half the time
    ✓ | explored: it has nothing more to give
    0 1 2 3 | the Rot level, once a scout has read it
    ? | the level is unread, but the Rot came fast here
    ! | a threat that you know of
    $ | things that you left
    Rot 1 gives a point a day, Rot 2 a point an hour, and Rot 3 a point a minute. The river, marsh and rubble are hard going, where everyone must Endure. Danger grows with the distance from the Ark. At night threats are three times as likely, and a search takes twice as long.

help-search-title = Searching
help-search =
    A search has four turns, a spot each. Every spot rolls noise dice, and each 1 or 2 brings the danger a step closer. A failed check or a push adds a die.
    The haul is yours only once you leave, and leaving ends the search for good. If the danger arrives first, run with the haul, drop it, or fight unready.
    thieves | take the haul of those they catch, and are easy to frighten
    brutes | wound, cannot be frightened, and are easy to sneak past
    predators | force a fight, or follow you over the map
    A landmark has six turns. Find a way in, or beat its keeper, and then go deeper. Its clue counts once you are home.

help-dice-title = Dice
help-dice =
    A check rolls one die for each point of attribute, skill and gear. One 6 is a success, and more 6s buy stunts.
    { "[4]" } | attribute die: after a push, each 1 costs a point of that attribute
    (4) | skill die: it has no 1, and never does harm
    <4> | gear die: after a push, a 1 breaks the item
    { "{4}" } | negative die: each 6 cancels a success
    Once a check you may push: roll again every die that shows neither 1 nor 6. Without a push, 1s cost nothing. A mutant gains a mutation point ◆ for each 1 in a push.
    A mutation always works, but each point spent rolls a die, and a 1 brings a backlash.
    Orders can answer pushes for you.

help-fights-title = Fights
help-fights =
    Over each fighter is their Strength, as ■■□, and the line below says who acts next. The four lanes are range steps, named as seen from whoever is acting.
    A turn is an action and a maneuver, or two maneuvers. Attacks, Heal, fleeing and mutations are actions. Moving, taking cover, aiming, loading and handling gear are maneuvers. Charge, and Aim and shoot, do one of each.
    Each foe shows whom it goes for. A red ! is a plan, and its counter is among your options. A ◆ on the ground can be used once. Fight on plays a routine fight for you.
    Defend wards off a melee blow, and costs an action. Armor and cover roll their rating, and each 6 stops a point. Cover works only against shots.
    Each survivor flees alone. The fallen must be carried, or they are lost.

help-needs-title = Staying alive
help-needs =
    There are no hit points. Damage lowers Strength, fatigue Agility, confusion Wits and stress Empathy, and fewer points mean fewer dice. At 0 a survivor is broken. Every 4 hours of rest restore a point of each.
    The party eats and drinks by itself at 20:00, a ration of each a head.
    hunger | blocks Strength; 1 damage each further day
    thirst | blocks all recovery; damage and fatigue each further day
    lack of sleep | under 4 hours in a day; blocks Wits
    hypothermia | a failed Endure in frost; rest in shelter to end it
    Each Rot point rolls as many dice as you now hold, and each 1 is damage. Wild water and tainted food give a point a ration. A shower at home removes half, and the body sheds the rest slowly.

help-debt-title = The Klondike
help-debt =
    Your party owes the Company, and a payment falls due every few days. Take contracts, sell what you find, and earn the key to the Heart. Bring the Lodestar back from it before the last payment, and you are free.
    A check is 2d6 plus a characteristic's modifier and a skill, against 8 or more unless it says otherwise. Without the skill it is −3. Fatigue is −d6: roll three dice and drop the highest, which shows as (6).
    In camp, one key buys food and water for the trip. Spend the rest on suits, drugs and maps, but keep the next payment in hand.

help-routes-title = Routes
help-routes =
    A route takes as many hours as its dice show. If the Guide makes a Navigation 9+, one more die is rolled and the highest is dropped.
    2d6 | clean ground
    2d6' | residual: d6 mSv an hour
    2d6! | contaminated: d6×10 mSv an hour
    2d6× | hot zone: d6×20 mSv an hour
    2d6? | a route that you have only been told of
    ═ | a route that you have walked
    ⌂ ★ | the camp, and the contract's place
    o ● | a place that you know of, and one that you have reached
    ▲ | a site that nobody has entered
    ✦ ≈ | a rumour, and a well
    # | a route that is closed, or will be at the next emission
    The party walks 12 hours a day. A forced march makes it 16, and brings Fatigue until 8 hours of unbroken sleep. Protection is taken off every roll of radiation. Sickness begins at 100 mSv, and only a week in the clinic removes a dose.

help-visits-title = In a site
help-visits =
    One prospector goes in. A tile is a metre, and a step is a round. There is time for only some of the prizes before the surge, which doses whoever is inside. “Spare” is the rounds that would be left once you were out again.
    Head for a glint, and you walk as far as is safe. The options are then the ways past what guards it. Watch a distortion to learn its count, and the walk past it is timed for you.
    ✦ ★ | a glint, and the contract's prize
    § | a distortion whose count you have yet to learn
    ° 3 | one that is resting, and one that strikes in 3 rounds
    Ø Ω | one that pulls, and one that follows noise
    ; ! | its reach, and a tile that is struck next round
    z | a step here may be heard
    - ' = | a puddle, dry litter, and boards that give way under the heavy
    A site drawn by a game master may be still, with no surge. There Explore walks only on safe ground, and Ways on lists each danger with its odds.

help-sites-title = Hazards
help-sites =
    : | a faint sign: dust, or a distortion O. A bolt tells which
    ▁ | a gap: 1 m standing, 3 m with a run-up, +1 m on Athletics
    v | a drop: d6 for each 2 m
    ≈ " | water and gas: a breath lasts as many steps as Endurance
    ^ | fire
    & , | hot metal, and the ground that it reaches
    $ * ? | salvage, an artifact, a map
    { "+" } | a door that opens from the far side: the safe way out
    The target of a jump is the jumper's load, so go in light. If they fall, another can go in and drag them out. Look at anything on the map to learn what it is.

help-body-title = Staying alive
help-body =
    Damage lowers Endurance first, and then Strength or Dexterity. With two of them at 0 a prospector is unconscious, and with three, dead. First aid is tried once a wound, and a day's rest heals d6.
    Each needs 2 litres of water and a portion of food a day, taken at dawn.
    thirst | Fatigue after a day, then d6 damage a day
    hunger | Fatigue after three days, then 1 damage a day
    load | kilograms / 4: −1 above Strength, −2 above half as much again
    Damage from thirst, hunger and radiation is locked, and cannot heal until its cause is gone. An artifact works only on the belt, and each has its price.
