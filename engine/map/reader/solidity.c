#include "map/reader/solidity.h"

// Objects tell where the ground is only if, side by side, they would cross this part of the map. A few are
// more likely doors, or walls at its ends.
static const double TELLING_WIDTH = 0.5;

// Many games label objects by name alone.
static Meaning meaning_of(const Reader *reader, const Thing *thing) {
    const bool by_name =
        reader->map->foreign && !*thing->traits.class_name && thing->traits.meaning == MEANS_NOTHING;
    return by_name ? words_meaning(thing->name) : thing->traits.meaning;
}

// Planks and ice that are drawn for this game are there whatever the layer is.
static bool is_drawn_surface(const Thing *thing) {
    return thing->kind != THING_TILE && !thing->class_is_its_tiles &&
           thing->traits.class_surface != SURFACE_SOLID && thing->traits.solid != SAID_NO;
}

static bool has_surface(const Thing *thing) {
    return traits_surface(thing->traits, SURFACE_SOLID) != SURFACE_SOLID;
}

static bool is_of_unknown_class(const Thing *thing) {
    return thing->kind != THING_TILE && *thing->traits.class_name &&
           !meaning_is_terrain(thing->traits.meaning) && thing->traits.class_surface == SURFACE_SOLID;
}

void solidity_survey(const Reader *reader, Layer *layer, const Thing *thing) {
    Contents *contents = &layer->contents;
    const Meaning meaning = meaning_of(reader, thing);
    if (is_drawn_surface(thing))
        return;
    contents->has_anything = true;
    if (thing->traits.solid == SAID_YES)
        contents->marked_width += thing->width;
    if (thing->traits.solid != UNSAID || meaning_is_passable(meaning) || is_of_unknown_class(thing) ||
        thing->hidden)
        return;
    if (thing->kind != THING_TILE && (meaning == MEANS_GROUND || meaning == MEANS_COLLISION))
        contents->ground_width += thing->width;
    else if (thing->kind == THING_TILE ||
             (thing->kind == THING_SHAPE && !*thing->name && !*thing->traits.class_name))
        contents->has_terrain = true;
    else
        contents->has_props = true;
}

static bool is_telling(const Reader *reader, double width) {
    return width > 0 && width >= TELLING_WIDTH * reader->map->notes->columns;
}

static bool marks_tell(const Reader *reader, const Layer *layer) {
    const double width = layer->contents.marked_width;
    return layer->kind == LAYER_TILES ? width > 0 : is_telling(reader, width);
}

static void make_solid(const Reader *reader, Layer *layer) {
    // Where some tiles are marked, the rest are decoration, unless the layer has no use but to be collided
    // with.
    const bool marks_refine =
        reader->map->foreign && marks_tell(reader, layer) && layer->meaning != MEANS_COLLISION;
    layer->solidity = marks_refine && layer->solid != SAID_YES ? SOLID_IF_MARKED : SOLID_UNLESS_MARKED;
}

static void leave_out(Layer *layer, Solidity solidity, const char *why_not) {
    layer->solidity = solidity;
    layer->why_not = why_not;
}

// Why a layer that says nothing of itself cannot be the ground, or NULL.
static const char *why_unfit(const Layer *layer) {
    return layer->art_only             ? "as an IntGrid gives the solids"
           : layer->solid == SAID_NO   ? "whose property solid is false"
           : !layer->visible           ? "which is hidden"
           : layer_has_parallax(layer) ? "which has parallax"
                                       : NULL;
}

static void decide_ours(Reader *reader, Layers *layers) {
    bool any_named = false;
    for (size_t i = 0; i < layers->count; i++)
        any_named |= layers->items[i].named_solid && layers->items[i].kind != LAYER_IMAGE;
    for (Layer *layer = layers->items; layer < layers->items + layers->count; layer++) {
        if (layer->solid == UNSAID ? layer->named_solid || (!any_named && !why_unfit(layer))
                                   : layer->solid == SAID_YES)
            make_solid(reader, layer);
        else
            leave_out(layer, SOLID_IF_MARKED,
                      any_named && layer->solid == UNSAID ? "as other layers are named solid"
                                                          : why_unfit(layer));
    }
}

