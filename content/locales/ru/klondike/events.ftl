### The Klondike's log. This Russian text is model-written.
### A typed name has no cases: a sentence that needs one has another form under TYPED().

event-indebted = Вы должны Компании больше, чем сможете выплатить. Выполните { $contracts } { $contracts ->
        [one] контракт
        [few] контракта
       *[many] контрактов
    }, получите ключ от Сердца и вынесите Полярку за { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }. Пропустите два взноса подряд — и всё кончено.
# The dice are drawn after the text.
event-check_rolled = { $who }, { $what }: { $success ->
        [yes] успех
       *[no] провал
    }
    .brief = { $who }, { $what }: { $success ->
            [yes] успех
           *[no] провал
        }.
    .tray = { $who }, { $what }
event-damage_taken = { $who } { $amount ->
        [0] не получает урона
       *[other] получает { PLURAL($amount, "урон", "урона", "урона") }
    }{ KEY($cause) ->
        [attack] { "" }
        [hazard] { "" }
       *[other] { " " }от { GEN($cause) }
    }{ ROLLED($dice, $kept, $plus) }{ SIGN($plus) ->
        [minus] { " " }за защиту
       *[plus] { "" }
    }.
    .brief = { $who } { $amount ->
            [0] не получает урона
           *[other] получает { PLURAL($amount, "урон", "урона", "урона") }
        }{ KEY($cause) ->
            [attack] { "" }
            [hazard] { "" }
           *[other] { " " }от { GEN($cause) }
        }.
    .tray = Урон{ ROLLED($dice, $kept, $plus) }
event-damage_dealt = { $who } { $amount ->
        [0] не получает урона
       *[other] получает { PLURAL($amount, "урон", "урона", "урона") }
    }{ ROLLED($dice, $kept, $plus) }{ SIGN($plus) ->
        [minus] { " " }за защиту
       *[plus] { "" }
    }.
    .brief = { $who } { $amount ->
            [0] не получает урона
           *[other] получает { PLURAL($amount, "урон", "урона", "урона") }
        }.
    .tray = Урон{ ROLLED($dice, $kept, $plus) }
event-passed_out = { $who } теряет сознание!
event-beast_fell = { $who } падает и больше не встаёт.
event-perished = { KEY($cause) ->
        [abandoned] Отряд уходит, а { $who } остаётся здесь навсегда.
       [fire] { $who } гибнет в огне.
       *[other] { $who } гибнет от { GEN($cause) }.
    }
event-healed = { $who } { $amount ->
        [0] ничего не восстанавливает
       *[other] восстанавливает { PLURAL($amount, "пункт", "пункта", "пунктов") } здоровья
    }{ $capped ->
        [yes] { " " }(больше залечить нельзя)
       *[no] { "" }
    }{ ROLLED($dice, $dice, $plus) }.
    .brief = { $who } { $amount ->
            [0] ничего не восстанавливает
           *[other] восстанавливает { PLURAL($amount, "пункт", "пункта", "пунктов") } здоровья
        }{ $capped ->
            [yes] { " " }(больше залечить нельзя)
           *[no] { "" }
        }.
    .tray = Лечение{ ROLLED($dice, $dice, $plus) }
event-lock_lifted = { $who } теперь может залечить урон от { GEN($cause) }.
event-fatigued = { KEY($cause) ->
        [march] Форсированный марш
        [sleep] Недосып
        [thirst] Жажда
        [hunger] Голод
       *[ordeal] Пережитое
    } берёт своё{ TYPED($who) ->
        [yes] . Усталость: { $who }
       *[no] : у { GEN($who) } Усталость
    }.
event-refreshed = { $who } как следует { COUNT($who) ->
        [one] отсыпается
       *[other] отсыпаются
    }. Усталость проходит.
event-supplies_used = Отряд { $litres ->
        [0] съедает { AMOUNT($portions, "supply-food", "acc") }
       *[other] выпивает { $litres } л воды{ $portions ->
            [0] { "" }
           *[other] { " " }и съедает { AMOUNT($portions, "supply-food", "acc") }
        }
    }.
event-went_without = { $who } { COUNT($who) ->
        [one] остаётся
       *[other] остаются
    } без { KEY($lack) ->
        [thirst] воды
       *[hunger] еды
    }.

event-irradiated = Радиация { $dice }{ $times ->
        [1] { "" }
       *[other] ×{ $times }
    }{ $lessened ->
        [yes] { " " }частично пробивает защиту
       *[no] { "" }
    }{ COUNT($who) ->
        [1] : { BY_AMOUNT($who, $gains, "dose-alone") }
       *[other] . { BY_AMOUNT($who, $gains, "dose-share") }
    }.
    .tray = Радиация { $dice }{ $times ->
        [1] { "" }
       *[other] ×{ $times }
    }
# Helpers: one who takes a dose alone, and those of several who take the same.
dose-alone = { $who } получает { $amount } мЗв
dose-share = { $who }: { COUNT($who) ->
        [1] { "" }
       *[other] по{ " " }
    }+{ $amount } мЗв
event-radiation_stopped = Радиация { $dice }{ $times ->
        [1] { "" }
       *[other] ×{ $times }
    }: защита выдерживает.
event-artifact_glows = Пояс фонит: { $who } получает { $gain } мЗв.
event-band_entered = { $who } набирает в сумме { $dose } мЗв{ $band ->
        [200] : еда больше не держится в желудке.
        [600] : дёсны кровят, волосы остаются на гребне.
        [1000] : счёт пошёл на часы, нужен лазарет!
        [10001] : с такой дозой не живут!
       *[100] : доза даёт о себе знать.
    }
