// glide's constants, as variables. This program's copy of the law takes the place of the library's.
#pragma once

#define GLIDE_VALUES fit_constants
#include "../engine/camera/src/glide_constants.h"

extern double fit_constants[GLIDE_COUNT];
extern const char *const FIT_NAMES[GLIDE_COUNT];