// What another game's map says as a whole.
typedef struct {
    bool has_collision_layer, has_named_ground, marks_ground, has_ground_objects;
} Signs;

static bool is_scenery(const Layer *layer) {
    return layer->meaning == MEANS_BACKDROP || layer_has_parallax(layer);
}

static bool could_hold_ground(const Layer *layer) {
    const Contents *contents = &layer->contents;
    return contents->has_terrain || contents->has_props ||
           contents->marked_width + contents->ground_width > 0;
}

static bool is_named_ground(const Layer *layer, bool has_collision_layer) {
    if (layer->solid != UNSAID)
        return layer->solid == SAID_YES && layer->surface == SURFACE_SOLID;
    // Beside a collision layer, one called "terrain" is only the picture of it.
    return layer->named_solid ||
           (!layer_has_parallax(layer) &&
            (layer->meaning == MEANS_COLLISION || (layer->meaning == MEANS_GROUND && !has_collision_layer)));
}

static Signs read_signs(const Reader *reader, const Layers *layers) {
    Signs signs = {0};
    const Layer *end = layers->items + layers->count;
    for (const Layer *layer = layers->items; layer < end; layer++)
        signs.has_collision_layer |=
            layer->meaning == MEANS_COLLISION && layer->solid != SAID_NO && could_hold_ground(layer);
    for (const Layer *layer = layers->items; layer < end; layer++) {
        signs.has_named_ground |=
            is_named_ground(layer, signs.has_collision_layer) && could_hold_ground(layer);
        if (!is_scenery(layer) && layer->meaning != MEANS_THING && layer->solid != SAID_NO) {
            signs.marks_ground |= marks_tell(reader, layer);
            signs.has_ground_objects |= is_telling(reader, layer->contents.ground_width);
        }
    }
    return signs;
}

// 0 if it cannot be the ground, and more the likelier it is.
static int likelihood(const Layer *layer) {
    if (layer->solidity != SOLID_IF_MARKED || why_unfit(layer) ||
        !(layer->contents.has_terrain || layer->contents.has_props))
        return 0;
    return meaning_is_passable(layer->meaning)                            ? 1
           : layer->contents.has_terrain || layer->meaning == MEANS_LEDGE ? 3
                                                                          : 2;
}

// Nothing names or marks the ground. If only one layer could be it, that one is.
static void decide_by_elimination(Reader *reader, Layers *layers) {
    Map *map = reader->map;
    Layer *const end = layers->items + layers->count;
    const Layer *likeliest = NULL;
    for (const Layer *layer = layers->items; layer < end; layer++)
        if (likelihood(layer) > (likeliest ? likelihood(likeliest) : 0))
            likeliest = layer;
    if (!likeliest)
        return;
    const int most = likelihood(likeliest);
    for (const Layer *layer = layers->items; layer < end; layer++)
        map->undecided |= likelihood(layer) == most && layer->listing != likeliest->listing;
    for (Layer *layer = layers->items; layer < end; layer++) {
        if (likelihood(layer) != most)
            continue;
        if (map->undecided)
            map->layers.items[layer->listing].candidate = true;
        else
            make_solid(reader, layer);
    }
    if (!map->undecided && !marks_tell(reader, likeliest))
        notes_add(map->notes, NOTE_ASSUMED, likeliest->node->line,
                  "that \"%.100s\" is the ground, as no other layer is likely to be", likeliest->path);
}

