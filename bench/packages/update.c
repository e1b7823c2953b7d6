// Prints the nanoseconds of an update through the two files. Standard input holds the path, as doubles.
#include <sidecam/sidecam.h>

#include <math.h>
#include <stdio.h>
#include <time.h>

enum { PASSES = 300, MOST_FRAMES = 1 << 16 };

int main(void) {
    static SidecamVec2 path[MOST_FRAMES];
    const size_t frames = fread(path, sizeof *path, MOST_FRAMES, stdin);
    double best = INFINITY;
    for (int pass = 0; pass < PASSES; pass++) {
        Sidecam camera = sidecam_new();
        const clock_t began = clock();
        for (size_t i = 0; i < frames; i++)
            sidecam_update(&camera, (SidecamInput){.dt = 1.0 / 60, .target.position = path[i]});
        best = fmin(best, (double)(clock() - began) / CLOCKS_PER_SEC * 1e9 / (double)frames);
    }
    printf("%f\n", best);
}
