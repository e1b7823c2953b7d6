#include "style.h"

static double distance_to_rival(const World *world, const Fighter *fighter) {
    double nearest = INFINITY;
    for (int i = 0; i < world->fighter_count; i++) {
        const Fighter *other = &world->fighters[i];
        if (other->team != fighter->team && !other->out)
            nearest = fmin(nearest, vec2_distance(other->pose.position, fighter->pose.position));
    }
    return nearest;
}

static void watch_fighter(Style *style, const World *world, int index) {
    const Fighter *fighter = &world->fighters[index];
    const double distance = distance_to_rival(world, fighter);
    const bool facing = match_is_live(&world->match) && !fighter->out && isfinite(distance);
    if (!facing || vec2_distance(fighter->pose.position, style->camps[index]) > CAMP_DISTANCE) {
        style->camps[index] = fighter->pose.position;
        style->camped[index] = 0;
    }
    if (!facing)
        return;
    style->camped[index] += TICK;
    style->longest_camp = fmax(style->longest_camp, style->camped[index]);
    style->facing_seconds += TICK;
    style->distance += distance * TICK;
    style->close_seconds += distance < CLOSE_RANGE ? TICK : 0;
}

void style_watch(Style *style, const World *world) {
    style->seconds += match_is_live(&world->match) ? TICK : 0;
    for (int i = 0; i < world->fighter_count; i++)
        watch_fighter(style, world, i);
    for (size_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->kind == EVENT_THROW) {
            style->throws++;
            style->lobs += event->direction.y > sin(radians(LOB_DEGREES));
        } else if (event->kind == EVENT_HIT) {
            style->hits++;
            style->hit_distance += vec2_distance(world->fighters[event->who].pose.position,
                                                 world->fighters[event->other].pose.position);
        }
    }
}

void style_add(Style *sum, const Style *style) {
    sum->seconds += style->seconds;
    sum->facing_seconds += style->facing_seconds;
    sum->distance += style->distance;
    sum->close_seconds += style->close_seconds;
    sum->throws += style->throws;
    sum->lobs += style->lobs;
    sum->hits += style->hits;
    sum->hit_distance += style->hit_distance;
    sum->longest_camp = fmax(sum->longest_camp, style->longest_camp);
}
