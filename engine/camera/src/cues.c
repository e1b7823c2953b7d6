#include "cues.h"

SidecamCue sidecam_cue(SidecamVec2 position, double inner_radius, double outer_radius) {
    return (SidecamCue){.position = position,
                        .inner_radius = inner_radius,
                        .outer_radius = outer_radius,
                        .pull = 0.5,
                        .zoom = 1};
}

static bool accept_cue(const SidecamCue *cue, const Frame *frame) {
    if (usable_vec(cue->position) && usable(cue->outer_radius) && cue->inner_radius >= 0 &&
        cue->inner_radius <= cue->outer_radius && fabs(cue->pull) <= 1 && usable_zoom(cue->zoom))
        return true;
    *frame->refused =
        "a cue needs a finite position, 0 <= inner_radius <= outer_radius, a pull from -1 to 1, "
        "and a zoom from 0.001 to 1000";
    return false;
}

Cues sidecam__sum_cues(const Frame *frame, Vec2 position) {
    const SidecamLevel *level = frame->input->level;
    Cues sum = {.zoom = 1, .count = level ? level->cue_count : 0};
    for (size_t i = 0; i < sum.count; i++) {
        const SidecamCue *cue = &level->cues[i];
        const Vec2 toward = sub(cue->position, position);
        if (dot(toward, toward) >= cue->outer_radius * cue->outer_radius || !accept_cue(cue, frame))
            continue;
        const double distance = length(toward), band = cue->outer_radius - cue->inner_radius;
        const double nearness =
            distance <= cue->inner_radius ? 1 : smootherstep((cue->outer_radius - distance) / band);
        sum.pull = add_scaled(sum.pull, toward, nearness * cue->pull);
        sum.weight += nearness * max(0, cue->pull);
        sum.zoom *= lerp(1, cue->zoom, nearness);
    }
    // Overlapping cues share the view, instead of pulling it past them all.
    if (sum.weight > 1) {
        sum.pull = scaled(sum.pull, 1 / sum.weight);
        sum.weight = 1;
    }
    return sum;
}
