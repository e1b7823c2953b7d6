// Where the flags are: on the strip, and in words.
#include "ui/ui.h"
#include "view/hud/parts.h"
#include "view/model/team_colors.h"
#include "view/modes/parts.h"

#include <stdio.h>

int flag_landmarks(const World *world, double blend, Landmark landmarks[MOST_LANDMARKS]) {
    for (int team = 0; team < FLAG_TEAMS; team++)
        landmarks[team] =
            (Landmark){vec2_add(pose_position(flags_of(world)[team].pose, blend), (Vec2){0, 1}), team};
    return FLAG_TEAMS;
}

void flag_results(const World *world, int fighter, Statistic columns[RESULT_COLUMNS]) {
    const Tally *tally = &world->fighters[fighter].tally;
    columns[1] = statistic("Captures", "%d", tally->captures);
    columns[2] = statistic("Flags saved", "%d", tally->flags_returned);
    columns[3] = statistic("Knock-outs", "%d", tally->knockouts);
}

// Returns whether there is anything to say.
static bool describe(const World *world, int team, char *text, size_t capacity) {
    const Flag *flag = &flags_of(world)[team], *other = &flags_of(world)[1 - team];
    if (flag->state == FLAG_CARRIED)
        snprintf(text, capacity,
                 other->state == FLAG_HOME ? "%s has the flag" : "%s has the flag, but needs their own back",
                 world->match.setup.fighters[flag->carrier].name);
    else if (flag->state == FLAG_DROPPED)
        snprintf(text, capacity, "Dropped: home in %.0f", ceil(FLAG_RETURN_SECONDS - flag->seconds));
    return flag->state != FLAG_HOME;
}

void hud_draw_flags(const HudFrame *frame) {
    const World *world = frame->world;
    const Flag *flags = flags_of(world);
    const Strip strip = strip_draw(frame->stage, flags[0].home.x, flags[1].home.x);
    for (int team = 0; team < FLAG_TEAMS; team++)
        canvas_circle(strip_place(&strip, flags[team].home.x), 9 * strip.zoom, team_color(team),
                      2 * strip.zoom);
    strip_draw_fighters(&strip, world, frame->blend);
    int rows = 0;
    for (int team = 0; team < FLAG_TEAMS; team++) {
        const Vec2 place = strip_place(&strip, pose_position(flags[team].pose, frame->blend).x);
        icon_flag(vec2_add(place, vec2_scale((Vec2){5, -5}, strip.zoom)), 9 * strip.zoom, team_color(team));
        char text[96];
        if (match_is_live(&world->match) && describe(world, team, text, sizeof text))
            strip_caption(&strip, rows++, color_mix(team_color(team), UI_WHITE, 0.5), text);
    }
}
