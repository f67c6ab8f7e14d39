/* Comes before each file that Clang compiles as MSVC. */
#if defined(__GNUC__) || defined(__clang__) || !defined(_MSC_VER)
#error This is not the branch that MSVC takes.
#endif

/* Microsoft's runtime has these two, and Wine's lacks them. */
#define _abs64 llabs
int _fltused;
