#include "map/reader/traits.h"

static Said said_by_flag(const Properties *properties, const char *names) {
    if (property_flag(properties, names, false))
        return SAID_YES;
    return property_flag(properties, names, true) ? UNSAID : SAID_NO;
}

// Many games ask only whether the property is there, or give it a value of their own, such as "slope".
static Said said_by_another_game(const Properties *properties, Meaning meaning) {
    const char *value = property_text(properties, SOLID_PROPERTIES, NULL);
    if (value)
        return name_is_one_of(value, "false no 0 none") ? SAID_NO : SAID_YES;
    if (property_flag(properties, "sensor is_sensor is_trigger", false))
        return SAID_NO;
    const char *body = property_text(properties, "body_type", NULL);
    if (body)
        return name_is_one_of(body, "static static_body") ? SAID_YES : SAID_NO;
    return meaning == MEANS_COLLISION ? SAID_YES : UNSAID;
}

Traits traits_read(const Reader *reader, const char *class_name, const Properties *properties) {
    const bool foreign = reader->map->foreign;
    // Tiles had no class before Tiled 1.0, and a property stood in for it.
    const char *kind = *class_name || !foreign ? class_name : property_text(properties, "type class", "");
    Traits traits = {.class_name = class_name,
                     .meaning = words_meaning(kind),
                     .class_surface = words_surface(kind, foreign),
                     .solid = said_by_flag(properties, "solid"),
                     .ice = said_by_flag(properties, "ice"),
                     .one_way = said_by_flag(properties, ONE_WAY_WORDS)};
    if (foreign && traits.solid == UNSAID)
        traits.solid = said_by_another_game(properties, traits.meaning);
    return traits;
}

Traits traits_of_node(Reader *reader, const Node *node) {
    Properties properties = {0};
    reader_properties(reader, node, &properties);
    const Traits traits = traits_read(reader, reader_class(node), &properties);
    properties_free(&properties);
    return traits;
}

Surface traits_surface(Traits traits, Surface inherited) {
    const Surface surface = traits.class_surface != SURFACE_SOLID ? traits.class_surface : inherited;
    if (traits.one_way == UNSAID ? surface == SURFACE_ONE_WAY : traits.one_way == SAID_YES)
        return SURFACE_ONE_WAY;
    return (traits.ice == UNSAID ? surface == SURFACE_ICE : traits.ice == SAID_YES) ? SURFACE_ICE
                                                                                    : SURFACE_SOLID;
}

bool traits_shape_is_solid(const Reader *reader, Traits shape) {
    if (shape.solid != UNSAID)
        return shape.solid == SAID_YES;
    return !reader->map->foreign || !meaning_is_passable(shape.meaning);
}
