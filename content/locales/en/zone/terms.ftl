### The Zone's fixed words, and the names of its people, gear and places.

attribute-strength = Strength
attribute-agility = Agility
attribute-wits = Wits
attribute-empathy = Empathy
# One letter each, for the party panel.
initial-strength = S
initial-agility = A
initial-wits = W
initial-empathy = E

skill-endure = Endure
skill-force = Force
skill-fight = Fight
skill-sneak = Sneak
skill-move = Move
skill-shoot = Shoot
skill-notice = Notice
skill-comprehend = Comprehend
skill-zone_lore = Zone Lore
skill-read_people = Read People
skill-persuade = Persuade
skill-heal = Heal
skill-scouting = Scouting
skill-tinkering = Tinkering
skill-menace = Menace
skill-doctoring = Doctoring
skill-trapping = Trapping
skill-haggling = Haggling

die-attribute = attribute
die-skill = skill
die-gear = gear
die-negative = negative

modifier-sized_up = sized up
modifier-head_start = head start
extra-stunt = a stunt
extra-parry = cancels one of the attacker's
extra-carry = carries a companion through
extra-point = 1 more point restored
extra-rations = more clean food
extra-discount = a better discount
extra-haul = 2 more of what is inside
extra-shortcut = 15 min saved
extra-initiative = initiative +1
extra-head_start = +1 die for the others to flee
extra-insight = +1 die for the talk
extra-gift = a gift of 2 bullets
extra-leavings = a piece of scrap left behind
extra-showing = a companion learns it too
extra-thrift = a piece of scrap saved
extra-more = a quarter more gained
extra-sooner = half the time
extra-experience = experience +1
modifier-their_size = the foe's size
modifier-difficulty = difficulty
modifier-bare_hands = bare hands

condition-hunger = hunger
condition-thirst = thirst
condition-sleep = lack of sleep
condition-cold = hypothermia
# At most 7 characters, for the party panel.
state-sleep = sleepy
state-cold = frozen

cause-push = the push
cause-rot = Rot
cause-sleep = lack of sleep
cause-cold = the cold
cause-terrain = hard going
cause-backlash = backlash

supply-tainted_food = tainted food
    .one = ration of tainted food
    .many = rations of tainted food
supply-tainted_water = tainted water
    .one = ration of tainted water
    .many = rations of tainted water
supply-bullets = bullets
    .one = bullet
    .many = bullets

stunt-damage = more damage
stunt-initiative = seize the initiative
stunt-knock_down = knock down
stunt-disarm = disarm
stunt-tire = wear out
stunt-read_rot = read the Rot
stunt-haste = search faster
stunt-food = find food
stunt-water = find clean water
stunt-bullets = find bullets

trigger-melee_hit = a hit in melee
trigger-ranged_hit = a hit at range
trigger-failed_check = a failed check
trigger-wounded = being wounded
trigger-struck = being struck
trigger-surprised = being surprised

backlash-warp = the body warps for good
backlash-backfire = the mutation turns on its owner
backlash-double = it costs double
backlash-lock = the mutation is locked until home
backlash-looks = it leaves a mark
backlash-refund = the points come back

push_order-ask = always ask
push_order-ask_failed = ask only after a failure
push_order-safe = push a failure if no 1 shows
push_order-never = never push

# Whom an effect falls on, as the start of a forecast.
whom-user = self:{ " " }
whom-foes = all foes:{ " " }

weather-clear = clear
weather-overcast = overcast
weather-rain = rain
weather-fog = thick fog
weather-frost = frost

origin-mutant = Mutant
about-origin-mutant = Has mutations, gains their points by pushing, and sheds 2 Rot a day.
origin-half_blood = Half-blood
about-origin-half_blood = Built to last: better at Endure, Force, Menace and Notice, carries more, and sheds 1 Rot a day.
origin-pureblood = Pureblood
about-origin-pureblood = Raised on old books: better at Comprehend, Persuade, Heal and Sneak. Sheds 1 Rot in two days.

role-scout = Scout
about-role-scout = Scouting shows threats first, reads the Rot, and finds food and water.
role-gearhead = Gearhead
about-role-gearhead = Tinkering turns scrap into repairs, cloaks, weapons and a vehicle.
role-bruiser = Bruiser
about-role-bruiser = Menace drives a threat off for good, without a fight.
role-stitcher = Stitcher
about-role-stitcher = Doctoring restores extra points after every proper rest.
role-trapper = Trapper
about-role-trapper = Trapping brings in clean food from every search.
role-peddler = Peddler
about-role-peddler = Haggling lowers the traders' prices for a whole stay at home.

