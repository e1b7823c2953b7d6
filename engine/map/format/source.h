// The bytes of one file on their way to a parser, within the limits that all of a map's files share.
#pragma once

#include "core/error.h"
#include "map/format/node.h"

#include <stdio.h>

// What the files of one map have used of their limits.
typedef struct {
    size_t bytes, elements;
} Usage;

typedef struct {
    FILE *stream;
    const char *file;
    Usage *usage;
    Error *error;
    bool failed;
    char start[1024]; // read ahead to learn the format, as a pipe cannot be rewound
    size_t start_size, start_given;
} Source;

typedef enum { SYNTAX_XML, SYNTAX_JSON } Syntax;

// Reads the start of the file. A file that is empty or too large fails.
Syntax source_open(Source *source);
// Returns 0 at the end, and after a failure.
size_t source_read(Source *source, char *buffer, size_t capacity);
// Only the first failure is kept. Returns false.
bool source_fail(Source *source, long line, const char *format, ...) PRINTF_LIKE(3);
// These fail past the limits.
bool source_check_depth(Source *source, long line, int depth);
bool source_check_attributes(Source *source, long line, size_t count);
bool source_count_element(Source *source, long line);
