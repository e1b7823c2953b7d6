#include "stage.h"

#include <stdio.h>
#include <string.h>

Stage stage;
static const double HEIGHT = 40;

int stage_clear(void **state) {
    (void)state;
    world_free(stage.world);
    map_free(stage.map);
    stage = (Stage){0};
    return 0;
}

PRINTF_LIKE(1) static void append(const char *format, ...) {
    const size_t used = strlen(stage.objects);
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(stage.objects + used, sizeof stage.objects - used, format, arguments);
    va_end(arguments);
    assert_true(used + (size_t)length < sizeof stage.objects);
}

void stage_object(const char *class, Box box, const char *properties) {
    append(
        "<object type='%s' x='%.9g' y='%.9g' width='%.9g' height='%.9g'><properties>%s</properties></object>",
        class, box.min.x, HEIGHT - box.max.y, box_size(box).x, box_size(box).y, properties);
}

void stage_box(const char *class, double left, double bottom, double width, double height) {
    stage_object(class, (Box){{left, bottom}, {left + width, bottom + height}}, "");
}

void stage_polygon(const char *class, const Vec2 *points, size_t count) {
    append("<object type='%s' x='0' y='0'><polygon points='", class);
    for (size_t i = 0; i < count; i++)
        append("%s%.9g,%.9g", i ? " " : "", points[i].x, HEIGHT - points[i].y);
    append("'/></object>");
}

void stage_platform(const char *surface, Box box, Vec2 travel, double speed) {
    char properties[256];
    snprintf(properties, sizeof properties,
             "<property name='dx' value='%g'/><property name='dy' value='%g'/>"
             "<property name='speed' value='%g'/><property name='%s' value='true'/>",
             travel.x, travel.y, speed, surface);
    stage_object("moving_platform", box, properties);
}

void stage_floor(void) {
    stage_box("", 0, 0, 100, GROUND);
}

void stage_spawn(double x, double y) {
    append("<object type='spawn' x='%g' y='%g'><point/></object>", x, HEIGHT - y);
}

Map *stage_map(void) {
    static char text[sizeof stage.objects + 256];
    snprintf(text, sizeof text,
             "<map orientation='orthogonal' width='100' height='%g' tilewidth='1' tileheight='1'>"
             "<objectgroup name='solid'>%s</objectgroup></map>",
             HEIGHT, stage.objects);
    Error error;
    Map *map = map_load_text("stage", text, strlen(text), &error);
    if (!map)
        fail_msg("%s", error.message);
    return map;
}

void stage_start_demo(double x, double y) {
    stage_spawn(x, y);
    stage.map = stage_map();
    stage.world = world_new_demo(stage.map);
}

void stage_start_match(MatchSetup setup) {
    stage.map = stage_map();
    stage.world = world_new_match(stage.map, &setup);
    assert_true(stage_play_until(EVENT_ROUND_START, COUNTDOWN_SECONDS));
}

// The far fort and pickup keep the simulation from placing its own.
void stage_start_duel(double distance) {
    stage_floor();
    stage_spawn(20, GROUND);
    stage_spawn(20 + distance, GROUND);
    stage_box("fort", 95, GROUND, 1, 1);
    stage_box("pickup", 90, GROUND, 1, 1);
    stage_start_match(match_default_setup(2));
}

void stage_tick(void) {
    world_tick(stage.world, stage.commands);
    for (size_t i = 0; i < stage.world->events.count; i++) {
        const Event event = stage.world->events.items[i];
        stage.counts[event.kind]++;
        stage.last[event.kind] = event;
    }
}

void stage_play(double seconds) {
    for (long i = lround(seconds / TICK); i > 0; i--)
        stage_tick();
}

bool stage_play_until(EventKind kind, double seconds) {
    const int before = stage.counts[kind];
    for (long i = lround(seconds / TICK); i > 0 && stage.counts[kind] == before; i--)
        stage_tick();
    return stage.counts[kind] > before;
}

double player_x(void) {
    return PLAYER->pose.position.x;
}

double player_feet(void) {
    return fighter_feet(PLAYER).y;
}
