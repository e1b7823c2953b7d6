// The land behind the map: wooded hills, without end to either side.
//
// It has a camera of its own, which follows the real one sideways but climbs ever more slowly. So the
// horizon stays in sight at the top of a tall map and at the bottom of a deep one.
#pragma once

#include "view/model/chunks.h"
#include "view/scenery/cover.h"

#include <sidecam/sidecam.h>

// `ground` is the height in the map from which the backdrop looks its best.
SidecamView backdrop_view(const SidecamView *view, double ground);
// Adds the chunks in sight of that view, nearest first, building those that are missing on `canvas`.
// The hills are added to `cover`.
void backdrop_sight(Chunks *chunks, Canvas *canvas, const SidecamView *view, const Eye *eye, Cover *cover,
                    Sightings *sightings);
