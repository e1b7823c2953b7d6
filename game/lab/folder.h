// What the file picker lists of a folder.
#pragma once

#include "core/memory.h"
#include "lab/paths.h"

typedef struct {
    char *name;
    bool is_folder;
} FolderEntry;

// Zeroed, it is empty.
typedef struct {
    char path[PATH_CAPACITY];   // from the root
    ARRAY(FolderEntry) entries; // folders and then files, by name; hidden ones are left out
} Folder;

// `kinds` has a bit for each FileKind to list. A failure leaves the folder as it was.
bool folder_read(Folder *folder, const char *path, unsigned kinds, Error *error);
void folder_free(Folder *folder);
