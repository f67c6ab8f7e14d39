from kingfisher import Side
from kingfisher.coach.exercise import Exercise
from kingfisher.coach.tasks import Claim, Task, Turn
from kingfisher.coach.voice import Voice

SHOT = Task(
    "B:W16,19,23:B5,10,12",
    "Find it.",
    "Well done.",
    (
        Turn(("10-15",), "19x10", Claim.WINS, hint="Tempt {19}.", wrong={"5-9": "Not {5-9}."}),
        Turn(("12x19x26",), prompt="Take two."),
    ),
)
ENDING = Task("B:WK28:BK19,K27", "Win.", "Won.")


def play(exercise, text):
    judgement = exercise.judge(exercise.game.push(text))
    exercise.apply(judgement)
    return judgement


def test_right_moves_lead_through_the_tasks():
    exercise = Exercise([SHOT, ENDING])
    assert (exercise.prompt, exercise.side) == ("Find it.", Side.BLACK)
    assert str(play(exercise, "10-15").reply) == "19x10"
    assert exercise.prompt == "Take two."
    assert play(exercise, "12x26").solves
    assert (exercise.prompt, exercise.finished) == ("Well done.", False)
    exercise.advance()
    play(exercise, "27-32")
    assert play(exercise, "19x28").text == "Won."
    assert exercise.finished


def test_a_wrong_move_is_refuted_and_taken_back():
    exercise = Exercise([SHOT])
    judgement = play(exercise, "5-9")
    assert not judgement.accepted
    assert judgement.text.startswith("Not 5-9. ")
    shown = exercise.game
    for move in (judgement.move, *judgement.refutation):
        shown.push(move)
    assert len(shown.moves) > 1
    assert exercise.game.moves == []


def test_judging_changes_nothing():
    exercise = Exercise([SHOT])
    assert exercise.judge(exercise.game.push("10-15")).accepted
    assert exercise.game.moves == []


def test_a_hint_comes_in_two_steps_for_each_move():
    exercise = Exercise([SHOT], Voice(square_text=lambda square: f"<{square}>"))
    first = exercise.take_hint(exercise.find_hints())
    assert (first.text, first.move) == ("Tempt <19>. Look at your piece on <10>.", None)
    assert exercise.take_hint(exercise.find_hints()).text == "Play 10-15."
    play(exercise, "10-15")
    assert exercise.take_hint(exercise.find_hints()).move is None


def test_an_ending_accepts_a_slow_win_but_not_a_draw():
    exercise = Exercise([ENDING])
    slip = play(exercise, "19-24")
    assert slip.text.startswith("That lets the win slip. This lets Otis take one for nothing")
    assert play(exercise, "27-31").text == "Still winning. Moves to go with best play: 10."


def test_shuffling_is_stopped_before_it_draws_and_the_win_is_still_there():
    exercise = Exercise([Task("B:WK1:BK31,K32", "Win.", "Won.")])
    judgements = (play(exercise, ("32-28", "28-32")[turn % 2]) for turn in range(41))
    refusal = next(judgement for judgement in judgements if not judgement.accepted)
    assert "repetition" in refusal.text
    while not exercise.solved:
        assert play(exercise, exercise.find_hints()[1].move).accepted
