#include "core/temporaries.h"

#include "core/memory.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

enum { MOST_TEMPORARIES = 16 };
static char *_Atomic paths[MOST_TEMPORARIES];

static void remove_all(void) {
    for (size_t i = 0; i < MOST_TEMPORARIES; i++) {
        const char *path = atomic_exchange(&paths[i], NULL);
        if (path)
            unlink(path);
    }
}

void temporaries_end_by_signal(int number) {
    remove_all();
    signal(number, SIG_DFL);
    raise(number);
}

static void catch_endings(void) {
    static const int FATAL_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ};
    static bool caught;
    if (caught)
        return;
    caught = true;
    atexit(remove_all);
    for (size_t i = 0; i < COUNT_OF(FATAL_SIGNALS); i++) {
        struct sigaction present;
        if (sigaction(FATAL_SIGNALS[i], NULL, &present) == 0 && present.sa_handler == SIG_DFL)
            sigaction(FATAL_SIGNALS[i], &(struct sigaction){.sa_handler = temporaries_end_by_signal}, NULL);
    }
}

FILE *temporary_create(const char *path) {
    catch_endings();
    for (size_t i = 0; i < MOST_TEMPORARIES; i++) {
        if (paths[i])
            continue;
        // Listed first, so that no signal can come between making the file and listing it.
        paths[i] = memory_copy_text(path);
        FILE *stream = fopen(path, "wbx");
        if (!stream)
            free(atomic_exchange(&paths[i], NULL));
        return stream;
    }
    errno = EMFILE;
    return NULL;
}

void temporary_remove(const char *path) {
    remove(path);
    for (size_t i = 0; i < MOST_TEMPORARIES; i++)
        if (paths[i] && strcmp(paths[i], path) == 0)
            free(atomic_exchange(&paths[i], NULL));
}
