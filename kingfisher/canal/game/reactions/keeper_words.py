"""What each lock's keeper says. Like Otis, they cheer the player and never gloat."""

from typing import NamedTuple

from kingfisher.canal.game.reactions.facts import Occasion
from kingfisher.canal.keepers import Place
from kingfisher.i18n import tr


class _Lines(NamedTuple):
    hello: str
    your_feat: str
    own_feat: str
    own_slip: str
    you_won: str
    you_lost: str
    drawn: str


def keeper_line(place: Place, occasion: Occasion) -> str:
    """Nothing for an offer, which everybody makes in the same words."""
    lines = _lines(place)
    match occasion:
        case Occasion.HELLO:
            return lines.hello
        case Occasion.YOUR_LONG_JUMP | Occasion.YOUR_KING:
            return lines.your_feat
        case Occasion.HIS_LONG_JUMP | Occasion.HIS_KING:
            return lines.own_feat
        case Occasion.HIS_BLUNDER:
            return lines.own_slip
        case Occasion.YOU_TOOK_ALL | Occasion.YOU_BLOCKED_HIM | Occasion.HIS_FLAG:
            return lines.you_won
        case Occasion.DRAW_AGREED | Occasion.DRAW_BY_RULE:
            return lines.drawn
        case Occasion.WINNING_RUN | Occasion.LOSING_RUN:
            return ""
    return lines.you_lost


def _lines(place: Place) -> _Lines:
    return {
        Place.BAKERY: _Lines(
            tr("Squeak! The cookies are still warm. Shall we play?"),
            tr("Oh, sugar! What a move!"),
            tr("A sprinkle of luck for me!"),
            tr("Oops! I had flour in my eyes."),
            tr("You take the cake! Well played!"),
            tr("Good game! Have a warm bun."),
            tr("Half a cookie each!"),
        ),
        Place.POND: _Lines(
            tr("Honk! Come in, dear, the water is lovely."),
            tr("Did you see that, goslings?"),
            tr("Waddle, waddle, here I come!"),
            tr("Silly goose! I was counting my goslings."),
            tr("Honk, honk, hooray for you!"),
            tr("Good game, dear. Paddle back soon."),
            tr("We both stayed afloat!"),
        ),
        Place.WILLOW: _Lines(
            tr("Hello down there! Race you to the far side!"),
            tr("You leap like a squirrel!"),
            tr("From branch to branch I go!"),
            tr("Nuts! I forgot where I left that one."),
            tr("You win my very best acorn!"),
            tr("That was fun! Come and climb again."),
            tr("One acorn, two halves!"),
        ),
        Place.ORCHARD: _Lines(
            tr("Oink! Mind the apples, and pull up a crate."),
            tr("Now that was a juicy one!"),
            tr("Crunch! Ripe for the picking."),
            tr("Oh, pips! I was dreaming of pie."),
            tr("You are the pick of the crop!"),
            tr("Good game. Every apple takes time to grow."),
            tr("Sweet for us both!"),
        ),
        Place.MEADOW: _Lines(
            tr("Baa! What a fine day for a game."),
            tr("You skip like a spring lamb!"),
            tr("Over the gate I go!"),
            tr("Baa! That one strayed from the flock."),
            tr("A daisy chain for the winner!"),
            tr("Good game. Come and rest in the grass."),
            tr("As snug as two lambs!"),
        ),
        Place.WINDMILL: _Lines(
            tr("Purr. The sails are turning, so let's begin."),
            tr("That made my whiskers spin!"),
            tr("Pounce! Soft paws."),
            tr("Oh! I was having a catnap."),
            tr("Purr-fectly played!"),
            tr("Good game. The wind will turn your way."),
            tr("Round and round, like my sails!"),
        ),
        Place.HERON: _Lines(
            tr("Good day. Take all the time you need."),
            tr("Splendid. I must write that down."),
            tr("One long step at a time."),
            tr("Dear me. My spectacles were misty."),
            tr("A most clever game. I bow to you."),
            tr("Well tried. Patience catches the fish."),
            tr("As level as still water."),
        ),
        Place.VILLAGE: _Lines(
            tr("Woof! Special delivery: one game for you!"),
            tr("First class! My tail is wagging."),
            tr("Coming through with the post!"),
            tr("Oops! That one went to the wrong door."),
            tr("You win! I'll tell the whole village!"),
            tr("Good game! Call again any day."),
            tr("A parcel for each of us!"),
        ),
        Place.CASTLE: _Lines(
            tr("Lower the drawbridge! Welcome, brave friend."),
            tr("A noble move indeed!"),
            tr("Onward, my cookies!"),
            tr("Bother! My helmet slipped."),
            tr("The castle is yours, champion!"),
            tr("Bravely played. My gate is always open."),
            tr("A truce! Let's share the honey."),
        ),
        Place.LIGHTHOUSE: _Lines(
            tr("Ahoy! You have sailed all the way to the sea."),
            tr("That shone like my lamp!"),
            tr("Full sail ahead!"),
            tr("Barnacles! I lost that one in the fog."),
            tr("You win! The whole sea is yours!"),
            tr("Well sailed. My light will be on for you."),
            tr("Two ships, safe in port!"),
        ),
    }[place]
