### What both rulebooks' scenes, character making and chronicles say.

question-scene = { $scene }
option-approach = { $label }
event-scene_opened = { QUOTED($scene) }.
event-scene_ended = { $outcome }
fact-else = else { $facts }
fact-thanks-to = { $what }
fact-about = { $text }

option-reroll = Someone random
option-rename = Name
option-gender = Called: { $now ->
        [f] she
       *[m] he
    }
option-keep = Take { $who }
option-party_complete = The party is big enough
option-cancel = Never mind
option-pick = { $what }
option-dial = { $what }: { $now } → { $to }

chronicle-heading = Zero Year · { $rulebook } · { $mode } · seed: { $seed }
chronicle-living = The living
chronicle-dead = The dead
chronicle-map = The map
chronicle-timeline = Timeline
ui-score = Score { $score }
ui-seed = seed { $seed }
ui-game-over = The end
ui-more-fates = (+{ $count } more in the chronicle)
merit-ending = the ending
merit-goal = goals achieved: { $count }
merit-landmark = landmarks: { $count }
merit-work = works built: { $count }
merit-artifact = artifacts found: { $count }
merit-survivor = still alive: { $count }
merit-spare_day = days to spare: { $count }
chronicle-joined = { $who } joins as { A($role) }.
chronicle-died = { $who } { KEY($cause) ->
        [abandoned] is left behind at { NOM($where) }{ COUNT($by) ->
            [0] .
           *[other] , at the mercy of { A($by) }.
        }
       *[other] dies of { $cause } at { NOM($where) }{ COUNT($by) ->
            [0] .
           *[other] , killed by { A($by) }.
        }
    }
chronicle-left-for-dead = { $who } is left for dead at { NOM($where) }.
chronicle-straggled-in = { $who } comes back from the dead, hungry.
chronicle-injured = { $who } suffers { A($injury) }.
chronicle-artifact = The party finds { A($item) } at { NOM($where) }.
chronicle-fight-won = The party beats { GROUP($creature, $count) } at { NOM($where) }.
chronicle-fight-fled = The party runs from { GROUP($creature, $count) } at { NOM($where) }.
chronicle-fight-lost = The party falls to { GROUP($creature, $count) } at { NOM($where) }.
chronicle-party-lost = The party is lost at { NOM($where) }.

option-walk_on = Walk on into the Klondike

fact-cross-stat = { $stat } = { $base } + { $one } + { $other }
fact-cross-skill = { $skill } = the best of { $sources }, less 1
fact-cross-rest = A house table, used once and one way. Everyone arrives at full health, with their name, their trait, their scars and the chronicle. Talents become knacks. Mutations, Rot and gear stay behind.
fact-cross-knack = { CAP($knack) }: from any of { $sources }

mistake-cannot-cross = Only a party that has won the Zone can walk on into the Klondike.

chronicle-set-out = Expedition { $number } sets out{ COUNT($task) ->
        [0] { "" }
       *[other] { " " }to { $task } ({ NOM($where) })
    }: { $who }.
chronicle-came-home = { $who } { COUNT($who) ->
        [1] is
       *[other] are
    } home { $seconds ->
        [0] at once
       *[other] after { TIME($seconds) }
    }, { $achieved ->
        [1] with the goal achieved.
       *[other] with the goal undone.
    }

merit-person = people led out: { $count }
chronicle-story = The story in brief

fate-too = The same goes for { $who }.
ui-field-start = Beginning
ui-choose-start = with another start
