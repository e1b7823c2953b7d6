#include "constants.h"

#define GLIDE_TEXT(name, value) #name,

double fit_constants[GLIDE_COUNT] = {GLIDE_CONSTANTS(GLIDE_VALUE)};
const char *const FIT_NAMES[GLIDE_COUNT] = {GLIDE_CONSTANTS(GLIDE_TEXT)};

// NOLINTNEXTLINE(bugprone-suspicious-include)
#include "../engine/camera/src/law_glide.c"
