#include "entries.h"

#include <ini.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_LINE = 199 };

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

Word sidecam__word(const char *text, size_t length) {
    for (; length > 0 && is_blank(*text); length--)
        text++;
    while (length > 0 && is_blank(text[length - 1]))
        length--;
    if (length >= 2 && (*text == '"' || *text == '\'') && text[length - 1] == *text) {
        text++;
        length -= 2;
    }
    Word word = {{0}};
    for (size_t i = 0; i < length && i + 1 < sizeof word.text; i++)
        word.text[i] = (char)(text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i]);
    // Too long to be a name or a value: it must not pass for the part of it that fits.
    if (length >= sizeof word.text)
        memcpy(word.text + sizeof word.text - sizeof "...", "...", sizeof "...");
    return word;
}

Word sidecam__name(const char *text, size_t length) {
    Word name = sidecam__word(text, length);
    for (char *gap = strpbrk(name.text, "- "); gap; gap = strpbrk(gap, "- "))
        *gap = '_';
    return name;
}

bool sidecam__complain(SidecamProfileError *error, int line, const char *format, ...) {
    error->line = line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
    return false;
}

typedef struct {
    const char *text, *next, *end;
    IniEntry entry; // of the latest line
    IniHandler handler;
    void *context;
    SidecamProfileError *error;
    bool failed;
} EntryReader;

static const char *find_any(const char *from, const char *end, const char *characters) {
    while (from < end && !strchr(characters, *from))
        from++;
    return from;
}

static const char *skip_blanks(const char *from, const char *end) {
    while (from < end && is_blank(*from))
        from++;
    return from;
}

// Copies the line with one blank for each run of them. Any usable line then leaves room to spare in inih's
// buffer, which matters because its versions differ on a line that fills it.
static bool copy_line(EntryReader *reader, const char *start, const char *end, char *line, int capacity) {
    const int number = reader->entry.line;
    if (end - start > LONGEST_LINE)
        return sidecam__complain(reader->error, number, "longer than the limit of %d characters",
                                 LONGEST_LINE);
    int length = 0;
    for (; start < end; start = is_blank(*start) ? skip_blanks(start, end) : start + 1) {
        if (length + 2 >= capacity)
            return sidecam__complain(reader->error, number, "the name or the value is too long");
        line[length++] = *start;
    }
    line[length] = '\0';
    const char *bracket = line[0] == '[' ? strchr(line, ']') : NULL;
    return !bracket || bracket[1] == '\0' ||
           sidecam__complain(reader->error, number, "a [section] needs a line to itself");
}

// Hands inih the next line without its indent, which would continue the value above, or its comment.
static char *next_line(char *line, int capacity, void *context) {
    EntryReader *reader = context;
    if (reader->failed || reader->next == reader->end)
        return NULL;
    const char *line_end = find_any(reader->next, reader->end, "\r\n");
    const char *start = skip_blanks(reader->next, line_end), *end = find_any(start, line_end, ";#");
    while (end > start && is_blank(end[-1]))
        end--;
    reader->next = line_end + (line_end < reader->end);
    reader->next += reader->next < reader->end && *line_end == '\r' && *reader->next == '\n';

    const char *equals = find_any(start, end, "=:");
    reader->entry.line++;
    reader->entry.value_start = (size_t)(skip_blanks(equals + (equals < end), end) - reader->text);
    reader->entry.value_end = (size_t)(end - reader->text);
    reader->entry.line_end = (size_t)(line_end - reader->text);
    reader->failed = !copy_line(reader, start, end, line, capacity);
    return reader->failed ? NULL : line;
}

static int take_entry(void *context, const char *section, const char *key, const char *value) {
    EntryReader *reader = context;
    IniEntry *entry = &reader->entry;
    entry->section = sidecam__name(section, strlen(section));
    const bool key_is_whole_name = *section == '\0' || strchr(key, '.');
    char name[2 * sizeof(Word)];
    snprintf(name, sizeof name, "%s%s%s", key_is_whole_name ? "" : entry->section.text,
             key_is_whole_name ? "" : ".", sidecam__word(key, strlen(key)).text);
    entry->name = sidecam__name(name, strlen(name));
    entry->value = value;
    reader->failed = !reader->handler(reader->context, entry, reader->error);
    if (reader->failed)
        reader->error->line = entry->line;
    return true;
}

bool sidecam__read_entries(const char *text, size_t size, IniHandler handler, void *context,
                           SidecamProfileError *error) {
    if (memchr(text, '\0', size))
        return sidecam__complain(error, 0, "not UTF-8 text (UTF-16, perhaps); save it as UTF-8");
    const size_t byte_order_mark = size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    EntryReader reader = {.text = text,
                          .next = text + byte_order_mark,
                          .end = text + size,
                          .handler = handler,
                          .context = context,
                          .error = error};
    const int malformed_line = ini_parse_stream(next_line, &reader, take_entry, &reader);
    if (malformed_line != 0)
        return sidecam__complain(error, malformed_line, "expected [section], or key = value");
    return !reader.failed;
}
