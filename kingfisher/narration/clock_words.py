"""The sentences about clocks."""

from kingfisher.coach import facts
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator, words_for
from kingfisher.narration.phrases import all_of
from kingfisher.players.clock import TimeControl, Timing


@words_for(facts.ClockFact)
def word(narrator: Narrator, fact: facts.ClockFact) -> str:
    match fact:
        case facts.TimeLeft(side, seconds, None):
            forms = tr("You have {time} left."), tr("{player} has {time} left.")
            return narrator.about(side, *forms, time=duration(seconds))
        case facts.TimeLeft(side, seconds, int(moves)):
            forms = (
                tr("You have {time} for one move.|You have {time} for {n} moves.", "", moves),
                tr(
                    "{player} has {time} for one move.|{player} has {time} for {n} moves.",
                    "",
                    moves,
                ),
            )
            return narrator.about(side, *forms, time=duration(seconds), n=moves)
        case facts.Timed(TimeControl() as control):
            return f"{control_name(control)}."
        case facts.Timed():
            return tr("There are no clocks here.")
        case facts.ClocksStopped(True):
            return tr("The clocks wait for a move, or for {Shift+S}.").format_map(narrator.keys)
    return tr("The clocks are running.")


def control_name(control: TimeControl) -> str:
    moves = control.moves
    return {
        Timing.SUDDEN_DEATH: tr("{time} each"),
        Timing.INCREMENT: tr("{time} each, plus {increment} a move"),
        Timing.PERIODS: tr("{moves} move in {time}|{moves} moves in {time}", "", moves),
        Timing.FIXED: tr("{time} a move for the computer"),
        Timing.AVERAGE: tr("{time} a move on average"),
    }[control.timing].format(
        time=duration(round(control.seconds)), increment=duration(control.increment), moves=moves
    )


def short_name(control: TimeControl) -> str:
    form = {
        Timing.SUDDEN_DEATH: tr("{minutes} min"),
        Timing.INCREMENT: tr("{minutes} min + {increment} s"),
        Timing.PERIODS: tr("{moves} in {minutes} min", "so many moves"),
    }.get(control.timing, tr("{seconds} s a move"))
    return form.format(minutes=f"{control.seconds / 60:g}", **vars(control))


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    parts = [tr("{n} minute|{n} minutes", "", minutes).format(n=minutes)] if minutes else []
    if seconds or not minutes:
        parts.append(tr("{n} second|{n} seconds", "", seconds).format(n=seconds))
    return all_of(parts)


def dial(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
