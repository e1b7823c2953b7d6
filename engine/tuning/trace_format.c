#include "tuning/trace_format.h"

#include "tuning/trace_names.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const TRACE_COLUMN_NAMES[COLUMN_UNKNOWN] = {
    "t", "x", "y", "vx", "vy", "angle", "grounded", "cursor_x", "cursor_y", "aspect", "zoom", "event", "z"};

static void copy_trimmed(char name[TRACE_NAME_CAPACITY], const char *start, const char *end) {
    while (start < end && *start == ' ')
        start++;
    while (end > start && end[-1] == ' ')
        end--;
    snprintf(name, TRACE_NAME_CAPACITY, "%.*s", (int)(end - start), start);
}

static bool set_column(TraceFormat *format, const char *start, const char *end, Error *error) {
    const char *equals = memchr(start, '=', (size_t)(end - start));
    char key[TRACE_NAME_CAPACITY];
    copy_trimmed(key, start, equals ? equals : start);
    const TraceColumn column = column_named_exactly(key);
    if (!equals || column == COLUMN_UNKNOWN)
        return fail(error, ERROR_INPUT,
                    "--columns must be like t=Time,x=PosX,y=PosZ, not \"%.*s\"; it also takes vx, vy, angle, "
                    "grounded, cursor_x, cursor_y, aspect, zoom and event",
                    (int)(end - start), start);
    format->columns[column].chosen = true;
    copy_trimmed(format->columns[column].name, equals + 1, end);
    return format->columns[column].name[0] || column > COLUMN_Y ||
           fail(error, ERROR_INPUT, "--columns gives %s no name", key);
}

static bool set_columns(TraceFormat *format, const char *list, Error *error) {
    for (const char *end;; list = end + 1) {
        end = list + strcspn(list, ",");
        if (!set_column(format, list, end, error))
            return false;
        if (*end == '\0')
            return true;
    }
}

// A number or a ratio, such as 1/16 or 60000/1001. 0 unless it is more than that and finite.
static double read_positive(const char *text) {
    char *end;
    double value = strtod(text, &end);
    if (*end == '/')
        value /= strtod(end + 1, &end);
    return *end == '\0' && isnormal(value) && value > 0 ? value : 0;
}

static bool set_time_unit(TraceFormat *format, const char *text, Error *error) {
    const char *colon = text + strcspn(text, ":");
    char word[TRACE_NAME_CAPACITY];
    copy_trimmed(word, text, colon);
    format->time = time_unit_named(word);
    if (*colon)
        format->time.per_second = format->time.is_frames ? read_positive(colon + 1) : 0;
    return format->time.per_second > 0 ||
           fail(
               error, ERROR_INPUT,
               "--time-unit must be s, ms, us, ns, or frames with their rate, as in frames:60, not \"%.40s\"",
               text);
}

bool trace_format_set(TraceFormat *format, const char *option, const char *value, Error *error) {
    if (strcmp(option, "columns") == 0)
        return set_columns(format, value, error);
    if (strcmp(option, "time-unit") == 0)
        return set_time_unit(format, value, error);
    format->scale = read_positive(value);
    return format->scale > 0 ||
           fail(error, ERROR_INPUT, "--scale must be a number above 0, such as 0.01 or 1/16, not \"%.40s\"",
                value);
}
