#include "view/hud/markers.h"

enum { ROUNDS = 40 };

static Vec2 middle_of(const MarkerRoom *room) {
    const Vec2 size = box_size(room->area), normal = room->split_normal;
    return vec2_add(box_centre(room->area), (Vec2){normal.x * size.x / 4, normal.y * size.y / 4});
}

static Vec2 edge_at(const MarkerRoom *room, Vec2 middle, double angle) {
    const Vec2 way = {cos(angle), sin(angle)};
    const Box area = room->area;
    double reach = fmin(fabs(((way.x > 0 ? area.max.x : area.min.x) - middle.x) / way.x),
                        fabs(((way.y > 0 ? area.max.y : area.min.y) - middle.y) / way.y));
    const double closing = -vec2_dot(way, room->split_normal);
    if (closing > 0)
        reach = clamp(vec2_dot(vec2_sub(middle, room->split_point), room->split_normal) / closing, 0, reach);
    return vec2_add(middle, vec2_scale(way, reach));
}

static double angle_from(Vec2 middle, Vec2 point) {
    return atan2(point.y - middle.y, point.x - middle.x);
}

static void slide(const MarkerRoom *room, Vec2 middle, Marker *marker, double distance) {
    const double turn = distance / fmax(vec2_distance(middle, marker->place), room->spacing);
    marker->place = edge_at(room, middle, angle_from(middle, marker->place) + turn);
}

void markers_place(const MarkerRoom *room, Marker *markers, int count) {
    const Vec2 middle = middle_of(room);
    for (int i = 0; i < count; i++)
        markers[i].place = edge_at(room, middle, angle_from(middle, markers[i].target));
    for (int round = 0; round < ROUNDS; round++)
        for (Marker *a = markers; a < markers + count; a++)
            for (Marker *b = a + 1; b < markers + count; b++) {
                const double overlap = room->spacing - vec2_distance(a->place, b->place);
                if (overlap <= 0)
                    continue;
                const bool b_leads =
                    vec2_cross(vec2_sub(a->target, middle), vec2_sub(b->target, middle)) >= 0;
                const double step = (b_leads ? 0.25 : -0.25) * overlap;
                slide(room, middle, a, -step);
                slide(room, middle, b, step);
            }
}
