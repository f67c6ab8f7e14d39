"""Whom to play: Otis at one of his levels, or one of the ten keepers."""

from kingfisher.canal.game.difficulty import Difficulty, level_name, level_sentence
from kingfisher.canal.keepers import Place, keeper_name, keeper_sentence
from kingfisher.canal.pictures import PictureChoice
from kingfisher.i18n import tr
from kingfisher.storage.preferences import Level, Preferences

LEVELS = (Level.GENTLE, Level.STEADY, Level.SHARP, Level.MATCH_ME)


class Opponents(PictureChoice[Level | Place]):
    first_row = len(LEVELS)

    def __init__(self, preferences: Preferences, size: int) -> None:
        self._before = before = Difficulty(preferences.level, preferences.rung)
        options: dict[Level | Place, tuple[str, str]] = {
            **{level: (level_name(level), f"level-{level}") for level in LEVELS},
            **{place: (keeper_name(place), place.portrait) for place in Place},
        }
        title = tr("&Level of Otis, or a lock keeper")
        super().__init__(title, options, before.keeper or before.level, 5, size)
        for option, button in self.buttons.items():
            sentence = (
                keeper_sentence(option) if isinstance(option, Place) else level_sentence(option)
            )
            button.setAccessibleDescription(sentence)
            button.setToolTip(sentence)

    @property
    def value(self) -> Difficulty:
        return self.difficulty_of(self.chosen)

    def difficulty_of(self, option: Level | Place) -> Difficulty:
        """The keeper who is playing already stays on the step that an offer has led to."""
        if isinstance(option, Level):
            return self._before._replace(level=option)
        same = option is self._before.keeper
        return self._before if same else Difficulty(Level.CUSTOM, option.number)
