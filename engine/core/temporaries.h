// Files that must not outlive the program, even when Ctrl+C or another signal ends it.
#pragma once

#include <stdio.h>

// Creates the file for writing. NULL, with errno set, if it exists or cannot be made.
FILE *temporary_create(const char *path);
// Removes the file, unless it has been renamed.
void temporary_remove(const char *path);

// Removes them all, and ends the program as the signal would have. It handles each fatal signal that the
// program leaves alone; a program's own handler may call it.
void temporaries_end_by_signal(int number);
