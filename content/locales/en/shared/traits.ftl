### The traits of character that both games have.

trait-curious = curious
about-trait-curious = Has never once left a lid on.

trait-tender = tender
about-trait-tender = Moves snails off the path, even the ones that bite.

trait-proud = proud
about-trait-proud = Would rather fall than be seen looking for the step.

trait-watchful = watchful
about-trait-watchful = Sleeps with one eye, and changes eyes at midnight.

trait-pious = pious
about-trait-pious = Bows to the little red man, and waits for the green.

trait-joker = a joker
about-trait-joker = Has one for every occasion, and it is the same one.

trait-grasping = grasping
about-trait-grasping = Owns eleven left gloves, and is waiting.

trait-homesick = homesick
about-trait-homesick = Always knows which way home is, and how far.

trait-afraid_of_dark = afraid of the dark
about-trait-afraid_of_dark = Knows now what is in it.

trait-afraid_of_water = afraid of water
about-trait-afraid_of_water = Drinks with both eyes open.

trait-afraid_of_teeth = afraid of teeth
about-trait-afraid_of_teeth = Remembers exactly how it felt, several times a day.

trait-indebted = in debt for a life
about-trait-indebted = Was brought back, and has been carrying that person's bag ever since.

trait-mourning = in mourning
about-trait-mourning = Still counts out one ration too many.

trait-guilty = guilty
about-trait-guilty = Has explained it many times, to people who had not asked.

trait-hardened = hardened
about-trait-hardened = Something has healed over, and nothing gets in by it now.

trait-rot_touched = Rot-touched
about-trait-rot_touched = The Rot went in deep, and left the door ajar.

trait-hopeful = hopeful
about-trait-hopeful = Has saved a seed, and knows where it will go.

trait-maimed = maimed
about-trait-maimed = Left something out there, and came home with the rest.

chronicle-trait = { $who } is { $trait } from this day{ COUNT($other) ->
        [0] .
       *[other] , because of { $other }.
    }
fact-thanks-to-one = { $who }: { $what }
