### This Russian text is model-written.

distortion-high_noon = полдень
    .gen = полудня
    .gender = m
about-distortion-high_noon = Пятачок, где ничто не отбрасывает тени. Шагнёшь — и сам засветишься.

distortion-february = февраль
    .gen = февраля
    .gender = m
about-distortion-february = Квадратный метр одной и той же лютой зимы. Короткий, а тянется долго.

distortion-switchboard = коммутатор
    .gen = коммутатора
    .gender = m
about-distortion-switchboard = Тихие щелчки, и кто-то просит не вешать трубку. Потом вас соединяют с землёй.

distortion-rubber_stamp = штемпель
    .gen = штемпеля
    .gender = m
about-distortion-rubber_stamp = Ровный прямоугольник, в котором всё плоское. Отказов ещё не было.

distortion-goosebumps = гусиная кожа
    .acc = гусиную кожу
    .gen = гусиной кожи
    .gender = f
about-distortion-goosebumps = Пыль стоит дыбом. Один разряд — и каждая мышца будто отработала смену.

distortion-marinade = маринад
    .gen = маринада
    .gender = m
about-distortion-marinade = Низкий туман с запахом укропа. Начинает с респиратора.

distortion-accordion = гармошка
    .acc = гармошку
    .gen = гармошки
    .gender = f
about-distortion-accordion = Дальняя стена со вздохом придвигается и отходит. Всё, что посередине, — тоже.

distortion-still_life = натюрморт
    .gen = натюрморта
    .gender = m
about-distortion-still_life = В воздухе висит капля, рядом — мотылёк. В композиции есть место ещё для одной фигуры.

distortion-laundry = прачечная
    .acc = прачечную
    .gen = прачечной
    .gender = f
about-distortion-laundry = Тёплый белый пар. Выводит пятна, потом швы, потом владельца.

distortion-punch_clock = табельщик
    .acc = табельщика
    .gen = табельщика
    .gender = m
about-distortion-punch_clock = Компостирует всё вокруг, секунда в секунду. Дважды ещё никто не опаздывал.
distortion-roll_call = перекличка
    .acc = перекличку
    .gen = переклички
    .gender = f
about-distortion-roll_call = Время от времени всё, что ей видно, встаёт по стойке смирно, начиная с волос. Вода передаёт команду дальше.
distortion-smoke_break = перекур
    .gen = перекура
    .gender = m
about-distortion-smoke_break = Закуривает через равные промежутки и угощает всех, кто рядом.
distortion-night_watchman = сторож
    .acc = сторожа
    .gen = сторожа
    .gender = m
about-distortion-night_watchman = Ледяной сквозняк, который делает обход. Кого поймал, тот уже не отогрелся.
distortion-courier = курьер
    .acc = курьера
    .gen = курьера
    .gender = m
about-distortion-courier = Синяя искра, вечно спешит и всегда по одному адресу. Расписываться не нужно.
distortion-lamplighter = фонарщик
    .acc = фонарщика
    .gen = фонарщика
    .gender = m
about-distortion-lamplighter = Огонёк ходит взад-вперёд и зажигает всё, что попадётся.
distortion-plughole = слив
    .gen = слива
    .gender = m
about-distortion-plughole = Всё лёгкое делает круг и уходит внутрь. Тяжёлое ему ни к чему.
distortion-librarian = библиотекарь
    .acc = библиотекаря
    .gen = библиотекаря
    .gender = m
about-distortion-librarian = Пятно тишины. Подходит на любой шум и следит, чтобы он не повторился.
distortion-heckler = крикун
    .acc = крикуна
    .gen = крикуна
    .gender = m
about-distortion-heckler = Красное марево: что ни услышит, непременно встрянет. Пол за ним дымится.
distortion-interest = процент
    .gen = процента
    .gender = m
about-distortion-interest = Когда входишь, это лишь пятнышко инея. Но процент сложный.
distortion-heartbeat = пульс
    .gen = пульса
    .gender = m
about-distortion-heartbeat = Вы слышали его от самого лагеря и принимали за свой. Прячьтесь за колоннами.
