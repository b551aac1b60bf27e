### The Klondike's fixed words, and the names of its people, gear and sites.

stat-strength = Strength
stat-dexterity = Dexterity
stat-endurance = Endurance
stat-intellect = Intellect
stat-education = Education
stat-influence = Influence
# One letter each, for the party panel.
initial-stat-strength = S
initial-stat-dexterity = D
initial-stat-endurance = E

# At most 13 characters.
skill-navigation = Navigation
skill-vigilance = Vigilance
skill-athletics = Athletics
skill-stealth = Stealth
skill-guns = Guns
skill-melee = Melee
skill-medicine = Medicine
skill-science = Science
skill-barter = Barter

modifier-unskilled = no skill
modifier-load = load
modifier-dragging = dragging
modifier-fatigue = Fatigue
modifier-rolling = rolling
modifier-edge_die = that d6

# Each follows "from" or "dies of".
cause-trap = a trap
cause-distortion = a distortion
cause-gas = gas
cause-fall = a fall
cause-fire = fire
cause-suffocation = suffocation
cause-radiation = radiation

tiring-march = a forced march
tiring-sleep = too little sleep
tiring-thirst = thirst
tiring-hunger = hunger
tiring-ordeal = an ordeal

# At most 8 characters, for the party panel.
state-unconscious = unconscious
state-burning = on fire
state-fatigued = tired

element-fire = fire
element-acid = acid
element-shock = shock
element-force = force
element-frost = frost

ground-clean = clean
ground-residual = residual
ground-contaminated = contaminated
ground-hot = hot zone

barrier-gap = gaps
barrier-drop = drops
barrier-flood = water
barrier-gas = gas
barrier-fire = fire
barrier-field = distortions

tile-wall = wall
tile-floor = floor
tile-exit = the way out
tile-gap = a gap
tile-ledge = a drop
tile-water = a flooded passage
tile-gas = gas
tile-fire = fire
tile-door = a door, barred from within
tile-sign = a faint sign
tile-hot = near hot metal
tile-metal = hot metal
tile-chart = a map
# Beside a site's map.
legend-exit = way out
legend-gap = gap
legend-ledge = drop
legend-water = water
legend-gas = gas
legend-fire = fire
legend-door = barred door
about-tile-exit = The others are waiting here.
about-tile-gap = A jump covers 1 m standing and 3 m with a run-up. Athletics adds 1 m.
about-tile-ledge = It leads only down: d6 for each 2 m that no rope covers.
about-tile-water = A breath lasts as many steps as Endurance.
about-tile-gas = A sound respirator stops it, and so does a held breath.
about-tile-fire = Whoever crosses it burns for d6 a round, until it is put out.
about-tile-door = It opens from the far side, and is then a safe way back.
about-tile-sign = Dust, or a distortion. Step towards it to throw a bolt.
about-tile-metal = Each round near it adds to the dose.

spot-camp = the camp
    .quoted = no
spot-heart = the Heart
    .quoted = no

site-pump_station = pump station
site-institute = institute
site-quarry = quarry
site-smelter = smelter
site-wreck_yard = wreck yard
site-dead_orchard = dead orchard
site-heart = the vault

supply-grain = grain
    .one = portion of grain
    .many = portions of grain
supply-tins = tins
    .one = tin
    .many = tins
supply-concentrate = concentrate
    .one = pack of concentrate
    .many = packs of concentrate
supply-litre = water
    .one = l of water
    .many = l of water
supply-antirad = anti-rad
    .one = dose of anti-rad
    .many = doses of anti-rad
supply-bolt = bolts
    .one = bolt
    .many = bolts
supply-cartridge = cartridges
    .one = cartridge
    .many = cartridges
supply-chits = chits
    .one = chit
    .many = chits

background-pathfinder = Pathfinder
background-orderly = Orderly
background-deserter = Deserter
background-rigger = Rigger
background-assayer = Assayer

# Yara and Pill are women, and Crutch is a man.
name-yara = Yara
    .gender = f
name-kostyl = Crutch
name-pilyula = Pill
    .gender = f

item-hatchet = hatchet
about-item-hatchet = For firewood, mostly.
item-sledge = sledge
about-item-sledge = It opens doors, and closes arguments.
item-revolver = revolver
about-item-revolver = Company issue. The serial number is also your account number.
item-carbine = carbine
about-item-carbine = Seven notches on the stock, one for each owner.
item-respirator = respirator
about-item-respirator = While it is sound, gas is only a colour.
item-rope = rope
about-item-rope = Six metres of it. Drops are often seven.
item-compass = compass
about-item-compass = It points at the Heart, which here is more use than north.
item-doctor_bag = doctor's bag
about-item-doctor_bag = Splints, thread, and a flask for the doctor.
item-work_jacket = work jacket
about-item-work_jacket = Canvas, with the Company's name where a shot would go.
item-flak_vest = flak vest
about-item-flak_vest = Good against teeth and bullets. A distortion goes round it.
item-riot_shell = riot shell
about-item-riot_shell = Plates from crown to heel, so it takes the worst off a distortion.
item-sapper_shell = sapper's shell
about-item-sapper_shell = Like living in a safe. Nobody jumps far in it.
item-foundry_suit = foundry suit
about-item-foundry_suit = Silver, stiff, and indifferent to flame.
item-lead_suit = lead suit
about-item-lead_suit = The dosimeter goes quiet, and the knees begin to talk.
item-sealed_suit = sealed suit
about-item-sealed_suit = It brings its own air, for as long as nothing tears it.
item-relay_crate = relay crate
about-item-relay_crate = The Company's. This way up.
item-field_log = field log
about-item-field_log = The last page is always short.
item-core_sample = core sample
about-item-core_sample = A metre of the ground, still warm.
item-lodestar = the Lodestar
about-item-lodestar = Every compass in the Klondike is pointing at your back.
