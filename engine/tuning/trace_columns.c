#include "tuning/trace_columns.h"

#include "tuning/decimal.h"

#include <csv.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MOST_BYTES_TO_HEADER = 1 << 18, NEEDED_COLUMNS = 3, MOST_NAMES_IN_A_MESSAGE = 12 };

// How strongly a cell claims a column. The strongest claim wins, and two equal ones are an error.
typedef enum {
    CLAIM_NONE,
    CLAIM_FALLBACK, // a count of frames, beside a clock
    CLAIM_USUAL,
    CLAIM_STRONG, // one of the format's own names, or the count of frames that --time-unit speaks of
    CLAIM_CHOSEN
} Claim;

typedef struct {
    char name[TRACE_NAME_CAPACITY];
    NameMeaning meaning;
} Cell;
typedef ARRAY(Cell) Cells;

typedef struct {
    Claim claim;
    size_t cell, rival; // from 1, or 0 for none
} Pick;

// A line read as if it were the header.
typedef struct {
    Cells cells;
    unsigned char separator;
    Pick picks[COLUMN_UNKNOWN];
    bool has_own_names;
} Attempt;

static void take_name(void *text, size_t length, void *context) {
    (void)length;
    Cells *cells = context;
    if (cells->count > TRACE_MOST_COLUMNS)
        return;
    Cell cell;
    // numpy writes its header as a comment.
    snprintf(cell.name, sizeof cell.name, "%s", (char *)text + (cells->count == 0 ? strspn(text, "# ") : 0));
    cell.meaning = name_meaning(cell.name);
    ARRAY_PUSH(*cells, cell);
}

static Cells split_names(const char *line, size_t length, unsigned char separator) {
    Cells cells = {0};
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL);
    csv_set_delim(&parser, separator);
    csv_parse(&parser, line, length, take_name, NULL, &cells);
    csv_fini(&parser, take_name, NULL, &cells);
    csv_free(&parser);
    return cells;
}

// 0 unless `name` is a whole number.
static size_t number_in(const char *name) {
    return name[strspn(name, "0123456789")] == '\0' ? strtoul(name, NULL, 10) : 0;
}

static TraceColumn chosen_column(const TraceFormat *format, const Cell *cell, size_t number) {
    for (TraceColumn column = 0; column < COLUMN_COUNT; column++) {
        const char *name = format->columns[column].name;
        if (name[0] && (number_in(name) ? number_in(name) == number : strcasecmp(name, cell->name) == 0))
            return column;
    }
    return COLUMN_UNKNOWN;
}

static Claim claim_by_name(const Attempt *attempt, const TraceFormat *format, const Cell *cell) {
    const TraceColumn column = cell->meaning.column;
    if (column == COLUMN_UNKNOWN || (column < COLUMN_COUNT && format->columns[column].chosen))
        return CLAIM_NONE;
    // A game that counts frames may give its velocity by the frame, and an estimate does as well.
    if (format->time.is_frames && (column == COLUMN_VX || column == COLUMN_VY))
        return CLAIM_NONE;
    if (cell->meaning.time.is_frames && format->time.is_frames)
        return CLAIM_STRONG;
    // Beside the format's own t, x and y, other names are extra columns.
    if (attempt->has_own_names)
        return column_named_exactly(cell->name) == column ? CLAIM_USUAL : CLAIM_NONE;
    return cell->meaning.time.is_frames ? CLAIM_FALLBACK : CLAIM_USUAL;
}

static bool has_own_names(const Cells *cells) {
    unsigned seen = 0;
    for (size_t i = 0; i < cells->count; i++)
        seen |= 1u << column_named_exactly(cells->items[i].name);
    return (~seen & (1u << COLUMN_T | 1u << COLUMN_X | 1u << COLUMN_Y)) == 0;
}

static void pick_columns(Attempt *attempt, const TraceFormat *format) {
    attempt->has_own_names = has_own_names(&attempt->cells);
    for (size_t number = 1; number <= attempt->cells.count; number++) {
        const Cell *cell = &attempt->cells.items[number - 1];
        const TraceColumn chosen = chosen_column(format, cell, number);
        const Claim claim = chosen != COLUMN_UNKNOWN ? CLAIM_CHOSEN : claim_by_name(attempt, format, cell);
        if (claim == CLAIM_NONE)
            continue;
        Pick *pick = &attempt->picks[chosen != COLUMN_UNKNOWN ? chosen : cell->meaning.column];
        if (claim > pick->claim)
            *pick = (Pick){.claim = claim, .cell = number};
        else if (claim == pick->claim && !pick->rival)
            pick->rival = number;
    }
}

