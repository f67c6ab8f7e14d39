"""The sentences about moves and positions."""

from collections.abc import Iterator

from kingfisher.coach import facts
from kingfisher.coach.facts import Remark, Role
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator, words_for
from kingfisher.narration.phrases import all_of, one_of, sentences
from kingfisher.narration.quoting import quoted
from kingfisher.rules import Ending, Move, MoveError, Outcome, Piece, Position, Side
from kingfisher.rules.piece import crowning_row


@words_for(facts.GameFact)
def word(narrator: Narrator, fact: facts.GameFact) -> str:
    match fact:
        case Remark():
            return _remark(fact).format_map(narrator.keys)
        case facts.Moved(side):
            known = fact.just_made and side is narrator.cast.listener and not narrator.own_moves
            return (_gains if known and narrator.aloud else _move)(narrator, fact)
        case facts.YouPlay(side) if narrator.aloud and narrator.reminds:
            return sentences(_of_side(narrator, fact), direction(narrator, side))
        case facts.SideFact():
            return _of_side(narrator, fact)
        case facts.MovesFact():
            return _of_moves(narrator, fact)
        case facts.SquaresFact():
            return _of_squares(narrator, fact)
        case facts.PieceFact():
            return _of_piece(narrator, fact)
        case facts.PositionFact(position):
            first = narrator.cast.listener or Side.BLACK
            sides = (first, first.opponent)
            if isinstance(fact, facts.Score):
                return ", ".join(_score(narrator, side, position) for side in sides) + "."
            return sentences(*(pieces_of(narrator, side, position) for side in sides))
        case facts.Surroundings(square, position):
            return sentences(*_surroundings(narrator, square, position))
        case facts.SquareSeen():
            return _square(narrator, fact)
        case Outcome():
            return sentences(headline(narrator, fact), cause(narrator, fact))
        case MoveError():
            return _refusal(narrator, fact)


def _remark(remark: Remark) -> str:
    return {
        Remark.NEW_GAME: tr("New game."),
        Remark.GAME_RESUMED: tr("Your game is as you left it."),
        Remark.GAME_GOES_ON: tr("The game goes on."),
        Remark.GAME_OVER: tr("The game is over."),
        Remark.PLAYING_ON: tr("Playing on."),
        Remark.WAITS_FOR_NEXT_GAME: tr("The new side or jump rule applies from the next game."),
        Remark.CAREFUL: tr("Careful!"),
        Remark.TAKE_BACK_OR_GO_ON: tr("Take it back with {U}, or go on with {G}."),
        Remark.PUT_DOWN: tr("Put down.", "a piece has been"),
        Remark.NO_MOVE_YET: tr("No move has been made yet."),
    }[remark]


def _of_side(narrator: Narrator, fact: facts.SideFact) -> str:
    side, listener = fact.side, narrator.cast.listener
    sentence = {
        facts.ToMove: tr("Your turn.") if side is listener else tr("{player}'s turn."),
        facts.YouPlay: tr("You play {side}."),
        facts.AtBottom: tr("{Side} is at the bottom."),
        facts.NotTheirPiece: tr("That is {other}'s piece, not yours.")
        if side is listener
        else tr("It is {player}'s turn."),
        facts.StillThinking: tr("It is not your turn: {player} is thinking."),
        facts.Stumped: tr("{player} could not answer."),
        facts.DrawAccepted: tr("{player} accepts.", "a draw"),
        facts.DrawDeclined: tr("{player} says no, thank you: he wants to play on."),
    }[type(fact)]
    return sentence.format(
        player=narrator.name(side),
        other=narrator.name(side.opponent),
        side=narrator.side(side, inside=True),
        Side=narrator.side(side),
    )


