"""Random game trees, and the means to compare them."""

from hypothesis import strategies as st

from kingfisher import Game
from kingfisher.pdn import GameTree
from kingfisher.pdn.decoding import plain_lines
from kingfisher.pdn.splitting import split_games

# These two stand in for brackets that a comment cannot hold, and are read back as those.
LETTERS = st.characters(codec="utf-8", exclude_characters="\uff5d\uff3b")
TEXTS = st.lists(
    st.text(LETTERS, max_size=5)
    | st.sampled_from([*'{}"\\%*\n]()<>|!$', "&#65;", '\n[Event "e"]', "1-0"])
)
TEXTS = TEXTS.map(lambda parts: plain_lines("".join(parts)).strip())


def shape(node):
    children = [shape(child) for child in node.children]
    return node.position, node.move, node.lead_in, node.comment, node.codes, node.nags, children


def read_back(text):
    (record,) = split_games(text)
    reading = record.read()
    assert (reading.error, reading.warnings) == (None, [])
    return reading.tree


@st.composite
def trees(draw):
    start = Game(draw(st.sampled_from([None, "W:W30:B1,17,18,25,26", "B:W6,7,14,15,30:BK2"])))
    tree = GameTree(start.position, captures_optional=draw(st.booleans()))
    tree.tags["Event"] = draw(TEXTS).replace("\n", " ")
    nodes = [tree.root]
    for _ in range(draw(st.integers(0, 12))):
        parent = draw(st.sampled_from(nodes))
        if moves := parent.position.legal_moves(tree.captures_optional):
            nodes.append(parent.add(draw(st.sampled_from(moves))))
    for node in draw(st.lists(st.sampled_from(nodes), max_size=3)):
        node.comment, node.nags = draw(TEXTS), draw(st.lists(st.integers(0, 9), max_size=2))
        if node.variation_start() is node:
            node.lead_in = draw(TEXTS)
    return tree
