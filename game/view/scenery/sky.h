// All that is too far away to move with the camera: the sky, its sun or moon, stars, aurora and clouds, and
// the mountains. Lengths are in half heights of the view, from its centre.
#pragma once

#include "render/still.h"
#include "view/model/brush.h"

#define SKY_HORIZON 0.06
#define SKY_HALF_WIDTH 6.0 // of the part with mountains and clouds

// Zeroed, it is empty.
typedef struct {
    Mesh mesh;
    Still still;
} Sky;

void sky_build(Sky *sky, Canvas *canvas);
// Call first in a pass. `roll` is in degrees, and `drop` lowers it all.
void sky_draw(Sky *sky, Renderer *renderer, double aspect, double roll, double drop);
void sky_free(Sky *sky);

// Part of sky_build().
void mountains_build(Brush brush);
