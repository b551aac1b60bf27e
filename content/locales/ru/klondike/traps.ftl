### This Russian text is model-written.

trap-nail_board = доска с гвоздями
    .acc = доску с гвоздями
    .gen = доски с гвоздями
    .gender = f

trap-rotten_culvert = гнилой настил
    .gen = гнилого настила
    .gender = m

trap-hot_puddle = горячая лужа
    .acc = горячую лужу
    .gen = горячей лужи
    .gender = f

trap-flare_wire = растяжка с ракетой
    .acc = растяжку с ракетой
    .gen = растяжки с ракетой
    .gender = f

trap-dead_air = низина без воздуха
    .acc = низину без воздуха
    .gen = низины без воздуха
    .gender = f

trap-live_fence = ограда под током
    .acc = ограду под током
    .gen = ограды под током
    .gender = f
