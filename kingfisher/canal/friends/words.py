"""The sentences about a friend, and about what they have done."""

from kingfisher.canal.animals import animal_names
from kingfisher.canal.friends.acts import (
    Answer,
    AskBack,
    AskDraw,
    AskGame,
    Phrase,
    Play,
    Question,
    Resign,
    Say,
)
from kingfisher.canal.friends.friend import Delivery, Friend
from kingfisher.canal.friends.history import Deed
from kingfisher.canal.friends.record import Reading, Way
from kingfisher.canal.friends.relay import Health
from kingfisher.canal.game.facts import Handicap, RunningScore
from kingfisher.canal.game.words import draws
from kingfisher.coach.ballots import ballot_in
from kingfisher.coach.facts import YouPlay
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Cast, Narrator, SideNames, words_for
from kingfisher.narration.opening_words import introduction
from kingfisher.narration.phrases import sentences
from kingfisher.rules import Side
from kingfisher.rules.handicap import men_given


class ScoreWithFriend(RunningScore, frozen=True): ...


@words_for(ScoreWithFriend)
def _score(narrator: Narrator, score: ScoreWithFriend) -> str:
    side = narrator.cast.listener or Side.BLACK
    wins = {Side.BLACK: score.black, Side.WHITE: score.white}
    won = tr("Games won: you {yours}, {name} {theirs}.").format(
        yours=wins[side], name=narrator.name(side.opponent), theirs=wins[side.opponent]
    )
    return sentences(won, draws(score.drawn))


def phrase_text(phrase: Phrase) -> str:
    return {
        Phrase.HELLO: tr("Hello!"),
        Phrase.GOOD_MOVE: tr("Good move!"),
        Phrase.OOPS: tr("Oops!"),
        Phrase.THANKS: tr("Thank you!"),
        Phrase.BACK_LATER: tr("See you later!"),
        Phrase.GOOD_GAME: tr("Good game!"),
    }[phrase]


def title_of(friend: Friend) -> str:
    return friend.name if friend.confirmed else tr("A new friend")


def introduced(friend: Friend) -> str:
    sentence = tr("The code has been answered. Name: {name}. Animal: {animal}.")
    return sentence.format(name=friend.name, animal=animal_names()[friend.animal])


def out_of_step(friend: Friend) -> str:
    return tr(
        "Your game and {name}'s no longer agree, as happens if a backup is put back. Remove each "
        "other, and make friends again."
    ).format(name=friend.name)


def standing(friend: Friend) -> str:
    """How things stand, for the list."""
    history = friend.logs.history
    if friend.has_run_out:
        return tr("The code has run out.")
    if not friend.confirmed:
        return introduced(friend) if friend.secret else tr("Waiting for an answer to the code.")
    if history.playing:
        turn = tr("Your turn.") if history.leader is friend.role else tr("Their turn.")
        return sentences(turn, asked(friend, friend.question) if friend.question else "")
    if history.request:
        return (asked if friend.question else asking)(friend, history.request.question)
    if friend.has_unseen_ending:
        return tr("The game is over.")
    return tr("Ready for a new game.") if friend.heard else tr("Waiting for them to say yes.")


def asked(friend: Friend, question: Question) -> str:
    return {
        AskDraw: tr("{name} offers a draw."),
        AskBack: tr("{name} asks to take a move back."),
        AskGame: tr("{name} asks for a game."),
    }[type(question)].format(name=friend.name)


def asking(friend: Friend, question: Question) -> str:
    return {
        AskDraw: tr("You have offered {name} a draw."),
        AskBack: tr("You have asked {name} if you may take a move back."),
        AskGame: tr("You have asked {name} for a game."),
    }[type(question)].format(name=friend.name)


def asked_in_full(friend: Friend, question: Question, sides: SideNames) -> str:
    if not isinstance(question, AskGame):
        return asked(friend, question)
    side, game = question.side.opponent, question.game()
    narrator = Narrator(Cast({question.side: friend.name}, side), sides=sides)
    odds = [Handicap(it, count) for it in Side if (count := men_given(game.positions[0], it))]
    opening = ""
    if question.opening:
        ballot = ballot_in(game)
        opening = introduction(narrator, ballot) if ballot else tr("The first moves are given.")
    rule = tr("Jumping is optional.") if question.captures_optional else ""
    return sentences(asked(friend, question), narrator.say(YouPlay(side), *odds), opening, rule)


def told(friend: Friend, deed: Deed) -> str:
    match deed.act:
        case Play():
            sentence = tr("{name} has moved.")
        case Resign():
            sentence = tr("{name} has given up the game.")
        case Say(phrase):
            return tr("{name} says: {words}").format(name=friend.name, words=phrase_text(phrase))
        case Answer(yes):
            sentence = _answer(deed.answers, yes)
        case question:
            return asked(friend, question)
    return sentence.format(name=friend.name)


def _answer(question: Question | None, yes: bool) -> str:
    if isinstance(question, AskGame):
        return tr("{name} says yes to a game.") if yes else tr("{name} cannot play just now.")
    if not yes:
        return tr("{name} would rather play on.")
    if isinstance(question, AskDraw):
        return tr("{name} agrees to a draw.")
    return tr("{name} lets you take your move back.")


def delivery_text(friend: Friend, way: Way, health: Health) -> str:
    if friend.delivery is not Delivery.WAITING:
        return {
            Delivery.COPIED: tr("Copied, for you to send."),
            Delivery.SENT: tr("Sent."),
            Delivery.RECEIVED: tr("Received by {name}.").format(name=friend.name),
        }[friend.delivery]
    if way is Way.POST:
        return tr("Waiting to be sent: copy the letter.")
    return sentences(tr("Waiting to be sent."), relay_trouble(health))


def relay_trouble(health: Health) -> str:
    return {
        Health.SILENT: tr("No relay answers."),
        Health.UNTRUSTED: tr("No relay can be trusted. Check this computer's date and time."),
        Health.REFUSES: tr("The relays refuse it for now."),
        Health.WRONG_CLOCK: tr("The relays say that this computer's date or time is wrong."),
    }.get(health, "")


def health_text(health: Health) -> str:
    return {
        Health.UNKNOWN: tr("{address}: waiting."),
        Health.WELL: tr("{address} answers."),
        Health.SILENT: tr("{address} does not answer."),
        Health.UNTRUSTED: tr("{address} has a certificate that cannot be trusted."),
        Health.REFUSES: tr("{address} answers, but refuses letters."),
        Health.WRONG_CLOCK: tr("{address} says that this computer's date or time is wrong."),
    }[health]


def reading_text(reading: Reading) -> str:
    return {
        Reading.STRANGE: tr(
            "That letter cannot be opened. It is for another player, or its code has not been "
            "typed here, or it was changed on the way."
        ),
        Reading.NEWER: tr("That letter needs a newer Kingfisher, or it was changed on the way."),
        Reading.OWN: tr("That is your own letter. Copy your friend's."),
        Reading.OLD: tr("There is nothing new in that letter."),
        Reading.WRONG: tr("That letter breaks the rules of the game, so it changes nothing."),
        Reading.OUT_OF_STEP: tr("That letter does not fit your game, so it changes nothing."),
        Reading.NEWS: tr("The letter has been read."),
    }[reading]