static void decide_foreign(Reader *reader, Layers *layers) {
    const Signs signs = read_signs(reader, layers);
    const bool told = signs.has_named_ground || signs.marks_ground || signs.has_ground_objects;
    const char *usual_reason = signs.has_named_ground ? "as other layers are named solid"
                               : signs.marks_ground   ? "where nothing is marked as solid"
                                                      : "which does not look like the ground";
    bool ground_is_marked = false;
    for (Layer *layer = layers->items; layer < layers->items + layers->count; layer++)
        ground_is_marked |= marks_tell(reader, layer) && !is_scenery(layer) && layer->meaning != MEANS_FRONT;
    for (Layer *layer = layers->items; layer < layers->items + layers->count; layer++) {
        const bool is_ledge =
            layer->meaning == MEANS_LEDGE && layer->solid == UNSAID && !layer_has_parallax(layer);
        if (layer->solid == SAID_YES || is_named_ground(layer, signs.has_collision_layer) ||
            (is_ledge && (told || layer->surface == SURFACE_ONE_WAY)))
            make_solid(reader, layer);
        // Marks belong to the tileset, so scenery that is painted with the ground's tiles has them too.
        else if (layer->art_only ||
                 (ground_is_marked && (is_scenery(layer) || layer->solid == SAID_NO ||
                                       (layer->meaning == MEANS_FRONT && signs.has_named_ground))))
            leave_out(layer, SOLID_NOTHING, why_unfit(layer) ? why_unfit(layer) : "which is scenery");
        else
            leave_out(layer, SOLID_IF_MARKED, why_unfit(layer) ? why_unfit(layer) : usual_reason);
    }
    if (!told)
        decide_by_elimination(reader, layers);
}

void solidity_decide(Reader *reader, Layers *layers, const Choices *choices) {
    if (layers->count == 0)
        return;
    if (!choices->made) {
        (reader->map->foreign ? decide_foreign : decide_ours)(reader, layers);
        return;
    }
    for (Layer *layer = layers->items; layer < layers->items + layers->count; layer++) {
        if (layer->kind != LAYER_IMAGE && choices->list.items[layer->listing].chosen) {
            make_solid(reader, layer);
            MapLayer *listed = &reader->map->layers.items[layer->listing];
            listed->solid = true;
            listed->chosen_by_class = choices->list.items[layer->listing].names_classes;
        } else {
            leave_out(layer, SOLID_NOTHING, "which was not chosen");
        }
    }
}

static bool is_solid(const Reader *reader, const Layer *layer, const Thing *thing) {
    const bool foreign = reader->map->foreign;
    const Meaning meaning = meaning_of(reader, thing);
    if (layer->solidity == SOLID_NOTHING || thing->traits.solid == SAID_NO)
        return false;
    if (thing->traits.solid == SAID_YES)
        return true;
    if (is_of_unknown_class(thing) || (foreign && meaning_is_passable(meaning)))
        return false;
    if (layer->solidity == SOLID_UNLESS_MARKED)
        return !thing->hidden || layer->named_solid || layer->solid == SAID_YES ||
               (foreign && meaning_is_terrain(layer->meaning));
    if (!foreign || is_scenery(layer) || layer->meaning == MEANS_THING || layer->solid == SAID_NO)
        return false;
    if (thing->kind != THING_TILE && meaning_is_terrain(meaning))
        return thing->kind == THING_SHAPE || !thing->class_is_its_tiles;
    return has_surface(thing) && marks_tell(reader, layer);
}

bool solidity_of(Reader *reader, const Choices *choices, Layer *layer, const Thing *thing) {
    if (is_drawn_surface(thing))
        return true;
    const Said chosen = choices_of_class(choices, layer, thing->traits.class_name);
    const bool solid = chosen == UNSAID ? is_solid(reader, layer, thing) : chosen == SAID_YES;
    choices_record(reader, layer, thing->traits.class_name, solid);
    return solid;
}

void solidity_note(const Reader *reader, const Layers *layers) {
    MapNotes *notes = reader->map->notes;
    for (size_t i = 0; i < layers->count; i++) {
        const Layer *layer = &layers->items[i];
        if (layer->holds_solids)
            notes_add(notes, NOTE_SOLID_LAYER, layer->node->line, "\"%.100s\"%s", layer->path,
                      layer->solidity == SOLID_IF_MARKED ? ", where marked" : "");
        else if (layer->kind == LAYER_TILES && layer->contents.has_anything &&
                 layer->solidity != SOLID_UNLESS_MARKED)
            notes_add(notes, NOTE_IGNORED, layer->node->line, "layer \"%.100s\", %s", layer->path,
                      layer->why_not);
    }
}
