item-spoons = bunch of spoons
about-item-spoons = Each shows your face upside down, which the Ancients must have preferred.

item-rainbow_disc = rainbow disc
about-item-rainbow_disc = A mirror with a hole exactly where your nose should be.

item-orphan_keys = orphan keys
    .gender = pl
about-item-orphan_keys = The doors are all open now, but they still jingle hopefully.

item-dead_phone = pocket gravestone
about-item-dead_phone = Black, smooth and blank; nearly every skeleton is holding one.

item-mirror_ball = sun of many mirrors
about-item-mirror_ball = It hung in a cellar where the Ancients went to jump.

item-glass_icicles = warm icicles
    .gender = pl
about-item-glass_icicles = They grew from a ceiling and have not melted yet.

item-gold_man_cup = cup for a winner
about-item-gold_man_cup = Too tall to drink from, with a gold man kicking something on the lid.

item-snow_globe = winter in a jar
about-item-snow_globe = Shake it, and ash falls on a tiny town all over again.

item-tree_bauble = glass apple
about-item-tree_bauble = Hollow, red and found by the boxful, yet nobody has seen the tree.

item-wrist_clock = stopped bracelet
about-item-wrist_clock = Its needles point to the moment when it all happened.

item-rubber_duck = yellow squeaker
about-item-rubber_duck = A bird that cannot fly, sink or be eaten; all have been tried.

item-blinking_doll = sleeping head
about-item-blinking_doll = Lay it down and it shuts its eyes, one a little later than the other.

item-colour_cube = quarrelling cube
about-item-colour_cube = Its colours lived apart until somebody turned it.

item-bald_bear = bald bear
about-item-bald_bear = Somebody loved the fur right off it.

item-foot_traps = studded foot traps
    .gender = pl
about-item-foot_traps = Bright little bricks that the Ancients left on floors against the barefoot.

item-tin_hen = pecking tin hen
about-item-tin_hen = Turn the key and it hunts for grain, as hopeful as the rest of us.

item-rocking_horse = horse on bows
about-item-rocking_horse = It gallops all day and has never left the room.

item-wooden_army = little wooden war
about-item-wooden_army = Black against white, in a box; both kings survived, naturally.

item-manhole_cover = street lid
about-item-manhole_cover = An iron shield that kept the underneath from getting out.

item-copper_hair = copper hair
    .article = some
about-item-copper_hair = Combed out of the walls, where it grows in coloured sleeves.

item-dry_tap = wall beak
about-item-dry_tap = They say that you twisted its comb and clean water came; they say all sorts of things.

item-flat_iron = tailed iron boat
about-item-flat_iron = It has a handle on top and sinks at once.

item-holed_helmet = helmet full of holes
about-item-holed_helmet = Found in kitchens, where the fighting must have been terrible.

item-running_man_sign = sign of the runner
about-item-running_man_sign = A green man flees through a door; he knew something.

item-coins = little metal faces
    .gender = pl
about-item-coins = The Ancients swapped them for bread, and the baker let them.

item-tuba = great brass gut
about-item-tuba = Blow in the thin end and it calls like a cow in a well.

item-button_wand = wand of buttons
about-item-button_wand = It was pointed at the wall every evening, and always lost.

item-typewriter = letter loom
about-item-typewriter = Every key kicks the paper, and a bell rings when it has had enough.

item-green_city = flat green city
about-item-green_city = Silver streets and black houses, pulled from inside a dead box.

item-legless_mouse = legless mouse
about-item-legless_mouse = It clicks when stroked, and was kept tied up by the tail.

item-caged_flower = caged flower
about-item-caged_flower = Its petals spin, so it had to be locked up.

item-toaster = two-mouthed box
about-item-toaster = It swallows whatever you give it, thinks, and spits it back.

item-sewing_machine = needle horse
about-item-sewing_machine = Black, with gold flowers; turn the wheel and it stamps its one sharp foot.

item-book_of_names = book of everyone
about-item-book_of_names = All the Ancients in order, each with a number, and no story at all.

item-food_pictures = book of lost dinners
about-item-food_pictures = The People pass it round in winter, and then nobody speaks.

item-sea_card = card with a blue lie
about-item-sea_card = So much water in one place, and on the back: wish you were here.

item-kindling_notes = fancy kindling
    .article = some
about-item-kindling_notes = It was kept behind the thickest doors, and it does not even burn well.

item-wedding_album = book of bared teeth
about-item-wedding_album = Strangers stand in rows and snarl, and one of them is wearing a curtain.

item-wordless_rite = rite of the shelf
about-item-wordless_rite = A wordless tale of a smiling man, a crooked key and a screw left over.

item-spare_smile = spare smile
about-item-spare_smile = Pink and white, it was found in a glass beside a bed.

item-garden_elder = little clay elder
about-item-garden_elder = Bearded and red-capped, he guarded a garden and outlived the gardener.

item-painted_ball = blotchy ball on a pin
about-item-painted_ball = Those who can read say that we live on it, but cannot show where.
