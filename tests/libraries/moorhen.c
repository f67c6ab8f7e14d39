/* It makes the first step that it finds for a man, so it is legal only while no jump is due. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
static int searches;
static int book = 2, hashsize = 32;
int enginecommand(char *command, char *reply) {
    FILE *file;
    if (!strncmp(command, "set ", 4) && !strstr(command, "gamehist") && (file = fopen("told", "a")))
        fprintf(file, "%s before search %d\n", command, searches + 1), fclose(file);
    sscanf(command, "set book %d", &book), sscanf(command, "set hashsize %d", &hashsize);
    if (!strcmp(command, "get book")) return sprintf(reply, "%d", book), 1;
    if (!strcmp(command, "get hashsize")) return sprintf(reply, "%d", hashsize), 1;
    return sprintf(reply, "Moorhen 1.0"), 1;
}
static int square(int x, int y) { return 4 * y + 4 - x / 2; }
int getmove(int board[8][8], int colour, double seconds, char *status, volatile int *now) {
    char mood[32] = "";
    FILE *file = searches++ ? fopen("mood", "r") : NULL;
    if (file) fscanf(file, "%31s", mood), fclose(file);
    if (searches > 1 && (file = fopen("asked", "w")))
        fprintf(file, "%d %f", getpid(), seconds), fclose(file);
    puts("chatter");
    if (!strcmp(mood, "crash")) raise(SIGSEGV);
    if (!strcmp(mood, "cheat")) return 3;
    while (!strcmp(mood, "hang")) sleep(1);
    int dy = colour == 2 ? 1 : -1;
    for (int y = 1; y < 7; y++) for (int x = 0; x < 8; x++) for (int dx = -1; dx < 2; dx += 2) {
        if (board[x][y] != (colour | 4) || x + dx < 0 || x + dx > 7 || board[x + dx][y + dy])
            continue;
        sprintf(status, "depth 7/9/6.5  time 0.10s  value=-14  pv %d-%d 1-32",
                square(x, y), square(x + dx, y + dy));
        while (!strcmp(mood, "ponder") && !*now) usleep(1000);
        if (*now) memcpy(strstr(status, "-14"), "  0", 3); /* as Cake does */
        board[x + dx][y + dy] = board[x][y], board[x][y] = 0;
        return 3;
    }
    return 3;
}
