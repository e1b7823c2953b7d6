// Time written as a clock, as loggers stamp their lines.
#pragma once

#include <stdbool.h>

typedef struct {
    long day; // counted from some fixed date; 0 if none is given
    double seconds;
} Timestamp;

// Reads "14:03:07.250", which may follow a date such as "2026-05-01T" and end in "Z" or "+02:00".
bool timestamp_read(const char *text, Timestamp *stamp);
