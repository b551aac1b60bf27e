### Leads, ways, outposts and hunters.

option-quick_way = The quick way
option-known_way = The known way
option-by_lead = By { $lead }

fact-lead = promises { $wanted ->
        [yes] ★
       *[no] { "" }
    }{ $loot }
fact-guards = { GROUP($creature, $count) } there
fact-goes-stale = stale in { TIME($seconds) }
fact-by-outpost = by an outpost
fact-hunted = { $hunter } catches up { $seconds ->
        [0] at once
       *[other] in { TIME($seconds) }
    }
fact-grudge = they hunt you { PERCENT($chance) }
fact-outpost = an outpost

event-lead_found = A lead: { $lead }, { $distance } { FULL($direction) }. It promises { $loot }.
event-lead_went_stale = A lead has gone stale: { $lead }.
event-outpost_made = { $built ->
        [yes] { "" }
       *[no] The lair is cleared.{ " " }
    }{ CAP($sector) } is an outpost now, with a cache and a safe night.
event-cache_opened = The outpost's cache, stocked from the Ark: food +{ $food }, water +{ $water }.
event-hunter_roused = { $grudge ->
        [robbed] The robbery has been noticed.
        [sent] Somebody has been asking after you.
        [driven] They did not run far.
       *[followed] They have your scent.
    } { CAP($hunter) } is on your trail: { GROUP($creature, $count) }.
event-hunter_neared = { $hunter } is one sector behind you.
event-hunter_caught_up = { $hunter } has caught up with the party.
event-hunter_gone = { $how ->
        [misled] { $hunter } is following somebody else now.
        [beaten] { $hunter } will hunt nobody again.
       *[other] { $hunter } calls the score settled.
    }

chronicle-outpost = { $where } becomes an outpost.
chronicle-hunter = { $hunter } took up the party's trail: { GROUP($creature, $count) }.
chronicle-hunter-beaten = The party turned on { $hunter }, and won.

ui-outpost = outpost
ui-lead = a lead { $facts }
ui-hunter = { $hunter } ({ GROUP($creature, $count) }): { $distance ->
        [0] here
       *[other] { PLURAL($distance, "sector", "sectors") } off
    }
mark-lead = a lead
mark-outpost = an outpost
mark-hunter = a hunter
