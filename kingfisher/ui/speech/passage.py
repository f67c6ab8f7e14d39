"""A message as sentences, to be read one at a time."""

import re
from itertools import accumulate

LONGEST_AT_ONCE = 450  # characters: about half a minute of speech

# A move's number, at the start or after another sentence, belongs to the words that follow it.
_SENTENCE = re.compile(r"(?:[0-9]+\. )?\S.*?(?:[.!?…][”')]?(?=\s)|$)", re.DOTALL)


class Passage:
    """The reading goes on from the end of its `opening`, or from the start if that is all of it."""

    def __init__(self, text: str = "") -> None:
        self.sentences: list[str] = _SENTENCE.findall(text)
        ends = accumulate(len(sentence) + 1 for sentence in self.sentences)
        fitting = max(1, sum(end <= LONGEST_AT_ONCE for end in ends))
        self.is_long = fitting < len(self.sentences)
        self.opening = " ".join(self.sentences[:fitting]) if self.is_long else text
        self._place = fitting - 1 if self.is_long else -1

    def step(self, direction: int) -> str:
        """The next sentence, or the one before. Nothing at either end."""
        place = self._place + direction if self._place >= 0 else 0
        if not 0 <= place < len(self.sentences):
            return ""
        self._place = place
        return self.sentences[place]
