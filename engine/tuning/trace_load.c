#include "tuning/trace.h"

enum { MOST_ROWS = 20 * 1000 * 1000 };

bool trace_append(Trace *trace, const TraceRow *row, const char *name, Error *error) {
    if (trace->count == MOST_ROWS)
        return fail_at(error, name, row->line, "more than the limit of %d rows held in memory", MOST_ROWS);
    ARRAY_PUSH(*trace, *row);
    return true;
}

typedef struct {
    const char *name;
    Trace rows;
} Loader;

static bool keep_row(void *context, const TraceRow *row, Error *error) {
    Loader *loader = context;
    return trace_append(&loader->rows, row, loader->name, error);
}

bool trace_load(const char *path, Trace *trace, Error *error) {
    return trace_load_as(path, &(TraceFormat){0}, trace, NULL, error);
}

bool trace_load_as(const char *path, const TraceFormat *format, Trace *trace, TraceFindings *findings,
                   Error *error) {
    Loader loader = {.name = trace_name(path)};
    if (!trace_read(path, format, (TraceSink){.context = &loader, .take = keep_row, .findings = findings},
                    error)) {
        ARRAY_FREE(loader.rows);
        return false;
    }
    *trace = loader.rows;
    return true;
}
