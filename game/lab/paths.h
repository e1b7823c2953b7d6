// The names of the files that the lab opens and saves.
#pragma once

#include "core/file.h"

typedef enum { FILE_PROFILE, FILE_TRACE, FILE_MAP, FILE_OTHER } FileKind;

// By its extension, in any letter case.
FileKind file_kind(const char *path);
// The file's name without its folder.
const char *path_leaf(const char *path);
// What was typed, with ~ for the home folder, and inside `folder` (or NULL) unless it starts at the root.
// `extension` is added where there is none.
void path_from_typed(char path[PATH_CAPACITY], const char *folder, const char *typed, const char *extension);
