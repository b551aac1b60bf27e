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