def direction(narrator: Narrator, side: Side) -> str:
    names, goal = narrator.squares, crowning_row(side)
    up = tr("Your men move up, toward {goal}."), tr("{player}'s men move up, toward {goal}.")
    down = tr("Your men move down, toward {goal}."), tr("{player}'s men move down, toward {goal}.")
    far = tr("row {number}") if names.letters else tr("squares {first} to {last}")
    far = far.format(number=names.row_number(goal[0]), first=goal[0], last=goal[-1])
    return narrator.about(side, *(up if side is names.bottom else down), goal=far)


def _move(narrator: Narrator, moved: facts.Moved) -> str:
    side, move, before = moved.side, moved.move, moved.before
    king = _is_king(before, move.origin)
    if narrator.brief:
        forms = _brief_move(king, jump=bool(move.captured))
    elif move.captured and king:
        forms = (
            tr("Your king jumps {path}, taking {taken}."),
            tr("{player}'s king jumps {path}, taking {taken}."),
        )
    elif move.captured:
        forms = tr("You jump {path}, taking {taken}."), tr("{player} jumps {path}, taking {taken}.")
    elif king:
        forms = tr("Your king moves {path}."), tr("{player}'s king moves {path}.")
    else:
        forms = tr("You move {path}."), tr("{player} moves {path}.")
    said = forms[side is not narrator.cast.listener].format(
        player=narrator.player(side),
        path=narrator.path(move),
        taken=_taken(narrator, move, before),
    )
    return sentences(said, tr("Crowned!") if move.crowns else "")


def _brief_move(king: bool, jump: bool) -> tuple[str, str]:
    """The squares come first, to fit a short braille display whatever the player is called."""
    if jump and king:
        return (
            tr("{path}, your king, taking {taken}."),
            tr("{path}, {player}'s king, taking {taken}."),
        )
    if jump:
        return tr("{path}, you, taking {taken}."), tr("{path}, {player}, taking {taken}.")
    if king:
        return tr("{path}, your king."), tr("{path}, {player}'s king.")
    return tr("{path}, you."), "{path}, {player}."


def _gains(narrator: Narrator, moved: facts.Moved) -> str:
    taken = _taken(narrator, moved.move, moved.before)
    took = tr("Took {taken}.").format(taken=taken) if taken else ""
    return sentences(took, tr("Crowned!") if moved.move.crowns else "")


def _route(narrator: Narrator, move: Move, before: Position | None) -> str:
    route = tr("{path}, taking {taken}", "a jump, in a list") if move.captured else "{path}"
    return route.format(path=narrator.path(move), taken=_taken(narrator, move, before))


def _taken(narrator: Narrator, move: Move, before: Position | None) -> str:
    king = tr("the king on {square}", "in a list of pieces taken")
    return all_of(
        (king if _is_king(before, square) else "{square}").format(
            square=narrator.squares.name(square)
        )
        for square in move.captured
    )


def _is_king(position: Position | None, square: int) -> bool:
    return bool(position and (piece := position.piece_at(square)) and piece.king)


def _in_turn(fact: facts.MovesFact) -> Iterator[facts.Moved]:
    side, position = fact.side, fact.before
    for move in fact.moves:
        yield facts.Moved(side, move, before=position)
        side, position = side.opponent, position and position.play(move)


def _of_moves(narrator: Narrator, fact: facts.MovesFact) -> str:
    plies = _in_turn(fact)
    told = (_move(narrator, ply) for ply in plies)
    match fact:
        case facts.Played():
            return sentences(*told)
        case facts.Imagined():
            return sentences(tr("It could go like this."), *told, tr("Now back to the game."))
        case facts.LegalMoves():
            return _legal_moves(narrator, list(fact.moves), fact.before)
        case facts.Threats():
            routes = tr("; or ", "between jumps").join(
                _route(narrator, jump, fact.before) for jump in fact.moves
            )
            sentence = (
                tr("{player} threatens {jumps}.") if routes else tr("{player} threatens no jump.")
            )
            return sentence.format(player=narrator.name(fact.side), jumps=routes)
    sentence = {
        facts.PlayedLast: tr("Last move: {moves}."),
        facts.TookBack: tr("Took back {moves}."),
        facts.PutBack: tr("Put back {moves}."),
    }[type(fact)]
    forms = tr("your {path}", "a move, in a list"), tr("{player}'s {path}", "a move, in a list")
    owned = (narrator.about(ply.side, *forms, path=narrator.path(ply.move)) for ply in plies)
    return sentence.format(moves=all_of(owned))


