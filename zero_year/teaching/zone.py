"""The Zone, as lessons, the reference and the sandbox need it."""

from zero_year.teaching.material import Material
from zero_year.zone.schema.content import Content


def _figures(content: Content) -> dict[str, object]:
    return {
        **{f"shed_{key}": origin.hours_to_shed_rot for key, origin in content.origins.items()},
        **{f"backlash_{face}": result for face, result in enumerate(content.tables.backlash, 1)},
        "cloak": content.items["rot_cloak"].traits.rot_protection,
    }


MATERIAL = Material[Content](
    blank_face=3,  # neither a success nor a harm
    figures=_figures,
    stops_field="sectors",
    empty_stop={"terrain": "blocks", "threat": "none"},
    by_the_book={"zone.rules": "table"},
    quiet={"zone.scenes.exploring": "0", "zone.scenes.crossing": "0", "zone.scenes.camp": "0"},
)
