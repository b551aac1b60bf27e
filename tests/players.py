"""Players for tests. They see only what a front end sees."""

from zero_year.engine.choices import Menu, offered


def random_key(question, random, eagerness=0.4):
    """Any legal answer, leaning to the first option so that the game gets somewhere."""
    options, path = offered(question.options), []
    while True:
        option = options[0] if random.random() < eagerness else random.choice(options)
        path.append(option.key)
        if not isinstance(option, Menu):
            return "/".join(path)
        options = option.open()


def play_randomly(session, random, decisions):
    """Yields before each choice. `session` is a Game, or anything that has one and `choose`."""
    game = getattr(session, "game", session)
    for _ in range(decisions):
        if game.question is None:
            return
        yield game
        session.choose(random_key(game.question, random))
