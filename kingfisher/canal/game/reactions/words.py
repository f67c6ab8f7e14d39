"""What Otis says. He cheers the player, laughs at himself, and never gloats."""

from kingfisher.canal.game.reactions.facts import Occasion, Reaction
from kingfisher.canal.game.reactions.keeper_words import keeper_line
from kingfisher.canal.keepers import keeper_name
from kingfisher.i18n import tr
from kingfisher.narration.phrases import sentences


def remark(reaction: Reaction) -> str:
    if reaction.line is None:
        return ""
    if reaction.keeper and (own := keeper_line(reaction.keeper, reaction.occasion)):
        return own
    choices = lines(reaction.occasion)
    return choices[reaction.line % len(choices)]


def remark_aloud(reaction: Reaction) -> str:
    offers = reaction.occasion in (Occasion.WINNING_RUN, Occasion.LOSING_RUN)
    way = tr("To say yes, press the button after Play Again.") if offers else ""
    name = keeper_name(reaction.keeper) if reaction.keeper else tr("Otis")
    return sentences(tr("{name} says: {remark}").format(name=name, remark=remark(reaction)), way)


def lines(occasion: Occasion) -> tuple[str, ...]:
    return (_in_play() | _at_the_end())[occasion]


def _in_play() -> dict[Occasion, tuple[str, ...]]:
    return {
        Occasion.YOUR_LONG_JUMP: (
            tr("Wow! What a jump!"),
            tr("Hop, hop! You leap like a frog!"),
            tr("My whiskers! That was a big jump."),
            tr("You made a real splash there!"),
            tr("All in one go? Well done!"),
            tr("That jump blew my cap off!"),
            tr("Quick as a kingfisher!"),
            tr("What a mouthful! Good jumping."),
        ),
        Occasion.HIS_LONG_JUMP: (
            tr("Hop, hop! Just like stepping stones."),
            tr("Splish, splash! Now it's your go."),
            tr("All that hopping makes me dizzy."),
            tr("Jumps like that catch me out too."),
            tr("Boing, boing! Hold on to my cap."),
            tr("Phew! That was a long way for short legs."),
            tr("You can do those hops too, you know."),
            tr("Excuse me, otter coming through!"),
        ),
        Occasion.YOUR_KING: (
            tr("A king! Hooray for you!"),
            tr("That crown looks good on you."),
            tr("All the way across! Well done."),
            tr("Hello, Your Majesty!"),
            tr("A king! Now it can go backward too."),
            tr("I take my cap off to your king."),
            tr("Ooh, what a shiny crown!"),
            tr("Ring the boat's bell! A new king!"),
        ),
        Occasion.HIS_KING: (
            tr("A crown! Will it fit over my cap?"),
            tr("Phew, that was a long swim."),
            tr("I have a king. It can go backward now."),
            tr("I hope this crown can get wet."),
            tr("Made it to the other bank!"),
            tr("A crown! It tickles my ears."),
            tr("I had better not drop this crown in the canal."),
            tr("Here is my king. Keep an eye on it!"),
        ),
        Occasion.HIS_BLUNDER: (
            tr("Oops! I left that one out."),
            tr("Oh, crumbs! That was my mistake."),
            tr("Silly me. I was watching the ducks."),
            tr("Whoops! You caught me napping."),
            tr("Oh dear, my paw slipped."),
            tr("I should have looked first!"),
            tr("Uh-oh. I was thinking about fish."),
            tr("Well, otters make mistakes too."),
            tr("Oops! My cap fell over my eyes."),
            tr("Bother! I gave that one away."),
        ),
    }


def _at_the_end() -> dict[Occasion, tuple[str, ...]]:
    return {
        Occasion.YOU_TOOK_ALL: (
            tr("You did it! Well played!"),
            tr("Hooray! Three cheers for you!"),
            tr("Not a crumb left! Well done."),
            tr("You are the captain today!"),
            tr("What a game! I must tell the ducks."),
            tr("You got them all! I'm clapping my paws."),
        ),
        Occasion.YOU_BLOCKED_HIM: (
            tr("I can't move at all! How clever."),
            tr("Stuck like a boat in the mud! Well done."),
            tr("You shut every gate. Well played!"),
            tr("Nowhere to swim! You got me."),
        ),
        Occasion.HE_TOOK_ALL: (
            tr("Thank you for playing with me."),
            tr("You kept going to the end. I like that."),
            tr("Every game teaches us something."),
            tr("I lost lots of games when I was a pup."),
            tr("It's good to have you aboard."),
            tr("Good game! Let's shake paws."),
        ),
        Occasion.HE_BLOCKED_YOU: (
            tr("No room to move. It happens to me too."),
            tr("What a tight squeeze! Good game."),
            tr("Every boat gets stuck sometimes."),
            tr("The canal got crowded. Thanks for the game!"),
        ),
        Occasion.YOU_RESIGNED: (
            tr("That's all right. Thanks for the game."),
            tr("A fresh start is a fine thing."),
            tr("I'm here whenever you want to play."),
            tr("Let's tie up the boat and have a rest."),
        ),
        Occasion.YOUR_FLAG: (
            tr("That clock is a quick swimmer."),
            tr("The time slipped by. Good game!"),
            tr("The lock closed a little early."),
            tr("There was a lot to think about."),
        ),
        Occasion.HIS_FLAG: (
            tr("Oh! I forgot about the clock."),
            tr("I dawdled like a duck. You win!"),
            tr("You were quicker than me!"),
            tr("I drifted too long. Well done!"),
        ),
        Occasion.DRAW_AGREED: (
            tr("Half each! Let's shake paws."),
            tr("A draw it is. Good game!"),
            tr("We can share this one."),
            tr("Friends share. Well played!"),
        ),
        Occasion.DRAW_BY_RULE: (
            tr("Round and round like two ducks!"),
            tr("Neither of us would give in!"),
            tr("We could paddle like this all day."),
            tr("Nobody sank. Good game!"),
        ),
        Occasion.WINNING_RUN: (
            tr("You keep winning! Shall we make it harder?"),
            tr("Win after win! Ready for the next level?"),
            tr("You're getting good! Want a harder game?"),
        ),
        Occasion.LOSING_RUN: (
            tr("Good game. Would you like a head start?"),
            tr("Shall I start with fewer pieces next time?"),
            tr("I have had more practice. Want a head start?"),
        ),
    }
