// A log cottage under a thick roof of snow, with its gable toward the viewer.
#pragma once

#include "view/model/brush.h"

#define COTTAGE_HALF_WIDTH 2.1
#define COTTAGE_HEIGHT 4.2

// It stands at the brush's origin.
void cottage_build(Brush brush, Random *random);
// These two are centred on the brush's origin.
void cottage_window(Brush brush, double half);
void cottage_chimney(Brush chimney);
