#include "tuning/trace.h"

#include "core/file.h"
#include "tuning/decimal.h"
#include "tuning/timestamp.h"
#include "tuning/trace_units.h"

#include <csv.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK_SIZE = 1 << 16, MOST_ROWS_PREVIEWED = 100000, SECONDS_A_DAY = 86400 };

// The row being read.
typedef struct {
    size_t cells;
    unsigned filled; // a bit for each TraceColumn that has a value
    TraceEvent event;
    double z;
    bool is_comment;
    long inner_lines; // line breaks inside quoted cells
} RowState;

typedef struct {
    const char *name;
    TraceSink sink;
    Error *error;
    bool failed;
    TraceHeader header;
    TraceUnits units;
    RowState row;
    double values[COLUMN_COUNT];
    long line, rows;
    int line_end;
    size_t bytes_since_row;
    double latest_time;
    char decimal_mark; // the first one seen
    Timestamp origin;  // where time is written as a clock, that of the first row
} Reader;

#define FAIL_HERE(reader, ...) fail_at((reader)->error, (reader)->name, (reader)->line, __VA_ARGS__)

// A file may use points or commas, but in one that has both, "1,234" could mean two things.
static bool read_number(Reader *reader, TraceColumn column, char *text) {
    double *value = &reader->values[column];
    // Spreadsheets in some languages write the typographer's minus sign.
    if (strncmp(text, "\xE2\x88\x92", 3) == 0)
        *(text += 2) = '-';
    char *const place = strpbrk(text, ".,");
    const char mark = (char)(place ? *place : '\0');
    if (place)
        *place = '.';
    const bool is_number = decimal_read(text, strlen(text), value);
    if (place)
        *place = mark;
    if (!is_number)
        return FAIL_HERE(reader, "%s is \"%.40s\", which is not a number%s", TRACE_COLUMN_NAMES[column], text,
                         place && strpbrk(place + 1, ".,") ? "; write it without thousands separators" : "");
    if (mark && reader->decimal_mark && mark != reader->decimal_mark)
        return FAIL_HERE(reader,
                         "%s is \"%.40s\", but an earlier number has '%c'; use one decimal mark and no "
                         "thousands separators",
                         TRACE_COLUMN_NAMES[column], text, reader->decimal_mark);
    if (mark)
        reader->decimal_mark = mark;
    return true;
}

static bool read_grounded(Reader *reader, char *text) {
    double *value = &reader->values[COLUMN_GROUNDED];
    if (strcasecmp(text, "true") == 0 || strcasecmp(text, "yes") == 0)
        *value = 1;
    else if (strcasecmp(text, "false") == 0 || strcasecmp(text, "no") == 0)
        *value = 0;
    else if (!read_number(reader, COLUMN_GROUNDED, text) || (*value != 0 && *value != 1))
        return FAIL_HERE(reader, "grounded is \"%.40s\"; it must be 0 or 1", text);
    return true;
}

static bool read_time(Reader *reader, char *text) {
    Timestamp stamp;
    if (!timestamp_read(text, &stamp))
        return read_number(reader, COLUMN_T, text);
    if (reader->rows == 0)
        reader->origin = stamp;
    reader->values[COLUMN_T] =
        (double)(stamp.day - reader->origin.day) * SECONDS_A_DAY + (stamp.seconds - reader->origin.seconds);
    reader->units.per_second = 1;
    reader->units.time_is_given = true;
    return true;
}

static void skip_text(Reader *reader, const char *text) {
    for (const char *end = strchr(text, '\n'); end; end = strchr(end + 1, '\n'))
        reader->row.inner_lines++;
}

// Any other word is the game's own.
static TraceEvent event_named(const char *text) {
    return strcasecmp(text, "snap") == 0    ? TRACE_SNAP
           : strcasecmp(text, "shake") == 0 ? TRACE_SHAKE
                                            : TRACE_NO_EVENT;
}

static bool read_cell(Reader *reader, size_t index, char *text, size_t length) {
    if (index >= reader->header.cells)
        return FAIL_HERE(reader, "the row has more cells than the header's %zu%s", reader->header.cells,
                         reader->header.separator == ',' ? "; decimal commas need semicolons between cells"
                                                         : "");
    const TraceColumn column = reader->header.columns[index];
    if (column >= COLUMN_EVENT) {
        if (column == COLUMN_EVENT)
            reader->row.event = event_named(text);
        else if (column == COLUMN_Z)
            reader->row.z = strtod(text, NULL);
        skip_text(reader, text);
        return true;
    }
    reader->row.filled |= 1u << column;
    // Nearly every cell is a plain number.
    if (column != COLUMN_GROUNDED && reader->decimal_mark == '.' &&
        decimal_read(text, length, &reader->values[column]))
        return true;
    if (strlen(text) != length)
        return FAIL_HERE(reader, "%s holds a zero byte; the file is damaged", TRACE_COLUMN_NAMES[column]);
    return column == COLUMN_T          ? read_time(reader, text)
           : column == COLUMN_GROUNDED ? read_grounded(reader, text)
                                       : read_number(reader, column, text);
}

