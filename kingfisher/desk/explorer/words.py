"""The sentences about a library's games, and the moves played in them."""

from kingfisher.i18n import tr
from kingfisher.library.index import Listed, Tally
from kingfisher.narration.narrator import Narrator
from kingfisher.narration.phrases import sentences
from kingfisher.pdn.tags import BLACK_WON, DRAWN, WHITE_WON
from kingfisher.rules import Side


def game_count(count: int) -> str:
    return tr("{count:,} game.|{count:,} games.", "", count).format(count=count)


def tally(narrator: Narrator, played: Tally) -> str:
    count = len(played.games)
    told = (
        tr("{move}: {count:,} game.|{move}: {count:,} games.", "", count)
        if played.move
        else tr("{count:,} game ends here.|{count:,} games end here.", "", count)
    )
    results = tr("{black} won {won:,}, {drawn:,} drawn, {white} won {lost:,}.")
    black, white = map(narrator.side, Side)
    return sentences(
        told.format(move=played.move and narrator.notation(played.move), count=count),
        results.format(
            black=black, white=white, won=played.black, drawn=played.draws, lost=played.white
        ),
    )


def pairing(game: Listed) -> str:
    if game.black or game.white:
        names = {"black": game.black or "?", "white": game.white or "?"}
        return tr("{black} against {white}").format(**names)
    return game.event or tr("Game {number}").format(number=game.number)


def listed_game(narrator: Narrator, game: Listed, played: Tally) -> str:
    winner = {BLACK_WON: Side.BLACK, WHITE_WON: Side.WHITE}.get(game.result)
    return sentences(
        f"{pairing(game)}, {game.year}." if game.year else f"{pairing(game)}.",
        tr("{side} won.").format(side=narrator.side(winner)) if winner else "",
        tr("Drawn.") if game.result == DRAWN else "",
        tr("It went {move}.").format(move=narrator.notation(played.move)) if played.move else "",
    )
