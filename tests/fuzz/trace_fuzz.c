#include "fuzz.h"
#include "tuning/trace.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    write_input("input.csv", data, size);
    Trace trace = {0};
    Error error = {0};
    TraceFormat format = {.view_height = 18};
    if (size % 4 == 0)
        REQUIRE(trace_format_set(&format, "columns", "t=1,x=2,y=3", &error));
    if (size % 3 == 0)
        REQUIRE(trace_format_set(&format, "time-unit", "frames:60", &error));
    if (!trace_load_as("input.csv", &format, &trace, NULL, &error))
        REQUIRE(error.kind == ERROR_INPUT && error.message[0]);
    for (size_t i = 0; i < trace.count; i++)
        REQUIRE(isfinite(trace.items[i].t) && (i == 0 || trace.items[i].t >= trace.items[i - 1].t));
    ARRAY_FREE(trace);
    return 0;
}
