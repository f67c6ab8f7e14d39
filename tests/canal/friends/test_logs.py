"""Whatever crosses, is lost, or comes twice or late, the two friends end with the same games."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from kingfisher.canal.friends.acts import (
    Answer,
    AskBack,
    AskDraw,
    AskGame,
    Entry,
    Phrase,
    Play,
    Resign,
    Role,
    Say,
)
from kingfisher.canal.friends.correspondence import Correspondence, OutOfStepError
from kingfisher.coach.ballots import all_ballots, eleven_man_ballots
from kingfisher.rules import Ending, Side

YES, NO, HELLO = Answer(True), Answer(False), Say(Phrase.HELLO)


def swap(one, other):
    for _ in range(2):
        one, other = one.after_letter(other.letter()), other.after_letter(one.letter())
    return one, other


def doing(logs, *acts):
    for act in acts:
        logs = logs.after_act(Play(act) if isinstance(act, str) else act)
    return logs


def game_after(*moves):
    """The host is Black."""
    both = swap(doing(Correspondence(Role.HOST), AskGame(Side.BLACK)), Correspondence(Role.GUEST))
    both = list(swap(both[0], doing(both[1], YES)))
    for ply, move in enumerate(moves):
        both[ply % 2] = doing(both[ply % 2], move)
        both = list(swap(*both))
    return both


def summary(logs):
    game = logs.history.sittings[-1].game
    ending = game.outcome and (game.outcome.winner, game.outcome.reason)
    return len(game.moves), ending, logs.history.request and logs.history.request.by


@pytest.mark.parametrize(
    ("asked", "black", "white", "expected"),
    [
        ((), ["8-11"], [Resign()], (3, (Side.BLACK, Ending.RESIGNATION), None)),
        ((), [Resign()], [Resign()], (2, (Side.WHITE, Ending.RESIGNATION), None)),
        ((), [AskDraw()], [AskBack()], (2, None, Role.HOST)),
        ((), ["8-11"], [AskBack()], (3, None, Role.GUEST)),
        ([AskDraw()], ["8-11"], [YES], (3, (None, Ending.AGREEMENT), None)),
        ([AskDraw()], [Resign()], [YES], (2, (Side.WHITE, Ending.RESIGNATION), None)),
        ([AskBack()], ["8-11"], [YES], (3, None, None)),
        ([AskBack()], ["8-11", AskDraw()], [YES], (3, None, Role.HOST)),
        ([AskBack()], [HELLO], [YES], (0, None, None)),
    ],
)
def test_acts_that_cross_end_the_same_way_on_both_sides(asked, black, white, expected):
    host, guest = game_after("11-15", "23-19")
    host, guest = swap(doing(host, *asked), guest)
    assert list(map(summary, swap(doing(host, *black), doing(guest, *white)))) == [expected] * 2


def random_act(logs, chance):
    history = logs.history
    moves = history.playing.game.legal_moves() if history.playing else []
    choices = {
        Resign(): 0.3,
        AskDraw(): 1,
        AskBack(): 1.5,
        YES: 3,
        NO: 3,
        HELLO: 1,
        AskGame(chance.choice(list(Side)), chance.random() < 0.5): 5,
    } | ({Play(str(chance.choice(moves))): 10} if moves else {})
    allowed = [act for act in choices if history.allows(logs.role, act)]
    return chance.choices(allowed, [choices[act] for act in allowed])[0] if allowed else None


def test_random_acts_over_a_bad_line_never_change_a_settled_game_or_undo_a_move(request):
    chance, both = random.Random(2), [Correspondence(role) for role in Role]
    on_the_way, settled, lapsed = ([], []), ({}, {}), Counter()

    def note(who):
        logs = both[who]
        for sitting in filter(logs.is_settled, logs.history.sittings):
            result = sitting.game.moves, sitting.game.outcome, sitting.terms
            assert (
                settled[who].setdefault((sitting.request.by, sitting.request.place), result)
                == result
            )
        done = {deed.place for deed in logs.history.deeds if deed.by is logs.role}
        for place, entry in enumerate(logs.mine.entries, logs.mine.dropped):
            lapsed[type(entry.act)] += place not in done
        both[who] = logs.trimmed()

    for _ in range(request.config.getoption("--letters")):
        who = chance.randrange(2)
        if act := random_act(both[who], chance):
            both[who] = both[who].after_act(act)
        on_the_way[1 - who].append(letter := both[who].letter())
        assert len(letter.entries) <= 24
        if on_the_way[who] and chance.random() < 0.7:
            letters = on_the_way[who]
            both[who] = both[who].after_letter(
                chance.choice(chance.choice([letters, letters[-2:]]))
            )
        note(who)
    both[:] = swap(*both)
    note(0), note(1)
    assert settled[0] == settled[1]
    assert summary(both[0]) == summary(both[1])
    assert len(settled[0]) > 3
    assert lapsed[Play] == 0 < lapsed.total()
    assert both[0].mine.dropped > 0


@pytest.mark.parametrize(
    "acts",
    [
        [Play("11-18")],
        [Play("23-19")],
        [Play("11-15"), Play("8-11")],
        [Play("11-15"), Play("23-19")],
        [YES],
        [AskDraw(), YES],
        [AskBack()],
        [AskGame(Side.WHITE)],
        [HELLO] * 4,
        [Resign(), AskGame(Side.BLACK, without=(21, 22))],
        [Resign(), AskGame(Side.BLACK, without=(21, 22), opening=("11-15",))],
        [Resign(), AskGame(Side.BLACK, opening=("11-19",))],
    ],
)
def test_a_friend_who_breaks_the_rules_changes_nothing(acts):
    host, guest = game_after()
    cheat = replace(host, mine=host.mine.plus(*(Entry(1, act) for act in acts)))
    with pytest.raises(ValueError) as refusal:  # noqa: PT011
        guest.after_letter(cheat.letter())
    assert refusal.type is not OutOfStepError


def test_a_friend_cannot_answer_a_question_that_they_have_seen_lapse():
    host, guest = game_after("11-15", "23-19")
    host, guest = swap(doing(host, AskBack(), "8-11"), guest)
    late = Entry(guest.theirs.length - 1, YES)
    with pytest.raises(ValueError, match="forgets"):
        host.after_letter(replace(guest, mine=guest.mine.plus(late)).letter())


def test_a_backup_that_goes_another_way_is_noticed_on_both_sides():
    backup, guest = game_after()
    _, guest = swap(doing(backup, "11-15"), guest)
    guest = doing(guest, "23-19")
    for reader, writer in (
        (backup, guest),
        (guest, other := doing(backup, "9-14")),
        (other, guest),
    ):
        with pytest.raises(OutOfStepError):
            reader.after_letter(writer.letter())


def test_every_ballot_can_be_asked_for_and_a_rematch_keeps_the_head_start_with_its_owner():
    for ballot in (*all_ballots(), *eleven_man_ballots()[::50]):
        terms = AskGame(Side.BLACK, False, ballot.removed, tuple(map(str, ballot.moves)))
        assert terms.rematch(Side.BLACK).game().position == ballot.game().position
    again = AskGame(Side.BLACK, True, (29, 31)).rematch(Side.BLACK)
    game = again.game()
    assert (again.side, game.position.piece_count(Side.BLACK)) == (Side.WHITE, 10)
    assert game.captures_optional
