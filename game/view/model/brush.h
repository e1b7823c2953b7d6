// Everything in the scene is modelled in code, by a brush that adds lit shapes to a canvas.
//
// A brush is a place, a turn and a scale. Each change gives a new one, so a part hangs from its parent:
//
//     Brush arm = brush_turn_z(brush_move(body, 0.4, 1.0, 0), swing);
//     brush_ball(brush_move(arm, 0, -0.5, 0), 0.12, mitten);
#pragma once

#include "render/pass.h"
#include "view/model/theme.h"

typedef struct {
    Geometry layers[PAINT_COUNT];
    const Theme *theme;
    double pixel; // the size of one on the play plane: from far away, round shapes need fewer sides
    bool fine;    // high quality: rounder and more detailed shapes
    Vec2 origin;  // vertices are relative to it, so that floats stay exact far out in a map
} Canvas;

void canvas_start(Canvas *canvas, Vec2 origin);
void canvas_free(Canvas *canvas);

typedef struct {
    Canvas *canvas;
    mat4s to_canvas; // from its own coordinates less `offset`; never mirrored
    Vec2 offset;     // the canvas's origin while its coordinates are the world's, and then zero
    Paint paint;
    double spotlight; // how far white light replaces the theme's
    double shade;     // how much of the sun is blocked
    double outline;   // the width of the line around its spun shapes, in the world's units
    Color haze;       // laid over the lit colour, by its alpha
} Brush;

// Solid, and in the world's own coordinates.
Brush brush_on(Canvas *canvas);
Brush brush_move(Brush brush, double x, double y, double z);
Brush brush_at(Brush brush, Vec2 point, double z);
// Keeps its turn and scale, and takes the other's place.
Brush brush_move_to(Brush brush, Brush other);
Brush brush_scale(Brush brush, double x, double y, double z);
Brush brush_turn_x(Brush brush, double angle);
Brush brush_turn_y(Brush brush, double angle);
Brush brush_turn_z(Brush brush, double angle);
Brush brush_translucent(Brush brush);

// How a surface that faces `normal`, in the brush's coordinates, looks.
Color brush_light(const Brush *brush, Color color, Vec3 normal);

// The normal of a triangle that is anticlockwise from the front, of any length.
Vec3 facet_normal(const Vec3 corners[3]);

// These take colours as they are, with no light.
uint32_t brush_vertex(const Brush *brush, Vec3 point, Color color);
// Joins the last `count` vertices into a convex polygon.
void brush_join_fan(const Brush *brush, int count);
// Joins the last columns x rows vertices, given column by column. Seen from the front, columns go to the
// right and rows go down.
void brush_join_grid(const Brush *brush, int columns, int rows);
// These two face the viewer.
void brush_disc(Brush brush, double radius, Color middle, Color rim);
void brush_glow(Brush brush, double radius, Color color);

// A flat convex polygon, anticlockwise from the front.
void brush_facet(const Brush *brush, const Vec3 *points, int count, Color color);
void brush_block(Brush brush, Vec3 half_size, Color color);
void brush_ball(Brush brush, double radius, Color color);
// A rod with flat ends, from the brush's origin up its y axis.
void brush_rod(Brush brush, double radius, double length, Color color);

typedef struct {
    double radius, y;
    Color color;
} Ring;

// Spins a profile, given from top to bottom, about the y axis. A repeated ring makes a crease.
void brush_lathe(Brush brush, const Ring *rings, int count);