// Such as #N/A, #REF! or #NAME?.
static bool is_failed_formula(const char *cell, size_t length) {
    return strcmp(cell, "#N/A") == 0 || (strchr("!?", cell[length - 1]) && !strchr(cell, ' '));
}

// In a column that is not ours, "#" may begin a value.
static bool begins_comment(const Reader *reader, const char *cell, size_t length) {
    return cell[0] == '#' && reader->header.columns[0] != COLUMN_UNKNOWN && !is_failed_formula(cell, length);
}

static void take_cell(void *text, size_t length, void *context) {
    Reader *reader = context;
    const size_t index = reader->row.cells++;
    if (reader->failed || reader->row.is_comment || length == 0)
        return;
    if (index == 0 && begins_comment(reader, text, length))
        reader->row.is_comment = true;
    else
        reader->failed = !read_cell(reader, index, text, length);
}

static bool has(const Reader *reader, TraceColumn column) {
    return (reader->row.filled >> column) & 1u;
}

static double value_or_zero(const Reader *reader, TraceColumn column) {
    return has(reader, column) ? reader->values[column] : 0;
}

static Vec2 pair_from(const Reader *reader, TraceColumn first) {
    return (Vec2){value_or_zero(reader, first), value_or_zero(reader, first + 1)};
}

static bool check_row(Reader *reader) {
    if (reader->row.cells < reader->header.cells_needed)
        return FAIL_HERE(reader, "the row has only %zu of the header's %zu cells", reader->row.cells,
                         reader->header.cells);
    if (!reader->header.has_time) {
        reader->values[COLUMN_T] = (double)reader->rows;
        reader->row.filled |= 1u << COLUMN_T;
    }
    const double t = reader->values[COLUMN_T];
    if (!has(reader, COLUMN_T) || !isfinite(t))
        return FAIL_HERE(reader, "t is %s", has(reader, COLUMN_T) ? "not a finite number" : "empty");
    if (reader->rows > 0 && t < reader->latest_time)
        return FAIL_HERE(reader, "time runs backwards: t is %.15g after %.15g", t, reader->latest_time);
    if (has(reader, COLUMN_X) != has(reader, COLUMN_Y))
        return FAIL_HERE(reader, "%s is empty; leave both x and y empty for a frame with no target",
                         has(reader, COLUMN_X) ? "y" : "x");
    return true;
}

static bool is_beyond_doubt(Reader *reader, TraceDoubt doubt) {
    reader->header.findings.doubt = doubt;
    return doubt == DOUBT_NONE;
}

static bool hand_over_row(Reader *reader) {
    TraceUnits *units = &reader->units;
    const TraceRow row = {.t = reader->values[COLUMN_T] / units->per_second,
                          .position = vec2_scale(pair_from(reader, COLUMN_X), units->scale),
                          .velocity = vec2_scale(pair_from(reader, COLUMN_VX), units->scale),
                          .angle = value_or_zero(reader, COLUMN_ANGLE),
                          .cursor = pair_from(reader, COLUMN_CURSOR_X),
                          .aspect = value_or_zero(reader, COLUMN_ASPECT),
                          .zoom = value_or_zero(reader, COLUMN_ZOOM),
                          .line = reader->line,
                          .event = reader->row.event,
                          .grounded = value_or_zero(reader, COLUMN_GROUNDED) != 0,
                          .has_target = has(reader, COLUMN_X),
                          .has_velocity = has(reader, COLUMN_VX) || has(reader, COLUMN_VY),
                          .has_grounded = has(reader, COLUMN_GROUNDED),
                          .has_cursor = has(reader, COLUMN_CURSOR_X) || has(reader, COLUMN_CURSOR_Y),
                          .has_aspect = has(reader, COLUMN_ASPECT),
                          .has_zoom = has(reader, COLUMN_ZOOM)};
    reader->latest_time = reader->values[COLUMN_T];
    reader->rows++;
    return (units->settled ||
            is_beyond_doubt(reader, trace_units_add(units, &row, reader->row.z, reader->error))) &&
           reader->sink.take(reader->sink.context, &row, reader->error);
}

