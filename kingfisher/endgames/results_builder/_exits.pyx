"""The moves that leave a block for one that is solved already: jumps, and men's steps."""

cimport cython
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy, memset

from kingfisher.core.bits cimport Squares, ahead, behind, far_row, lowest, only, turned
from kingfisher.core.table_armies cimport (
    DIRECTIONS,
    LARGEST_ARMY,
    OFF_BOARD,
    TEMPOS,
    Army,
    ArmyOrder,
    Roster,
    place_of,
    roster_of,
)
from kingfisher.endgames.results_builder._matrices cimport Matrix, Results
from kingfisher.endgames.results_builder._rosters cimport Armies, Shift, Span


cdef enum:
    # The words in the longest row, that of four kings.
    MOST_WORDS = 568
    # A jump's piece is a king, a man who stays one, or a man who is crowned.
    BY_KING = 0
    BY_MAN = 1
    CROWNING = 2


cdef uint64_t NO_BITS[MOST_WORDS]


cdef struct Source:
    const uint64_t* won
    const uint64_t* safe
    size_t words


# A jump so far, as the jumper sees the board.
cdef struct Path:
    int origin, square
    bint forward
    Squares prey, captured, landings


cdef struct Victim:
    Army army
    uint64_t* won
    uint64_t* safe


@cython.final
cdef class Jumps:
    """Finds the best jump in each position, and gives the jumper's result in `found`.

    Its rows are the victims: with their army fixed the paths are too, and a path holds for all
    the columns that have a piece at its start and none in its way. `smaller` has the blocks to
    which a jump can lead, with the victim to move.
    """

    cdef Results found
    cdef Armies jumpers
    cdef const ArmyOrder* order
    cdef list smaller
    cdef bint just_crowned
    # By the victim's men, kings and tempo, and then the kind of jump.
    cdef Source sources[LARGEST_ARMY + 1][LARGEST_ARMY + 1][TEMPOS][3]

    def __cinit__(self, Results found not None, list smaller not None, bint just_crowned):
        """With `just_crowned`, only victims that have a king on the far row are looked at."""
        cdef Results block
        cdef const Roster* left
        self.found, self.smaller, self.just_crowned = found, smaller, just_crowned
        self.jumpers, self.order = found.columns, found.columns.order
        for block in smaller:
            left = block.rows.roster
            kind = (
                CROWNING if block.columns.roster.men < self.jumpers.roster.men
                else BY_MAN if block.columns.roster.tempo > self.jumpers.roster.tempo
                else BY_KING
            )
            self.sources[left.men][left.kings][left.tempo][kind] = Source(
                block.won.words, block.safe.words, block.columns.words
            )

    def run(self, uint32_t first_row, uint32_t end_row):
        cdef Armies victims = self.found.rows
        cdef Victim victim
        cdef Squares prey, origins
        cdef size_t row
        with nogil:
            for row in range(first_row, end_row):
                victim.army = victims.armies[row]
                if self.just_crowned and not far_row(victim.army.kings):
                    continue
                victim.won = self.found.won.words + row * self.jumpers.words
                victim.safe = self.found.safe.words + row * self.jumpers.words
                prey = turned(victim.army.men | victim.army.kings)
                origins = (ahead(prey) | behind(prey)) & ~prey
                while origins:
                    self.follow(&victim, Path(lowest(origins), lowest(origins), True, prey, 0, 0))
                    origins &= origins - 1

    cdef void follow(self, const Victim* victim, Path path) noexcept nogil:
        cdef Squares onward = 0, onward_for_men = 0
        cdef int way, over, landing
        for way in range(DIRECTIONS):
            over = self.order.neighbours[path.square][way]
            landing = self.order.neighbours[over][way]
            if landing == OFF_BOARD or not (path.prey & ~path.captured) >> over & 1:
                continue
            if path.prey >> landing & 1:
                continue
            onward |= only(landing)
            onward_for_men |= only(landing) if way < 2 else 0
            self.follow(victim, Path(
                path.origin,
                landing,
                path.forward and way < 2,
                path.prey,
                path.captured | only(over),
                path.landings | only(landing),
            ))
        if path.captured and self.jumpers.roster.kings:
            self.end_here(victim, &path, BY_KING, onward)
        if path.captured and path.forward and self.jumpers.roster.men:
            self.end_here(victim, &path, CROWNING if path.square >= 28 else BY_MAN, onward_for_men)

    cdef void end_here(
        self, const Victim* victim, const Path* path, int kind, Squares onward
    ) noexcept nogil:
        """A jump may stop only where its own pieces stand on every `onward` landing."""
        cdef Span span = self.jumpers.jumps[kind == BY_KING][path.origin][path.square]
        if span.start == span.end or onward & (path.landings | only(path.origin)):
            return
        cdef uint64_t allowed[MOST_WORDS]
        cdef Source after = self.row_after(victim.army, turned(path.captured), kind)
        cdef Squares passed = path.landings & ~only(path.origin) & ~only(path.square)
        cdef bint limited = passed | onward
        if limited:
            self.find_allowed(allowed, passed, onward)
        cdef uint64_t* won = victim.won
        cdef uint64_t* safe = victim.safe
        cdef const Shift* shifts = self.jumpers.shifts
        cdef Shift shift
        cdef size_t index
        for index in range(span.start, span.end):
            shift = shifts[index]
            if limited:
                shift.mask &= allowed[shift.word]
            won[shift.word] |= shift.mask & ~_rotated(after.safe[shift.word_after], shift.rotation)
            safe[shift.word] |= shift.mask & ~_rotated(after.won[shift.word_after], shift.rotation)

    cdef inline Source row_after(self, Army army, Squares captured, int kind) noexcept nogil:
        army = Army(army.men & ~captured, army.kings & ~captured)
        if not army.men | army.kings:
            return Source(&NO_BITS[0], &NO_BITS[0], 0)
        cdef const Roster* left = roster_of(self.order, army)
        cdef Source block = self.sources[left.men][left.kings][left.tempo][kind]
        cdef size_t start = place_of(self.order, left, army) * block.words
        return Source(block.won + start, block.safe + start, 0)

    cdef void find_allowed(self, uint64_t* allowed, Squares empty, Squares full) noexcept nogil:
        cdef size_t word, words = self.jumpers.words
        cdef Squares squares = empty | full
        cdef const uint64_t* occupied
        cdef uint64_t flip
        memset(allowed, 0xFF, words * sizeof(uint64_t))
        while squares:
            occupied = self.jumpers.occupied + lowest(squares) * words
            flip = 0 - <uint64_t>(empty >> lowest(squares) & 1)
            squares &= squares - 1
            for word in range(words):
                allowed[word] &= occupied[word] ^ flip


