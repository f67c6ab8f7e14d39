"""Choosing among the added engines."""

from kingfisher.play.engine_list import ListedEngine
from kingfisher.ui.widgets import Choice


def engine_text(engine: ListedEngine) -> str:
    """For a button."""
    return engine.name.replace("&", "&&")


def engine_choice(
    title: str, own: str, engines: list[ListedEngine], chosen: ListedEngine | None = None
) -> Choice[ListedEngine | None]:
    """Between our `own` and the added ones. Without any, it is hidden."""
    choice = Choice(title, {None: own} | {each: engine_text(each) for each in engines}, chosen)
    if not engines:
        choice.hide()
    return choice
