// The rules of what is solid, for every format. docs/levels.md states them for users.
//
// Survey everything in every layer, decide, and then ask of each thing.
#pragma once

#include "map/reader/choices.h"

typedef enum { THING_TILE, THING_SHAPE, THING_TILE_OBJECT } ThingKind;

// A tile of a layer, or an object that is none of the game's.
typedef struct {
    ThingKind kind;
    Traits traits;
    const char *name;
    bool hidden;
    bool class_is_its_tiles;
    double width; // in tiles
} Thing;

void solidity_survey(const Reader *reader, Layer *layer, const Thing *thing);
void solidity_decide(Reader *reader, Layers *layers, const Choices *choices);
// Also records the answer.
bool solidity_of(Reader *reader, const Choices *choices, Layer *layer, const Thing *thing);
// Notes, once every thing has been asked of, which layers were solid and why others were not.
void solidity_note(const Reader *reader, const Layers *layers);
