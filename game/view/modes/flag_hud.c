// Where the flags are: on the strip, and in words.
#include "ui/ui.h"
#include "view/hud/parts.h"
#include "view/model/team_colors.h"
#include "view/modes/parts.h"

#include <stdio.h>

int flag_landmarks(const World *world, double blend, Landmark landmarks[MOST_LANDMARKS]) {
    for (int team = 0; team < FLAG_TEAMS; team++) {
        const Flag *flag = &flags_of(world)[team];
        landmarks[team] = (Landmark){vec2_add(pose_position(flag->pose, blend), (Vec2){0, 1}), team,
                                     flag->state == FLAG_CARRIED ? flag->carrier : NOBODY};
    }
    return FLAG_TEAMS;
}

void flag_results(const World *world, int fighter, Statistic columns[RESULT_COLUMNS]) {
    const Tally *tally = &world->fighters[fighter].tally;
    columns[1] = statistic("Captures", "%d", tally->captures);
    columns[2] = statistic("Flags saved", "%d", tally->flags_returned);
    columns[3] = statistic("Knock-outs", "%d", tally->knockouts);
}

static void describe(const Strip *strip, const World *world) {
    const Flag *flags = flags_of(world);
    if (flags[0].state == FLAG_CARRIED && flags[1].state == FLAG_CARRIED) {
        strip_caption(strip, 0, UI_AMBER, "Both flags are out: hit their carrier");
        return;
    }
    for (int team = 0, rows = 0; team < FLAG_TEAMS; team++) {
        const Flag *flag = &flags[team];
        char text[64];
        if (flag->state == FLAG_HOME)
            continue;
        if (flag->state == FLAG_CARRIED)
            snprintf(text, sizeof text, "%s has the flag", world->match.setup.fighters[flag->carrier].name);
        else
            snprintf(text, sizeof text, "Dropped: home in %.0f", ceil(FLAG_RETURN_SECONDS - flag->seconds));
        strip_caption(strip, rows++, color_mix(team_color(team), UI_WHITE, 0.5), text);
    }
}

void hud_draw_flags(const HudFrame *frame) {
    const World *world = frame->world;
    const Flag *flags = flags_of(world);
    const Strip strip = strip_draw(frame->stage, flags[0].home.x, flags[1].home.x);
    for (int team = 0; team < FLAG_TEAMS; team++)
        canvas_circle(strip_place(&strip, flags[team].home.x), 9 * strip.zoom, team_color(team),
                      2 * strip.zoom);
    strip_draw_fighters(&strip, world, frame->blend);
    for (int team = 0; team < FLAG_TEAMS; team++) {
        const Vec2 place = strip_place(&strip, pose_position(flags[team].pose, frame->blend).x);
        icon_flag(vec2_add(place, vec2_scale((Vec2){5, -5}, strip.zoom)), 9 * strip.zoom, team_color(team));
    }
    if (match_is_live(&world->match))
        describe(&strip, world);
}