name-vesna = Vesna
    .gender = f
name-grom = Grom
name-tisha = Tisha
    .gender = f
name-moth = Moth
    .gender = f

injury-torn_throat = torn throat
scar-torn_throat = a voice like a hinge
injury-opened_belly = opened belly
scar-opened_belly = a seam from hip to hip
injury-broken_arm = broken arm
scar-broken_arm = an arm that knows when rain is coming
injury-cracked_ribs = cracked ribs
    .gender = pl
scar-cracked_ribs = a dent in the ribs
injury-split_brow = split brow
scar-split_brow = an eyebrow in two halves
injury-wrenched_knee = wrenched knee
scar-wrenched_knee = a knee that clicks
injury-crushed_fingers = crushed fingers
    .gender = pl
scar-crushed_fingers = two crooked fingers
injury-pierced_lung = pierced lung
scar-pierced_lung = a whistle in every breath
injury-cracked_skull = cracked skull
scar-cracked_skull = a white streak in the hair

# Each follows a name: "Grom burns with fever."
symptom-fever = burns with fever
symptom-hair = finds hair coming out in handfuls
symptom-blood = shivers and spits blood
symptom-teeth = feels a tooth give way
symptom-blisters = breaks out in grey blisters
symptom-cramps = doubles over with cramp
symptom-sight = sees everything through a yellow film
symptom-nails = watches a fingernail slide off

looks-eyes = a second pair of eyelids
looks-scales = scales along the jaw
looks-glow = teeth that glow in the dark
looks-fingers = a sixth finger
looks-voice = two voices at once
looks-quills = quills for eyebrows
looks-shadow = a shadow that lags behind
looks-veins = green veins

trader-magpie = Magpie
trader-cinder = Cinder
trader-reader = the Reader

item-brick = brick
about-item-brick = The city is made of weapons, if you are not proud.
item-plank = nailed plank
about-item-plank = Someone's floor, with the nails still in it.
item-knife = knife
about-item-knife = Ground out of a saw blade, and bound with wire.
item-pipe = pipe
about-item-pipe = It carried water once. The elbow joint gives it weight.
item-spear = spear
about-item-spear = A railing spike on a curtain pole.
item-sign_axe = sign axe
about-item-sign_axe = Half of a round red sign, with the edge ground bright.
item-kerb_maul = kerb maul
about-item-kerb_maul = A lump of the street on an iron rod.
item-sling = sling
about-item-sling = A strap and a pouch. The ruins supply the rest.
item-bow = bow
about-item-bow = Two skis lashed together. Arrows are easy to make.
item-spring_bow = spring bow
about-item-spring_bow = The spring from under a wagon, on a wooden stock.
item-pipe_gun = pipe gun
about-item-pipe_gun = A tube, a nail and a strong rubber band. Every shot is money.
item-long_gun = long gun
about-item-long_gun = As tall as its owner, and far more sure of itself.
item-padded_coat = padded coat
about-item-padded_coat = Three coats and a mattress, quilted into one.
item-tyre_mail = tyre mail
    .article = some
about-item-tyre_mail = Scales of black rubber. Teeth tend to stay in it.
item-door_plate = door plate
about-item-door_plate = A wagon's door, front and back. It still has the handle.
item-rot_cloak = Rot cloak
about-item-rot_cloak = Tarred sheeting lined with foil. It helps, and no more than that.
item-crowbar = crowbar
about-item-crowbar = The Ancients' key to everything.
item-tool_roll = tool roll
about-item-tool_roll = Eleven tools, and a Gearhead knows the use of nine.
item-needle_kit = needle kit
about-item-needle_kit = Needles, boiled thread, and a strap to bite on.
item-spyglass = spyglass
about-item-spyglass = Two scavenged lenses in a length of drainpipe.
item-blankets = blankets
    .gender = pl
about-item-blankets = Enough grey felt to keep the whole party from freezing.
item-pedal_cart = pedal cart
about-item-pedal_cart = Four saddles and three kinds of wheel. Useless off the roads.
