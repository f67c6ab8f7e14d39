"""Both logs as one friend has them, and the letters that keep the two friends' copies in step."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from kingfisher.canal.friends.acts import Act, Count, Entry, Log, Role
from kingfisher.canal.friends.history import History, Sitting

MOST_ACTS = 40  # The rules allow about half as many with no reply.


class OutOfStepError(ValueError):
    """One of the two has gone back to an old copy of their file, or plays from two copies."""


class Letter(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """Every act that is not known to have arrived, so that the latest letter is enough."""

    first: Count
    entries: Annotated[tuple[Entry, ...], Meta(max_length=MOST_ACTS)]
    mark: Count  # of all the writer's acts
    seen: Count  # how many of the reader's acts the writer has
    seen_mark: Count


class Correspondence(Struct, frozen=True, dict=True):
    role: Role
    mine: Log = field(default_factory=Log)
    theirs: Log = field(default_factory=Log)
    received: Count = 0  # how many of my acts they are known to have

    @cached_property
    def history(self) -> History:
        return History.of({self.role: self.mine, self.role.other: self.theirs})

    def letter(self) -> Letter:
        mine, theirs = self.mine, self.theirs
        news, seen = mine.since(self.received), theirs.length
        return Letter(self.received, news, mine.mark(mine.length), seen, theirs.mark(seen))

    def is_settled(self, sitting: Sitting) -> bool:
        """Is it over, in a way that nothing on its way can change?"""
        end = sitting.ended_out_of_turn
        in_doubt = end and end.by is self.role and end.place >= self.received
        return bool(sitting.game.outcome and not in_doubt)

    def after_act(self, act: Act) -> "Correspondence":
        """Raises ValueError if it is not allowed."""
        entry = Entry(self.theirs.length, act)
        History.of({self.role: self.mine, self.role.other: self.theirs}).apply(self.role, entry)
        return replace(self, mine=self.mine.plus(entry))

    def after_letter(self, letter: Letter) -> "Correspondence":
        """An old letter changes nothing. Raises ValueError at a wrong one."""
        mine, theirs, end = self.mine, self.theirs, letter.first + len(letter.entries)
        if end < theirs.dropped or letter.seen < mine.dropped:
            return self
        if letter.first > theirs.length or letter.seen > mine.length:
            raise OutOfStepError
        new = letter.entries[theirs.length - letter.first :]
        if (theirs.plus(*new).mark(end), mine.mark(letter.seen)) != (letter.mark, letter.seen_mark):
            raise OutOfStepError
        seen, them = self.received, self.role.other
        for entry in new:  # Each must have been allowed in the game as its maker saw it.
            if not seen <= entry.seen <= letter.seen:
                raise ValueError("an act that forgets what its maker had seen")
            seen = entry.seen
            History.of({self.role: mine.up_to(seen), them: theirs}).apply(them, entry)
            theirs = theirs.plus(entry)
        if not new and letter.seen <= self.received:
            return self
        if end < self.theirs.length:
            raise ValueError("a later letter with fewer acts")
        return replace(self, theirs=theirs, received=letter.seen)

    def trimmed(self) -> "Correspondence":
        """Without the earlier games, once both have moved in a new one."""
        sittings = self.history.sittings
        if len(sittings) < 2 or not all(map(sittings[-1].has_moved, Role)):
            return self
        cut = sittings[-1].request.before
        mine, theirs = cut[self.role], cut[self.role.other]
        return replace(self, mine=self.mine.dropping(mine), theirs=self.theirs.dropping(theirs))
