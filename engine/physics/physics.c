#include "physics/body.h"
#include "physics/contact.h"

static const double FRICTION = 0.6, ICE_FRICTION = 0.04;
static const double EXTRA_REACH = 0.05;     // contacts are made this much before they can be needed
static const double PARTING_RATE = 20;      // overlaps shrink by this many times their depth a second,
static const double FASTEST_PARTING = 3;    // but gently
static const double MOVING_SOFTNESS = 1e-3; // a moving face gives way before it presses a body into a wall
enum { SOLVER_ITERATIONS = 50, MOST_CONTACTS = 8 };

Physics *physics_new(double step_seconds, FindFaces *find_faces, void *context) {
    dInitODE2(0); // ODE counts these, and closes with the last dCloseODE()
    dAllocateODEDataForThread((unsigned)dAllocateMaskAll);
    Physics *physics = memory_new(1, sizeof *physics);
    *physics = (Physics){.world = dWorldCreate(),
                         .space = dSweepAndPruneSpaceCreate(NULL, dSAP_AXES_XYZ),
                         .contacts = dJointGroupCreate(0),
                         .step_seconds = step_seconds,
                         .find_faces = find_faces,
                         .context = context};
    dWorldSetQuickStepNumIterations(physics->world, SOLVER_ITERATIONS);
    return physics;
}

void physics_free(Physics *physics) {
    if (!physics)
        return;
    while (physics->bodies.count)
        body_free(physics->bodies.items[physics->bodies.count - 1]);
    ARRAY_FREE(physics->bodies);
    dJointGroupDestroy(physics->contacts);
    dSpaceDestroy(physics->space);
    dWorldDestroy(physics->world);
    free(physics);
    dCloseODE();
}

double physics_step_seconds(const Physics *physics) {
    return physics->step_seconds;
}

const Faces *physics_find_faces(const Physics *physics, Box area) {
    return physics->find_faces(physics->context, area);
}

// Keeps `body` from passing `other`, or scenery that moves at `velocity` if that is NULL.
static void add_joint(Body *body, Body *other, Contact contact, double friction, Vec2 velocity) {
    Physics *physics = body->physics;
    const Vec2 tangent = {-contact.normal.y, contact.normal.x};
    // The least speed at which they must part. It is negative while there is a gap to close.
    const double parting = contact.gap > 0
                               ? -contact.gap / physics->step_seconds
                               : clamp((-contact.gap - CONTACT_SLOP) * PARTING_RATE, 0, FASTEST_PARTING);
    const dContact description = {
        .surface = {.mode = dContactFDir1 | dContactMu2 | dContactApprox1_1 | dContactMotion1 |
                            dContactMotionN | (velocity.x != 0 || velocity.y != 0 ? dContactSoftCFM : 0),
                    .mu = friction,
                    .motion1 = vec2_dot(velocity, tangent),
                    .motionN = vec2_dot(velocity, contact.normal) + parting,
                    .soft_cfm = MOVING_SOFTNESS},
        .geom = {.pos = {contact.point.x, contact.point.y}, .normal = {contact.normal.x, contact.normal.y}},
        .fdir1 = {tangent.x, tangent.y}};
    dJointAttach(dJointCreateContact(physics->world, physics->contacts, &description), body->id,
                 other ? other->id : NULL);
}

static bool is_cylinder(const Body *body) {
    return body->setup.shape == SHAPE_CYLINDER;
}

// ODE reports each point of contact at both the front and the back of a box.
static bool repeats_earlier_point(const dContactGeom *found, int index) {
    for (int i = 0; i < index; i++)
        if (fabs(found[i].pos[0] - found[index].pos[0]) + fabs(found[i].pos[1] - found[index].pos[1]) <
            CONTACT_SLOP)
            return true;
    return false;
}

static void collide_bodies(void *unused, dGeomID first_geom, dGeomID second_geom) {
    (void)unused;
    Body *first = dGeomGetData(first_geom), *second = dGeomGetData(second_geom);
    if (is_cylinder(second)) {
        if (!is_cylinder(first))
            collide_bodies(NULL, second_geom, first_geom);
        return;
    }
    dContactGeom found[MOST_CONTACTS];
    const int count = dCollide(first_geom, second_geom, MOST_CONTACTS, found, sizeof found[0]);
    for (int i = 0; i < count; i++) {
        const Contact contact = {{found[i].pos[0], found[i].pos[1]},
                                 vec2_unit((Vec2){found[i].normal[0], found[i].normal[1]}),
                                 -found[i].depth};
        if ((contact.normal.x == 0 && contact.normal.y == 0) || repeats_earlier_point(found, i))
            continue;
        if (fabs(contact.normal.x) > fabs(contact.normal.y))
            first->pushing = contact.normal.x > 0 ? -1 : 1;
        add_joint(first, second, contact, is_cylinder(first) ? 0 : FRICTION, (Vec2){0});
    }
}

static void touch_with_cylinder(Body *body, const Face *face, Contact contact) {
    const double floor_limit = body->setup.floor_limit, least_sideways = 0.1;
    if (floor_limit > 0 && fmin(face->normal.y, contact.normal.y) >= floor_limit)
        return;
    if (body->on_feet) {
        if (fabs(contact.normal.x) < least_sideways)
            return;
        contact.gap /= fabs(contact.normal.x);
        contact.normal = (Vec2){copysign(1, contact.normal.x), 0};
    }
    add_joint(body, NULL, contact, 0, face->velocity);
}

static void collide_with_scenery(Body *body) {
    const double dt = body->physics->step_seconds, lift = body->setup.step_height / 2;
    const Outline outline = {vec2_add(body_position(body), (Vec2){0, lift}),
                             vec2_sub(body->setup.half_size, (Vec2){0, lift}),
                             vec2_rotate((Vec2){1, 0}, body_angle(body))};
    const double radius = vec2_length(outline.half_size);
    const double reach =
        (vec2_length(body_velocity(body)) + fabs(body_spin(body)) * radius) * dt + EXTRA_REACH;
    const Faces *faces =
        physics_find_faces(body->physics, box_around(outline.centre, (Vec2){radius + reach, radius + reach}));
    for (size_t i = 0; i < faces->count; i++) {
        const Face *face = &faces->items[i];
        if (face->of_a_body || (face->one_way && is_cylinder(body)))
            continue;
        Contact contacts[2];
        const int count =
            contacts_with_face(&outline, face, reach + vec2_length(face->velocity) * dt, contacts);
        for (int j = 0; j < count; j++) {
            if (is_cylinder(body))
                touch_with_cylinder(body, face, contacts[j]);
            else
                add_joint(body, NULL, contacts[j], face->slippery ? ICE_FRICTION : FRICTION, face->velocity);
        }
    }
}

void physics_step(Physics *physics) {
    for (size_t i = 0; i < physics->bodies.count; i++) {
        Body *body = physics->bodies.items[i];
        body->pushing = 0;
        dBodyAddForce(body->id, 0, -body->setup.gravity * body->setup.mass, 0);
        if (body->geom)
            collide_with_scenery(body);
    }
    dSpaceCollide(physics->space, NULL, collide_bodies);
    // The solver shuffles its constraints with a generator that the whole process shares.
    dRandSetSeed(0);
    dWorldQuickStep(physics->world, physics->step_seconds);
    dJointGroupEmpty(physics->contacts);
}
