// Tiled's JSON maps, tilesets and templates into the elements that Tiled would have saved as XML.
#pragma once

#include "map/format/node.h"

// NULL if it is none of them.
Node *tiled_json_convert(const Node *json);
