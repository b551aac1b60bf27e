### The Klondike's log. This Russian text is model-written.
### A prospector's name has no cases, so it is a subject or stands by a colon or a dash.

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
event-damage_taken = { $who } получает урон { $amount }{ KEY($cause) ->
        [attack] { "" }
       *[other] { " " }от { GEN($cause) }
    }: { $kept }{ $plus ->
        [0] { "" }
       *[other] { " " }{ SIGNED($plus) }
    }.
event-damage_dealt = { $who } получает урон { $amount }: { $kept }{ $plus ->
        [0] { "" }
       *[other] { " " }{ SIGNED($plus) }
    }.
event-passed_out = { $who } теряет сознание!
event-beast_fell = { $who } падает.
event-perished = { KEY($cause) ->
        [abandoned] Артель уходит, а { $who } остаётся здесь навсегда.
       *[other] { $who } гибнет от { GEN($cause) }.
    }
event-healed = { $who } восстанавливает { $amount } { $amount ->
        [one] пункт
        [few] пункта
       *[many] пунктов
    }{ $capped ->
        [yes] , больше залечить нельзя
       *[no] { "" }
    }: { $dice }.
event-lock_lifted = { $who }: урон от { GEN($cause) } теперь лечится.
event-fatigued = Усталость ({ $cause }): { $who }.
event-refreshed = Крепкий сон снимает Усталость: { $who }.
event-supplies_used = Уходит { $litres } л воды и { $portions } { $portions ->
        [one] порция
        [few] порции
       *[many] порций
    } еды.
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
    }: { $who } +{ LIST($gains) } мЗв.
event-radiation_stopped = Радиация { $dice }×{ $times }: защита держит.
event-artifact_glows = { $who }: пояс фонит, +{ $gain } мЗв.
event-band_entered = { $who } набирает { $dose } мЗв{ $band ->
        [200] : еда больше не держится в желудке.
        [600] : дёсны кровят, волосы остаются на гребне.
        [1000] : счёт пошёл на часы, нужна клиника!
        [10001] : с такой дозой не живут!
       *[100] { " " }и начинает это чувствовать.
    }
event-drug_taken = Защита +{ $protection } на { $hours } ч: { $who }.
event-treated = { $who } выходит из лазарета, оставив там { $dose } мЗв.

event-distortion_entered = { $who } попадает в искажение: { $distortion }!
event-fell = { $who } падает с высоты { $metres } м.
event-caught_fire = { $who } горит!
event-fire_out = { $who } больше не горит.
event-breath_held = { $who } задерживает дыхание: хватит на { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }.
event-breath_gone = { $who } не успевает вдохнуть!
event-breath_spent = { $who } больше не может задерживать дыхание!
event-gas_stopped = { $who }: респиратор держит.
event-gear_damaged = Повреждено: { $item }.

event-route_rolled = Впереди — { $to }: { $dice }, { $hours } ч.
event-arrived = { $place }: дошли за { TIME($seconds) }.
event-trap_met = { $sprung ->
        [yes] { $who } попадает в ловушку: { $trap }!
       *[no] { $who } вовремя замечает ловушку: { $trap }.
    }
event-routes_charted = { $count ->
        [0] На карте ничего нового.
       *[other] Новых маршрутов на карте: { $count }.
    }
event-goods_changed = { CAP($supply) } { SIGNED($amount) }.
event-money_changed = Боны { SIGNED($amount) }, теперь { $money }.

event-went_in = { $who } входит с нагрузкой { $load }.
event-came_out = Снова снаружи: { $who }.
event-danger_sighted = Что-то шевелится: { $creature }. { $about }
event-dosimeter_ticks = Дозиметр трещит: рядом фонит металл.
event-sign_read = { $distortion }! { $about }
event-door_opened = Засов снят. Через эту дверь теперь можно и выйти, и войти.
event-jumped = { $who } прыгает на { $metres } м.
event-climbed = { $who } преодолевает { $metres } м обрыва.
event-bolt_thrown = { $dust ->
        [0] Болт так и не падает.
       *[other] Болт пролетает: это просто пыль.
    }
event-seized = { $who } хрипит: в горло вцепляется { $by }!
event-broke_free = { $who } снова может дышать.
event-order_rolled = Инициатива: { $who } ({ LIST($totals) }).

event-contract_advanced = { $outcome }
event-contract_paid = По контракту платят { $pay } { $pay ->
        [one] бону
        [few] боны
       *[many] бон
    }.
event-key_given = Конторщик двигает к вам ключ. Сердце открыто.
event-trip_account = Маршрутов: { $routes }. Объектов: { $sites }. Боёв: { $fights }. { COUNT($dead) ->
        [0] Все живы.
       *[other] Потери: { $dead }.
    }
event-cashed_in = Продано за { $money }: { $items }.
event-debt_paid = Компания забирает { $amount } { $amount ->
        [one] бону
        [few] боны
       *[many] бон
    } (остаётся { $money }).
event-payment_missed = Этого мало. К следующему платежу прибавят { $arrears }{ $interest ->
        [0] { "" }
       *[other] , из них { $interest } — пеня
    }. Третьего шанса не будет.
event-debt_called_in = { $amount ->
        [0] Пришёл срок всего долга, а платить нечем.
       *[other] Компания требует { $amount }, а на счету только { $money }. Это второй пропуск подряд.
    }
event-debt_deferred = Сроки взносов сдвигаются: { SIGNED($days) } дн.
