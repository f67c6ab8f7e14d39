/* A library that is no engine. */
int other;
