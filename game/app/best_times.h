// The best run on each course, in best_times.ini beside the preferences. A course is known by its shape, so
// an edited map starts afresh, and a moved or renamed one does not.
#pragma once

#include "core/file.h"
#include "sim/modes/avalanche.h"

void best_times_path(char path[PATH_CAPACITY], const char *preferences_path);
// With no file, or no run on this course, the splits are zero. So they are if the file is damaged, which
// fails.
bool best_times_load(const char *path, const Map *course, Splits *best, Error *error);
// Keeps a finished run if it is the best. Refuses to change a damaged file.
bool best_times_offer(const char *path, const Map *course, const Splits *run, Error *error);
