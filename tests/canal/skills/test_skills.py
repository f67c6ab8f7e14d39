"""The page of skills."""

import pytest

from kingfisher import Side
from kingfisher.learner.habits import chances_in
from kingfisher.learner.lessons import Skill
from kingfisher.learner.puzzles import all_puzzles
from kingfisher.learner.skills import lessons_of, themes_of
from kingfisher.rules.game import game_after


def told(player, skill):
    player.menu("Skills and Statistics")
    button = player.dialog.cards[skill].button
    texts = button.accessibleName(), button.accessibleDescription()
    player.keys("Escape")
    return texts


@pytest.mark.parametrize(
    ("fen", "moves", "skill", "taken"),
    [
        ("B:W21,22,24:B5,14,16", "5-9", Skill.SAFETY, [True]),
        ("B:W21,22,24:B5,14,16", "14-17", Skill.SAFETY, [False]),
        ("B:W32:B1", "1-5", Skill.SAFETY, []),
        ("B:W22,24,28:B8,11,15", "15-19", Skill.SHOTS, [True]),
        ("B:W22,24,28:B8,11,15", "8-12", Skill.SHOTS, [False]),
        ("B:W5:B26", "26-31 5-1", Skill.BREAKTHROUGHS, [True]),
        ("B:W5:B22", "22-26 5-1", Skill.BREAKTHROUGHS, [False]),
        ("B:W22:BK14", "14-18", Skill.KINGS, [False]),
        ("B:W22:BK14", "14-10", Skill.KINGS, [True]),
        ("B:W5:BK6,K32", "6-1", Skill.ENDINGS, [True]),
        ("B:W5:BK6", "6-1", Skill.RULES, [True]),
    ],
)
def test_a_game_shows_the_chances_that_came(fen, moves, skill, taken):
    chances = chances_in(game_after(moves.split(), fen), Side.BLACK)
    assert [took for kind, took in chances if kind is skill] == taken


def test_lessons_puzzles_and_games_each_count(player):
    assert told(player, Skill.SHOTS) == ("Two for one: 0 of 5. Practise this.", "Lessons: 0 of 5.")
    for lesson in lessons_of(Skill.SHOTS):
        player.progress.finish_lesson(lesson.key)
    assert "2 of 5" in told(player, Skill.SHOTS)[0]
    for puzzle in [each for each in all_puzzles() if each.theme in themes_of(Skill.SHOTS)][:8]:
        player.progress.puzzles.note(puzzle, solved=True)
    assert "3 of 5" in told(player, Skill.SHOTS)[0]
    player.set_position("B:W22,24,28:B8,11,15")
    player.play("15-19")
    player.controller.resign()
    assert told(player, Skill.SHOTS) == (
        "Two for one: 4 of 5. Practise this.",
        "Lessons: 5 of 5. Puzzles: 8 of 8. Chances taken: 1 of 1.",
    )


def test_practise_this_gives_a_lesson_and_its_puzzles_and_comes_back(player):
    player.menu("Skills and Statistics")
    player.keys("Tab", "Tab", "Return")
    course, subjects = player.learning.course, []
    while not player.dialog:
        subjects.append(course.subject)
        player.play(*(turn.answers[0] for turn in player.controller.exercise.task.turns))
        player.keys("G")
    lesson, *puzzles = {id(subject): subject for subject in subjects}.values()
    assert lesson.key == "two-for-one"
    assert [puzzle.theme for puzzle in puzzles] == [lesson.theme] * 3
    assert "Puzzles: 3 of 3." in player.dialog.cards[Skill.SHOTS].button.accessibleDescription()
