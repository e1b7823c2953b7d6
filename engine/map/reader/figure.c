#include "map/reader/figure.h"

#include "map/capacity.h"
#include "map/reader/documents.h"
#include "map/terrain.h"

#include <string.h>

enum { FEWEST_QUARTER_STEPS = 8, MOST_QUARTER_STEPS = 64, FIGURE_EFFORT = 64 };

// The object itself if it has the attribute, and otherwise its template, which may be NULL.
static const Node *holder(const Node *node, const Node *template, const char *attribute) {
    return node_attribute(node, attribute) ? node : template;
}

static double inherited_number(Reader *reader, const Node *node, const Node *template, const char *attribute,
                               double otherwise) {
    return reader_number(reader, holder(node, template, attribute), attribute, otherwise);
}

static const Node *shape_element(const Node *object) {
    const Node *child = object ? object->first_child : NULL;
    while (child && !name_is_one_of(node_name(child), "ellipse capsule point polygon polyline text"))
        child = child->next;
    return child;
}

static void read_points(Reader *reader, const Node *shape, Points *points) {
    const char *text = reader_text(shape, "points");
    while (*(text += strspn(text, " "))) {
        char *comma, *end = NULL;
        const double x = strtod(text, &comma);
        const double y = comma != text && *comma == ',' ? strtod(comma + 1, &end) : NAN;
        if (!isfinite(x + y) || !end || end == comma + 1 || (*end && *end != ' ')) {
            reader_fail(reader, shape, "the points are damaged at \"%.20s\". Each must be x,y", text);
            break;
        }
        ARRAY_PUSH(*points, (Vec2){x, y});
        text = end;
    }
    if (points->count == 0)
        ARRAY_PUSH(*points, (Vec2){0, 0});
}

// A rectangle with round corners, which is an ellipse or a capsule when they are large enough.
static void add_rounded(const Reader *reader, Vec2 size, Vec2 radii, Points *points) {
    const double radius_in_tiles =
        fmax(fabs(radii.x) / reader->tile_size.x, fabs(radii.y) / reader->tile_size.y);
    const int steps = (int)clamp(8 * sqrt(radius_in_tiles), FEWEST_QUARTER_STEPS, MOST_QUARTER_STEPS);
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 centre = {corner == 0 || corner == 3 ? size.x - radii.x : radii.x,
                             corner < 2 ? size.y - radii.y : radii.y};
        for (int step = 0; step <= steps; step++) {
            const double angle = (corner + (double)step / steps) * PI / 2;
            const Vec2 point = {centre.x + radii.x * cos(angle), centre.y + radii.y * sin(angle)};
            const bool repeats =
                points->count && (vec2_distance(point, points->items[points->count - 1]) < 1e-9 ||
                                  vec2_distance(point, points->items[0]) < 1e-9);
            if (!repeats)
                ARRAY_PUSH(*points, point);
        }
    }
}

static void add_rectangle(Vec2 size, Points *points) {
    const Vec2 corners[] = {{0, 0}, {0, size.y}, size, {size.x, 0}};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        ARRAY_PUSH(*points, corners[i]);
}

static Form read_outline(Reader *reader, const Node *shape, Vec2 size, Points *outline) {
    const char *name = shape ? node_name(shape) : "";
    if (name_is_one_of(name, "polygon polyline")) {
        read_points(reader, shape, outline);
        const bool closed = node_is(shape, "polygon") && outline->count > 2;
        return closed ? FORM_AREA : outline->count > 1 ? FORM_LINE : FORM_POINT;
    }
    if (name_is_one_of(name, "point") || size.x == 0 || size.y == 0) {
        ARRAY_PUSH(*outline, (Vec2){0, 0});
        return FORM_POINT;
    }
    const double radius = fmin(size.x, size.y) / 2;
    if (name_is_one_of(name, "ellipse"))
        add_rounded(reader, size, vec2_scale(size, 0.5), outline);
    else if (name_is_one_of(name, "capsule"))
        add_rounded(reader, size, (Vec2){radius, radius}, outline);
    else
        add_rectangle(size, outline);
    return name_is_one_of(name, "text") ? FORM_TEXT : FORM_AREA;
}

// A template numbers its tile by its own tileset, not the map's.
static Tile read_tile(Reader *reader, const Node *node, const Node *template, const TilesetUses *tilesets) {
    const Node *source = holder(node, template, "gid");
    const uint32_t gid = (uint32_t)reader_integer(reader, source, "gid", 0, UINT32_MAX);
    if (!gid || !template || source == node)
        return tile_find(reader, tilesets, gid);
    TilesetUses own = {0};
    tilesets_read(reader, template->parent, &own);
    const Tile tile = tile_find(reader, &own, gid);
    ARRAY_FREE(own);
    return tile;
}

