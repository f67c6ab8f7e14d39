"""Portable Draughts Notation: game trees, and the files that hold them."""

from kingfisher.pdn.collection import Collection, read_pdn
from kingfisher.pdn.errors import PdnError
from kingfisher.pdn.openings import opening_name
from kingfisher.pdn.record import Reading, Record
from kingfisher.pdn.searching import Query
from kingfisher.pdn.tree import GameTree, Node
from kingfisher.pdn.writer import write_game, write_tree

__all__ = [
    "Collection",
    "GameTree",
    "Node",
    "PdnError",
    "Query",
    "Reading",
    "Record",
    "opening_name",
    "read_pdn",
    "write_game",
    "write_tree",
]