// Given the frame rate, a log needs no column of time.
static bool is_missing(const Attempt *attempt, const TraceFormat *format, TraceColumn column) {
    const bool needed = column <= COLUMN_Y && !(column == COLUMN_T && format->time.is_frames);
    return !attempt->picks[column].cell && (needed || format->columns[column].name[0]);
}

// The count of t, x and y that the line has, doubled, and one more if it has enough cells to be a header.
static int likeness(const Attempt *attempt, const TraceFormat *format) {
    int score = attempt->cells.count >= NEEDED_COLUMNS;
    for (TraceColumn column = 0; column <= COLUMN_Y; column++)
        score += 2 * !is_missing(attempt, format, column);
    return score;
}

static const char *name_at(const Attempt *attempt, size_t number) {
    return attempt->cells.items[number - 1].name;
}

static bool is_number(const char *text) {
    char copy[TRACE_NAME_CAPACITY];
    snprintf(copy, sizeof copy, "%s", text);
    char *comma = strchr(copy, ',');
    if (comma)
        *comma = '.';
    double value;
    return decimal_read(copy, strlen(copy), &value);
}

static bool fail_as_missing(const Attempt *attempt, const TraceFormat *format, TraceColumn column,
                            const char *name, long line, Error *error) {
    const char *key = TRACE_COLUMN_NAMES[column];
    if (format->columns[column].chosen)
        fail_at(error, name, line, "the header has no column \"%s\" for %s; it has",
                format->columns[column].name, key);
    else if (is_number(name_at(attempt, 1)))
        return fail_at(
            error, name, line,
            "no header row names the columns t, x and y; number them, as in --columns t=1,x=2,y=3");
    else
        fail_at(error, name, line, "the header has no column \"%s\"; give --columns %s=NAME with one of", key,
                key);
    for (size_t number = 1; number <= attempt->cells.count && number <= MOST_NAMES_IN_A_MESSAGE; number++)
        fail(error, ERROR_INPUT, "%s%s \"%.40s\"", error->message, number > 1 ? "," : "",
             name_at(attempt, number));
    return attempt->cells.count > MOST_NAMES_IN_A_MESSAGE &&
           fail(error, ERROR_INPUT, "%s and more", error->message);
}

static bool check_columns(const Attempt *attempt, const TraceFormat *format, const char *name, long line,
                          Error *error) {
    if (attempt->cells.count > TRACE_MOST_COLUMNS)
        return fail_at(error, name, line, "more than the limit of %d columns", TRACE_MOST_COLUMNS);
    for (TraceColumn column = 0; column < COLUMN_COUNT; column++) {
        const Pick pick = attempt->picks[column];
        const char *key = TRACE_COLUMN_NAMES[column];
        if (is_missing(attempt, format, column))
            return fail_as_missing(attempt, format, column, name, line, error);
        if (pick.rival)
            return fail_at(
                error, name, line,
                "the header has more than one column \"%s\": \"%.40s\" (column %zu) and \"%.40s\" (column "
                "%zu); choose with --columns %s=NAME, or by number",
                key, name_at(attempt, pick.cell), pick.cell, name_at(attempt, pick.rival), pick.rival, key);
    }
    return true;
}

static void note_findings(const Attempt *attempt, TraceFindings *findings) {
    *findings = (TraceFindings){.doubt = DOUBT_COLUMNS};
    for (; findings->name_count < TRACE_MOST_NAMES && (size_t)findings->name_count < attempt->cells.count;
         findings->name_count++)
        memcpy(findings->names[findings->name_count], attempt->cells.items[findings->name_count].name,
               TRACE_NAME_CAPACITY);
    for (TraceColumn column = 0; column <= COLUMN_Y; column++)
        findings->places[column] = attempt->picks[column].rival ? 0 : (int)attempt->picks[column].cell;
}

