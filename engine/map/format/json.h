// JSON into nodes.
//
//     {"a": 1, "b": true, "c": null}     the attributes a="1" and b="true"
//     {"a": [1, 2, 3]}                   the attribute a="1,2,3"
//     {"a": {...}, "b": [{...}, {...}]}  a child named a, and two named b that are `in_array`
//
// Lists of points and of LDtk's tiles can be very long, so each is one attribute, of records such as
// "x,y x,y". json.c names their fields.
#pragma once

#include "map/format/source.h"

// NULL on failure.
Node *json_read(Source *source);