static void take_row(int line_end, void *context) {
    Reader *reader = context;
    if (!reader->failed && (reader->row.filled || reader->row.event))
        reader->failed = !check_row(reader) || !hand_over_row(reader);
    const bool rest_of_crlf = line_end == '\n' && reader->line_end == '\r' && reader->row.cells == 0;
    reader->line += !rest_of_crlf + reader->row.inner_lines;
    reader->line_end = line_end;
    reader->bytes_since_row = 0;
    reader->row = (RowState){0};
}

static bool parse(Reader *reader, struct csv_parser *parser, const char *bytes, size_t count) {
    reader->bytes_since_row += count;
    if (csv_parse(parser, bytes, count, take_cell, take_row, reader) != count)
        return fail(reader->error, ERROR_SYSTEM, "%s: %s", reader->name, csv_strerror(csv_error(parser)));
    return !reader->failed &&
           (reader->bytes_since_row <= TRACE_LONGEST_ROW ||
            FAIL_HERE(reader, "the row is longer than the limit of 1 MiB; is a quote left open?"));
}

static bool read_rows(Reader *reader, int file, struct csv_parser *parser) {
    struct stat status;
    const double size = fstat(file, &status) == 0 && S_ISREG(status.st_mode) ? (double)status.st_size : NAN;
    const TraceHeader *header = &reader->header;
    if (header->first_row.count > 0 &&
        !(parse(reader, parser, header->first_row.items, header->first_row.count) &&
          parse(reader, parser, &header->line_end, 1)))
        return false;
    char block[BLOCK_SIZE];
    for (double done = 0;;) {
        if (reader->sink.pause && !reader->sink.pause(reader->sink.context, done / size, reader->error))
            return false;
        const ssize_t count = read(file, block, sizeof block);
        if (count < 0)
            return fail_at(reader->error, reader->name, 0, "cannot read: %s", strerror(errno));
        if (count == 0)
            break;
        if (!parse(reader, parser, block, (size_t)count))
            return false;
        done += (double)count;
    }
    // This ends a last row that has no line break, unless it falls inside quotes.
    if (!parse(reader, parser, "\n", 1))
        return false;
    if (reader->bytes_since_row > 0)
        return FAIL_HERE(reader, "a quote is never closed");
    if (reader->rows == 0)
        return fail_at(reader->error, reader->name, header->line, "no rows follow the header");
    return is_beyond_doubt(reader, trace_units_finish(&reader->units, reader->error));
}

static bool read_after_header(Reader *reader, int file) {
    reader->line = reader->header.first_row_line;
    reader->line_end = (unsigned char)reader->header.line_end;
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_delim(&parser, reader->header.separator);
    csv_set_blk_size(&parser, BLOCK_SIZE); // how much its buffer grows by
    const bool read_all = read_rows(reader, file, &parser);
    csv_free(&parser);
    return read_all;
}

static bool wants_more(void *context, const TraceRow *row, Error *error) {
    (void)row, (void)error;
    const Reader *reader = context;
    return !reader->units.settled && reader->rows < MOST_ROWS_PREVIEWED;
}

// Reads ahead in a file until its units are judged, so that no row is used in the wrong ones. Any other
// fault is left for the real reading, which hands over the rows before it.
static bool preview(Reader *reader, int file) {
    const off_t start = lseek(file, 0, SEEK_CUR);
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return true;
    Reader trial = *reader;
    trial.sink = (TraceSink){.context = &trial, .take = wants_more};
    read_after_header(&trial, file);
    lseek(file, start, SEEK_SET);
    return is_beyond_doubt(reader, trial.header.findings.doubt);
}

const char *trace_name(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

const char *trace_path(const char *path) {
    return strcmp(path, "-") == 0 ? "/dev/stdin" : path;
}

bool trace_read(const char *path, const TraceFormat *format, TraceSink sink, Error *error) {
    file_note_input(trace_path(path));
    const int file = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    Reader reader = {.name = trace_name(path), .sink = sink, .error = error};
    if (sink.findings)
        *sink.findings = reader.header.findings;
    if (file < 0)
        return fail_at(error, reader.name, 0, "cannot open: %s", strerror(errno));
    const bool read_all = trace_find_header(file, reader.name, format, &reader.header, error) &&
                          is_beyond_doubt(&reader, trace_units_start(&reader.units, &reader.header, format,
                                                                     reader.name, error)) &&
                          preview(&reader, file) && read_after_header(&reader, file);
    if (sink.findings)
        *sink.findings = reader.header.findings;
    ARRAY_FREE(reader.header.first_row);
    close(file);
    return read_all;
}
