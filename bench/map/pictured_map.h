// One level with its own art, in each format and of any size: a backdrop that covers every cell, the ground,
// and plants over it. Near the start all sizes are alike.
#pragma once

#include "support/generated_map.h"

typedef enum { FORMAT_TMX, FORMAT_TMJ, FORMAT_LDTK, FORMAT_COUNT } Format;

// In the working folder.
extern const char *const PICTURED_MAP_FILES[FORMAT_COUNT];
#define PICTURED_MAP_IMAGE "atlas.png"

// Also writes the image. False on failure. An LDtk project is cut into levels of 50 by 50.
bool pictured_map_write(Format format, MapSize size);
