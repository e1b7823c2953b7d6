// XML into nodes. libxml2's own tree needs hundreds of bytes for each <tile> of a layer; here those become
// the comma-separated text of their parent.
#pragma once

#include "map/format/source.h"

// NULL on failure.
Node *xml_read(Source *source);