def _legal_moves(narrator: Narrator, moves: list[Move], before: Position | None) -> str:
    if not moves:
        return tr("There is no move to make.")
    name, steps = narrator.squares.name, dict[int, list[str]]()
    for move in moves:
        if not move.captured:
            steps.setdefault(move.origin, []).append(name(move.destination))
    step = tr("{square} to {landings}.", "a piece's steps")
    return sentences(
        tr("One move:|{count} moves:", "", len(moves)).format(count=len(moves)),
        *(f"{_route(narrator, move, before)}." for move in moves if move.captured),
        *(
            step.format(square=name(origin), landings=one_of(ends))
            for origin, ends in steps.items()
        ),
    )


def _of_squares(narrator: Narrator, fact: facts.SquaresFact) -> str:
    squares = list(map(narrator.squares.name, sorted(fact.squares)))
    if isinstance(fact, facts.InDanger):
        return tr("In danger: {squares}.").format(squares=all_of(squares))
    if isinstance(fact, facts.AnotherMustJump):
        return tr("Another piece must jump: {squares}.").format(squares=one_of(squares))
    forms = tr("You must jump, with {squares}."), tr("{player} must jump, with {squares}.")
    if isinstance(fact, facts.MayJump):
        forms = tr("You can jump, with {squares}."), tr("{player} can jump, with {squares}.")
    return narrator.about(fact.side, *forms, squares=one_of(squares))


def _of_piece(narrator: Narrator, fact: facts.PieceFact) -> str:
    name, jump = narrator.squares.name, tr("{square} taking {taken}", "a landing, in a list")
    landings = one_of(
        jump.format(square=name(square), taken=name(taken)) if taken else name(square)
        for square, taken in sorted((fact.landings or {}).items())
    )
    onward = tr("To {landings}.") if narrator.brief else tr("It can go to {landings}.")
    said = {
        facts.PickedUp: ("" if narrator.brief else tr("Picked up {square}."), onward),
        facts.JumpAgain: (tr("Jump again!"), tr("To {landings}.")),
        facts.JumpTakenBack: (tr("Jump taken back, to {square}."),),
        facts.WrongLanding: (onward,),
        facts.MustLandByJump: (tr("You must jump."), onward),
        facts.Blocked: (tr("The piece on {square} is blocked."),),
        facts.NoPiece: (tr("There is no piece on {square}."),),
    }[type(fact)]
    return sentences(*said).format(square=name(fact.square), landings=landings)


def _refusal(narrator: Narrator, error: MoveError) -> str:
    if error.tried is None:
        way_out = tr("Type help for what else can be typed.")
        return sentences(quoted(narrator, str(error)), way_out)
    unnamed = error.choices and "{choices}" not in error.sentence
    choices = tr("You can play {moves}.").format(
        moves=one_of(map(narrator.notation, error.choices))
    )
    return sentences(
        error.worded(narrator.notation, narrator.squares.name), choices if unnamed else ""
    )


def headline(narrator: Narrator, outcome: Outcome) -> str:
    if outcome.winner is None:
        return tr("It's a draw.")
    return narrator.about(outcome.winner, tr("You win!"), tr("{player} wins."))


