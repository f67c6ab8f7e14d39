/* Stands for egdb64.dll, which CheckerBoard installs beside itself, and Cake links to. */
__declspec(dllexport) int tables_are_ready(void) { return 1; }
