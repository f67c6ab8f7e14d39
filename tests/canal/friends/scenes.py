"""The screens of play far away, for screens.py."""

from canal.friends.hands import far_away, friends_of, open_list
from canal.friends.rig import CODE, befriend, begin_game, deliver, household

from kingfisher.canal.friends.acts import AskDraw, AskGame, Phrase, Play, Resign, Role, Say
from kingfisher.canal.friends.pairing_dialogs import AddFriendDialog
from kingfisher.canal.friends.record import Way
from kingfisher.canal.friends.setting_dialogs import RelaysDialog
from kingfisher.rules import Side


def _turned_on(player):
    friends = far_away(player).friends
    friends.set_relays(["ws://127.0.0.1:1"])
    friends.set_way(Way.POST)
    return friends, household(player.profile.folder / "elsewhere", "Moorhen")


def _with_friend(player, *their_acts):
    friends, other = _turned_on(player)
    _, me = befriend(friends, other)
    if their_acts:
        begin_game(friends, other, AskGame(Side.WHITE))
    for act in their_acts:
        other.act(me, act)
    deliver(other, friends)
    open_list(player)


def _playing(*their_acts):
    def show(player):
        player.prefer(reduced_motion=True)
        _with_friend(player, *their_acts)
        player.dialog.accept()

    return show


def _code(player, answered=False):
    friends, other = _turned_on(player)
    friends.begin(CODE, Role.HOST, "Coot")
    if answered:
        other.begin(CODE, Role.GUEST, "Moorhen")
        deliver(other, friends)
    far_away(player).visit(friends_of(player).everyone[0], player.window)


def _relays(player):
    RelaysDialog(player.window, player.stage, _turned_on(player)[0]).open()


def _adding(player):
    AddFriendDialog(player.window, _turned_on(player)[0], "Coot", print).open()


def _terms(player):
    friend, _ = befriend(*_turned_on(player))
    far_away(player).visit(friend, player.window)


SCENES = {
    "far away, off": open_list,
    "far away, setting up": lambda player: far_away(player).set_up(player.window),
    "relays": _relays,
    "adding a friend": _adding,
    "a friend's code": _code,
    "a friend's answer": lambda player: _code(player, answered=True),
    "friends": lambda player: _with_friend(player, Play("11-15")),
    "asking a friend": _terms,
    "playing a friend": _playing(Play("11-15"), Say(Phrase.HELLO), AskDraw()),
    "after a friend's game": _playing(Resign(), AskGame(Side.WHITE, True, (29, 31))),
}
