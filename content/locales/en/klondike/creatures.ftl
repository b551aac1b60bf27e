creature-tin_licker = tin-licker
    .pl = tin-lickers
about-creature-tin_licker = A fox with a can opener for a jaw. It bites you only to get at the pack.
    .pl = Foxes with can openers for jaws. They bite you only to get at the pack.

creature-sleeper_badger = sleeper badger
    .pl = sleeper badgers
about-creature-sleeper_badger = Tarred, square and half deaf. It lies across the way and hates to be stepped on.
    .pl = Tarred, square and half deaf. They lie across the way and hate to be stepped on.

creature-pilot_light = pilot light
    .pl = pilot lights
about-creature-pilot_light = A stalk with a blue flame for a flower. It cannot follow you, so it spits.
    .pl = Stalks with blue flames for flowers. They cannot follow you, so they spit.

creature-muffler = muffler
    .pl = mufflers
about-creature-muffler = Soft, warm and boneless. The first you know of it, your neck has stopped feeling the draught.
    .pl = Soft, warm and boneless. The first you know of them, your neck has stopped feeling the draught.

creature-yawner = yawner
    .pl = yawners
about-creature-yawner = Mostly mouth. Its bite is catching: you will want to lie down, and it will wait.
    .pl = Mostly mouth. Their bite is catching: you will want to lie down, and they will wait.

creature-etcher = etcher
    .pl = etchers
about-creature-etcher = It spits acid at whatever breathes. The walls of its lair are covered in portraits.
    .pl = They spit acid at whatever breathes. The walls of their lair are covered in portraits.

creature-unpicker = unpicker
    .pl = unpickers
about-creature-unpicker = Six needles on tiptoe. It opens a suit at the seam, then steps back to admire the work.
    .pl = Six needles apiece, on tiptoe. They open a suit at the seam, then step back to admire the work.

creature-dial_elk = dial elk
    .pl = dial elk
about-creature-dial_elk = Its antlers glow like a watch face. Those it gores can be read by at night.
    .pl = Their antlers glow like watch faces. Those they gore can be read by at night.

creature-helping_hands = helping hand
    .pl = helping hands
about-creature-helping_hands = A heap of work gloves, all still willing. It comes from behind to fix your collar.
    .pl = Heaps of work gloves, all still willing. They come from behind to fix your collar.

creature-claim_jumper = claim jumper
    .pl = claim jumpers
about-creature-claim_jumper = A bad pistol and a debt like yours. Would rather take chits than aim.
    .pl = Bad pistols and debts like yours. Would rather take chits than aim.

creature-collector = collector
    .pl = collectors
about-creature-collector = Looking for some other debtor, but willing to consider you. Gives receipts.
    .pl = Looking for some other debtor, but willing to consider you. They give receipts.

creature-write_off = write-off
    .pl = write-offs
about-creature-write_off = Dead in the Company's books, and so the only free man here. Keeps his rifle very clean.
    .pl = Dead in the Company's books, and so the only free men here. They keep their rifles very clean.

creature-stray_radiator = stray radiator
    .pl = stray radiators
about-creature-stray_radiator = Cast iron, and looking for the plumber. It leaks wherever it goes, and no old floor will bear it.
    .pl = Cast iron, and looking for the plumber. They leak wherever they go, and no old floor will bear them.

creature-downstairs_neighbour = downstairs neighbour
    .pl = downstairs neighbours
about-creature-downstairs_neighbour = It hears every step and has a key to every door. It has not come up with that broom to be fed.
    .pl = They hear every step and have keys to every door. They have not come up with those brooms to be fed.

creature-dog_end = dog-end
    .pl = dog-ends
about-creature-dog_end = Dropped by the last shift and never stamped out. It runs to any noise, wagging the lit end.
    .pl = Dropped by the last shift and never stamped out. They run to any noise, wagging their lit ends.

creature-pit_canary = pit canary
    .pl = pit canaries
about-creature-pit_canary = Sent down to test the gas, it took to it. It pecks, hops back and leaves you some to try.
    .pl = Sent down to test the gas, they took to it. They peck, hop back and leave you some to try.

creature-turnstile = turnstile
    .pl = turnstiles
about-creature-turnstile = Three steel arms, bolted down and deaf to argument. Whoever comes within reach pays the fare.
    .pl = Three steel arms apiece, bolted down and deaf to argument. Whoever comes within reach pays the fare.

creature-red_tape = red tape
    .pl = red tapes
    .article = some
about-creature-red_tape = It gets round any obstacle, then round the applicant, and waits for him to expire. Easily cut.
    .pl = They get round any obstacle, then round the applicant, and wait for him to expire. Easily cut.

creature-pylon_calf = pylon calf
    .pl = pylon calves
about-creature-pylon_calf = Still on its mother's wires, so it cannot give chase. It can already spark across a field.
    .pl = Still on their mothers' wires, so they cannot give chase. They can already spark across a field.

creature-dayfly = dayfly
    .pl = dayflies
about-creature-dayfly = It lives for one day, and the day is yours. Each bite brings your payments that much nearer.
    .pl = They live for one day, and the day is yours. Each bite brings your payments that much nearer.

creature-plaster_rower = plaster rower
    .pl = plaster rowers
about-creature-plaster_rower = She has left her plinth to look for the river. One good stroke settles it, hers or yours.
    .pl = They have left their plinths to look for the river. One good stroke settles it, theirs or yours.

creature-chest_x_ray = chest X-ray
    .pl = chest X-rays
about-creature-chest_x_ray = Half a ton of lead on castors. It lines you up from across the hall, and always needs one more.
    .pl = Half a ton of lead apiece, on castors. They line you up from across the hall, and always need one more.

creature-shop_steward = shop steward
    .pl = shop stewards
about-creature-shop_steward = Collecting for a wreath. It is only a few chits, and the name on the ribbon is still blank.
    .pl = Collecting for a wreath. It is only a few chits each, and the name on the ribbon is still blank.

creature-rescuer = rescuer
    .pl = rescuers
about-creature-rescuer = Sent in on the first day with a freezing extinguisher. Has orders not to return without a casualty.
    .pl = Sent in on the first day with freezing extinguishers. They have orders not to return without a casualty.