static void accept(const Attempt *attempt, TraceHeader *header) {
    header->findings.doubt = DOUBT_NONE;
    header->separator = attempt->separator;
    header->cells = attempt->cells.count;
    header->has_own_names = attempt->has_own_names;
    header->has_time = attempt->picks[COLUMN_T].cell > 0;
    memset(header->columns, COLUMN_UNKNOWN, header->cells);
    for (TraceColumn column = 0; column < COLUMN_UNKNOWN; column++) {
        const size_t number = attempt->picks[column].cell;
        if (number)
            header->columns[number - 1] = (unsigned char)column;
        if (number && column <= COLUMN_Y) {
            header->meanings[column] = attempt->cells.items[number - 1].meaning;
            header->cells_needed = number > header->cells_needed ? number : header->cells_needed;
        }
    }
}

typedef struct {
    const char *name;
    const TraceFormat *format;
    TraceHeader *header;
    int file, bytes_read;
    bool ended;
    ARRAY(char) line; // the latest
    long line_number;
    int best;      // the likeness of the best line so far
    Error problem; // with that line
} Search;

// Reads a byte at a time, so that the rows stay unread for their own parser. Skips empty lines.
static bool read_line(Search *search) {
    TraceHeader *header = search->header;
    search->line.count = 0;
    for (; !search->ended && search->bytes_read < MOST_BYTES_TO_HEADER; search->bytes_read++) {
        char byte = '\n';
        const ssize_t got = read(search->file, &byte, 1);
        search->ended = got <= 0 || byte == '\0';
        if (got < 0)
            return fail_at(&search->problem, search->name, 0, "cannot read: %s", strerror(errno));
        if (got == 0 && search->bytes_read == 0)
            return fail_at(&search->problem, search->name, 0,
                           "the trace is empty; it needs a header row with t, x and y");
        if (byte == '\0')
            return fail_at(&search->problem, search->name, 0,
                           "not UTF-8 text (UTF-16, or a workbook?); save it as \"CSV UTF-8\"");
        if (byte != '\r' && byte != '\n') {
            ARRAY_PUSH(search->line, byte);
            continue;
        }
        search->line_number += byte == '\r' || header->line_end != '\r' || search->line.count > 0;
        header->line_end = byte;
        if (search->line.count > 0)
            return true;
    }
    return false;
}

static void keep_as_first_row(const Search *search) {
    search->header->first_row_line = search->line_number;
    for (size_t i = 0; i < search->line.count; i++)
        ARRAY_PUSH(search->header->first_row, search->line.items[i]);
}

static bool try_separator(Search *search, unsigned char separator, bool own_names_only) {
    TraceHeader *header = search->header;
    Attempt attempt = {.cells = split_names(search->line.items, search->line.count, separator),
                       .separator = separator};
    pick_columns(&attempt, search->format);
    const bool better = own_names_only
                            ? attempt.has_own_names
                            : attempt.cells.count > 1 && likeness(&attempt, search->format) > search->best;
    const bool found = better && check_columns(&attempt, search->format, search->name, search->line_number,
                                               &search->problem);
    if (better) {
        search->best = likeness(&attempt, search->format);
        note_findings(&attempt, &header->findings);
    }
    if (found) {
        accept(&attempt, header);
        header->line = search->line_number;
        header->first_row_line = header->line + 1;
    }
    if (found && is_number(name_at(&attempt, attempt.picks[COLUMN_X].cell)))
        keep_as_first_row(search);
    ARRAY_FREE(attempt.cells);
    return found;
}

// Commas come last, as they may be decimal marks between the other separators.
static bool try_line(Search *search, bool own_names_only) {
    if (search->line.count >= 3 && memcmp(search->line.items, "\xEF\xBB\xBF", 3) == 0)
        memmove(search->line.items, search->line.items + 3, search->line.count -= 3);
    for (const char *separator = ";\t|,"; *separator; separator++)
        if (try_separator(search, (unsigned char)*separator, own_names_only))
            return true;
    return false;
}

bool trace_find_header(int file, const char *name, const TraceFormat *format, TraceHeader *header,
                       Error *error) {
    Search search = {.name = name, .format = format, .header = header, .file = file};
    fail_at(&search.problem, name, 1,
            "no header row names the columns t, x and y, between commas, semicolons or tabs");
    bool found = false;
    while (search.best < 2 * NEEDED_COLUMNS && read_line(&search))
        found = try_line(&search, false);
    // What read as another engine's header may be a title over ours: "time (s), x (m), y (m)".
    if (found && !header->has_own_names && header->first_row.count == 0) {
        found = read_line(&search) || search.line.count == 0;
        if (found && !try_line(&search, true))
            keep_as_first_row(&search);
    }
    ARRAY_FREE(search.line);
    if (!found)
        *error = search.problem;
    return found;
}
