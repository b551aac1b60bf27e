### Survivors' traits: what each says now and then, and its fate after the exodus. This Russian text is model-written.

remark-curious-out = Где-то там есть ручка, и она ждёт, чтобы её покрутили.
remark-curious-camp = Если у Древних всю ночь горел свет, как они понимали, что пора спать?
remark-curious-won = Погодите, не уходите. Хочу пересчитать ему зубы.
fate-trait-curious = { $who } проходит ворота раньше всех и возвращается посмотреть, как они устроены.

remark-tender-out = У всех сухие портянки? Я просто спрашиваю.
remark-tender-camp = Берите мою долю. Мне вчерашнего хватает.
remark-tender-won = Ему ведь просто есть хотелось.
fate-trait-tender = { $who } идёт за последним фургоном, рядом с тем, кто отстал.

remark-proud-out = Не машите. Махать должны они.
remark-proud-camp = Мне отдых не нужен. Я лежу, чтобы вам не было стыдно.
remark-proud-won = Дома скажете, что их было больше.
fate-trait-proud = { $who } замечает, что не так уж было и далеко.

remark-watchful-out = Эта ворона и в прошлый раз тут сидела. На том же месте.
remark-watchful-camp = Сколько нас, столько и сопит. Хорошо. Люблю, когда сходится.
remark-watchful-won = Это только те, кого было видно.
fate-trait-watchful = { $who } ещё неделю оглядывается, а потом забывает.

remark-pious-out = Осторожно, двери закрываются. Аминь.
remark-pious-camp = Древние не умерли. Они временно недоступны.
remark-pious-won = Спасибо за визит. Ждём вас снова.
fate-trait-pious = { $who } вслух читает надпись над воротами и успокаивается. Там написано «Выход».

remark-joker-out = Не вернусь к ужину — начинайте без меня. Вернусь — начнём без Сороки.
remark-joker-camp = Заходит как-то упырь в колодец… Нет, тут надо знать этот колодец.
remark-joker-won = Ну вот, а такие были приличные развалины.
fate-trait-joker = { $who } молчит целый час, и люди подходят спросить, что случилось.

remark-grasping-out = Оставьте в мешках место. Нет, побольше.
remark-grasping-camp = Кто трогал мою бечёвку? Она была длиннее.
remark-grasping-won = А карманы у него есть? Переверните.
fate-trait-grasping = { $who } возвращается за замком от ворот.

remark-homesick-out = Отсюда ещё видно трубу. И отсюда.
remark-homesick-camp = Сейчас там, наверное, к супу звонят.
remark-homesick-won = Может, хватит? Дома скажем, что сделали всё, что могли.
fate-trait-homesick = { $who } несёт доску от Ковчега, чтобы было к чему пристроить новый.

remark-afraid_of_dark-out = На ночлег встанем засветло. Это я так, к слову.
remark-afraid_of_dark-camp = За костром послежу я. Нет, всю ночь. Мне нравится.
remark-afraid_of_dark-won = Этого хотя бы было видно.
fate-trait-afraid_of_dark = { $who } просит себе лампу с ворот, и никто не спорит.

remark-afraid_of_water-out = Но мост там есть? Кто-нибудь видел этот мост?
remark-afraid_of_water-camp = Тихо. Эта лужа только что была дальше.
remark-afraid_of_water-won = Зато сухой. Сухих я не боюсь.
fate-trait-afraid_of_water = { $who } спрашивает, есть ли на Клондайке река, и всё равно идёт.

remark-afraid_of_teeth-out = Я пойду в серёдке, если она свободна.
remark-afraid_of_teeth-camp = Можно не улыбаться? Ничего личного.
remark-afraid_of_teeth-won = Всё? Глаза у меня открыты, я просто не смотрю.
fate-trait-afraid_of_teeth = { $who } терпит, когда по дороге чей-то щенок лижет руку.

remark-indebted-out = Я теперь живу взаймы. А чужое надо беречь.
remark-indebted-camp = Я подежурю за тебя. И за тебя. Не спорьте.
remark-indebted-won = Ну что, теперь квиты? Нет? Ладно, в другой раз.
fate-trait-indebted = { $who } слышит, что долг уплачен, и делает вид, что не слышит.

remark-mourning-out = Стойте, ещё не все… Нет. Идём.
remark-mourning-camp = Не садитесь на это место. Да знаю я. Всё равно не садитесь.
remark-mourning-won = Не помогает. А казалось, поможет.
fate-trait-mourning = { $who } в воротах произносит одно имя, чтобы и оно вышло на волю.

remark-guilty-out = В этот раз никого не бросаем. Повторите. Все.
remark-guilty-camp = Ведь иначе было нельзя. Нельзя же?
remark-guilty-won = Значит, можно было и не бежать. Значит, можно было.
fate-trait-guilty = { $who } держит ворота, пока не пройдёт последний, и ещё немного.

remark-hardened-out = Имена новеньких пока не запоминайте. Вернёмся — тогда.
remark-hardened-camp = Спите. Утром будет ровно так же плохо.
remark-hardened-won = Вытрите, пока не заржавело.
fate-trait-hardened = { $who } вдыхает чистый ветер и вдруг садится на обочину.

remark-rot_touched-out = Гниль рада, что мы вышли. Неужели не чуете?
remark-rot_touched-camp = Земля гудит мамину колыбельную.
remark-rot_touched-won = Он никуда не делся. Зона просто раздаст его другим.
fate-trait-rot_touched = { $who } немного скучает по Зоне и от этого светится по ночам.

remark-hopeful-out = Когда-нибудь выйдем вот так поутру — и прямо на волю.
remark-hopeful-camp = У меня будет окно. И чтобы в него никто не заглядывал.
remark-hopeful-won = Ну вот. До ворот на одного меньше.
fate-trait-hopeful = { $who } сажает семечко в десяти шагах за стеной.

remark-maimed-out = Я не отстану. Вы только не спешите, и я не отстану.
remark-maimed-camp = Чешется. И нет там ничего, а чешется.
remark-maimed-won = И это только то, что от меня осталось. А представьте целиком!
fate-trait-maimed = { $who } слезает с фургона, чтобы пройти ворота пешком.

event-remarked = { $who }: { SPEECH($line) }
event-trait_rewritten = { $who } меняется. Новая черта — { $trait }{ $other ->
        [none] .
       *[other] { " " }({ $other }).
    }
fact-effect-trait = { $whom }черта: { $trait }
fact-effect-mutate = новая мутация

## At death's door

question-last_stand = { $who } вот-вот умрёт
option-live_on = Выжить любой ценой
option-give_all = Умереть не зря
fact-for-life = увечье{ COUNT($lost) ->
        [0] { "" }
       *[other] : { $lost } −1 навсегда
    }
event-maimed = Нож, ремень, и все наваливаются разом. { $who } будет жить, но калекой.
event-gave_all = { $who } отталкивает бинты и из последних сил говорит всё, что остальным надо знать.
chronicle-gave-all = { $who } до последнего думает об остальных.
ui-graves = Могилы: { $who }.
hint-zone-last_stand = Отделаться увечьем можно один раз. В следующий раз выбора не будет.
