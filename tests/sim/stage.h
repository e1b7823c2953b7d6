// A small level and its world, drawn by a test in units with y up. It is 100 wide and 40 tall.
#pragma once

#include "test.h"

#include "sim/world.h"

typedef struct {
    char objects[1 << 16];
    Map *map;
    World *world;
    Command commands[MAX_FIGHTERS]; // held until a test changes them
    int counts[EVENT_KINDS];        // of the events so far
    Event last[EVENT_KINDS];
} Stage;

extern Stage stage;
#define GROUND 10.0 // the height of stage_floor()
#define PLAYER (&stage.world->fighters[0])

// Each test leaves the stage empty.
int stage_clear(void **state);
#define STAGE_TEST(name) cmocka_unit_test_teardown(name, stage_clear)

// An object of a Tiled class, or terrain if that is "". `properties` is XML.
void stage_object(const char *class, Box box, const char *properties);
void stage_box(const char *class, double left, double bottom, double width, double height);
void stage_polygon(const char *class, const Vec2 *points, size_t count);
#define STAGE_POLYGON(class, ...)                                                                            \
    stage_polygon(class, (Vec2[]){__VA_ARGS__}, COUNT_OF(((Vec2[]){__VA_ARGS__})))
void stage_platform(const char *surface, Box box, Vec2 travel, double speed);
void stage_floor(void);
void stage_spawn(double x, double y);

// A new map of all that is drawn so far.
Map *stage_map(void);
void stage_start_demo(double x, double y);
// Plays through the countdown.
void stage_start_match(MatchSetup setup);
// On the floor, with the player at x = 20 and a rival to its right.
void stage_start_duel(double distance);

void stage_tick(void);
void stage_play(double seconds);
// False if the event did not come in time.
bool stage_play_until(EventKind kind, double seconds);

double player_x(void);
double player_feet(void);
