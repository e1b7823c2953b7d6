// The sky, with its sun or moon, stars and aurora. It is built once about x = y = 0, and then moved along
// with the backdrop's camera.
#pragma once

#include "view/model/brush.h"

#define SKY_DEPTH 600.0

void sky_build(Canvas *canvas);
