// What a cell of a header means: "Time (ms)", "PlayerX" or "position.y". Letter case and punctuation play no
// part.
#pragma once

#include "tuning/trace_format.h"

typedef enum { LENGTH_UNKNOWN, LENGTH_UNITS, LENGTH_PIXELS, LENGTH_CENTIMETRES } LengthUnit;

typedef struct {
    TraceColumn column;
    TimeUnit time; // the units are found even where the column is not
    LengthUnit length;
} NameMeaning;

NameMeaning name_meaning(const char *cell);
// Only by the trace format's own names.
TraceColumn column_named_exactly(const char *cell);
TimeUnit time_unit_named(const char *word);
