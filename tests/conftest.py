from zero_year.engine.memory import collect_seldom

collect_seldom()  # as the game itself does
