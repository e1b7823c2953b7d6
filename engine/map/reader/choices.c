#include "map/reader/choices.h"

#include <string.h>
#include <strings.h>

enum { MOST_CLASSES = 64, LONGEST_CLASS = 60 };

// Quoted names, for a message.
typedef struct {
    char text[640];
    size_t left_out;
} NameList;

static void list_name(NameList *list, const char *name) {
    const size_t length = strlen(list->text);
    if (length + strlen(name) + 32 < sizeof list->text)
        snprintf(list->text + length, sizeof list->text - length, "%s\"%s\"", length ? ", " : "", name);
    else
        list->left_out++;
}

static const char *finish_list(NameList *list) {
    const size_t length = strlen(list->text);
    if (list->left_out)
        snprintf(list->text + length, sizeof list->text - length, " and %zu more", list->left_out);
    return list->text[0] ? list->text : "none";
}

static void list_layer(Reader *reader, Layer *layer) {
    Map *map = reader->map;
    reader_spend(reader, layer->node, map->layers.count / 4);
    while (layer->listing < map->layers.count &&
           strcasecmp(map->layers.items[layer->listing].name, layer->path) != 0)
        layer->listing++;
    if (layer->listing == map->layers.count)
        ARRAY_PUSH(map->layers, (MapLayer){.name = memory_copy_text(layer->path), .empty = true});
    map->layers.items[layer->listing].empty &= !layer->contents.has_anything;
}

// Whether the first `length` bytes of `name` are the whole path or, if not `whole`, some of its parts.
static bool path_has(const char *path, const char *name, size_t length, bool whole) {
    for (const char *part = path; part; part = whole ? NULL : strchr(part, '/')) {
        part += part != path || *part == '/';
        if (strncasecmp(part, name, length) == 0 && (!part[length] || (!whole && part[length] == '/')))
            return true;
    }
    return false;
}

// A name that is some layer's whole path means no other.
static bool choose(const Map *map, Choices *choices, const char *name, size_t length,
                   const char *class_name) {
    bool found = false;
    for (int whole = 1; whole >= 0 && !found; whole--) {
        for (size_t i = 0; i < map->layers.count; i++) {
            if (!path_has(map->layers.items[i].name, name, length, whole))
                continue;
            Choice *choice = &choices->list.items[i];
            found = choice->chosen = true;
            choice->names_classes |= class_name != NULL;
            if (class_name && *class_name)
                ARRAY_PUSH(choice->classes, class_name);
        }
    }
    return found;
}

static bool choose_by_text(const Map *map, Choices *choices, const char *text) {
    bool found = choose(map, choices, text, strlen(text), NULL);
    for (size_t colon = strlen(text); !found && colon-- > 0;)
        found = text[colon] == ':' && choose(map, choices, text, colon, text + colon + 1);
    return found;
}

static void refuse_name(Reader *reader, const char *name) {
    NameList all = {0};
    for (size_t i = 0; i < reader->map->layers.count; i++)
        list_name(&all, reader->map->layers.items[i].name);
    reader_fail(reader, &(Node){.file = reader->map->name},
                "--solid \"%.100s\" names no layer. The layers are %s", name, finish_list(&all));
}

void choices_read(Reader *reader, Layers *layers, Choices *choices) {
    for (size_t i = 0; i < layers->count && !reader->failed; i++)
        if (layers->items[i].kind != LAYER_IMAGE)
            list_layer(reader, &layers->items[i]);
    for (size_t i = 0; i < reader->map->layers.count; i++)
        ARRAY_PUSH(choices->list, (Choice){0});
    const MapOptions *options = reader->options;
    choices->made = options->chooses_solids && options->solids.count == 0;
    for (size_t i = 0; i < options->solids.count && options->chooses_solids; i++) {
        const bool found = choose_by_text(reader->map, choices, options->solids.items[i]);
        choices->made |= found;
        if (!found && !options->remembered)
            refuse_name(reader, options->solids.items[i]);
    }
}

Said choices_of_class(const Choices *choices, const Layer *layer, const char *class_name) {
    const Choice *choice = &choices->list.items[layer->listing];
    if (!choice->names_classes || !*class_name)
        return UNSAID;
    for (size_t i = 0; i < choice->classes.count; i++)
        if (strncasecmp(choice->classes.items[i], class_name, LONGEST_CLASS) == 0)
            return SAID_YES;
    return SAID_NO;
}

static MapClass *find_class(const MapLayer *listed, const char *name) {
    for (size_t i = 0; i < listed->classes.count; i++)
        if (strncasecmp(listed->classes.items[i].name, name, LONGEST_CLASS) == 0)
            return &listed->classes.items[i];
    return NULL;
}

void choices_record(Reader *reader, Layer *layer, const char *class_name, bool solid) {
    MapLayer *listed = &reader->map->layers.items[layer->listing];
    listed->solid |= solid;
    layer->holds_solids |= solid;
    MapClass *known = find_class(listed, class_name);
    if (known) {
        known->solid |= solid;
    } else if (*class_name && listed->classes.count < MOST_CLASSES) {
        char name[LONGEST_CLASS + 1];
        snprintf(name, sizeof name, "%s", class_name);
        notes_make_printable(name);
        ARRAY_PUSH(listed->classes, (MapClass){memory_copy_text(name), solid});
    }
}

static bool any_layer_has_class(const Map *map, const Choices *choices, const char *name) {
    for (size_t i = 0; i < map->layers.count; i++)
        if (choices->list.items[i].chosen && find_class(&map->layers.items[i], name))
            return true;
    return false;
}

static void check_classes(Reader *reader, const Node *root, const Choices *choices, size_t index) {
    const MapLayer *listed = &reader->map->layers.items[index];
    const MapNames *chosen = &choices->list.items[index].classes;
    for (size_t i = 0; i < chosen->count && listed->classes.count < MOST_CLASSES; i++) {
        if (any_layer_has_class(reader->map, choices, chosen->items[i]))
            continue;
        NameList all = {0};
        for (size_t j = 0; j < listed->classes.count; j++)
            list_name(&all, listed->classes.items[j].name);
        reader_fail(reader, root, "--solid names the class \"%.60s\", and those in \"%.100s\" are %s",
                    chosen->items[i], listed->name, finish_list(&all));
    }
}

void choices_check(Reader *reader, const Node *root, const Choices *choices) {
    const Map *map = reader->map;
    for (size_t i = 0; i < choices->list.count && !reader->options->remembered && !reader->failed; i++)
        check_classes(reader, root, choices, i);
    if (!map->undecided || reader->options->can_ask)
        return;
    NameList likely = {0}, others = {0};
    for (size_t i = 0; i < map->layers.count; i++)
        if (!map->layers.items[i].empty)
            list_name(map->layers.items[i].candidate ? &likely : &others, map->layers.items[i].name);
    const bool has_others = others.text[0];
    reader_fail(reader, root,
                "several layers could be the ground, and nothing tells which. Name each solid one with "
                "--solid LAYER, or open the map in the window and choose there. They are %s%s%s",
                finish_list(&likely), has_others ? "; or, less likely, " : "",
                has_others ? finish_list(&others) : "");
}

void choices_free(Choices *choices) {
    for (size_t i = 0; i < choices->list.count; i++)
        ARRAY_FREE(choices->list.items[i].classes);
    ARRAY_FREE(choices->list);
}
