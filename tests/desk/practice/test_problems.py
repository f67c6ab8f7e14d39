import pytest

from kingfisher import Engine, Side
from kingfisher.coach.problems import Goal, Problem
from kingfisher.coach.tasks import TaskRemark
from kingfisher.desk.practice.facts import PracticeRemark as Remark
from kingfisher.desk.practice.problem_judge import HOLDING_MOVES, Judge
from kingfisher.pdn import Collection

TWO_WINS = "W:WK6,K23:B5,K20"
ONE_DRAW = "W:W21,27:B15,K16"
WHITE_WINS, WHITE_DRAWS = Goal(Side.WHITE, True), Goal(Side.WHITE, False)


def problem(fen, rest="*"):
    (record,) = Collection(f'[FEN "{fen}"]\n{rest}').records
    assert not record.error
    return Problem.of(record.read().tree)


def judge(*args):
    return Judge(problem(*args), Engine(book=False))


def solve(judge, goal):
    game, calm = judge.problem.game(), 0
    while True:
        ruling = judge.rule(game, move := judge.hint(game, goal), goal, calm_moves=calm)
        assert ruling.accepted
        if ruling.solves:
            return ruling.fact, len(game.moves) // 2 + 1
        calm += ruling.calm
        game.push(move)
        game.push(ruling.reply)


@pytest.mark.parametrize(
    ("rest", "goal"),
    [
        ("0-1", WHITE_WINS),
        ("1/2-1/2", WHITE_DRAWS),
        ("{White to play and win} 1-0", WHITE_WINS),
        ("{WHITE TO MOVE & DRAW.} *", WHITE_DRAWS),
        ("{W. to play and win} *", WHITE_WINS),
        ("{White moves and wins} *", WHITE_WINS),
        ('[Event "No. 4: White to play, Red draws"]\n*', Goal(Side.BLACK, False)),
        ("{White to move; Black to win} *", Goal(Side.BLACK, True)),
        ("{White to play. What result?} *", None),
        ('[Black "Red"]\n[White "Wins"]\n*', None),
    ],
)
def test_the_goal_is_read_as_books_give_it(rest, goal):
    assert problem(TWO_WINS, rest).goal == goal


@pytest.mark.parametrize(
    ("fen", "rest", "goal", "corrected"),
    [
        (TWO_WINS, "*", WHITE_WINS, False),
        (TWO_WINS, "1-0", WHITE_WINS, True),
        (ONE_DRAW, "0-1", WHITE_DRAWS, True),
        (ONE_DRAW, "1/2-1/2", WHITE_DRAWS, False),
    ],
)
def test_the_tables_give_a_missing_goal_and_put_right_a_false_one(fen, rest, goal, corrected):
    assert judge(fen, rest).set()[:2] == (goal, corrected)


def test_otis_moves_first_for_the_side_that_loses():
    setting = judge("B:WK14,K15:BK6", "0-1").set()
    assert (setting.goal, setting.first.origin) == (WHITE_WINS, 6)


@pytest.mark.parametrize(
    ("fen", "rest", "goal", "good"),
    [
        (TWO_WINS, "23-19 *", WHITE_WINS, {"23-19", "23-27"}),
        (ONE_DRAW, "27-24 *", WHITE_DRAWS, {"27-23"}),
    ],
)
def test_just_the_moves_that_keep_the_goal_are_accepted_whatever_the_file_plays(
    fen, rest, goal, good
):
    judging = judge(fen, rest)
    game = judging.problem.game()
    rulings = {str(move): judging.rule(game, move, goal) for move in game.legal_moves()}
    assert {move for move, ruling in rulings.items() if ruling.accepted} == good
    slip = TaskRemark.WIN_SLIPS if goal.wins else TaskRemark.DRAW_SLIPS
    assert {ruling.fact for ruling in rulings.values() if not ruling.accepted} == {slip}
    assert str(judging.hint(game, goal)) in good


def test_a_draw_has_an_end():
    _, moves = solve(judge(ONE_DRAW), WHITE_DRAWS)
    assert 1 < moves <= HOLDING_MOVES


def test_otis_resigns_once_a_piece_is_won_but_not_when_he_began_a_piece_down():
    assert solve(judge("W:WK22,K23:B18,K1"), WHITE_WINS)[0] is Remark.OTIS_RESIGNS
    assert solve(judge("W:WK14,K15:BK5"), WHITE_WINS)[0].winner is Side.WHITE


def test_a_written_solution_ends_the_problem():
    assert solve(judge(TWO_WINS, "23-27 *"), WHITE_WINS) == (Remark.END_OF_SOLUTION, 1)
