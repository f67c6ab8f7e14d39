from kingfisher.players.player import Player


class Heron(Player):
    """A kind of player that the program has never heard of."""

    name = "Heron"

    def choose(self, game, *, seconds=None, stop=None):
        return max(game.legal_moves(), key=lambda move: move.path)
