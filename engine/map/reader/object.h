// The classes of object, and the defaults of each.
#pragma once

#include "map/reader/figure.h"

// OBJECT_KIND_COUNT if it is none.
ObjectKind object_kind(const Figure *figure);
const char *object_kind_name(ObjectKind kind);

// A property that must be a number, if it is there.
double object_number(Reader *reader, const Figure *figure, const char *name, double otherwise);
// Fills in what follows from the outline, the path and the class.
void object_complete(Reader *reader, const Figure *figure, MapObject *object);
void object_free(MapObject *object);
