"""Assembled sentences read as a person would write them, in both languages."""

import re

import pytest

from zero_year.campaigns.start import content_of, make_setup, new_game, read_files
from zero_year.engine.choices import Menu, Option
from zero_year.engine.dice import Dice
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.compass import Direction
from zero_year.expedition.fight_events import CreaturesMet
from zero_year.expedition.scenes import SceneOpened
from zero_year.expedition.trip_events import Bought, ItemFound, Repaired, StraggledIn
from zero_year.klondike.body.damage import DamageDealt, DamageTaken
from zero_year.klondike.body.healing import Healed
from zero_year.klondike.body.radiation import Irradiated
from zero_year.klondike.camp.shop import CashedIn
from zero_year.klondike.fight.opening import OrderRolled
from zero_year.klondike.hazards.harm import GearDamaged
from zero_year.klondike.schema.enums import Cause, Ground
from zero_year.klondike.survival.needs import SuppliesUsed
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for
from zero_year.zone.body.trauma import Injured, TraumaHealed
from zero_year.zone.checks.push import GearBroke
from zero_year.zone.fight.armor import ProtectionRolled
from zero_year.zone.schema.enums import Attribute, Supply
from zero_year.zone.story.landmarks import ClueFound

RU, EN = voice_for("ru"), voice_for("en")
YARA, PILL, CRUTCH = (named("name", key) for key in ("yara", "pilyula", "kostyl"))
NYURA, TYPED = named("given", "9"), Name(text="Нюра", gender="f")
CHITS, BLANK = named("supply", "chits"), named("item", "nobody")


def harm(whom):
    return Fact("effect-harm", whom=named("whom", whom), attribute=Attribute.STRENGTH, amount=1)


def option(verb, **details):
    return Option(verb, None, **details)


def said(voice, what):
    if isinstance(what, Fact):
        return voice.fact(what)
    return voice.option(what) if isinstance(what, Option) else voice.event(what)


