// Three or four people who have spread too far for one view are filmed as two parties. Each camera then fits
// its party to half the window, and the right half slides in from the edge.
#pragma once

#include "view/camera/director.h"

// Gives each rig its party.
void parties_update(Director *director, const World *world, const DirectorFrame *frame);
// The part of the window's width that a rig is to fill.
double parties_share(const Director *director, int rig);
// Call it after running the rigs.
SidecamSplit parties_split(const Director *director, double aspect);
