// A fighter's looks. Each part is built facing +z, with its joint at the origin.
#include "view/actors/effects.h"
#include "view/actors/puppet.h"
#include "view/model/team_colors.h"

#define HIP_HEIGHT 0.46
#define HEAD_RADIUS 0.36

typedef struct {
    const Puppet *puppet;
    const Fighter *fighter;
    int index;
    double time;
    Color coat, trim;
} Figure;

static const Color BOOT = RGB(0x5A3622);

// hud/portrait.c paints the same hats.
static void build_hat(Brush head, const Figure *figure) {
    const Color coat = figure->coat, trim = figure->trim;
    const Brush hat = brush_turn_x(head, -0.22);
    const Hat kind = fighter_hat(figure->index);
    if (kind == HAT_TOP) {
        const Ring top_hat[] = {{0, 0.68, INK},          {0.29, 0.68, INK}, {0.29, 0.68, DARK_CLOTH},
                                {0.26, 0.4, DARK_CLOTH}, {0.27, 0.4, coat}, {0.27, 0.25, coat},
                                {0.5, 0.24, DARK_CLOTH}, {0.5, 0.18, INK},  {0, 0.18, INK}};
        brush_lathe(hat, top_hat, COUNT_OF(top_hat));
        return;
    }
    const Ring cap[] = {{0, 0.5, coat},     {0.22, 0.44, coat}, {0.35, 0.26, coat},
                        {0.39, 0.26, trim}, {0.4, 0.11, trim},  {0.3, 0.1, trim}};
    brush_lathe(hat, cap, COUNT_OF(cap));
    const double wobble = figure->puppet->stretch_speed * 0.05 - figure->puppet->bow;
    if (kind == HAT_BOBBLE) {
        brush_ball(brush_move(hat, 0, 0.58, 0.15 * wobble), 0.14, FUR);
    } else if (kind == HAT_STOCKING) {
        const Brush tail = brush_turn_x(brush_move(hat, 0, 0.3, -0.05), -1.05 + wobble);
        brush_lathe(tail, (Ring[]){{0, 0.72, coat}, {0.15, 0.35, coat}, {0.25, 0, coat}}, 3);
        brush_ball(brush_move(tail, 0, 0.72, 0), 0.11, FUR);
    } else {
        for (int side = -1; side <= 1; side += 2)
            brush_ball(brush_move(hat, 0.25 * side, 0.5, 0.1 * wobble), 0.15, trim);
    }
}

// A place on the face, by its angles from the middle.
static Brush on_face(Brush head, double across, double up) {
    return brush_move(brush_turn_x(brush_turn_y(head, across), -up), 0, 0, HEAD_RADIUS + 0.004);
}

static void build_face(Brush head, const Figure *figure) {
    const Fighter *fighter = figure->fighter;
    const bool shut = fighter->since_hit < 0.4 || fmod(figure->time + 1.1 * figure->index, 3.7) < 0.12;
    const Color blush = color_fade((Color)RGB(0xF0705E), 0.75);
    for (int side = -1; side <= 1; side += 2) {
        const Brush eye = on_face(head, 0.38 * side, 0.03);
        if (fighter->out)
            for (int stroke = -1; stroke <= 1; stroke += 2)
                brush_block(brush_turn_z(eye, stroke * PI / 4), (Vec3){0.085, 0.02, 0.005}, INK);
        else
            brush_disc(brush_scale(eye, shut ? 1.4 : 1, shut ? 0.4 : 1.5, 1), 0.052, INK, INK);
        brush_glow(on_face(head, 0.68 * side, -0.25), 0.12, blush);
    }
    const double open = fmax(figure->puppet->cheer, shut && fighter->since_hit < 0.4);
    const Color lips = RGB(0x7A2630);
    brush_disc(brush_scale(on_face(head, 0, -0.4), 1, 0.35 + 0.9 * open, 1), 0.06, lips, lips);
}

static void build_head(Brush head, const Figure *figure) {
    Brush skin = head;
    skin.spotlight = 1;
    brush_ball(skin, HEAD_RADIUS, skin_color(figure->index));
    build_face(head, figure);
    build_hat(head, figure);
}

