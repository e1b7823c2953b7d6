#include "lookahead.h"

#include "tuning/replay.h"

#include <string.h>

// Bounds the memory of a stream whose time stands still.
enum { MOST_HELD = 1 << 16 };

void lookahead_add(Lookahead *lookahead, const TraceRow *row) {
    Trace *rows = &lookahead->rows;
    if (lookahead->first > rows->count / 2) {
        rows->count -= lookahead->first;
        memmove(rows->items, rows->items + lookahead->first, rows->count * sizeof *rows->items);
        lookahead->first = 0;
    }
    ARRAY_PUSH(*rows, *row);
}

const TraceRow *lookahead_end(const Lookahead *lookahead) {
    return lookahead->rows.items + lookahead->rows.count;
}

const TraceRow *lookahead_take(Lookahead *lookahead, bool ended) {
    const size_t held = lookahead->rows.count - lookahead->first;
    if (held == 0)
        return NULL;
    const TraceRow *oldest = &lookahead->rows.items[lookahead->first];
    if (!ended && held < MOST_HELD && oldest[held - 1].t < oldest->t + lookahead->seconds - FORESIGHT_SLACK)
        return NULL;
    lookahead->first++;
    return oldest;
}