event-drug_taken = { $who } { COUNT($who) ->
        [one] принимает
       *[other] принимают
    } лекарство: +{ $protection } к защите на { $hours } ч.
event-treated = { $who } выходит из лазарета, оставив там { $dose } мЗв.

event-distortion_entered = { $who } попадает в искажение { NOM($distortion) }!
event-fell = { $who } падает с высоты { $metres } м.
event-caught_fire = { $who } горит!
event-fire_out = { $who } больше не горит.
event-breath_held = { $who } { $rounds ->
        [0] пытается задержать дыхание, но сил уже нет
       *[other] задерживает дыхание: воздуха хватит на { PLURAL($rounds, "раунд", "раунда", "раундов") }
    }.
event-breath_gone = { $who } не успевает набрать воздуха!
event-breath_spent = { $who } больше не может задерживать дыхание!
event-gas_stopped = { $who } дышит через респиратор, и газ не причиняет вреда.
event-gear_damaged = { NOM($item) } { GENDER($item) ->
        [f] повреждена.
        [n] повреждено.
        [pl] повреждены.
       *[m] повреждён.
    }

event-route_rolled = Впереди — { NOM($to) }. Путь займёт { $hours } ч{ ROLLED($dice, $kept) }.
    .brief = Впереди — { NOM($to) }. Путь займёт { $hours } ч.
    .tray = Часы пути{ ROLLED($dice, $kept) }
event-arrived = Вот и { NOM($place) }. Дорога заняла { TIME($seconds) }.
event-trap_met = { $sprung ->
        [yes] Ловушка! { $who } слишком поздно замечает { ACC($trap) }.
       *[no] { $who } вовремя замечает ловушку — { ACC($trap) }.
    }
event-routes_charted = { $count ->
        [0] На карте ничего нового.
       *[other] Отряд наносит на карту { PLURAL($count, "новый маршрут", "новых маршрута", "новых маршрутов") }.
    }
event-goods_changed = { SIGN($amount) ->
        [minus] Отряд теряет { AMOUNT(ABS($amount), $supply, "acc") }.
       *[plus] Отряд получает { AMOUNT($amount, $supply, "acc") }.
    }
event-money_changed = Отряд { SIGN($amount) ->
        [minus] отдаёт
       *[plus] получает
    } { AMOUNT(ABS($amount), "supply-chits", "acc") }{ $money ->
        [0] { " " }— всё, что было
       *[other] { " " }(на счету { $money })
    }.

event-went_in = { $who } заходит внутрь. Нагрузка: { $load }.
event-came_out = { $who } { COUNT($who) ->
        [one] выбирается
       *[other] выбираются
    } наружу.
event-danger_sighted = { $dozing ->
        [yes] Рядом кто-то дремлет
       *[no] Что-то шевелится
    } — это { $creature }. { $about }
event-dosimeter_ticks = Дозиметр трещит: рядом фонит металл.
event-sign_read = Это искажение — { NOM($distortion) }! { $about }
event-door_opened = Засов снят. Через эту дверь теперь можно и выйти, и войти.
event-jumped = { $who } прыгает на { $metres } м.
event-climbed = { $who } { $down ->
        [yes] спускается по верёвке на { $metres } м.
       *[no] выбирается из ямы глубиной { $metres } м.
    }
event-bolt_thrown = { $dust ->
        [0] Брошенный болт так и не падает.
       *[other] Болт пролетает свободно: впереди просто пыль.
    }
event-seized = { $who } хрипит: в горло вцепляется { $by }!
event-broke_free = { $who } снова может дышать.
event-order_rolled = Очерёдность ходов: { RANKED($who, $totals) }.

event-contract_advanced = { $outcome }
event-contract_paid = По контракту { $halved ->
        [yes] платят только половину:
       *[no] платят
    } { AMOUNT($pay, "supply-chits", "acc") }.
event-key_given = Копирка придвигает к вам ключ. Путь в Сердце открыт.
event-trip_account = Маршрутов: { $routes }. Объектов: { $sites }. Боёв: { $fights }. { COUNT($dead) ->
        [0] Все живы.
       *[other] { GENDER($dead) ->
            [pl] Погибли
            [f] Погибла
           *[m] Погиб
        } { $dead }.
    }
event-cashed_in = Отряд продаёт { ACC($items) } за { AMOUNT($money, "supply-chits", "acc") }.
event-debt_paid = { $amount ->
        [0] Компании нечего забрать.
       *[other] Компания забирает { AMOUNT($amount, "supply-chits", "acc") }{ $money ->
            [0] { " " }— всё, что было
           *[other] { " " }(на счету остаётся { $money })
        }.
    }
event-payment_missed = На взнос не хватило. К следующему прибавят { AMOUNT($arrears, "supply-chits", "acc") }{ $interest ->
        [0] { "" }
       *[other] , из них { $interest } — пеня
    }. Третьего шанса не будет.
event-debt_called_in = { $amount ->
        [0] Пришёл срок всего долга, а платить нечем.
       *[other] Компания требует { AMOUNT($amount, "supply-chits", "acc") }, а на счету { $money ->
            [0] пусто
           *[other] только { AMOUNT($money, "supply-chits") }
        }. Это вторая просрочка подряд.
    }
event-debt_deferred = { SIGN($days) ->
        [minus] Платить придётся на { $days ->
            [-1] день
           *[other] { PLURAL(ABS($days), "день", "дня", "дней") }
        } раньше.
       *[plus] Компания даёт отсрочку на { PLURAL($days, "день", "дня", "дней") }.
    }