static void build_arm(Brush trunk, const Figure *figure, BodySide side, double x) {
    const Fighter *fighter = figure->fighter;
    const Brush shoulder = brush_turn_x(brush_move(trunk, 0.33 * x, 0.46, 0), figure->puppet->arms[side]);
    const Brush arm = brush_turn_z(shoulder, (0.35 + 0.3 * figure->puppet->cheer) * x);
    const Color sleeve = color_scale(figure->coat, 0.88);
    brush_lathe(arm, (Ring[]){{0, 0.09, sleeve}, {0.13, 0, sleeve}, {0.11, -0.36, sleeve}}, 3);
    const Brush hand = brush_move(arm, 0, -0.43, 0);
    brush_ball(hand, 0.125, figure->trim);
    if (side == NEAR_SIDE && (fighter->charging || fighter->scooping || fighter->primed)) {
        const Brush ball = brush_move_to(brush_on(hand.canvas), brush_move(hand, 0, -0.14, 0));
        const double size = SNOWBALL_RADIUS * (1 + fighter->boost.ball_size);
        snowball_build(brush_move(ball, 0, 0, 0.14),
                       fighter->scooping ? size * (0.4 + 0.6 * fighter->scoop) : size);
        if (fighter->primed)
            brush_glow(brush_move(ball, 0, 0, 0.5), 0.55 + 0.08 * sin(14 * figure->time), LAMPLIGHT);
    }
}

static void build_leg(Brush body, const Figure *figure, BodySide side, double x) {
    const Brush leg = brush_turn_x(brush_move(body, 0.17 * x, HIP_HEIGHT, 0), figure->puppet->legs[side]);
    const bool booted = figure->fighter->effects[PICKUP_BOOTS] > 0;
    brush_lathe(leg, (Ring[]){{0.15, 0.05, DARK_CLOTH}, {0.115, -0.34, DARK_CLOTH}}, 2);
    brush_ball(brush_scale(brush_move(leg, 0, -0.36, 0.06), 1, 0.85, 1.45), booted ? 0.18 : 0.145,
               booted ? color_from_hex(pickup_types[PICKUP_BOOTS].colour) : BOOT);
}

// A striped ribbon that streams in the plane of the picture.
static void build_scarf_tail(Brush neck, const Figure *figure) {
    Brush brush = brush_move_to(brush_translucent(brush_on(neck.canvas)), brush_move(neck, 0, 0, -0.2));
    brush.spotlight = neck.spotlight;
    Vec2 point = {0}, edge = {0, 0.08};
    for (int i = 0; i < SCARF_LINKS; i++) {
        const Vec2 along = vec2_unit(figure->puppet->scarf[i]),
                   next = vec2_add(point, vec2_scale(along, 0.18));
        const Vec2 next_edge = vec2_scale((Vec2){-along.y, along.x}, 0.085 + 0.005 * i);
        edge = i ? edge : next_edge;
        const Vec3 corners[] = {vec3_at(vec2_sub(point, edge), 0), vec3_at(vec2_sub(next, next_edge), 0),
                                vec3_at(vec2_add(next, next_edge), 0), vec3_at(vec2_add(point, edge), 0)};
        brush_facet(&brush, corners, 4,
                    i % 2 ? color_mix(figure->coat, INK, 0.55) : color_mix(figure->coat, SNOW, 0.2));
        point = next;
        edge = next_edge;
    }
}

static void build_body(Brush upright, const Figure *figure) {
    const Puppet *puppet = figure->puppet;
    // Ducking folds all but the head.
    const Brush body =
        brush_scale(upright, 1 + 0.15 * puppet->crouch, 1 - 0.5 * puppet->crouch, 1 + 0.15 * puppet->crouch);
    const Color coat = figure->coat, trim = figure->trim;
    const Brush trunk = brush_turn_x(brush_move(body, 0, HIP_HEIGHT, 0), puppet->bow + 0.35 * puppet->crouch);
    const Brush neck = brush_move(trunk, 0, 0.6, 0);
    // The head turns less than the body, to keep the face in view, and stays up in a slide.
    const Brush raised =
        brush_turn_z(brush_turn_y(upright, -puppet->turn), 1.15 * puppet->prone * puppet->turn);
    const Brush head =
        brush_move_to(brush_turn_x(brush_turn_y(raised, 0.58 * puppet->turn), puppet->bow + puppet->nod),
                      brush_move(neck, 0, 0.15 * puppet->prone, 0));
    build_head(brush_move(head, 0, mix(0.28, 0.12, puppet->crouch), 0.02), figure);
    const Ring parka[] = {{0.22, 0.68, trim}, {0.34, 0.63, trim}, {0.35, 0.52, trim}, {0.31, 0.49, trim},
                          {0.31, 0.5, coat},  {0.39, 0.3, coat},  {0.41, 0.08, coat}, {0.44, 0.06, FUR},
                          {0.43, -0.04, FUR}, {0, -0.08, FUR}};
    brush_lathe(trunk, parka, COUNT_OF(parka));
    const double near_x = puppet->turn > 0 ? -1 : 1;
    for (BodySide side = NEAR_SIDE; side <= FAR_SIDE; side++) {
        build_arm(trunk, figure, side, side == NEAR_SIDE ? near_x : -near_x);
        build_leg(body, figure, side, side == NEAR_SIDE ? near_x : -near_x);
    }
    build_scarf_tail(neck, figure);
}

