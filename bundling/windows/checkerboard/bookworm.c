/* Needs what Cake needs: a library in CheckerBoard's folder, and its book by a path from there.
   It opens with the book's move, and then plays as Moorhen does. */
#define getmove first_step
#include "../../../tests/libraries/moorhen.c"
#undef getmove

__declspec(dllimport) int tables_are_ready(void);

static int *at(int board[8][8], int number) {
    int y = (number - 1) / 4;
    return &board[2 * (3 - (number - 1) % 4) + y % 2][y];
}

int getmove(int board[8][8], int colour, double seconds, char *status, volatile int *now) {
    int from = 0, to = 0, men_at_home = 0;
    FILE *book = fopen("engines\\book.bin", "r");
    if (book) fscanf(book, "%d-%d", &from, &to), fclose(book);
    for (int number = 1; number <= 12; number++) men_at_home += *at(board, number) == (colour | 4);
    if (!to || men_at_home < 12 || !tables_are_ready())
        return first_step(board, colour, seconds, status, now);
    *at(board, to) = *at(board, from), *at(board, from) = 0;
    return 3;
}
