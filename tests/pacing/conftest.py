import pytest

from zero_year.campaigns.start import make_setup
from zero_year.pacing.study import Case, Study


@pytest.fixture
def study():
    def study(rulebook, *bots, settings=None, campaign=False):
        cases = tuple(Case(bot, settings or {}) for bot in bots or ["careful"])
        return Study(make_setup(rulebook, "test"), cases, campaign)

    return study
