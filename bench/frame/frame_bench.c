// Frame time, start-up and memory of the real game at 1280x720, and of Godot 3 if it is installed.
// SIDECAM_GODOT_SCENE can give the full path of another script that prints the same two lines as boxes.gd.
#include "core/memory.h"
#include "sim/mode.h"
#include "support/generated_map.h"

#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOT_INSTALLED = 127 };

// What a program did not report is NAN.
typedef struct {
    double median, p99, first_frame, memory;
    int status;
} Figures;

static double number_after(const char *text, const char *label, double otherwise) {
    const char *found = strstr(text, label);
    return found ? strtod(found + strlen(label), NULL) : otherwise;
}

// The middle process has only this one child, so its children's peak memory is the program's.
static _Noreturn void run_and_weigh(const char *const *command, FILE *output) {
    dup2(fileno(output), STDOUT_FILENO);
    dup2(fileno(output), STDERR_FILENO);
    const pid_t child = fork();
    if (child == 0) {
        execvp(command[0], (char *const *)command);
        _exit(NOT_INSTALLED);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || waitpid(child, &status, 0) < 0 || getrusage(RUSAGE_CHILDREN, &usage) != 0)
        _exit(1);
    dprintf(STDOUT_FILENO, "\nresident_kb %ld\n", usage.ru_maxrss);
    _exit(WIFEXITED(status) ? WEXITSTATUS(status) : 1);
}

static Figures measure(const char *name, const char *const *command) {
    static char text[1 << 16];
    FILE *output = tmpfile();
    fflush(stdout);
    const pid_t child = output ? fork() : -1;
    if (child == 0)
        run_and_weigh(command, output);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) {
        perror("frame_bench");
        exit(1);
    }
    rewind(output);
    text[fread(text, 1, sizeof text - 1, output)] = '\0';
    fclose(output);
    const Figures figures = {
        .median = number_after(text, "frame_ms_median ", number_after(text, "median frame ", NAN)),
        .p99 = number_after(text, "frame_ms_p99 ", NAN),
        .first_frame = number_after(text, "first_frame_ms ", number_after(text, "first frame at ", NAN)),
        .memory = number_after(text, "resident_kb ", NAN) / 1024,
        .status = WEXITSTATUS(status),
    };
    if (figures.status == NOT_INSTALLED) {
        printf("%-30s not installed\n", name);
    } else if (isnan(figures.median)) {
        fprintf(stderr, "frame_bench: %s gave no figures:\n%s", name, text);
        exit(1);
    } else {
        char p99[32] = "-";
        if (!isnan(figures.p99))
            snprintf(p99, sizeof p99, "%.2f", figures.p99);
        printf("%-30s %9.2f %9s %15.0f %9.0f\n", name, figures.median, p99, figures.first_frame,
               figures.memory);
    }
    return figures;
}

// `extra` is one more option, or NULL.
static Figures snowfight(const char *name, const char *mode, const char *map, const char *seconds,
                         const char *extra) {
    return measure(name, (const char *[]){SNOWFIGHT, mode, "--map", map, "--seconds", seconds, "--size",
                                          "1280x720", "--tour", "--fixed", "--stats", extra, NULL});
}

// Godot waits on a dialog when it fails, so it gets a time limit.
static Figures godot(const char *name, const char *shadows) {
    const char *scene = getenv("SIDECAM_GODOT_SCENE");
    setenv("SHADOWS", shadows, 1);
    return measure(name,
                   (const char *[]){"timeout", "-s", "KILL", "60", "godot3-runner", "--path", GODOT_PROJECT,
                                    "--video-driver", "GLES2", "--audio-driver", "Dummy", "--resolution",
                                    "1280x720", "-s", scene ? scene : "boxes.gd", NULL});
}

// Returns the largest map's frame over the smallest's.
static double measure_map_sizes(void) {
    char path[] = "/tmp/frame_bench_XXXXXX", name[64];
    const int file = mkstemp(path);
    if (file < 0) {
        perror(path);
        exit(1);
    }
    close(file);
    double medians[COUNT_OF(GENERATED_MAP_SIZES)];
    for (size_t i = 0; i < COUNT_OF(medians); i++) {
        const MapSize size = GENERATED_MAP_SIZES[i];
        generated_map_write(path, size.columns, size.rows);
        snprintf(name, sizeof name, "demo, %dx%d tiles", size.columns, size.rows);
        medians[i] = snowfight(name, "demo", path, "5", NULL).median;
    }
    remove(path);
    return medians[COUNT_OF(medians) - 1] / medians[0];
}

// Returns the worst of each figure over Godot's. A machine's speed drifts, so Godot runs again beside each
// arena.
static Figures measure_arenas(bool with_godot) {
    Figures worst = {0};
    for (int mode = 0; mode < mode_count; mode++)
        for (int arena = 0; arena < mode_arena_count(modes[mode]); arena++) {
            char name[64], option[64];
            snprintf(name, sizeof name, "four in %s, %s", modes[mode]->name, modes[mode]->arenas[arena]);
            snprintf(option, sizeof option, "--mode=%s", modes[mode]->name);
            const Figures match = snowfight(name, "play", modes[mode]->arenas[arena], "25", option);
            if (!with_godot)
                continue;
            const Figures peer = godot("  Godot 3, no shadows", "0");
            printf("%-30s %9.2f\n", "  frame over Godot's", match.median / peer.median);
            worst.median = fmax(worst.median, match.median / peer.median);
            worst.first_frame = fmax(worst.first_frame, match.first_frame / peer.first_frame);
            worst.memory = fmax(worst.memory, match.memory / peer.memory);
        }
    return worst;
}

int main(void) {
    printf("%-30s %9s %9s %15s %9s\n", "", "median ms", "p99 ms", "first frame ms", "peak MB");
    snowfight("demo", "demo", "demo", "10", NULL);
    snowfight("demo with the lab", "demo", "demo", "6", "--lab");
    const double growth = measure_map_sizes();
    const bool has_godot = godot("Godot 3, shadows", "1").status != NOT_INSTALLED;
    const Figures worst = measure_arenas(has_godot);

    printf("\nlargest map over smallest: frame %.2f\n", growth);
    if (has_godot)
        printf("worst arena over Godot without shadows: frame %.2f, first frame %.2f, memory %.2f\n",
               worst.median, worst.first_frame, worst.memory);
    return 0;
}
