// The `sidecam` command on traces from a few minutes to two days long: its processor time and peak memory.
#include "core/memory.h"
#include "core/random.h"
#include "tuning/decimal.h"

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void check(bool condition, const char *what) {
    if (!condition) {
        perror(what);
        exit(EXIT_FAILURE);
    }
}

// A runner that keeps turning and hopping, so that the camera seldom rests.
static void write_trace(const char *path, long rows) {
    FILE *stream = fopen(path, "w");
    check(stream != NULL, path);
    fputs("t,x,y\n", stream);
    Random random = {1};
    double x = 0, speed = 10;
    for (long row = 0; row < rows; row++) {
        const double t = (double)row / 60;
        speed = random_chance(&random, 0.01) ? -speed : speed;
        x += speed / 60;
        const double cells[] = {t, x, 4 * fabs(sin(4 * t)) + 12 * sin(t / 3)};
        char line[3 * DECIMAL_CAPACITY], *end = line;
        for (size_t i = 0; i < COUNT_OF(cells); i++) {
            end = decimal_write(end, cells[i], 6);
            *end++ = i + 1 < COUNT_OF(cells) ? ',' : '\n';
        }
        fwrite(line, 1, (size_t)(end - line), stream);
    }
    check(fclose(stream) == 0, path);
}

static void time_command(const char *command, const char *option, const char *trace, long rows) {
    const pid_t child = fork();
    if (child == 0) {
        const int nowhere = open("/dev/null", O_WRONLY);
        if (nowhere >= 0 && dup2(nowhere, STDOUT_FILENO) >= 0)
            execl(SIDECAM_COMMAND, "sidecam", command, trace, option, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage = {0};
    check(child > 0 && wait4(child, &status, 0, &usage) == child && status == 0, SIDECAM_COMMAND);
    const double seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
    printf("%-7s %-15s %10ld %9.3f %9.0f %9.1f\n", command, option ? option : "", rows, seconds,
           seconds / (double)rows * 1e9, (double)usage.ru_maxrss / 1024);
    fflush(stdout);
}

int main(void) {
    static const long SIZES[] = {10000, 1000000, 10000000};
    char trace[] = "/tmp/sidecam-bench-XXXXXX";
    const int file = mkstemp(trace);
    check(file >= 0 && close(file) == 0, trace);
    printf("%-23s %10s %9s %9s %9s\n", "sidecam", "rows", "CPU s", "ns/row", "peak MB");
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        write_trace(trace, SIZES[i]);
        time_command("follow", NULL, trace, SIZES[i]);
        time_command("follow", "--foresight=0.5", trace, SIZES[i]);
        time_command("plot", NULL, trace, SIZES[i]);
        time_command("compare", NULL, trace, SIZES[i]);
        if (i + 1 < COUNT_OF(SIZES))
            time_command("compare", "--equal-lag", trace, SIZES[i]);
    }
    return remove(trace);
}
