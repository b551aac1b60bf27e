### The help pages. Each line is a paragraph, or a row of a table: "key | meaning".
### A row must fit 76 characters with its table's widest key.

help-play-title = How to play
help-play =
    The Ark loses people and stores every day. To win, follow the trail of landmarks to the gate at the far east edge, with the Ark developed enough to leave. Choose a goal ★, lead the party to it, and bring them back. The question is always the same: go on, or go home? The party panel shows what the way home would cost, and a retreat keeps what you have found.
    At the edge of each new sector your scout rolls. Then you choose. Crossing takes 2 hours and is safer. Exploring takes 4, and is the only way to find food, clean water and artifacts.
    Every option shows its chance and its price before you take it, and the log shows the dice afterwards.
    At home, hand artifacts in to raise the Ark's level, or keep them as tools. Sell scrap for bullets, or let your Gearhead build with it.
    The game is saved after every choice.

help-keys-title = Keys
help-keys =
    Arrows, the keypad and h j k l y u b n walk on the map and move through lists. Home, End, PgUp and PgDn are the diagonals.
    Enter | choose; on the map, step into the list of options
    Escape | back out; it never spends a turn
    letters | the option that shows that letter
    x | look at the map, and travel to any sector on it
    v | character sheets
    i | the pack
    m | the whole log
    q | save and leave
    With the mouse, click an option to choose it, and a survivor for their sheet. Click a sector to see the way there, and again to go.

help-map-title = The map
help-map =
    { "@" } | the party
    { "[⌂]" } | the Ark
    ★ | the goal
    ▲ | a landmark: explore it to go in
    + | crossed: crossing it again takes half the time
    ✓ | explored: it has nothing more to give
    0 1 2 3 | the Rot level, once a scout has read it
    ? | the level is unread, but the Rot came fast here
    ! | a threat that you know of
    $ | things that you left
    Rot 1 gives a point a day, Rot 2 a point an hour, and Rot 3 a point a minute. The river, marsh and rubble are hard going, where everyone must Endure. Danger grows with the distance from the Ark. At night threats are three times as likely, and a search takes twice as long.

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
    Fighters are listed in the order of initiative, with their Strength as ■■□. The four lanes are range steps, named as seen from whoever is acting.
    A turn is an action and a maneuver, or two maneuvers. Attacks, Heal, fleeing and mutations are actions. Moving, taking cover, aiming, loading and handling gear are maneuvers. Charge, and Aim and shoot, do one of each.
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
