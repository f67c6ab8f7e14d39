"""The lessons, read from resources/lessons. docs/learning.md describes the format."""

import tomllib
from dataclasses import dataclass
from enum import Enum
from functools import cache
from importlib.resources import files
from typing import Any

from kingfisher.coach.tasks import Claim, Goal, Script, Sign, Task, Theme, Turn


class Skill(Enum):
    RULES = "rules"
    SAFETY = "safety"
    SHOTS = "shots"
    BREAKTHROUGHS = "breakthroughs"
    KINGS = "kings"
    ENDINGS = "endings"


@dataclass(frozen=True)
class Lesson:
    """`key` never changes, so progress can be stored under it. Show the titles through `tr`."""

    key: str
    chapter: str
    title: str
    tasks: tuple[Task, ...]
    skill: Skill
    theme: Theme | None = None  # of the puzzles that it builds up to
    for_listeners: str = ""  # said after its first task, and never shown


@cache
def all_lessons() -> tuple[Lesson, ...]:
    """In the order that they are meant to be taken."""
    folder = files("kingfisher.resources") / "lessons"
    lessons = []
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        chapter = tomllib.loads(file.read_text(encoding="utf-8"))
        for lesson in chapter["lesson"]:
            tasks = tuple(map(_task, lesson["task"]))
            lessons.append(
                Lesson(
                    lesson["key"],
                    chapter["title"],
                    lesson["title"],
                    tasks,
                    Skill(lesson["skill"]),
                    Theme(lesson["theme"]) if "theme" in lesson else None,
                    lesson.get("for_listeners", ""),
                )
            )
    return tuple(lessons)


def lesson_texts() -> list[str]:
    """Every text that the lessons pass to `tr`, for a translator's catalogue."""
    texts: list[object] = []
    for lesson in all_lessons():
        texts += [Script(lesson.chapter), Script(lesson.title), Script(lesson.for_listeners)]
        for task in lesson.tasks:
            texts += [task.prompt, task.praise, task.hint]
            for turn in task.turns:
                texts += [turn.prompt, turn.hint, turn.otherwise, *turn.wrong.values()]
    forms = (form for each in texts if isinstance(each, Script) for form in (each.text, each.plain))
    return list(dict.fromkeys(filter(None, forms)))


def _task(fields: dict[str, Any]) -> Task:
    turns = tuple(map(_turn, fields.pop("turn", ())))
    goal = Goal(fields.pop("goal")) if "goal" in fields else None
    return Task(fen=fields.pop("fen", ""), turns=turns, goal=goal, **_scripts(fields))


def _turn(fields: dict[str, Any]) -> Turn:
    answers, claim = fields.pop("play").split(), Claim(fields.pop("claim", "none"))
    wrong = {
        move: text for moves, text in fields.pop("wrong", {}).items() for move in moves.split()
    }
    return Turn(tuple(answers), claim=claim, wrong=_scripts(wrong), **_scripts(fields))


def _scripts(fields: dict[str, Any]) -> dict[str, Any]:
    wordless = ("reply", "captures_optional")
    return {name: value if name in wordless else _script(value) for name, value in fields.items()}


def _script(value: str | dict[str, Any]) -> Script:
    if isinstance(value, str):
        return Script(value)
    sign = next((sign for sign in Sign if sign.value in value), Sign.HAND)
    return Script(value["named"], value["plain"], tuple(value.get(sign.value, ())), sign)
