"""How this sitting shows things. None of it is saved with a game."""

from attrs import define

from zero_year.text.voice import Voice


@define
class Look:
    voice: Voice
    ascii_only: bool = False
    animated: bool = True
