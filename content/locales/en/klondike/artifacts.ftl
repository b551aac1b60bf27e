item-hot_potato = hot potato
    .quoted = yes
about-item-hot_potato = It has not cooled in thirty years. Frost keeps away from it; fire takes it for family.

item-hiccup = hiccup
    .quoted = yes
about-item-hiccup = A glass bubble that jumps just before anything happens. Loudly.

item-slow_plumb = slow plumb
    .quoted = yes
about-item-slow_plumb = It falls when it gets round to it, and so do you. Any other force finds you easy to move.

item-wet_match = wet match
    .quoted = yes
about-item-wet_match = Nothing near it wants to burn. You are always a little damp, which sparks appreciate.

item-mother_dough = mother dough
    .article = some
    .quoted = yes
about-item-mother_dough = It closes wounds overnight with something very like you. It has to be fed.

item-hush_money = hush money
    .article = some
    .quoted = yes
about-item-hush_money = A blank coin that buys up every sound near it: your steps, their steps, your best offer.

item-dry_soap = dry soap
    .article = some
    .quoted = yes
about-item-dry_soap = Acid slides off whoever carries it. So does the good of a drink of water.

item-gold_tongue = gold tongue
    .quoted = yes
about-item-gold_tongue = A clapper with no bell. Everyone wants to hear you out, and some come a long way for it.

item-homesick_nail = homesick nail
    .quoted = yes
about-item-homesick_nail = It points at the wall it was pulled from, and glows with longing. Good enough to steer by.

item-dead_calm = dead calm
    .quoted = yes
about-item-dead_calm = A lump of water that will not ripple. Your hands stop shaking, and see no reason to hurry.

item-bad_tooth = bad tooth
    .quoted = yes
about-item-bad_tooth = Nobody knows whose. Near a distortion it aches in your jaw, and it never lets you rest.

item-lead_bread = lead loaf
    .quoted = yes
about-item-lead_bread = It eats the radiation meant for you. Then it starts on your dinner.

item-third_wind = third wind
    .quoted = yes
about-item-third_wind = A stone bellows that does your panting for you. The sweating is still yours.

item-nobody = blank
    .quoted = yes
about-item-nobody = A grey bar that the eye skips. Beasts overlook the whole crew; so do shopkeepers.

item-second_opinion = second opinion
    .quoted = yes
about-item-second_opinion = A hot, wrinkled stone that thinks along with you. It is usually right, and always argues first.

item-bell_jar = bell jar
    .quoted = yes
about-item-bell_jar = The air sets hard a finger from your skin. It rings as you walk, and the inside is hot.

item-overshoot = overshoot
    .quoted = yes
about-item-overshoot = A pebble that lands beyond wherever it is put. So do your bolts, your bullets and your blows.

item-prompter = prompter
    .quoted = yes
about-item-prompter = A seashell that knows every distortion's next line. It gives it in a stage whisper.

item-quiet_hour = quiet hour
    .quoted = yes
about-item-quiet_hour = A small stone pillow. Broken glass sleeps through your steps, and you keep losing count.

item-old_smoker = old smoker
    .quoted = yes
about-item-old_smoker = A grey sponge that gets to the gas before your mask does. It coughs all day and all night.

item-short_weight = short weight
    .quoted = yes
about-item-short_weight = A grocer's weight that cheats for you. Rotten boards believe it, and so does whatever you hit.

item-greedy_eye = greedy eye
    .quoted = yes
about-item-greedy_eye = A glass eye that prices every glint in the dark. It overlooks whatever you can get for nothing.

item-last_straw = last straw
    .quoted = yes
about-item-last_straw = Whatever you lean on has had enough, and gives way without a word. This includes floors.

item-rising_damp = rising damp
    .article = some
    .quoted = yes
about-item-rising_damp = A brick that has never been dry. Every camp has a spring by morning, and you have lumbago.

item-thin_wall = thin wall
    .quoted = yes
about-item-thin_wall = A scrap of plaster through which you hear the whole camp. The whole Klondike hears you.

item-grace_period = grace period
    .quoted = yes
about-item-grace_period = A minute hand, bent backwards. The surge waits for you, and the dose is paid by instalments.

item-window_dressing = window dressing
    .article = some
    .quoted = yes
about-item-window_dressing = A slab of pink light. In it you look fresh, and jump like it. The freshness comes out of you.

item-dock_leaf = dock leaf
    .quoted = yes
about-item-dock_leaf = Green glass, and warm. Any wound you put it on stops hurting there, and starts on you.
