// What the simulation's events leave behind: puffs of snow, flying chips, sparks and footprints.
#pragma once

#include "view/actors/stage.h"

typedef enum {
    PARTICLE_PUFF,
    PARTICLE_CHIP,
    PARTICLE_STAR,
    PARTICLE_RING,
    PARTICLE_STREAK,
    PARTICLE_TRACK
} ParticleKind;

typedef struct {
    ParticleKind kind;
    Vec2 position, velocity;
    double z, radius;
    double age, life; // seconds
    Color color;
} Particle;

// Zeroed, there are none.
typedef struct {
    ARRAY(Particle) particles;
    Random random;
} Effects;

void effects_notice(Effects *effects, const World *world, const Event *event);
void effects_update(Effects *effects, double dt);
void effects_stage(const Effects *effects, const Stage *stage);
void effects_free(Effects *effects);

// A five-pointed star that faces the viewer.
void star_build(Brush brush, double radius, Color color);
