#include "lab/folder.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <strings.h>

static int in_order(const void *first, const void *second) {
    const FolderEntry *a = first, *b = second;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder : strcasecmp(a->name, b->name);
}

bool folder_read(Folder *folder, const char *path, unsigned kinds, Error *error) {
    Folder read = {0};
    DIR *listing = realpath(path, read.path) ? opendir(read.path) : NULL;
    if (!listing)
        return fail_at(error, path, 0, "cannot open: %s", strerror(errno));
    for (const struct dirent *entry; (entry = readdir(listing));) {
        struct stat status;
        if (entry->d_name[0] == '.' || fstatat(dirfd(listing), entry->d_name, &status, 0) != 0)
            continue;
        if (S_ISDIR(status.st_mode) || (S_ISREG(status.st_mode) && (kinds >> file_kind(entry->d_name)) & 1))
            ARRAY_PUSH(read.entries, (FolderEntry){memory_copy_text(entry->d_name), S_ISDIR(status.st_mode)});
    }
    closedir(listing);
    if (read.entries.count > 0)
        qsort(read.entries.items, read.entries.count, sizeof(FolderEntry), in_order);
    folder_free(folder);
    *folder = read;
    return true;
}

void folder_free(Folder *folder) {
    for (size_t i = 0; i < folder->entries.count; i++)
        free(folder->entries.items[i].name);
    ARRAY_FREE(folder->entries);
}
