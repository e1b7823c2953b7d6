// Reading, safely replacing and watching files.
#pragma once

#include "core/error.h"

#include <stdio.h>
#include <sys/stat.h>

#define PATH_CAPACITY 4096

// The whole file followed by a zero byte, to be freed; NULL if unreadable or over `limit` bytes.
char *file_read(const char *path, size_t limit, size_t *size, Error *error);

// Notes that this run reads `path`, so that no FileWriter will replace it. file_read() does this itself.
void file_note_input(const char *path);
// Whether two paths lead to one ordinary file, which need not exist yet.
bool file_is_same(const char *a, const char *b);

// Makes the folders that lead to a file, for this user alone, if they are missing.
bool file_make_folders(const char *path, Error *error);

// Writes go to a new file beside `path`, which takes its place only when all of it is on disk.
// A signal that ends the program removes the new file. A device or pipe is written to directly.
typedef struct {
    FILE *stream;
    char path[PATH_CAPACITY], temporary[PATH_CAPACITY + 16];
    bool is_edit;
} FileWriter;

// Refuses, now or at the commit, to replace a file that this run reads.
bool file_writer_open(FileWriter *writer, const char *path, Error *error);
// For writing back a file that was read in order to change it.
bool file_writer_open_edit(FileWriter *writer, const char *path, Error *error);
bool file_writer_commit(FileWriter *writer, Error *error);
void file_writer_abandon(FileWriter *writer);

// Notices a changed file by polling its path, so an editor that saves by renaming is noticed too.
typedef struct {
    char path[PATH_CAPACITY];
    struct stat loaded, seen;
    double next_look;
} FileWatch;

void file_watch_start(FileWatch *watch, const char *path);
// Call every frame with clock_now(). True once for each change, when the writer has finished.
bool file_watch_changed(FileWatch *watch, double now);
// Whether the file is, at this moment, the one that the watch started with or last reported.
bool file_watch_is_current(const FileWatch *watch);
