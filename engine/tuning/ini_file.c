#include "tuning/ini_file.h"

#include "core/file.h"
#include "core/memory.h"

#include <string.h>

#define LARGEST_FILE ((size_t)1 << 20)

bool ini_file_read(IniFile *file, const char *path, Error *error) {
    *file = (IniFile){.path = path};
    struct stat status;
    const bool has_text = stat(path, &status) == 0 && (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode));
    file->text = has_text ? file_read(path, LARGEST_FILE, &file->size, error) : memory_copy_text("");
    return file->text != NULL;
}

bool ini_file_entries(const IniFile *file, IniHandler handler, void *context, Error *error) {
    SidecamProfileError problem;
    return sidecam__read_entries(file->text, file->size, handler, context, &problem) ||
           fail_at(error, file->path, problem.line, "%s", problem.cause);
}

// The last entries that have the name, and that stand in its section. A line of 0 means none.
typedef struct {
    const char *name;
    Word section;
    IniEntry named, neighbour;
} Search;

static bool note_entry(void *context, const IniEntry *entry, SidecamProfileError *error) {
    (void)error;
    Search *search = context;
    if (strcmp(entry->name.text, search->name) == 0)
        search->named = *entry;
    if (strcmp(entry->section.text, search->section.text) == 0)
        search->neighbour = *entry;
    return true;
}

static void splice(IniFile *file, size_t start, size_t end, const char *inserted) {
    const size_t size = file->size - (end - start) + strlen(inserted);
    char *text = memory_new(size + 1, 1);
    snprintf(text, size + 1, "%.*s%s%s", (int)start, file->text, inserted, file->text + end);
    free(file->text);
    file->text = text;
    file->size = size;
}

static const char *line_ending(const char *text) {
    const char *first = text + strcspn(text, "\r\n");
    return first[0] != '\r' ? "\n" : first[1] == '\n' ? "\r\n" : "\r";
}

void ini_file_set(IniFile *file, const char *name, const char *value) {
    const size_t section_length = strcspn(name, ".");
    Search search = {.name = name, .section = sidecam__name(name, section_length)};
    Error unused;
    ini_file_entries(file, note_entry, &search, &unused);
    const char *key = name + section_length + 1, *ending = line_ending(file->text);
    char added[4 * sizeof(Word)];
    if (search.named.line) {
        const size_t start = search.named.value_start, end = search.named.value_end;
        snprintf(added, sizeof added, "%s%s", start == end ? " " : "", value);
        splice(file, start, end, added);
    } else if (search.neighbour.line) {
        snprintf(added, sizeof added, "%s%s = %s", ending, key, value);
        splice(file, search.neighbour.line_end, search.neighbour.line_end, added);
    } else {
        const bool last_line_ended = file->size == 0 || strchr("\r\n", file->text[file->size - 1]);
        snprintf(added, sizeof added, "%s%s[%s]%s%s = %s%s", last_line_ended ? "" : ending,
                 file->size > 0 ? ending : "", search.section.text, ending, key, value, ending);
        splice(file, file->size, file->size, added);
    }
}

bool ini_file_write(const IniFile *file, Error *error) {
    FileWriter writer;
    if (!file_writer_open_edit(&writer, file->path, error))
        return false;
    fwrite(file->text, 1, file->size, writer.stream);
    return file_writer_commit(&writer, error);
}
