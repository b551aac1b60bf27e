mutation-furnace_gut = Furnace gut
about-mutation-furnace_gut = Something smoulders under your ribs. In a fight, cough it over a foe nearby: no armor keeps it out.

mutation-bell_ribs = Bell ribs
about-mutation-bell_ribs = Your chest rings like bronze. In a fight, thump it, and a foe nearby stands stunned until the note dies.

mutation-gale_lungs = Gale lungs
about-mutation-gale_lungs = You have been breathing in since you were born. In a fight, breathe out, and every foe tumbles backward.

mutation-wound_wax = Wound wax
about-mutation-wound_wax = Warm wax beads under your nails. At any time, stop up a wound with it: your own, or a friend's within arm's length.

mutation-deep_purr = Deep purr
about-mutation-deep_purr = Outside a fight, you purr so low that cups rattle. The whole party's heads clear and their hearts ease.

mutation-sieve_palms = Sieve palms
about-mutation-sieve_palms = Outside a fight, pass tainted water or food through your hands. It comes out clean, and your nails go black.

mutation-pigeon_skull = Pigeon skull
about-mutation-pigeon_skull = Outside a fight, shut your eyes and turn on the spot. You feel how the land lies far beyond sight, though not its Rot.

mutation-anvil_wrist = Anvil wrist
about-mutation-anvil_wrist = When your blow lands in melee, the arm turns heavy as iron for an instant. The foe takes it harder, and goes down.

mutation-plumb_eye = Plumb eye
about-mutation-plumb_eye = When your shot hits, a spare pupil opens and leans on it. The shot goes in where it hurts most.

mutation-spare_joints = Spare joints
about-mutation-spare_joints = When you fail to sneak or to get away, bend where nobody else bends, and manage it after all.

mutation-heirloom_hands = Heirloom hands
about-mutation-heirloom_hands = When you fail to comprehend, tinker or heal, your hands go on without you. Someone long dead knew how.

mutation-hare_nerves = Hare nerves
about-mutation-hare_nerves = When something is about to catch the party off guard, you have already jumped. Nobody is surprised.

mutation-cork_flesh = Cork flesh
about-mutation-cork_flesh = When an attack is about to wound you, the flesh there turns dry and dull, and takes less damage.

mutation-nettle_skin = Nettle skin
about-mutation-nettle_skin = When a foe hits you in melee, the fine hairs on your skin stand up and pay it back, through any armor.

mutation-bark_coat = Bark coat
about-mutation-bark_coat = Whatever you slap grows bark. In a fight, slap a friend. It peels off by supper.

mutation-lodestone_palm = Lodestone palm
about-mutation-lodestone_palm = Spoons follow you about. In a fight, open your hand, and every foe lurches after its own iron.

mutation-ink_breath = Ink breath
about-mutation-ink_breath = You can breathe out a small night, just big enough for one friend to leave in.

mutation-wasp_spit = Wasp spit
about-mutation-wasp_spit = Chew a broken thing for a while, and it holds. Nobody borrows your cup.

mutation-rot_tongue = Rot tongue
about-mutation-rot_tongue = The Rot tastes of pears to you. You can lick it off a friend, if they are a good enough friend.

mutation-long_arm = Long arm
about-mutation-long_arm = You keep most of it rolled up. In a fight, fetch a foe from wherever it is, and drop it at your feet.
