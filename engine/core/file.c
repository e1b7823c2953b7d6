#include "core/file.h"

#include "core/memory.h"
#include "core/temporaries.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { READ_BLOCK = 1 << 16 };
static const double WATCH_INTERVAL = 0.15;

// Paths and not inodes, because an editor saves by putting a new file in the old one's place.
static ARRAY(char *) inputs;

void file_note_input(const char *path) {
    for (size_t i = 0; i < inputs.count; i++)
        if (strcmp(inputs.items[i], path) == 0)
            return;
    ARRAY_PUSH(inputs, memory_copy_text(path));
}

static bool same_inode(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

// Returns the file's own name.
static const char *stat_folder(const char *path, struct stat *status) {
    const char *slash = strrchr(path, '/'), *leaf = slash ? slash + 1 : path;
    char folder[PATH_CAPACITY];
    snprintf(folder, sizeof folder, "%.*s.", (int)(leaf - path), path);
    return stat(folder, status) == 0 ? leaf : NULL;
}

bool file_is_same(const char *a, const char *b) {
    struct stat first, second;
    if (stat(a, &first) == 0)
        return S_ISREG(first.st_mode) && stat(b, &second) == 0 && same_inode(&first, &second);
    const char *first_leaf = stat_folder(a, &first), *second_leaf = stat_folder(b, &second);
    return first_leaf && second_leaf && strcmp(first_leaf, second_leaf) == 0 && same_inode(&first, &second);
}

char *file_read(const char *path, size_t limit, size_t *size, Error *error) {
    file_note_input(path);
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        fail_at(error, path, 0, "cannot open: %s", strerror(errno));
        return NULL;
    }
    struct stat status;
    bool too_large = fstat(fileno(stream), &status) == 0 && (size_t)status.st_size > limit;
    ARRAY(char) bytes = {0};
    ARRAY_RESERVE(bytes, 1);
    while (!too_large && !feof(stream) && !ferror(stream)) {
        ARRAY_RESERVE(bytes, bytes.count + READ_BLOCK + 1);
        bytes.count += fread(bytes.items + bytes.count, 1, READ_BLOCK, stream);
        too_large = bytes.count > limit;
    }
    const bool unreadable = ferror(stream);
    if (unreadable)
        fail_at(error, path, 0, "cannot read: %s", strerror(errno));
    else if (too_large)
        fail_at(error, path, 0, "larger than the limit of %g MiB", (double)limit / (1 << 20));
    fclose(stream);
    if (unreadable || too_large) {
        free(bytes.items);
        return NULL;
    }
    bytes.items[bytes.count] = '\0';
    *size = bytes.count;
    return bytes.items;
}

static bool fail_to_write(const char *path, Error *error) {
    return fail(error, ERROR_SYSTEM, "%s: cannot write: %s", path, strerror(errno));
}

static bool spares_inputs(const FileWriter *writer, Error *error) {
    if (writer->is_edit || access(writer->path, F_OK) != 0)
        return true;
    for (size_t i = 0; i < inputs.count; i++)
        if (file_is_same(writer->path, inputs.items[i]))
            return fail_at(error, inputs.items[i], 0,
                           "the output would replace this file, which is an input; choose another name");
    return true;
}

static bool open_writer(FileWriter *writer, const char *path, Error *error) {
    // Through a symbolic link, it is the file that is replaced and not the link.
    if (!realpath(path, writer->path))
        snprintf(writer->path, sizeof writer->path, "%s", path);
    if (!spares_inputs(writer, error))
        return false;
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && access(path, W_OK) != 0)
        return fail_to_write(path, error);
    if (exists && !S_ISREG(old.st_mode)) {
        writer->stream = fopen(path, "wb");
    } else {
        snprintf(writer->temporary, sizeof writer->temporary, "%s.%d.new", writer->path, (int)getpid());
        writer->stream = temporary_create(writer->temporary);
        if (writer->stream && exists)
            fchmod(fileno(writer->stream), old.st_mode & 0777);
    }
    return writer->stream || fail_to_write(path, error);
}

bool file_writer_open(FileWriter *writer, const char *path, Error *error) {
    *writer = (FileWriter){0};
    return open_writer(writer, path, error);
}

bool file_writer_open_edit(FileWriter *writer, const char *path, Error *error) {
    *writer = (FileWriter){.is_edit = true};
    return open_writer(writer, path, error);
}

static bool put_in_place(const FileWriter *writer, Error *error) {
    const bool direct = writer->temporary[0] == '\0';
    const bool written =
        fflush(writer->stream) == 0 && !ferror(writer->stream) &&
        (direct || (fsync(fileno(writer->stream)) == 0 && rename(writer->temporary, writer->path) == 0));
    return written || fail_to_write(writer->path, error);
}

bool file_writer_commit(FileWriter *writer, Error *error) {
    const bool done = spares_inputs(writer, error) && put_in_place(writer, error);
    file_writer_abandon(writer);
    return done;
}

void file_writer_abandon(FileWriter *writer) {
    if (!writer->stream)
        return;
    fclose(writer->stream);
    writer->stream = NULL;
    if (writer->temporary[0])
        temporary_remove(writer->temporary);
}

static bool same_version(const struct stat *a, const struct stat *b) {
    return a->st_ino == b->st_ino && a->st_size == b->st_size && a->st_mtim.tv_sec == b->st_mtim.tv_sec &&
           a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

void file_watch_start(FileWatch *watch, const char *path) {
    *watch = (FileWatch){0};
    snprintf(watch->path, sizeof watch->path, "%s", path);
    if (stat(path, &watch->loaded) == 0)
        watch->seen = watch->loaded;
}

bool file_watch_changed(FileWatch *watch, double now) {
    if (now < watch->next_look)
        return false;
    watch->next_look = now + WATCH_INTERVAL;
    struct stat present;
    if (stat(watch->path, &present) != 0)
        return false;
    const bool settled = same_version(&present, &watch->seen);
    watch->seen = present;
    if (!settled || same_version(&present, &watch->loaded))
        return false;
    watch->loaded = present;
    return true;
}

bool file_watch_is_current(const FileWatch *watch) {
    struct stat present;
    return stat(watch->path, &present) == 0 && same_version(&present, &watch->loaded);
}

bool file_make_folders(const char *path, Error *error) {
    char folder[PATH_CAPACITY];
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (access(folder, F_OK) != 0 && mkdir(folder, S_IRWXU) != 0)
            return fail(error, ERROR_SYSTEM, "%s: cannot write: %s", folder, strerror(errno));
    }
    return true;
}
