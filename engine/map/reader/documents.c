#include "map/reader/documents.h"

#include "map/capacity.h"
#include "map/format/json.h"
#include "map/format/ldtk.h"
#include "map/format/tiled_json.h"
#include "map/format/xml.h"

#include <ctype.h>
#include <errno.h>
#include <glob.h>
#include <string.h>

enum { SEARCH_EFFORT = 2000 };

static Node *convert_json(Reader *reader, const Node *json) {
    Node *root = ldtk_is_project(json) ? ldtk_convert(reader, json) : tiled_json_convert(json);
    if (root)
        return root;
    if (node_child(json, "layerInstances"))
        reader_fail(reader, json, "this is one level of an LDtk project. Open the project's .ldtk file");
    else if (node_child(json, "maps") || node_child(json, "patterns"))
        reader_fail(reader, json, "this is a Tiled world. Open one of its maps");
    else
        reader_fail(reader, json, "this is JSON, but neither Tiled's nor an LDtk project");
    return NULL;
}

static const Node *expect_root(Reader *reader, const Node *root, const char *kind) {
    if (root && !node_is(root, kind))
        reader_fail(reader, root, "this is a <%.40s>, not a %s. Name a %s that the editor saved",
                    node_name(root), kind, kind);
    return reader->failed ? NULL : root;
}

static const Node *read_document(Reader *reader, FILE *stream, const char *asked, const char *path,
                                 const char *kind) {
    const size_t index = reader->documents.count;
    ARRAY_PUSH(reader->documents, (Document){memory_copy_text(asked), memory_copy_text(path), NULL});
    Source source = {.stream = stream,
                     .file = reader->documents.items[index].path,
                     .usage = &reader->usage,
                     .error = reader->error};
    const Syntax syntax = source_open(&source);
    Node *root = source.failed ? NULL : syntax == SYNTAX_JSON ? json_read(&source) : xml_read(&source);
    fclose(stream);
    reader->failed |= !root;
    if (root && syntax == SYNTAX_JSON && strcmp(kind, "level") != 0) {
        Node *json = root;
        node_measure(json);
        root = convert_json(reader, json);
        node_free(json);
    }
    if (root)
        node_measure(root);
    reader->documents.items[index].root = root;
    return root;
}

const Node *documents_read(Reader *reader, FILE *stream, const char *path, const char *kind) {
    return expect_root(reader, read_document(reader, stream, path, path, kind), kind);
}

static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

void documents_path(const Node *node, const char *attribute, char path[PATH_CAPACITY]) {
    const char *source = reader_text(node, attribute);
    const int start = source[0] == '/' ? 0 : folder_length(node->file);
    snprintf(path, PATH_CAPACITY, "%.*s%s", start, node->file, source);
    for (char *letter = path + strnlen(path, (size_t)start); (letter = strchr(letter, '\\'));)
        *letter = '/';
}

// A pipe or a device might never end.
static bool is_plain_file(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    errno = S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
    return S_ISREG(status.st_mode);
}

// Matches all after the first `exact` bytes in either letter case.
static bool find_in_any_case(const char *path, size_t exact, char found[PATH_CAPACITY]) {
    char *pattern = memory_new(strlen(path) + 1, 4), *out = pattern;
    for (size_t i = 0; path[i]; i++) {
        const unsigned char letter = (unsigned char)path[i];
        if (i >= exact && isalpha(letter))
            out += sprintf(out, "[%c%c]", tolower(letter), toupper(letter));
        else
            out += sprintf(out, strchr("*?[\\", letter) ? "\\%c" : "%c", letter);
    }
    glob_t matches;
    const bool is_found = glob(pattern, 0, NULL, &matches) == 0 && is_plain_file(matches.gl_pathv[0]);
    if (is_found)
        snprintf(found, PATH_CAPACITY, "%s", matches.gl_pathv[0]);
    globfree(&matches);
    free(pattern);
    return is_found;
}

bool documents_locate(Reader *reader, const Node *node, char path[PATH_CAPACITY]) {
    if (reader->map->files.count == 0) {
        errno = ENOENT;
        return false;
    }
    if (is_plain_file(path))
        return true;
    const int cause = errno;
    const size_t folder = (size_t)folder_length(node->file);
    char beside[PATH_CAPACITY];
    snprintf(beside, sizeof beside, "%.*s%s", (int)folder, node->file, path + folder_length(path));
    if (!reader_spend(reader, node, SEARCH_EFFORT + 8 * strlen(path)))
        return false;
    if (find_in_any_case(path, strncmp(path, node->file, folder) == 0 ? folder : 0, path))
        return true;
    const bool is_beside = find_in_any_case(beside, folder, path);
    if (is_beside)
        notes_add(reader->map->notes, NOTE_ASSUMED, 0, "\"%.200s\" for a file that is not where the map says",
                  path);
    errno = cause;
    return is_beside;
}

static const Document *find_document(Reader *reader, const Node *at, const char *asked) {
    reader_spend(reader, at, reader->documents.count / 16);
    for (size_t i = 0; i < reader->documents.count; i++)
        if (strcmp(reader->documents.items[i].asked, asked) == 0)
            return &reader->documents.items[i];
    return NULL;
}

bool documents_exist(Reader *reader, const Node *node, const char *attribute) {
    char path[PATH_CAPACITY];
    documents_path(node, attribute, path);
    return find_document(reader, node, path) || documents_locate(reader, node, path);
}

static const Node *open_document(Reader *reader, const Node *node, const char *asked, const char *kind) {
    if (reader->documents.count == MAP_MOST_FILES) {
        reader_fail(reader, node, "more files than the limit of %d", MAP_MOST_FILES);
        return NULL;
    }
    char path[PATH_CAPACITY];
    snprintf(path, sizeof path, "%s", asked);
    FILE *stream = documents_locate(reader, node, path) ? fopen(path, "rb") : NULL;
    if (!stream) {
        reader_fail(reader, node, "cannot open the %s \"%.400s\": %s. Put it there, or embed it in the map",
                    kind, path, strerror(errno));
        return NULL;
    }
    ARRAY_PUSH(reader->map->files, memory_copy_text(path));
    return read_document(reader, stream, asked, path, kind);
}

const Node *documents_follow(Reader *reader, const Node *node, const char *attribute, const char *kind) {
    char asked[PATH_CAPACITY];
    documents_path(node, attribute, asked);
    if (reader->map->files.count == 0)
        reader_fail(reader, node, "a built-in map cannot use the %s \"%.200s\". Embed it", kind, asked);
    const Document *known = find_document(reader, node, asked);
    if (reader->failed)
        return NULL;
    const Node *root = known ? known->root : open_document(reader, node, asked, kind);
    if (known && !root)
        reader_fail(reader, node, "the %s \"%.200s\" is the file that names it", kind, asked);
    return strcmp(kind, "level") == 0 ? root : expect_root(reader, root, kind);
}

void documents_free(Reader *reader) {
    for (size_t i = 0; i < reader->documents.count; i++) {
        node_free(reader->documents.items[i].root);
        free(reader->documents.items[i].asked);
        free(reader->documents.items[i].path);
    }
    ARRAY_FREE(reader->documents);
}
