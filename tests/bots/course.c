#include "course.h"

#include "assets/assets.h"
#include "bots/nav_walker.h"
#include "test.h"

#include <stdio.h>

enum { ROWS = 40, PIXELS = 16 };

static Map *load(const char *name, const char *text, size_t size) {
    Error error;
    Map *map = map_load_text(name, text, size, &error);
    if (!map)
        fail_msg("%s", error.message);
    return map;
}

static void write_piece(FILE *out, const Piece *piece, int id) {
    const double width = piece->width * PIXELS, height = piece->height * PIXELS;
    fprintf(out, "<object id='%d' type='%s' x='%g' y='%g'", id, piece->kind, piece->left * PIXELS,
            (ROWS - piece->bottom) * PIXELS - height);
    if (piece->ramp)
        fprintf(out, "><polygon points='0,%g %g,%g %g,0'/>", height, width, height, width);
    else
        fprintf(out, " width='%g' height='%g'>", width, height);
    if (piece->dx != 0 || piece->dy != 0)
        fprintf(out,
                "<properties><property name='dx' value='%g'/><property name='dy' value='%g'/></properties>",
                piece->dx, piece->dy);
    fputs("</object>", out);
}

Map *course_map(const Piece *pieces) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fprintf(out,
            "<map orientation='orthogonal' width='60' height='%d' tilewidth='%d' tileheight='%d'>"
            "<objectgroup name='solid'>",
            ROWS, PIXELS, PIXELS);
    for (int i = 0; pieces[i].kind; i++)
        write_piece(out, &pieces[i], i + 1);
    fputs("</objectgroup></map>", out);
    fclose(out);
    Map *map = load("course", text, size);
    free(text);
    return map;
}

Map *course_built_in(const char *name) {
    Map *map = assets_load_map(name, &(Error){0});
    assert_non_null(map);
    return map;
}

static void head_for(NavWalker *walker, Nav *nav, NavSpot *start, Vec2 goal) {
    const NavSpots *reached = nav_search(nav, start, goal);
    const NavSpot *nearest = start;
    for (size_t i = 0; i < reached->count; i++)
        if (reached->items[i]->platform == NOBODY &&
            vec2_distance(reached->items[i]->feet, goal) < vec2_distance(nearest->feet, goal))
            nearest = reached->items[i];
    nav_walker_start(walker, nav_first_leg(nearest));
}

double course_travel(World *world, Vec2 goal) {
    const Fighter *fighter = &world->fighters[0];
    Nav nav = nav_new(world);
    nav.wall_jumps = true;
    NavWalker walker = nav_walker_new(fighter);
    double seconds = INFINITY;
    for (int tick = 0; tick * TICK < 60 && fighter_feet(fighter).y > world->map->extent.min.y; tick++) {
        if (fighter->grounded && vec2_distance(fighter_feet(fighter), goal) < 0.6) {
            seconds = tick * TICK;
            break;
        }
        NavSpot *start = nav_locate(&nav, fighter);
        if (start && nav_walker_is_free(&walker, fighter) && (walker.state == WALKER_IDLE || tick % 60 == 0))
            head_for(&walker, &nav, start, goal);
        const Command commands[MAX_FIGHTERS] = {nav_walker_step(&walker, &nav, fighter)};
        world_tick(world, commands);
    }
    nav_free(&nav);
    return seconds;
}
