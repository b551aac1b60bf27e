item-bus_bar = copper bus bar
    .many = copper bus bars
about-item-bus_bar = Cut off at both ends, and still slightly live.

item-radio_valves = box of valves
    .many = boxes of valves
about-item-radio_valves = They light up by themselves at the hour of the evening news.

item-safety_badges = string of badges
    .many = strings of badges
about-item-safety_badges = Enamel on brass: "For Ten Years Without an Accident".

item-ball_bearings = tin of bearings
    .many = tins of bearings
about-item-ball_bearings = In factory grease. Spilled, they all roll away from the heart.

item-lab_spirit = can of spirit
    .many = cans of spirit
about-item-lab_spirit = For wiping optics. It tends to weigh less by the time it reaches camp.

item-silver_contacts = silver contacts
    .gender = pl
    .many = sets of silver contacts
about-item-silver_contacts = Bitten out of a hundred relays by someone who did not get to sell them.

item-mercury_flask = flask of mercury
    .many = flasks of mercury
about-item-mercury_flask = It sloshes about a second before you move.

item-platinum_crucible = platinum crucible
    .many = platinum crucibles
about-item-platinum_crucible = The last owner kept cigarette ends in it.

item-pump_motor = pump motor
    .many = pump motors
about-item-pump_motor = All copper inside, and nothing to hold it by.

item-theodolite = cased theodolite
    .many = cased theodolites
about-item-theodolite = Perfectly accurate. The surveyor who used it here asked for a transfer.

item-payroll_safe = payroll safe
    .many = payroll safes
about-item-payroll_safe = The Company buys them unopened, and does not say what it is afraid of.

item-tape_archive = tape archive
    .many = tape archives
about-item-tape_archive = The instruments' record of the last day. It runs to eleven days.

item-master_clock = master clock
    .many = master clocks
about-item-master_clock = Every clock in the works took its time from this one. It has not given it back.

item-isotope_cask = isotope cask
    .many = isotope casks
about-item-isotope_cask = A thimbleful of fortune in a bucketful of lead. The seal looks fine.
