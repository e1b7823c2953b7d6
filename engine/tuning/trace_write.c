#include "tuning/trace.h"

#include "tuning/decimal.h"

// Enough that a replay of the trace sees the frame times and speeds that the game saw.
enum { DECIMALS = 9 };

void trace_write_header(FILE *stream) {
    for (TraceColumn column = 0; column < COLUMN_COUNT; column++)
        fprintf(stream, "%s,", TRACE_COLUMN_NAMES[column]);
    fputs("camera_x,camera_y,camera_height\n", stream);
}

static void write_cell(FILE *stream, bool present, double value, char separator) {
    char text[DECIMAL_CAPACITY + 1];
    char *end = present ? decimal_write(text, value, DECIMALS) : text;
    *end++ = separator;
    fwrite(text, 1, (size_t)(end - text), stream);
}

static void write_pair(FILE *stream, bool present, Vec2 pair) {
    write_cell(stream, present, pair.x, ',');
    write_cell(stream, present, pair.y, ',');
}

void trace_write_row(FILE *stream, const TraceRow *row, Vec2 camera, double camera_height) {
    write_cell(stream, true, row->t, ',');
    write_pair(stream, row->has_target, row->position);
    write_pair(stream, row->has_velocity, row->velocity);
    write_cell(stream, row->has_target, row->angle, ',');
    fputs(!row->has_grounded ? "," : row->grounded ? "1," : "0,", stream);
    write_pair(stream, row->has_cursor, row->cursor);
    write_cell(stream, row->has_aspect, row->aspect, ',');
    write_cell(stream, row->has_zoom, row->zoom, ',');
    fputs(row->event == TRACE_SNAP ? "snap," : row->event == TRACE_SHAKE ? "shake," : ",", stream);
    write_pair(stream, true, camera);
    write_cell(stream, true, camera_height, '\n');
}
