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
