// The reader's side of custom properties.
#pragma once

#include "map/map.h"
#include "map/names.h"

void properties_free(Properties *properties);
// `otherwise` unless the whole text is a finite number.
double text_number(const char *text, double otherwise);