SENTENCES = [
    (
        Irradiated((3,), 1, (YARA, PILL), (3, 3)),
        "Радиация [3]. Яра и Пилюля: по +3 мЗв.",
        "Radiation [3]. Yara and Pill: +3 mSv each.",
    ),
    (
        Irradiated((3,), 10, (YARA, CRUTCH, PILL), (5, 30, 5)),
        "Радиация [3]×10. Яра и Пилюля: по +5 мЗв; Костыль: +30 мЗв.",
        "Radiation [3]×10. Yara and Pill: +5 mSv each; Crutch: +30 mSv.",
    ),
    (
        Irradiated((3,), 1, (YARA,), (3,)),
        "Радиация [3]: Яра получает 3 мЗв.",
        "Radiation [3]: Yara takes 3 mSv.",
    ),
    (
        OrderRolled((YARA, PILL), (5, 6, 4, 5), (11, 9)),
        "Очерёдность ходов: Яра (11), Пилюля (9).",
        "Initiative: Yara (11), Pill (9).",
    ),
    (
        DamageDealt(named("creature", "yawner"), (3, 5), (3, 5), -1, 7),
        "Зевун получает 7 урона: [3][5] −1 за защиту.",
        "The yawner takes 7 damage: [3][5] −1 for protection.",
    ),
    (
        DamageTaken(YARA, Cause.FALL, (), (), 0, 0, (6, 6, 6)),
        "Яра не получает урона от падения.",
        "Yara takes no damage from a fall.",
    ),
    (
        DamageTaken(YARA, Cause.FALL, (6, 2), (2,), 0, 2, (6, 6, 4)),
        "Яра получает 2 урона от падения: (6)[2].",
        "Yara takes 2 damage from a fall: (6)[2].",
    ),
    (
        Healed(YARA, (3,), 3, 0, False),
        "Яра восстанавливает 3 пункта здоровья: [3].",
        "Yara heals 3 points: [3].",
    ),
    (
        TraumaHealed(NYURA, Attribute.WITS, 1),
        "Нюра восстанавливает 1 пункт Смекалки.",
        "Nyura regains 1 Wits.",
    ),
    (
        ProtectionRolled(NYURA, "armor", (2, 3), 0),
        "Броня не помогает: [2][3].",
        "Armor [2][3] stops nothing.",
    ),
    (
        GearDamaged(named("item", "respirator")),
        "Респиратор повреждён.",
        "The respirator is damaged.",
    ),
    (GearBroke(named("item", "binoculars")), "Бинокль ломается.", "The binoculars break."),
    (option("hire", who=NYURA), "Нанять Нюру", "Hire Nyura"),
    (option("hire", who=TYPED), "Нанять: Нюра", "Hire Нюра"),
    (option("give", who=CRUTCH), "Отдать Костылю", "Give to Crutch"),
    (option("treat", who=(YARA, CRUTCH)), "Лечить Яру и Костыля", "Treat Yara and Crutch"),
    (option("treat", who=(YARA, TYPED)), "Лечить: Яра и Нюра", "Treat Yara and Нюра"),
    (option("pay", supply=CHITS, amount=30), "Откупиться за 30 бон", "Hand over 30 chits"),
    (option("pay", supply=CHITS, amount=1), "Откупиться за 1 бону", "Hand over 1 chit"),
    (option("menace"), "Прогнать", "Drive off"),
    (
        option("enter_site", site=named("site", "heart")),
        "Войти в хранилище",
        "Enter the vault",
    ),
    (
        Bought(named("supply", "tins"), 3, 21, CHITS),
        "Отряд покупает 3 банки консервов за 21 бону.",
        "The party buys 3 tins for 21 chits.",
    ),
    (
        Bought(named("item", "rope"), 1, 20),
        "Отряд покупает верёвку за 20.",
        "The party buys a rope for 20.",
    ),
    (
        CreaturesMet(named("creature", "collector"), 2, True, named("about-creature", "collector")),
        "Откуда ни возьмись — 2 взыскателя! "
        "Ищут другого должника, но готовы рассмотреть и вас. Выдают квитанции.",
        "Surprised by 2 collectors! "
        "Looking for some other debtor, but willing to consider you. They give receipts.",
    ),
    (Fact("wild-water", amount=1), "1 заражённая порция", "1 tainted ration"),
    (
        option("dump", supply=Supply.FOOD, amount=1),
        "Оставить здесь 1 порцию еды",
        "Leave 1 ration of food",
    ),
    (
        Injured(NYURA, named("injury", "broken_arm"), (4, 1), 1),
        "Нюра получает травму [4][1]: сломанная рука. До выздоровления 1 день.",
        "Injury [4][1]: Nyura has a broken arm, for 1 day.",
    ),
    (
        Fact("else", facts=(harm("party"), harm("target"))),
        "иначе урон 1, на весь отряд: урон 1",
        "else 1 damage, whole party: 1 damage",
    ),
    (SuppliesUsed(0, 2), "Отряд съедает 2 порции еды.", "The party eats 2 portions of food."),
    (SuppliesUsed(6, 0), "Отряд выпивает 6 л воды.", "The party drinks 6 l of water."),
    (
        CashedIn((BLANK,), 320),
        "Отряд продаёт «прочерк» за 320 бон.",
        "The party sells the “blank” for 320 chits.",
    ),
    (
        CashedIn((named("item", "safety_badges"),) * 5, 40),
        "Отряд продаёт 5 связок значков за 40 бон.",
        "The party sells 5 strings of badges for 40 chits.",
    ),
    (Repaired(BLANK), "«Прочерк» починен.", "The “blank” is repaired."),
    (
        ItemFound(named("look", "camera_drone"), False),
        "Отряд находит «одноглазый столик».",
        "The party finds a “one-eyed table”.",
    ),
    (SceneOpened(named("scene", "crane")), "«Крюк».", "“The Hook”."),
    (SceneOpened(Name(text="Кто последний?")), "«Кто последний?»", "“Кто последний?”"),
    (
        Fact("worst-ground", ground=Ground.CLEAN, all=True),
        "весь путь чист",
        "clean all the way",
    ),
    (StraggledIn(YARA), "Яра приползает домой.", "Yara has crawled home."),
]


@pytest.mark.parametrize(("what", "russian", "english"), SENTENCES, ids=[s[2] for s in SENTENCES])
def test_a_sentence_reads_as_it_should(what, russian, english):
    assert (said(RU, what), said(EN, what)) == (russian, english)


def test_a_repeat_is_counted_before_the_stop():
    assert RU.repeated("Упырь падает.", 2) == "Упырь падает (дважды)."
    assert RU.repeated("Яра горит!", 5) == "Яра горит (5 раз)!"
    assert EN.repeated("Yara, Guns: failure", 3) == "Yara, Guns: failure (3 times)"


def test_no_abbreviation_reads_as_something_else():
    assert RU.say("ui-goal-where", distance=6, direction=Direction.E) == "6 на восток"
    assert EN.say("ui-goal-where", distance=6, direction=Direction.E) == "6 east"
    clue = ClueFound(Name(text="Туда."), named("landmark", "ear"), Direction.SW, 3)
    assert RU.event(clue) == "Туда. (Большое Ухо, 3 сектора на юго-запад.)"
    assert "в пути 0/12 ч" in RU.say("ui-march-moment", day=1, clock="06:00", worked=0, limit=12)
    assert RU.say("lab-decisions", median=5, p90=9).endswith("в 9 случаях из 10 — до 9")
    assert EN.say("ui-way-home", seconds=3600, rations=1) == "Way home: 1 h, 1 ration"


