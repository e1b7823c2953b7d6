// The list of layers that a user chooses from, and what was chosen with MapOptions.
#pragma once

#include "map/reader/layers.h"

// What was chosen of one of the map's listed layers.
typedef struct {
    bool chosen;
    bool names_classes; // and so only those are solid
    MapNames classes;
} Choice;

typedef struct {
    bool made; // by the user, so the map's own signs do not count
    ARRAY(Choice) list;
} Choices;

// Lists the layers in the map, once they are surveyed, and reads the options.
void choices_read(Reader *reader, Layers *layers, Choices *choices);
// Whether the user made things of this class solid in this layer.
Said choices_of_class(const Choices *choices, const Layer *layer, const char *class_name);
// Keeps in the map's list that something in the layer is solid, or is not.
void choices_record(Reader *reader, Layer *layer, const char *class_name, bool solid);
// Call once all is recorded. Fails if a chosen class was never met, or if the user must choose and cannot be
// asked.
void choices_check(Reader *reader, const Node *root, const Choices *choices);
void choices_free(Choices *choices);
