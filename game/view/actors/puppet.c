#include "view/actors/puppet.h"

#define STRIDE_LENGTH 3.4 // units for two steps
#define SPRING_RATE 19.0  // radians a second
#define SPRING_DAMPING 7.5
#define TUMBLE_SPEED 17.0 // radians a second
#define WOUND_UP 2.7      // the throwing arm's angles: behind the head, and then forward over the top
#define FOLLOWED_THROUGH (-0.9)

void puppet_notice(Puppet *puppet, const Event *event) {
    if (event->kind == EVENT_JUMP)
        puppet->stretch_speed += 4.5;
    else if (event->kind == EVENT_LAND)
        puppet->stretch_speed -= 2.5 + 6 * event->strength;
    else if (event->kind == EVENT_HIT)
        puppet->stretch_speed -= 5;
    else if (event->kind == EVENT_WALL_JUMP || event->kind == EVENT_TACKLE)
        puppet->tumble =
            copysign(2 * PI, event->kind == EVENT_TACKLE ? -event->direction.x : event->direction.x);
    else if (event->kind == EVENT_DASH || event->kind == EVENT_CATCH)
        puppet->stretch_speed -= 3;
    else if (event->kind == EVENT_THROW)
        puppet->arms[NEAR_SIDE] = WOUND_UP - 2 * PI; // the same place, reached the other way round
    else if (event->kind == EVENT_RESPAWN)
        *puppet = (Puppet){.turn = puppet->turn, .stretch = -0.5};
}

// A damped spring's exact motion, so that a long frame cannot upset it.
static void update_spring(Puppet *puppet, double dt) {
    const double fade = exp(-SPRING_DAMPING * dt), c = cos(SPRING_RATE * dt), s = sin(SPRING_RATE * dt);
    const double now = puppet->stretch, swing = (puppet->stretch_speed + SPRING_DAMPING * now) / SPRING_RATE;
    puppet->stretch = fade * (now * c + swing * s);
    puppet->stretch_speed = fade * SPRING_RATE * (swing * c - now * s) - SPRING_DAMPING * puppet->stretch;
}

// The first link streams in the wind, and each other one lags behind the link before it.
static void update_scarf(Puppet *puppet, const Fighter *fighter, double time, double dt) {
    const Vec2 wind = {-1.7 * puppet->turn - 0.45 * fighter->velocity.x, -1 - 0.13 * fighter->velocity.y};
    const double gust = fmin(1, 0.3 + 0.07 * vec2_length(fighter->velocity));
    Vec2 goal = vec2_rotate(vec2_unit(wind), gust * (0.3 * sin(4 * time) + 0.7 * gust * sin(21 * time)));
    for (int i = 0; i < SCARF_LINKS; i++) {
        puppet->scarf[i] = vec2_mix(goal, puppet->scarf[i], exp(-dt / 0.035));
        goal = vec2_unit(vec2_add(puppet->scarf[i], (Vec2){0, -0.2 * (1 - gust)}));
    }
}

typedef struct {
    double legs[2], arms[2], bow, nod, lift;
} Posture;

static Posture moving_posture(const Puppet *puppet, const Fighter *fighter, double pace, double time) {
    if (fighter->sliding) {
        const double kick = 0.3 * sin(puppet->stride);
        return (Posture){.legs = {0.45 + kick, 0.45 - kick}, .arms = {0.5, 0.7}, .bow = -0.15};
    }
    if (fighter->since_dash < CATCH_SECONDS)
        return (Posture){.legs = {1.2, 0.5}, .arms = {-2.1, -2.5}, .bow = 0.65, .nod = -0.55, .lift = 0.08};
    if (fighter->clinging)
        return (Posture){.legs = {-0.9, -0.3}, .arms = {-1.7, -2.6}, .bow = -0.15, .nod = 0.2};
    if (!fighter->grounded) {
        const double fall = clamp(-fighter->velocity.y / JUMP_SPEED, -1, 1),
                     flap = 0.25 * fall * sin(24 * time);
        return (Posture){.legs = {-0.55 + 0.3 * fall, 0.65 - 0.2 * fall},
                         .arms = {1.2 + fall + flap, -1.9 - 0.6 * fall + flap},
                         .bow = 0.15 * pace,
                         .nod = 0.25 * fall};
    }
    const double swing = pace * sin(puppet->stride), breath = sin(2.4 * time + fighter->team);
    return (Posture){.legs = {1.25 * swing, -1.25 * swing},
                     .arms = {-1.35 * swing + 0.06 * breath, 1.35 * swing - 0.06 * breath},
                     .bow = 0.28 * pace + 0.02 * breath,
                     .nod = -0.2 * pace,
                     .lift = 0.13 * fabs(swing) + 0.012 * breath};
}

