// Holds rows back until those of the next few seconds have come, so that a stream can be followed with
// foresight.
#pragma once

#include "tuning/trace.h"

// Set `seconds` and zero the rest. Release with ARRAY_FREE(lookahead.rows).
typedef struct {
    double seconds;
    Trace rows;
    size_t first; // of those not yet taken
} Lookahead;

void lookahead_add(Lookahead *lookahead, const TraceRow *row);
// The oldest row whose future is known, or NULL. Once the stream has `ended`, every row's is. The rows after
// it follow in memory up to lookahead_end(), until the next is added.
const TraceRow *lookahead_take(Lookahead *lookahead, bool ended);
const TraceRow *lookahead_end(const Lookahead *lookahead);
