#include "lab/paths.h"

#include "map/map.h"

#include <string.h>
#include <strings.h>

FileKind file_kind(const char *path) {
    static const struct {
        const char *extension;
        FileKind kind;
    } KINDS[] = {{".ini", FILE_PROFILE},
                 {".csv", FILE_TRACE},
                 {".tsv", FILE_TRACE},
                 {".txt", FILE_TRACE},
                 {".log", FILE_TRACE}};
    const char *extension = strrchr(path_leaf(path), '.');
    for (size_t i = 0; extension && i < COUNT_OF(KINDS); i++)
        if (strcasecmp(extension, KINDS[i].extension) == 0)
            return KINDS[i].kind;
    return map_has_ending(path) ? FILE_MAP : FILE_OTHER;
}

const char *path_leaf(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

void path_from_typed(char path[PATH_CAPACITY], const char *folder, const char *typed, const char *extension) {
    if (typed[0] == '~' && (typed[1] == '/' || typed[1] == '\0') && getenv("HOME")) {
        folder = getenv("HOME");
        typed += 1 + (typed[1] == '/');
    }
    if (typed[0] == '/' || !folder)
        folder = "";
    const bool needs_slash = folder[0] && *path_leaf(folder);
    // A path that does not fit must not pass for another.
    if (snprintf(path, PATH_CAPACITY, "%s%s%s%s", folder, needs_slash ? "/" : "", typed,
                 strchr(path_leaf(typed), '.') ? "" : extension) >= PATH_CAPACITY)
        path[0] = '\0';
}
