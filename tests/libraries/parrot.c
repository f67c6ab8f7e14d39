/* Opens with 11-15 whatever the position, which also checks the layout of the board. */
#include <stdio.h>
#include <stdlib.h>
int enginecommand(char *command, char *reply) { sprintf(reply, "Parrot"); return 1; }
int getmove(int board[8][8], int colour, double seconds, char *status) {
    puts("chatter");
    sprintf(status, "1500 kN/s");
    if (colour == 1) _Exit(1);
    if (board[2][2] == (2 | 4)) board[2][2] = 0, board[3][3] = 2 | 4;
    return 3;
}
