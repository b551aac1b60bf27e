### Searching a sector spot by spot, and the Ark's needs. The spots' own texts are in spots.ftl.
### This Russian text is model-written.

# Labels use the short LOOT(), which has no cases. Sentences use AMOUNT() and these forms.
loot-water = вода
    .acc = воду
    .one = порция воды
    .one_acc = порцию воды
    .few = порции воды
    .many = порций воды
loot-food = еда
    .acc = еду
    .one = порция еды
    .one_acc = порцию еды
    .few = порции еды
    .many = порций еды
loot-medicine = лекарства
    .one = доза лекарства
    .one_acc = дозу лекарства
    .few = дозы лекарства
    .many = доз лекарства
loot-parts = детали
    .one = деталь
    .few = детали
    .many = деталей
loot-relic = диковина
    .acc = диковину
    .pl = диковины
loot-gear = снаряжение
loot-bullets = патроны
    .one = патрон
    .few = патрона
    .many = патронов
loot-goal = цель
    .acc = то, за чем вы шли
# A helper, reached through LOOT().
so-much = { KEY($loot) ->
        [goal] цель
        [relic] диковина
        [gear] { $amount ->
            [1] снаряжение
           *[other] снаряжение ×{ $amount }
        }
       *[other] { $loot } ×{ $amount }
    }
temper-thief = воры
temper-brute = костоломы
temper-predator = хищники
modifier-haul = добыча
modifier-dull = слабое чутьё
modifier-dark = темнота или туман
modifier-timid = воры трусливы
extra-quiet = минус куб шума
push_order-ask_useful = спрашивать, если есть толк

question-search = Ход { $turn } из { $turns }
question-danger = { $count ->
        [0] { $danger }
       *[other] { GROUP($danger, $count) }
    }!

option-spot = { $what }
option-creep = Тихо: +1 ход, −1 куб шума
option-storm = Напасть на стража
option-leave_search = { $empty ->
        [yes] Уйти
       *[no] Уйти с добычей
    }
    .bare = Уйти
option-back_out = Отойти назад
fact-far-side = чтобы пересечь сектор
option-run = Бежать с добычей
option-drop_haul = { $empty ->
        [yes] Уносить ноги
       *[no] Бросить добычу и бежать
    }
option-leave_heap = Оставить здесь { AMOUNT($amount, $loot, "acc") }
option-push_scouting = Рискнуть в разведке

fact-yields = { LOOT($loot, $amount) }{ $wanted ->
        [yes] , это нужно Ковчегу
       *[no] { "" }
    }
    .cell = { $wanted ->
        [yes] ★
       *[no] { "" }
    }{ LOOT($loot, $amount) }
fact-loot = { LOOT($loot, $amount) }
fact-a-thing = { NOM($item) }
fact-heap = { $things }
fact-way-in = вход
fact-noise = { PLURAL($dice, "куб", "куба", "кубов") } шума
    .cell = { $dice }
fact-comes = беда придёт { PERCENT($chance) }
    .cell = { PERCENT($chance) }
fact-turns = { PLURAL($turns, "ход", "хода", "ходов") }
fact-timing = { $timing ->
        [fades] сейчас или никогда
        [ripens] с каждым ходом больше
        [again] можно повторить
       *[brittle] до первого шага беды
    }
fact-opens = откроет: { LOOT($loot, $amount) }
fact-robbery = возможна погоня
fact-no-room = перегруз { $slots }
fact-no-loot = ничего
fact-stays-shut = не откроется
fact-goal-lost = цель потеряна
fact-haul-lost = добыча пропадёт
fact-mauled = урон { $amount }
fact-run-down = бой, и враг бьёт первым
fact-they-follow = будет погоня
fact-driven-out = назад, откуда пришли
fact-back-off = враг отойдёт на { PLURAL($steps, "шаг", "шага", "шагов") }
fact-push-noise = +1 куб шума
fact-danger = { GROUP($danger, $count) } в { PLURAL($steps, "шаге", "шагах", "шагах") }
fact-hazard = { $danger } в { PLURAL($steps, "шаге", "шагах", "шагах") }
fact-danger-unknown = беда неизвестна
fact-has-need = ★{ $loot }
fact-has-relic = диковина
fact-need = принести { AMOUNT($amount, $loot, "acc") }, иначе { $missed }
fact-stake-storm = иначе врасплох застанут вас
fact-stake-fail = { $what ->
        [attack] промах
        [defend] удар пройдёт
        [flee] в этот ход не уйти
        [scouting] беду не разглядеть
        [notice] вас застанут врасплох
        [fight] бой
        [terrain] каждому усталость 1
        [cold] переохлаждение
        [sort] еда останется заражённой
        [comprehend] второй попытки не будет
        [heal] раненый не встанет
        [dying] раненый останется при смерти
        [repair] работа насмарку
        [nothing] ничего не выйдет
       *[other] бой, и вас застанут врасплох
    }
fact-effect-lure = { SIGN($amount) ->
        [minus] беда ближе на { ABS($amount) }
       *[plus] беда дальше на { $amount }
    }