static void read_tile_frame(Reader *reader, Figure *figure) {
    const Vec2 image = tile_image_size(reader, figure->tile);
    const Vec2 alignment = figure->tile.tileset ? figure->tile.tileset->alignment : (Vec2){0, 1};
    if (figure->size.x == 0)
        figure->size.x = image.x;
    if (figure->size.y == 0)
        figure->size.y = image.y;
    figure->pivot = (Vec2){alignment.x * figure->size.x, alignment.y * figure->size.y};
    figure->form = FORM_AREA;
    add_rectangle(image, &figure->outline);
    tile_draw_points(reader, figure->tile, figure->size, &figure->outline);
}

Figure figure_read(Reader *reader, const Node *node, const TilesetUses *tilesets) {
    const Node *template = NULL;
    if (node_attribute(node, "template"))
        template = node_child(documents_follow(reader, node, "template", "template"), "object");
    reader_revisit(reader, node, template ? template->parent : NULL);
    Figure figure = {
        .node = node,
        .name = reader_text(holder(node, template, "name"), "name"),
        .class_name = "",
        .visible = inherited_number(reader, node, template, "visible", 1) != 0,
        .size = {inherited_number(reader, node, template, "width", 0),
                 inherited_number(reader, node, template, "height", 0)},
        .tile = read_tile(reader, node, template, tilesets),
        .position = reader_pair(reader, node, "x", "y", (Vec2){0, 0}),
        .angle = radians(inherited_number(reader, node, template, "rotation", 0)),
    };
    reader_revisit(reader, node, figure.tile.node);
    const Node *shape = shape_element(shape_element(node) ? node : template);
    if (figure.tile.gid)
        read_tile_frame(reader, &figure);
    else
        figure.form = read_outline(reader, shape, figure.size, &figure.outline);
    figure.is_flat = !shape && figure.form == FORM_POINT && (figure.size.x != 0 || figure.size.y != 0);
    if (shape && node_is(shape, "text") && reader_spend(reader, node, shape->text.count))
        ARRAY_PUSH(figure.properties,
                   (Property){memory_copy_text("text"), memory_copy_text(node_text(shape))});

    const Node *sources[] = {figure.tile.node, template, node};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        reader_properties(reader, sources[i], &figure.properties);
        if (*reader_class(sources[i]))
            figure.class_name = reader_class(sources[i]);
    }
    reader_spend(reader, node, FIGURE_EFFORT + strlen(figure.name) + figure.outline.count * sizeof(Vec2));
    return figure;
}

void figure_free(Figure *figure) {
    properties_free(&figure->properties);
    ARRAY_FREE(figure->outline);
}

Vec2 figure_place(const Figure *figure, Vec2 point) {
    // With y down, an anticlockwise formula turns clockwise.
    return vec2_add(figure->position, vec2_rotate(vec2_sub(point, figure->pivot), figure->angle));
}

void figure_unflatten(Figure *figure) {
    if (!figure->is_flat)
        return;
    ARRAY_PUSH(figure->outline, figure->size);
    figure->form = FORM_LINE;
    figure->is_flat = false;
}

Figure figure_read_tile_shape(Reader *reader, const Node *node, Tile tile, Vec2 size) {
    Figure shape = figure_read(reader, node, &(TilesetUses){0});
    figure_unflatten(&shape);
    for (size_t i = 0; i < shape.outline.count; i++)
        shape.outline.items[i] = figure_place(&shape, shape.outline.items[i]);
    tile_draw_points(reader, tile, size, &shape.outline);
    return shape;
}

void figure_add_shapes(Reader *reader, const Figure *figure, Surface surface) {
    if (figure->form == FORM_TEXT ||
        !reader_check_reach(reader, figure->node, figure->outline.items, figure->outline.count))
        return;
    Solids *shapes = &reader->map->terrain->shapes;
    convex_split(&figure->outline, figure->form == FORM_AREA, surface, &reader->effort_left, shapes);
    reader_spend(reader, figure->node, 0);
    if (shapes->count > MAP_MOST_SHAPES)
        reader_fail(reader, figure->node,
                    "solid objects make more convex pieces than the limit of %d. Draw fewer or smaller ones",
                    MAP_MOST_SHAPES);
}
