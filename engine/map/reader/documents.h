// Finds and opens the files of a map, whatever their format.
#pragma once

#include "core/file.h"
#include "map/reader/reader.h"

// Reads and closes a file, which must be a `kind`: map, tileset or template; or level, which stays LDtk's
// JSON.
const Node *documents_read(Reader *reader, FILE *stream, const char *path, const char *kind);
// The same for the file that an attribute names.
const Node *documents_follow(Reader *reader, const Node *node, const char *attribute, const char *kind);
bool documents_exist(Reader *reader, const Node *node, const char *attribute);
void documents_free(Reader *reader);

// The path that an attribute names, which is relative to the node's own file.
void documents_path(const Node *node, const char *attribute, char path[PATH_CAPACITY]);
// Corrects that path to where the file is, if it is a plain file; otherwise sets errno. Maps made on Windows
// have paths in the wrong letter case, and exported ones keep paths that held only on their author's machine.
bool documents_locate(Reader *reader, const Node *node, char path[PATH_CAPACITY]);