fact-effect-hush = { SIGN($amount) ->
        [minus] потом шум +{ ABS($amount) }
       *[plus] потом шум −{ $amount }
    }
fact-effect-stash = сбережёт добычу
fact-effect-flood = затопит низины
fact-effect-spy = покажет беду
fact-effect-snare = готовит засаду
fact-effect-getaway = верный побег
fact-effect-lead = наводка

event-spot_worked = { $outcome }{ $amount ->
        [0] { "" }
       *[other] { " " }Добыча: { $item ->
            [none] { KEY($loot) ->
                [goal] то, за чем вы шли
               *[other] { AMOUNT($amount, $loot) }
            }
           *[other] { NOM($item) }
        }.
    }
event-spot_opened = Теперь можно пройти: { $spot } { GENDER($spot) ->
        [pl] ждут
       *[m] ждёт
    } вас.
event-spot_gone = { $why ->
        [flood] { $spot } { GENDER($spot) ->
            [pl] уходят
           *[m] уходит
        } под воду.
        [fades] { $spot }: поздно, там уже нечего взять.
       *[brittle] { $spot }: после такого переполоха там нечего взять.
    }
event-noise_rolled = Шум { $dice }: { $closer ->
        [0] всё спокойно
       *[other] беда ближе на { PLURAL($closer, "шаг", "шага", "шагов") }
    }.
    .brief = { $closer ->
            [0] Всё спокойно.
           *[other] { $steps ->
                [none] Что-то приближается на { PLURAL($closer, "шаг", "шага", "шагов") }.
                [0] Вас услышали.
               *[other] Беда приближается: она уже в { PLURAL($steps, "шаге", "шагах", "шагах") }.
            }
        }
    .tray = Шум { $dice }
event-danger_lured = { SIGN($steps) ->
        [minus] Беда приближается на { PLURAL(ABS($steps), "шаг", "шага", "шагов") }.
       *[plus] Беда отходит на { PLURAL($steps, "шаг", "шага", "шагов") }.
    }
event-driven_back = Враг пятится на { PLURAL($steps, "шаг", "шага", "шагов") }. Второй раз это не сработает.
event-hazard_came = { $about }
event-got_away = { $clean ->
        [yes] Отряд укатывает прочь со всей добычей.
       *[no] Отряд уносит и ноги, и добычу.
    }
event-haul_stashed = Всё, что добыто до сих пор, теперь не пропадёт.
event-haul_lost = { $how ->
        [dropped] Добыча остаётся лежать, где бросили.
        [buried] Добыча остаётся под завалом.
       *[taken] Добычу отбирают.
    }
event-medicine_found = Лекарства +{ $amount }.
event-goal_lost = То, за чем шёл отряд, потеряно.
event-clue_carried = Новый знак Старой Буссоли у вас. Прочесть его смогут только в Ковчеге.
event-need_named = { $about } Найдите в следующей вылазке { AMOUNT($amount, $loot, "acc") }.
event-need_met = { $outcome }
event-need_missed = { $outcome }

chronicle-need-met = В Ковчеге { $need }, и отряд приносит то, что нужно.
chronicle-need-missed = В Ковчеге { $need }, а отряду нечем помочь.

ui-column-find = находка
ui-column-noise = шум
ui-column-comes = беда
ui-goal-lost = Не вышло: домой
ui-haul = добыча: { $haul }
ui-no-haul = добычи пока нет
ui-danger = { $count ->
        [0] { $danger }
       *[other] { GROUP($danger, $count) }
    } { $steps ->
        [0] уже здесь
       *[other] в { PLURAL($steps, "шаге", "шагах", "шагах") }
    }
ui-danger-unknown = { $heard ->
        [0] беда неизвестна
       *[other] что-то подошло на { PLURAL($heard, "шаг", "шага", "шагов") }
    }
ui-no-danger = безопасно
ui-temper = { KEY($temper) ->
        [thief] ограбят
        [brute] изувечат
       *[predator] не отстанут
    }
ui-need = Нужда: { $loot } { $have }/{ $amount }
ui-need-line = В Ковчеге { $need }: нужно принести { AMOUNT($amount, $loot, "acc") }, иначе { $missed }. Пока найдено: { $have }.
ui-way-in = вход
ui-way-deeper = вглубь
ui-spot-shut = закрыто
ui-spot-done = готово
ui-spot-gone = пропало
why-noise = Шум: { $dice }. Каждая 1 или 2 — шаг беды, всего { $closer }.
plain-spots = Места: { $spots }.
mark-party = отряд
mark-step = шаг беды
mark-needed = нужно Ковчегу
mark-done = обыскано

hint-zone-search = Каждая 1 или 2 на кубах шума приближает беду на шаг. Добыча станет вашей, только когда вы уйдёте.
hint-zone-danger = Воры отнимут добычу, костоломы ранят, хищники пойдут по следу.

fact-problem-no-loot = { $where }: месту нужна какая-нибудь добыча
fact-problem-only = { $where }: допустимы только { $names }