def test_russian_has_one_word_for_one_thing():
    def using(pattern):
        found = RU.catalog.sources.items()
        return {key for key, text in found if re.search(pattern, text, re.IGNORECASE)}

    assert {RU.say(f"{kind}-gap") for kind in ("tile", "legend", "hazard")} == {"разлом"}
    assert not using(r"\bнош[аиуе]\b|«Нагрузка»|книг\w+ правил|90-й")
    # Other people's crews are still called that.
    ours = {key for key in using("артел") if "scene-" not in key and "rival" not in key}
    assert ours == {"purpose-contract-lost_log"}
    assert not {key for key in using("травм") if key.startswith(("lesson-", "fact-"))}


def test_every_shipped_name_has_the_russian_forms_that_sentences_use():
    catalog = RU.catalog
    wanted = {"given": {"acc", "dat"}, "name": {"acc", "dat"}, "cast": {"acc", "dat"}}
    wanted |= {"creature": {"few", "many"}, "supply": {"one", "many"}}
    for key in catalog.sources:
        if forms := wanted.get(key.partition("-")[0]):
            assert forms <= set(catalog.message(key).attributes), key
    for rulebook in ("zone", "klondike"):
        for key in content_of(make_setup(rulebook)).creatures:
            assert "pl" in catalog.message(f"about-creature-{key}").attributes, key


def test_a_pack_without_grammar_still_reads(tmp_path):
    pack = tmp_path / "pack.toml"
    pack.write_text(
        '[zone.creatures.ghoul]\nname = { en = "imp", ru = "бес" }\nabout = "Ой."\n'
        'plural = { en = "imps", ru = "бесы" }\n',
        "utf-8",
    )
    setup = make_setup("zone", "1", None, **read_files(None, None, (pack,)))
    ru, en, imp = RU.for_game(setup), EN.for_game(setup), named("creature", "ghoul")
    met = CreaturesMet(imp, 3, True, named("about-creature", "ghoul"))
    assert ru.event(met) == "Откуда ни возьмись — бесы (3)! Ой."
    assert en.event(met) == "Surprised by 3 imps! Ой."
    assert en.option(option("strike", target=imp)) == "Strike the imp"


FAULTS = {
    "two stops": r"[.?!][»”]?\.(?!\.)(?<!\.\.\.)",
    "numbers that read as a decimal": r"\d, [+−]?\d+(?:[,)]| мЗв| mSv)",
    "an empty list": r"[:,(] ?[.,)]|\s\s|\s[.,]|\[\]",
    "a count after a stop": r"[.!] ×",
    "nothing, counted": r"\b(?:takes|heals|stops|drinks|eats|получает|гасит|выпивает|съедает) 0\b",
    "one, in the plural": r"(?<![\d,.])\b1 (?:tainted |more |new )?"
    r"(?:rations|bullets|chits|days|rounds|routes|shots|slots|points|dice|pieces|people|bolts"
    r"|порци[ий]|патрон(?:а|ов)|боны?|дн(?:я|ей)|пункт(?:а|ов))\b",
    "two articles": r"(?i)\b(?:an?|the) (?:an?|the)\b",
}


def lines_of_play(rulebook, voice):
    def offered(options, depth):
        for one in options[:10]:
            yield voice.option(one)
            yield from map(voice.fact, one.forecast())
            if isinstance(one, Menu) and depth and one.verb not in ("travel", "head_for"):
                yield from offered(one.open(), depth - 1)

    for name in ("careful", "reckless", "random"):
        game = new_game(make_setup(rulebook, f"sentences/{name}"))
        bot = make_bot(rulebook, name, habits_of(name, {}), Dice(name))
        for turn in range(400):
            yield from (voice.event(record.event) for record in game.news)
            if not game.question:
                break
            yield voice.question(game.question)
            yield from offered(game.question.options, 1) if turn % 5 == 0 else ()
            game.choose(bot.choose(game.question, game.view))
        yield from map(voice.entry, game.chronicle)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rulebook", ["zone", "klondike"])
def test_played_games_have_no_mechanical_fault(rulebook, language):
    lines = set(lines_of_play(rulebook, voice_for(language)))
    assert len(lines) > 500
    found = [
        (fault, line) for line in lines for fault, sign in FAULTS.items() if re.search(sign, line)
    ]
    assert found == []
