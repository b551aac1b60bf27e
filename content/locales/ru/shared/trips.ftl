### Trips from expedition files, under either rulebook. This Russian text is model-written.

question-fork = Развилка
option-branch = Дальше: { NOM($place) }
fact-aim = { $aim ->
        [item] Принести домой: { ACC($what) }
        [creature] Одолеть врага: { NOM($what) }
       *[place] Дойти до места: { NOM($what) }
    }
purpose-trip = сделать то, ради чего шли
ui-goal-missed = Не вышло: пора домой
fact-beside-them = рядом { GROUP($creature, $count) }
event-foes_beside = И это не всё: рядом { GROUP($creature, $count) }.
event-ground_held = Дорога вперёд по-прежнему закрыта.
event-end_reached = Здесь путь кончается.
event-aim_met = { $aim ->
        [item] Отряд добыл то, за чем шёл. Осталось донести добычу до дома.
        [creature] Отряд сделал то, ради чего шёл.
       *[place] Вот место, куда шёл отряд.
    }
event-foe_unharmed = { NOM($who) }: такой урон не действует, у этого противника нет характеристики «{ $attribute }».

## Places and foes, as a game master's pages state them

fact-desk-rot = Гниль { $level }
fact-desk-spots = точки: { $spots }
fact-desk-route = { $dice }d6 ч, { $ground }
fact-desk-end-ground = в конце пути: { $ground }
fact-desk-trap = ловушка: { $what }
fact-desk-site = объект: { $what }
fact-desk-level = { $what } { $level }
fact-desk-pool = атака: { PLURAL($dice, "куб", "куба", "кубов") }
fact-desk-to-hit = атака: { SIGNED($modifier) }
fact-desk-when = { $when ->
        [wound] если ранит
        [round] каждый раунд
        [struck] в ответ на удар
       *[fall] когда падает
    }: { $facts }
fact-desk-flees = { $when ->
        [hurt] бежит, потеряв половину Телосложения
        [alone] бежит, оставшись в одиночестве
        [after_wounding] бежит, как только ранит
        [spent] бежит при Выносливости 0
       *[never] не отступает
    }
fact-desk-victory = { $victory ->
        [kill] победив, убивает одного
        [rob] победив, грабит
       *[leave] победив, уходит
    }
fact-desk-toll = откуп: { AMOUNT($amount, $supply) } с головы
fact-desk-talks = можно договориться
fact-desk-artifact = артефакт уровня { $level }
fact-desk-ammo = тратит: { $what }
fact-desk-no-ammo = боеприпасов не тратит
fact-desk-worth = цена: { AMOUNT($amount, $supply) }
fact-desk-slots = нагрузка { $slots }
fact-desk-distortion = O — { QUOTED($what) } ({ $element }, { $dice }d6)
fact-desk-metres = глубина провалов { $metres } м
fact-desk-sprung = если Проводник провалит Бдительность, ловушка: { $facts }