// What the arms and trunk are busy with overrides the run.
static Posture posture_of(const Puppet *puppet, const Fighter *fighter, double pace, double time) {
    Posture posture = moving_posture(puppet, fighter, pace, time);
    const double aim = asin(clamp(fighter->aim.y, -1, 1));
    if (fighter->out)
        return (Posture){.legs = {-0.5, -0.15}, .arms = {-2.6, -1.6}, .nod = -0.2};
    if (fighter->since_hit < 0.25) {
        posture = (Posture){.legs = {-0.7, -0.2}, .arms = {-1.9, -2.3}, .bow = -0.5, .nod = -0.3};
    } else if (fighter->scooping) {
        const double pat = 0.45 * sin(2 * PI * fighter->scoop);
        posture = (Posture){.legs = {-0.5, 0.6}, .arms = {-1.3 + pat, -1.3 - pat}, .bow = 0.7, .nod = -0.35};
    } else if (fighter->charging) {
        const double tremble = fighter->charge < 1 ? 0 : 0.12 * sin(60 * time);
        posture.arms[NEAR_SIDE] = mix(1.5, WOUND_UP - 0.5, fighter->charge) + tremble;
        posture.arms[FAR_SIDE] = -PI / 2 - aim;
        posture.bow = -0.32 * fighter->charge;
        posture.nod = 0.3 * fighter->charge - 0.4 * aim;
    } else if (fighter->since_throw < 0.22) {
        posture.arms[NEAR_SIDE] = FOLLOWED_THROUGH;
        posture.arms[FAR_SIDE] = 1;
        posture.bow = 0.5;
    } else if (puppet->cheer > 0.5) {
        const double wave = 0.35 * sin(14 * time);
        posture =
            (Posture){.arms = {-2.7 + wave, -2.7 - wave}, .nod = -0.25, .lift = 0.45 * fabs(sin(7 * time))};
    }
    return posture;
}

static bool has_won(const Match *match, const Fighter *fighter) {
    return (match->phase == PHASE_ROUND_OVER && match->round_winner == fighter->team) ||
           (match->phase == PHASE_MATCH_OVER && match->winner == fighter->team);
}

void puppet_update(Puppet *puppet, const World *world, const Fighter *fighter, double time, double dt) {
    const double speed = fighter->velocity.x - fighter->ground_velocity.x;
    const double pace = fmin(1, 1.4 * fabs(speed) / RUN_SPEED);
    const bool cheering = has_won(&world->match, fighter) && !fighter->out && fighter->grounded && pace < 0.1;
    const int facing = fighter->since_dash < CATCH_SECONDS ? fighter->dash_way : fighter->facing;
    puppet->stride += 2 * PI * speed * fighter->facing * dt / STRIDE_LENGTH;
    puppet->turn = ease_toward(puppet->turn, facing * (cheering ? 0.15 : 1), 0.05, dt);
    puppet->crouch = ease_toward(puppet->crouch,
                                 fighter->ducking && !fighter->sliding ? 1
                                 : fighter->scooping                   ? 0.3
                                                                       : 0,
                                 0.035, dt);
    puppet->fallen = ease_toward(puppet->fallen, fighter->out, 0.12, dt);
    puppet->prone = ease_toward(puppet->prone, fighter->sliding, 0.04, dt);
    puppet->slope = ease_toward(puppet->slope, -asin(fighter->ground_normal.x), 0.06, dt);
    puppet->tumble = copysign(fmax(0, fabs(puppet->tumble) - TUMBLE_SPEED * dt), puppet->tumble);
    puppet->cheer = ease_toward(puppet->cheer, cheering, 0.1, dt);
    // On a slope the body rests on its uphill rim, and would seem to hover.
    const double steepness = fabs(fighter->ground_normal.x) / fmax(fighter->ground_normal.y, 0.5);
    puppet->sink = ease_toward(puppet->sink, 0.3 * FIGHTER_WIDTH * steepness, 0.05, dt);

    const Posture goal = posture_of(puppet, fighter, pace, time);
    for (int side = 0; side < 2; side++) {
        puppet->legs[side] = ease_toward(puppet->legs[side], goal.legs[side], 0.03, dt);
        puppet->arms[side] = ease_toward(puppet->arms[side], goal.arms[side], 0.04, dt);
    }
    puppet->bow = ease_toward(puppet->bow, goal.bow, 0.06, dt);
    puppet->nod = ease_toward(puppet->nod, goal.nod, 0.08, dt);
    puppet->lift = ease_toward(puppet->lift, goal.lift, 0.02, dt);
    update_spring(puppet, dt);
    update_scarf(puppet, fighter, time, dt);
}