// What circles a fighter: stars when it is out, a bubble when it is shielded, and a spark for other pickups.
static void build_halo(Brush centre, const Figure *figure) {
    const Fighter *fighter = figure->fighter;
    for (int i = 0; fighter->out && i < 3; i++) {
        const Vec2 orbit = vec2_rotate((Vec2){0.45, 0}, 5 * figure->time + 2 * PI * i / 3);
        star_build(brush_move(centre, orbit.x - 0.55 * figure->puppet->turn, 0.35, orbit.y), 0.15, LAMPLIGHT);
    }
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        const double left = fighter->effects[kind];
        if (left <= 0 || (left < 2 && fmod(left, 0.3) < 0.1))
            continue;
        const Color color = color_from_hex(pickup_types[kind].colour);
        const Vec2 orbit = vec2_rotate((Vec2){0.8, 0}, 4 * figure->time + 1.3 * kind);
        if (pickup_types[kind].boost.armour > 0)
            brush_disc(brush_scale(brush_translucent(brush_move(centre, 0, 0.1, 0.6)), 0.82, 1, 1), 1.2,
                       color_fade(color, 0), color_fade(color, 0.42));
        else
            star_build(brush_move(centre, orbit.x, 0.3 * orbit.x, orbit.y), 0.17, color);
    }
}

void puppet_stage(const Puppet *puppet, const Stage *stage, int index) {
    const Fighter *fighter = &stage->world->fighters[index];
    const Vec2 centre = pose_position(fighter->pose, stage->blend);
    if (!stage_shows(stage, centre, 2.5))
        return;
    const Vec2 feet = {centre.x, centre.y - FIGHTER_HEIGHT / 2 - puppet->sink};
    const double stretch = (1 + puppet->stretch) * mix(1, DUCKED_HEIGHT / FIGHTER_HEIGHT, puppet->crouch) - 1;
    if (stage->world->match.setup.mode->cylinders) {
        stage_cylinder(stage, feet, puppet->turn, stretch);
        return;
    }
    const Color coat = team_color(fighter->team);
    const Figure figure = {puppet, fighter, index, stage->time, coat, trim_color(fighter->team)};
    Brush brush = stage_outlined(stage, feet);
    const double flash = fighter->safe_for > 0 ? 0.25 + 0.25 * sin(18 * stage->time) : 0;
    brush.haze = color_fade(SNOW, fmax(flash, 0.9 - 6 * fighter->since_hit));
    build_halo(brush_move(brush, 0, FIGHTER_HEIGHT / 2 * (1 + stretch), 0), &figure);
    // A knocked-out fighter topples backward about its middle, and a sliding one forward.
    const double lying = fmax(puppet->fallen, puppet->prone);
    const double roll = (puppet->fallen - puppet->prone) * puppet->turn * PI / 2 +
                        puppet->prone * puppet->slope + puppet->tumble;
    brush = brush_move(brush, 0, puppet->lift + mix(0.8, 0.4, lying), 0);
    brush = brush_move(brush_turn_z(brush, roll), 0, -0.8, 0);
    brush = brush_scale(brush, 1 - 0.4 * puppet->stretch, 1 + puppet->stretch, 1 - 0.4 * puppet->stretch);
    build_body(brush_turn_y(brush, 1.0 * puppet->turn), &figure);
    stage_shadow(stage, feet, mix(0.45, 0.8, lying));
}
