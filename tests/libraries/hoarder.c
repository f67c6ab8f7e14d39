/* Like Cake, it reads its settings once and stores each change. It never moves, so it forfeits. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
static const char *names[] = {"book", "enable_wld"};
static int values[2], loaded, searches;
static void note(const char *name, const char *mode, const char *text) {
    FILE *file = fopen(name, mode);
    fprintf(file, "%s\n", text);
    fclose(file);
}
int enginecommand(char *command, char *reply) {
    char verb[256], name[256] = "", value[256];
    puts("chatter"), fflush(stdout);
    sscanf(command, "%s %s %s", verb, name, value);
    if (!strcmp(name, "gamehist")) note("history", "w", command);
    for (int i = 0; i < 2; i++) {
        if (!loaded) {
            FILE *file = fopen(names[i], "r");
            fscanf(file, "%d", &values[i]);
            fclose(file);
        }
        if (strcmp(name, names[i])) continue;
        if (!strcmp(verb, "get")) sprintf(reply, "%d", values[i]);
        else if (values[i] != atoi(value)) values[i] = atoi(value), note(name, "w", value);
    }
    return loaded = 1;
}
int getmove(void) {
    note("searches", "a", values[0] || values[1] ? "helped" : "alone");
    usleep(50000);
#ifndef _WIN32
    if (++searches == atoi(getenv("FATAL_SEARCH"))) kill(atoi(getenv("VICTIM")) ? getpid() : 0,
                                                         atoi(getenv("SIGNAL")));
#endif
    return 3;
}
