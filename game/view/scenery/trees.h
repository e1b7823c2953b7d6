// Snowy firs, for the terrain and the backdrop. Only the side that faces the viewer is built.
#pragma once

#include "view/model/brush.h"

typedef enum { TREE_DISTANT, TREE_MIDDLING, TREE_CLOSE, TREE_NEAR } TreeDetail; // high quality adds a step

// It stands at the brush's origin.
void tree_build(Brush brush, double height, TreeDetail detail, Random *random);
