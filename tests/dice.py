"""Dice that a test can set."""

from collections import defaultdict, deque

from zero_year.engine.dice import Dice

BLANK = 3  # a face that is neither a success nor a harm


class SetDice(Dice):
    """Dice that a test sets by rule name and roller. Unset dice show BLANK, unless `fair`."""

    def __init__(self, seed="test", *, fair=False):
        super().__init__(seed)
        self.fair = fair
        self._throws = defaultdict(deque)
        self._fractions = {}

    def set(self, rule, *faces, who=None):
        """Queue one throw for a rule. Dice beyond the faces given show BLANK."""
        self._throws[rule, who].append(faces)

    def pool(self, who=None, **faces):
        """Queue a check's first throw, by kind of die: `pool(attribute=[6, 1], gear=[1])`."""
        for kind, thrown in faces.items():
            self.set(f"zone.pool.{kind}", *thrown, who=who)

    def push(self, who=None, **faces):
        """Queue the faces of the dice that a push rerolls."""
        for kind, thrown in faces.items():
            self.set(f"zone.push.{kind}", *thrown, who=who)

    def successes(self, count, who=None):
        self.pool(who, attribute=[6] * count)

    def fix(self, rule, fraction):
        """Fix every hidden draw for a rule: 0 makes a chance come true, and 0.999 fail."""
        self._fractions[rule] = fraction

    def roll(self, count, rule, roller=0):
        rolled = super().roll(count, rule, roller)
        queue = self._throws[rule, roller] or self._throws[rule, None]
        if not (count and queue):
            return rolled if self.fair else (BLANK,) * count
        faces = queue.popleft()
        assert len(faces) <= count, f"{len(faces)} faces were set for the {count} dice of {rule}"
        return faces + (BLANK,) * (count - len(faces))

    def fraction(self, rule):
        return self._fractions.get(rule, super().fraction(rule))
