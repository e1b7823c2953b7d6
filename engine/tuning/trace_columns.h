// Finding the header row, and which of its cells holds each column.
#pragma once

#include "core/memory.h"
#include "tuning/trace_names.h"

enum { TRACE_MOST_COLUMNS = 16384, TRACE_LONGEST_ROW = 1 << 20 };

typedef struct {
    unsigned char columns[TRACE_MOST_COLUMNS]; // the TraceColumn of each cell
    size_t cells;
    size_t cells_needed; // for a row to reach t, x and y
    unsigned char separator;
    long line, first_row_line;
    char line_end;         // CR or LF
    ARRAY(char) first_row; // if it had to be read to be sure of the header
    bool has_own_names;    // t, x and y, rather than another engine's
    bool has_time;         // or else each row is a frame
    NameMeaning meanings[COLUMN_Y + 1];
    TraceFindings findings;
} TraceHeader;

// Reads from the file descriptor up to the end of the first line that names t, x and y, or of the row after
// it. `header` starts zeroed. Release its first_row.
bool trace_find_header(int file, const char *name, const TraceFormat *format, TraceHeader *header,
                       Error *error);
