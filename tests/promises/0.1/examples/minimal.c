#include <sidecam/sidecam.h>
#include <stdio.h>

int main(void) {
    Sidecam camera = sidecam_new();
    for (int frame = 0; frame <= 120; frame++) {
        SidecamVec2 player = {frame * 0.2, 0}; // running right at 12 units a second
        SidecamView view = sidecam_update(&camera, (SidecamInput){.dt = 1.0 / 60, .target.position = player});
        printf("player at %5.2f, camera at %5.2f\n", player.x, view.centre.x);
    }
}
