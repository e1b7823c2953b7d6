// The flags and their stands.
#include "view/model/team_colors.h"
#include "view/modes/parts.h"

#define POLE_HEIGHT 2.9
enum { CLOTH_COLUMNS = 7 };

// It flies toward `side`, which is -1 or 1.
static void build_cloth(Brush brush, double side, double time, double margin, Color color) {
    const double length = 1.6 + 2 * margin, drop = 1.05;
    for (int i = 0; i <= CLOTH_COLUMNS; i++) {
        const double part = (double)(side > 0 ? i : CLOTH_COLUMNS - i) / CLOTH_COLUMNS;
        const double phase = 5 * part - 8 * time, half = drop / 2 * (1 - 0.45 * part) + margin;
        const double x = side * (length * part - margin),
                     y = POLE_HEIGHT - 0.1 - drop / 2 + 0.13 * part * sin(phase);
        const Color lit = color_scale(color, 0.9 + 0.1 * cos(phase));
        brush_vertex(&brush, (Vec3){x, y + half, -margin / 2}, lit);
        brush_vertex(&brush, (Vec3){x, y - half, -margin / 2}, lit);
    }
    brush_join_grid(&brush, CLOTH_COLUMNS + 1, 2);
}

static void stage_flag(const Stage *stage, const Flag *flag, int team) {
    const Vec2 foot = pose_position(flag->pose, stage->blend);
    if (!stage_shows(stage, foot, 2 * POLE_HEIGHT))
        return;
    Brush brush = brush_move(stage_outlined(stage, foot), 0, 0, -0.45);
    double side = team == 0 ? 1 : -1;
    if (flag->state == FLAG_CARRIED) {
        const Fighter *carrier = &stage->world->fighters[flag->carrier];
        side = -carrier->facing;
        brush =
            brush_turn_z(brush_move(brush, 0.25 * side, 0.4, 0), 0.025 * carrier->velocity.x - 0.1 * side);
    } else if (flag->state == FLAG_DROPPED) {
        brush = brush_turn_z(brush, -0.3 * side);
    }
    const Color color = team_color(team);
    brush_glow(brush_move(brush, 0.5 * side, POLE_HEIGHT - 0.6, -0.2), 2,
               color_fade(color_mix(color, SNOW, 0.5), 0.55));
    brush_rod(brush, 0.06, POLE_HEIGHT, SNOW);
    brush_ball(brush_move(brush, 0, POLE_HEIGHT + 0.08, 0), 0.14, LAMPLIGHT);
    build_cloth(brush, side, stage->time, brush.outline, INK);
    build_cloth(brush, side, stage->time, 0, color_mix(color, SNOW, 0.12));
}

// It shows where to bring the other flag, even while its own is away.
static void stage_stand(const Stage *stage, Vec2 home, int team) {
    if (!stage_shows(stage, home, 3))
        return;
    const Color color = team_color(team);
    const Brush brush = brush_move(stage_outlined(stage, home), 0, 0, -0.45);
    const Ring rings[] = {{0, 0.42, SNOW}, {0.55, 0.42, SNOW}, {0.55, 0.42, color}, {0.85, -0.1, color}};
    brush_lathe(brush, rings, COUNT_OF(rings));
    brush_glow(brush_scale(brush_move(brush, 0, 0.5, -0.3), 1, 1.3, 1), 1.7 + 0.15 * sin(3 * stage->time),
               color_fade(color, 0.6));
}

void stage_flags(const Stage *stage) {
    const Flag *flags = flags_of(stage->world);
    for (int team = 0; team < FLAG_TEAMS; team++) {
        stage_stand(stage, flags[team].home, team);
        stage_flag(stage, &flags[team], team);
    }
}