def cause(narrator: Narrator, outcome: Outcome) -> str:
    if outcome.winner is None:
        return {
            Ending.REPETITION: tr("The same position came up three times."),
            Ending.FORTY_MOVES: tr("Forty moves each, with no capture and no man moved."),
            Ending.AGREEMENT: tr("Both players agreed."),
        }[outcome.reason]
    forms = {
        Ending.NO_PIECES: (
            narrator.pick(tr("You have no pieces left."), tr("You have no cookies left.")),
            narrator.pick(tr("{player} has no pieces left."), tr("{player} has no cookies left.")),
        ),
        Ending.BLOCKED: (tr("You have no move left."), tr("{player} has no move left.")),
        Ending.RESIGNATION: (tr("You resigned."), tr("{player} resigned.")),
        Ending.TIME: (tr("You ran out of time."), tr("{player} ran out of time.")),
    }[outcome.reason]
    return narrator.about(outcome.winner.opponent, *forms)


def _piece(narrator: Narrator, piece: Piece) -> str:
    if narrator.brief and narrator.cast.listener:
        man, king = (tr("man"), tr("their man")), (tr("king"), tr("their king"))
        return narrator.about(piece.side, *(king if piece.king else man))
    if narrator.brief and not piece.king:
        return narrator.side(piece.side, inside=True)
    if not narrator.brief and (narrator.cast.listener or narrator.cast.names.get(piece.side)):
        man, king = (tr("your man"), tr("{player}'s man")), (tr("your king"), tr("{player}'s king"))
        return narrator.about(piece.side, *(king if piece.king else man))
    kind = tr("{side} king") if piece.king else tr("{side} man")
    return kind.format(side=narrator.side(piece.side, inside=True))


def _square(narrator: Narrator, seen: facts.SquareSeen) -> str:
    """The square, what stands on it, and only what matters now."""
    name, empty = narrator.squares.name, "" if narrator.brief else tr("empty", "a square")
    role = (
        seen.role
        and {
            Role.CAN_MOVE: tr("can move", "a piece"),
            Role.CAN_JUMP: tr("can jump", "a piece"),
            Role.MUST_JUMP: tr("must jump", "a piece"),
            Role.LANDING: tr("step here"),
            Role.JUMPED: tr("jumped", "a piece that has been"),
        }[seen.role]
    )
    if seen.taking:
        jump = tr("jump taking {square}") if narrator.brief else tr("jump here taking {square}")
        role = jump.format(square=name(seen.taking))
    contents = _piece(narrator, seen.piece) if seen.piece else empty
    danger = tr("in danger", "a piece") if seen.in_danger else ""
    notes = (danger, role) if narrator.brief else (role, danger)
    return ", ".join(filter(None, (name(seen.square), contents, *notes)))


def _surroundings(narrator: Narrator, square: int, position: Position) -> Iterator[str]:
    row, column = narrator.squares.cell(square)
    for (rows, columns), sentence in {
        (0, 0): "{square}.",
        (-1, -1): tr("Up left {square}."),
        (-1, 1): tr("Up right {square}."),
        (1, -1): tr("Down left {square}."),
        (1, 1): tr("Down right {square}."),
    }.items():
        if near := narrator.squares.square_at(row + rows, column + columns):
            seen = facts.SquareSeen(near, position.piece_at(near))
            yield sentence.format(square=_square(narrator, seen))


def _score(narrator: Narrator, side: Side, position: Position) -> str:
    kings = (position.occupied_by(side) & position.kings).bit_count()
    text = tr(
        "{player} {pieces} with one king|{player} {pieces} with {kings} kings", "score", kings
    )
    return (text if kings else "{player} {pieces}").format(
        player=narrator.player(side), pieces=position.piece_count(side), kings=kings
    )


def pieces_of(narrator: Narrator, side: Side, position: Position) -> str:
    men, kings = (
        [
            narrator.squares.name(at)
            for at, piece in position.pieces().items()
            if piece == (side, king)
        ]
        for king in (False, True)
    )
    groups = (
        men and tr("man on {at}|men on {at}", "", len(men)).format(at=", ".join(men)),
        kings and tr("king on {at}|kings on {at}", "", len(kings)).format(at=", ".join(kings)),
    )
    listed = "; ".join(group for group in groups if group) or tr("no pieces")
    return f"{narrator.player(side)}: {listed}."