cdef inline uint64_t _rotated(uint64_t bits, unsigned places) noexcept nogil:
    return bits << (places & 63) | bits >> (-places & 63)


@cython.final
cdef class Steps:
    """Adds men's steps to a block that has its jumps, and finds which positions are `quiet`.

    `advanced` and `crowned` say what the mover gets after a step. Impossible positions are marked
    as won, so that no king's step is drawn to them.
    """

    cdef Results block, advanced, crowned
    cdef Matrix quiet
    cdef Armies foes
    cdef const ArmyOrder* order

    def __cinit__(self, Results block not None, Matrix quiet, Results advanced, Results crowned):
        self.block, self.quiet, self.advanced, self.crowned = block, quiet, advanced, crowned
        self.foes, self.order = block.columns, block.columns.order

    def run(self, uint32_t first_row, uint32_t end_row):
        cdef size_t row
        with nogil:
            for row in range(first_row, end_row):
                self.find_quiet(self.block.rows.armies[row], row * self.foes.words)
                self.step_men(self.block.rows.armies[row], row * self.foes.words)

    cdef inline const uint64_t* foes_on(self, int square) noexcept nogil:
        return self.foes.occupied + (31 - square) * self.foes.words

    cdef void find_quiet(self, Army army, size_t start) noexcept nogil:
        cdef uint64_t* quiet = self.quiet.words + start
        cdef uint64_t* won = self.block.won.words + start
        cdef uint64_t* safe = self.block.safe.words + start
        cdef const uint64_t* near
        cdef const uint64_t* far
        cdef size_t word, words = self.foes.words
        cdef Squares own = army.men | army.kings, pieces = own
        cdef int square, way, over, landing
        if own:
            memcpy(quiet, self.foes.present, words * sizeof(uint64_t))
        while pieces:
            near = self.foes_on(lowest(pieces))
            pieces &= pieces - 1
            for word in range(words):
                quiet[word] &= ~near[word]
        for word in range(words):
            won[word] |= ~quiet[word]
            safe[word] |= ~quiet[word]
        pieces = own
        while pieces:
            square = lowest(pieces)
            pieces &= pieces - 1
            for way in range(DIRECTIONS if army.kings & only(square) else 2):
                over = self.order.neighbours[square][way]
                landing = self.order.neighbours[over][way]
                if landing != OFF_BOARD and not own & only(landing):
                    near, far = self.foes_on(over), self.foes_on(landing)
                    for word in range(words):
                        quiet[word] &= ~near[word] | far[word]

    cdef void step_men(self, Army army, size_t start) noexcept nogil:
        cdef Squares man, steps, to, men = army.men
        cdef Army after
        while men:
            man = only(lowest(men))
            men ^= man
            steps = ahead(man) & ~(army.men | army.kings)
            while steps:
                to = only(lowest(steps))
                steps ^= to
                after = Army(army.men ^ man | to ^ far_row(to), army.kings | far_row(to))
                if far_row(to):
                    self.take_step(self.crowned, after, lowest(to), start)
                else:
                    self.take_step(self.advanced, after, lowest(to), start)

    cdef void take_step(self, Results sequels, Army after, int square, size_t start) noexcept nogil:
        cdef size_t words = self.foes.words
        cdef size_t start_after = place_of(self.order, sequels.rows.roster, after) * words
        cdef const uint64_t* quiet = self.quiet.words + start
        cdef const uint64_t* blocked = self.foes_on(square)
        _add(self.block.won.words + start, sequels.won.words + start_after, quiet, blocked, words)
        _add(self.block.safe.words + start, sequels.safe.words + start_after, quiet, blocked, words)


cdef inline void _add(
    uint64_t* row, const uint64_t* more, const uint64_t* quiet, const uint64_t* blocked, size_t size
) noexcept nogil:
    cdef size_t word
    for word in range(size):
        row[word] |= more[word] & quiet[word] & ~blocked[word]
