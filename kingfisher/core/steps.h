/* Every step and every single hop ready made, since copying one is quicker than working it out. */
#ifndef KF_STEPS_H
#define KF_STEPS_H

#include <stdint.h>

typedef struct {
    uint32_t captured;
    uint8_t origin, destination;
} kf_move;

/* `stride` is the step's length from an even row. From an odd row it is one less. */
#define KF_NEXT(from, stride) (((from) + (stride) - (from) / 4 % 2) & 31)
#define KF_STEP(from, stride) {0, from, KF_NEXT(from, stride)}
#define KF_HOP(from, stride) {1u << KF_NEXT(from, stride), from, ((from) + 2 * (stride) - 1) & 31}

#define KF_FOUR(MOVE, from, stride) \
    MOVE(from, stride), MOVE(from + 1, stride), MOVE(from + 2, stride), MOVE(from + 3, stride)
#define KF_SEVEN_ROWS(MOVE, from, stride) \
    KF_FOUR(MOVE, from, stride), KF_FOUR(MOVE, from + 4, stride), KF_FOUR(MOVE, from + 8, stride), \
    KF_FOUR(MOVE, from + 12, stride), KF_FOUR(MOVE, from + 16, stride), \
    KF_FOUR(MOVE, from + 20, stride), KF_FOUR(MOVE, from + 24, stride)
#define KF_ALL_ROWS(MOVE, stride) KF_SEVEN_ROWS(MOVE, 0, stride), KF_FOUR(MOVE, 28, stride)

/* Forward, then backward. In each, to the left from every square, then to the right. Those that
   would leave the board are never used. Steps leave out the row that has none, and end with
   eight blanks for the generator to run on into. */
static const kf_move kf_steps[2][64] = {
    {KF_SEVEN_ROWS(KF_STEP, 0, 4), KF_SEVEN_ROWS(KF_STEP, 0, 5)},
    {KF_SEVEN_ROWS(KF_STEP, 4, -4), KF_SEVEN_ROWS(KF_STEP, 4, -3)},
};
static const kf_move kf_hops[2][64] = {
    {KF_ALL_ROWS(KF_HOP, 4), KF_ALL_ROWS(KF_HOP, 5)},
    {KF_ALL_ROWS(KF_HOP, -4), KF_ALL_ROWS(KF_HOP, -3)},
};

#endif
