from narrators import say

from kingfisher import Engine, Side
from kingfisher.coach.exercise import Exercise
from kingfisher.coach.tasks import Claim, Script, Task, Turn
from kingfisher.narration import task_words  # noqa: F401

SHOT = Task(
    "B:W16,19,23:B5,10,12",
    Script("Find it."),
    Script("Well done."),
    (
        Turn(
            ("10-15",),
            "19x10",
            Claim.WINS,
            hint=Script("Tempt {19}."),
            wrong={"5-9": Script("Not {5-9}.")},
        ),
        Turn(("12x19x26",), prompt=Script("Take two.")),
    ),
)
ENDING = Task("B:WK28:BK19,K27", Script("Win."), Script("Won."))


def start(tasks):
    return Exercise(tasks, Engine(book=False))


def play(exercise, text):
    judgement = exercise.judge(exercise.game.push(text))
    exercise.apply(judgement)
    return judgement


def test_right_moves_lead_through_the_tasks():
    exercise = start([SHOT, ENDING])
    assert (exercise.prompt, exercise.side) == (Script("Find it."), Side.BLACK)
    assert str(play(exercise, "10-15").reply) == "19x10"
    assert exercise.prompt == Script("Take two.")
    assert play(exercise, "12x26").solves
    assert (exercise.prompt, exercise.finished) == (Script("Well done."), False)
    exercise.advance()
    play(exercise, "27-32")
    assert say(*play(exercise, "19x28").facts) == "Won."
    assert exercise.finished


def test_a_wrong_move_is_refuted_and_taken_back():
    exercise = start([SHOT])
    judgement = play(exercise, "5-9")
    assert not judgement.accepted
    assert say(*judgement.facts).startswith("Not 5-9. ")
    shown = exercise.game
    for move in (judgement.move, *judgement.refutation):
        shown.push(move)
    assert len(shown.moves) > 1
    assert exercise.game.moves == []


def test_judging_changes_nothing():
    exercise = start([SHOT])
    assert exercise.judge(exercise.game.push("10-15")).accepted
    assert exercise.game.moves == []


def test_a_hint_comes_in_two_steps_for_each_move():
    exercise = start([SHOT])
    first = exercise.take_hint(exercise.right_move())
    assert say(exercise.idea, first) == "Tempt 19. Look at your piece on 10."
    assert say(exercise.take_hint(exercise.right_move())) == "Play 10-15."
    play(exercise, "10-15")
    assert not exercise.take_hint(exercise.right_move()).whole


def test_an_ending_accepts_a_slow_win_but_not_a_draw():
    exercise = start([ENDING])
    slip = play(exercise, "19-24")
    assert say(*slip.facts).startswith(
        "That lets the win slip. This lets Otis take one for nothing"
    )
    assert say(*play(exercise, "27-31").facts) == "Still winning. Moves to go with best play: 10."


def test_shuffling_is_stopped_before_it_draws_and_the_win_is_still_there():
    exercise = start([Task("B:WK1:BK31,K32", Script("Win."), Script("Won."))])
    judgements = (play(exercise, ("32-28", "28-32")[turn % 2]) for turn in range(41))
    refusal = next(judgement for judgement in judgements if not judgement.accepted)
    assert "repetition" in say(*refusal.facts)
    while not exercise.solved:
        assert play(exercise, exercise.right_move()).accepted
