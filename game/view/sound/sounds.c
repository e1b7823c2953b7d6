#include "view/sound/sounds.h"

#include "core/random.h"
#include "view/sound/sound_bank.h"

// More copies of one sound at one instant are only louder.
enum { MOST_ALIKE_AT_ONCE = 2 };

static const double EDGE_PAN = 0.75;      // at the edge of the screen
static const double FADING_DISTANCE = 30; // out of view, until silence

static double distance_outside(Box box, Vec2 point) {
    return vec2_distance(point,
                         (Vec2){clamp(point.x, box.min.x, box.max.x), clamp(point.y, box.min.y, box.max.y)});
}

Voicing sounds_place(Vec2 position, const Box *views, int view_count) {
    int nearest = 0;
    for (int i = 1; i < view_count; i++)
        if (vec2_distance(position, box_centre(views[i])) <
            vec2_distance(position, box_centre(views[nearest])))
            nearest = i;
    const Box view = views[nearest];
    const double across_view = (position.x - view.min.x) / fmax(box_size(view).x, 1);
    const double across_screen = (nearest + across_view) / view_count;
    const double nearness = fmax(0, 1 - distance_outside(view, position) / FADING_DISTANCE);
    return (Voicing){
        .pan = clamp(EDGE_PAN * (2 * across_screen - 1), -1, 1), .gain = nearness * nearness, .pitch = 1};
}

void sounds_play_events(Audio *audio, const World *world, const Box *views, int view_count) {
    int played[EVENT_KINDS] = {0};
    Random random = {(uint64_t)(world->time / TICK)};
    for (size_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        const EventSound *recipe = &event_sounds[event->kind];
        Voicing voicing =
            recipe->everywhere ? (Voicing){.gain = 1} : sounds_place(event->position, views, view_count);
        if (voicing.gain == 0 || played[event->kind]++ >= MOST_ALIKE_AT_ONCE)
            continue;
        if (recipe->softest > 0)
            voicing.gain *= mix(recipe->softest, 1, event->strength);
        voicing.pitch = 1 + random_between(&random, -recipe->waver, recipe->waver);
        audio_play(audio, &recipe->sound, voicing);
    }
}

void sounds_play_menu(Audio *audio, MenuSound sound) {
    audio_play(audio, &menu_sounds[sound], (Voicing){.gain = 1, .pitch = 1});
}
