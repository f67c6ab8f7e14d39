from kingfisher import Side
from kingfisher.narration.narrator import Cast, Narrator, SideNames


def against_otis(side=Side.BLACK, **manner):
    return Narrator(Cast({side.opponent: "Otis"}, side), **{"sides": SideNames.COOKIES} | manner)


say = against_otis().say
