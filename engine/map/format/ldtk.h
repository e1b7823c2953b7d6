// An LDtk project into one TMX map. Each level is a group of layers, and a `region` that is a room. An
// IntGrid is a tile layer, whose tiles have its values' names as their classes. An entity is an object of its
// class.
//
// What TMX cannot say has elements and attributes of our own:
//
//     <map ldtk>                              it was made for another game, tilesets or not
//     <group levelwidth levelheight>          a level
//     <layer gridsize scale parallaxoriginx parallaxoriginy>
//     <layer artonly>                         tiles beside an IntGrid, which gives the solids
//     <data gidoffset>                        added to each value that is not 0
//     <sprites firstgid>x,y,id,flips,alpha    tiles that may lie off the grid; drawn in place of <data>
//     <picture x y width height>              with a `color`, or a `source` and cropx, cropy, cropwidth,
//     cropheight
#pragma once

#include "map/reader/reader.h"

bool ldtk_is_project(const Node *json);
// Also reads the files of levels that are saved apart. Returns a tree even if the reader fails.
Node *ldtk_convert(Reader *reader, const Node *json);
