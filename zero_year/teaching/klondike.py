"""The Klondike, as lessons, the reference and the sandbox need it."""

from zero_year.klondike.schema.content import Content
from zero_year.teaching.material import Material


def _figures(content: Content) -> dict[str, object]:
    drug = content.supplies["antirad"]
    return {"drug_protection": drug.protection, "drug_hours": drug.hours}


MATERIAL = Material[Content](
    blank_face=4,  # two of them make the usual target of 8
    figures=_figures,
    stops_field="routes",
    empty_stop={"dice": 1, "threat": "none"},
    quiet={"klondike.routes.camp_meeting": "0", "klondike.routes.camp_scene": "0"},
)
