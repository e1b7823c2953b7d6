// Sign boards. The scene builds them blank, and the UI writes on them.
#pragma once

#include "map/map.h"

// Boards are sized for letters this tall, in units: the first line of the text, and the others.
#define SIGN_TITLE_HEIGHT 0.62
#define SIGN_LINE_HEIGHT 0.44

// The board's dark face. It lies on the play plane, above a standing player's head.
Box sign_board(const MapObject *sign);
