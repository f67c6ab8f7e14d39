/* Like Cake, it lies in `engines`, and needs its book and a library from the folder above.
   Its name says what it found. */
#include <stdio.h>
#ifdef _WIN32
#include <windows.h>
#define BOOK "engines\\book.bin"
/* The search that Python has Windows make for the libraries that an engine links to. */
#define LOAD_DATABASE() LoadLibraryExA("egdb64.dll", NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS)
#else
#include <dlfcn.h>
#define BOOK "engines/book.bin"
#define LOAD_DATABASE() dlopen("./egdb64.so", RTLD_NOW)
#endif
int enginecommand(char *command, char *reply) {
    FILE *book = fopen(BOOK, "rb");
    sprintf(reply, "Heron, %s, %s", book ? "book" : "no book",
            LOAD_DATABASE() ? "database" : "no database");
    if (book) fclose(book);
    return 1;
}
int getmove(int board[8][8], int colour, double seconds, char *status) { return 3; }
