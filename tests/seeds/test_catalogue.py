import pytest

from tests.seeds.catalogue import CAMPAIGNS, committed, entry


@pytest.mark.parametrize("campaign", CAMPAIGNS, ids=lambda campaign: campaign.title)
def test_a_seeded_campaign_goes_as_the_catalogue_says(campaign):
    advice = "The rules play differently. If you meant that, run `make digests`."
    assert entry(campaign) == committed()[campaign.title], advice


def test_the_catalogue_holds_no_other_campaign():
    assert list(committed()) == [campaign.title for campaign in CAMPAIGNS]
