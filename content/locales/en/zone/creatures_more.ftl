### More creatures.

creature-watch_goose = watch goose
    .pl = watch geese
about-creature-watch_goose = It can hear a crumb drop, and pinches the legs that dropped it.
    .pl = They can hear a crumb drop, and pinch the legs that dropped it.

creature-nail_hedgehog = nail hedgehog
    .pl = nail hedgehogs
about-creature-nail_hedgehog = It has rolled in every fallen shed, and nobody has punched it twice.
    .pl = They have rolled in every fallen shed, and nobody punches one twice.

creature-bag_goat = bag goat
    .pl = bag goats
about-creature-bag_goat = It fights one of you and eats from the bags of all who crowd round.
    .pl = They fight one of you and eat from the bags of all who crowd round.

creature-poor_soul = poor soul
    .pl = poor souls
about-creature-poor_soul = He robs you with such a face that it hurts less to talk than to hit him.
    .pl = They rob you with such faces that it hurts less to talk than to hit them.

creature-cellar_dough = cellar dough
    .pl = cellar doughs
about-creature-cellar_dough = Left to rise by the Ancients, it closes over any cut, but is soon winded.
    .pl = Left to rise by the Ancients, they close over any cut, but are soon winded.

creature-helmet_louse = helmet louse
    .pl = helmet lice
about-creature-helmet_louse = You get one good blow. After that you are knocking on a helmet.
    .pl = You get one good blow at each. After that you are knocking on helmets.

creature-stilt_giant = stilt giant
    .pl = stilt giants
about-creature-stilt_giant = He thunders down a funnel, and hopes nobody will come and kick a leg.
    .pl = They thunder down funnels, and hope nobody will come and kick a leg.

creature-draught = draught
    .pl = draughts
about-creature-draught = A caged iron daisy, blowing so hard that only a shot gets there on time.
    .pl = Caged iron daisies, blowing so hard that only a shot gets there on time.

creature-iron_nanny = iron nanny
    .pl = iron nannies
about-creature-iron_nanny = It kisses your wounds better, and then swaddles you so that you get no more.
    .pl = They kiss your wounds better, and then swaddle you so that you get no more.

creature-thunder_ram = thunder ram
    .pl = thunder rams
about-creature-thunder_ram = Axes get lost in the fleece, but mutants near it fill up with sparks.
    .pl = Axes get lost in the fleece, but mutants near them fill up with sparks.

creature-grey_dandelion = grey dandelion
    .pl = grey dandelions
about-creature-grey_dandelion = Door-high and frail, it sheds Rot on you all for as long as you dither.
    .pl = Door-high and frail, they shed Rot on you all for as long as you dither.

creature-deaf_blaster = deaf blaster
    .pl = deaf blasters
about-creature-deaf_blaster = His bang floors everyone, but three fingers are slow with a match.
    .pl = Their bangs floor everyone, but three fingers are slow with a match.

creature-burning_elk = burning elk
    .pl = burning elk
about-creature-burning_elk = Too hot to hit and too angry to lie down, it has a minute left at most.
    .pl = Too hot to hit and too angry to lie down, they have a minute left at most.

creature-spite_wasp = spite wasp
    .pl = spite wasps
about-creature-spite_wasp = It stings once and dies happy, so offer it somebody sturdy.
    .pl = They sting once and die happy, so offer them somebody sturdy.
