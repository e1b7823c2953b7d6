#include "view/scene.h"

#include "map/convex.h"
#include "view/actors/effects.h"
#include "view/actors/puppet.h"
#include "view/modes/mode_view.h"
#include "view/scenery/backdrop.h"
#include "view/scenery/sky.h"
#include "view/scenery/terrain.h"

#include <string.h>

// The depth buffer's range is shared: this much for the map, and the rest for the backdrop.
#define MAP_DEPTH_SHARE 0.5f
#define MAP_DEPTH 12.0 // behind the play plane: room for the terrain and the falling snow

struct Scene {
    Renderer *renderer;
    const Map *map;
    Theme theme;
    double horizon; // the height of the camera from which the backdrop looks its best

    const World *world;
    double blend, time;
    Puppet puppets[MAX_FIGHTERS];
    Effects effects;

    ArtPainter *art;
    ArtStyle art_style;
    bool tried_art, shows_art;

    Canvas canvas;
    Chunks terrain, backdrop;
    Sky sky;
    Model actors;
    Sightings near_things, far_things;
};

static void rebuild_scenery(Scene *scene) {
    scene->canvas.fine = renderer_quality(scene->renderer) == QUALITY_HIGH;
    chunks_free(&scene->terrain);
    chunks_free(&scene->backdrop);
    sky_build(&scene->sky, &scene->canvas);
}

Scene *scene_create(Renderer *renderer, const Map *map) {
    Scene *scene = memory_new(1, sizeof *scene);
    scene->renderer = renderer;
    scene->map = map;
    // A course is seen from above the valley that it ends in.
    const MapObject *finish = map_next_object(map, OBJECT_FINISH, NULL);
    scene->horizon = (finish ? finish : map_next_object(map, OBJECT_SPAWN, NULL))->feet.y + 2.5;
    scene->theme = theme_of(map);
    scene->canvas.theme = &scene->theme;
    rebuild_scenery(scene);
    return scene;
}

void scene_destroy(Scene *scene) {
    if (!scene)
        return;
    art_painter_destroy(scene->art);
    effects_free(&scene->effects);
    canvas_free(&scene->canvas);
    chunks_free(&scene->terrain);
    chunks_free(&scene->backdrop);
    sky_free(&scene->sky);
    model_free(&scene->actors);
    ARRAY_FREE(scene->near_things);
    ARRAY_FREE(scene->far_things);
    free(scene);
}

void scene_cut(Scene *scene, const World *world) {
    const double long_enough = 10; // seconds for every joint to settle
    scene->effects.particles.count = 0;
    for (int i = 0; i < world->fighter_count; i++)
        puppet_update(&scene->puppets[i], world, &world->fighters[i], scene->time, long_enough);
}

void scene_set_art(Scene *scene, bool shown, ArtStyle style, Error *problem) {
    if (shown && !scene->tried_art)
        scene->art = art_painter_create(scene->renderer, scene->map, problem);
    scene->tried_art |= shown;
    scene->shows_art = shown && scene->art;
    scene->art_style = style;
}

void scene_notice(Scene *scene, const World *world) {
    for (size_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        effects_notice(&scene->effects, world, event);
        if (event->who != NOBODY)
            puppet_notice(&scene->puppets[event->who], event);
    }
}

void scene_update(Scene *scene, const World *world, double blend, double dt) {
    scene->world = world;
    scene->blend = blend;
    scene->time += dt;
    for (int i = 0; i < world->fighter_count; i++)
        puppet_update(&scene->puppets[i], world, &world->fighters[i], scene->time, dt);
    effects_update(&scene->effects, dt);
    chunks_forget_idle(&scene->terrain);
    chunks_forget_idle(&scene->backdrop);
    if (scene->canvas.fine != (renderer_quality(scene->renderer) == QUALITY_HIGH))
        rebuild_scenery(scene);
}

// Squeezes the view's depths into `share` of the depth buffer's range, from `start` (0 is nearest) on.
static Eye eye_for(Renderer *renderer, const SidecamView *view, float start, float share) {
    mat4s whole_range;
    memcpy(whole_range.raw, sidecam_matrices(view, view->centre).view_projection, sizeof whole_range.raw);
    const mat4s squeeze =
        glms_scale(glms_translate_make((vec3s){{0, 0, 2 * start + share - 1}}), (vec3s){{1, 1, share}});
    return (Eye){renderer, {view->centre.x, view->centre.y}, glms_mat4_mul(squeeze, whole_range)};
}

static void stage_players(const Scene *scene, const Stage *stage) {
    const World *world = scene->world;
    for (int i = 0; i < world->fighter_count; i++) {
        puppet_stage(&scene->puppets[i], stage, i);
        if (world->fighters[i].charging && world->match.setup.fighters[i].control == CONTROL_PERSON)
            stage_throw_preview(stage, &world->fighters[i]);
    }
    if (world->has_flyer)
        stage_flyer(stage);
}

static void build_actors(Scene *scene, const SceneShot *shot, Box visible) {
    canvas_start(&scene->canvas, box_centre(visible));
    scene->canvas.pixel = shot->view->height / shot->viewport.height;
    const Stage stage = {brush_on(&scene->canvas), visible, scene->world, scene->blend, scene->time};
    if (shot->stand_in)
        stage_cylinder(&stage, vec2_sub(*shot->stand_in, (Vec2){0, FIGHTER_HEIGHT / 2}), 0, 0);
    else
        stage_players(scene, &stage);
    if (mode_view(scene->world)->stage)
        mode_view(scene->world)->stage(&stage);
    stage_props(&stage);
    stage_pickups(&stage);
    stage_snowballs(&stage);
    effects_stage(&scene->effects, &stage);
    if (!scene->shows_art) {
        stage_signs(&stage);
        stage_snowfall(&stage, (Vec2){shot->view->width, shot->view->height});
    }
    model_upload(&scene->actors, &scene->canvas);
}

// The flush keeps a software rasteriser's threads busy while this one prepares what comes next.
static void draw_sightings(Renderer *renderer, const Sightings *sightings, Paint first, Paint last) {
    for (Paint paint = first; paint <= last; paint++)
        for (size_t i = 0; i < sightings->count; i++) {
            renderer_skip_below(renderer, sightings->items[i].hidden_below);
            model_draw(&sightings->items[i].model, sightings->items[i].eye, paint);
        }
    renderer_flush(renderer);
}

// The box on screen, -1 to 1, around the shot's side of a split screen.
static Box shown_part(const SceneShot *shot) {
    const Vec2 half = {shot->viewport.width / 2.0, shot->viewport.height / 2.0};
    const Vec2 away = vec2_unit((Vec2){-shot->split_normal.x * half.x, -shot->split_normal.y * half.y});
    const Convex screen = {{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}, 4};
    const Convex kept = convex_cut(
        &screen, away, vec2_dot(away, (Vec2){shot->split_point.x / half.x, shot->split_point.y / half.y}));
    return outline_box(kept.points, kept.count);
}

// What of the world, through the terrain's whole depth, lies behind that part of the screen.
static Box visible_through(const SidecamView *view, Box part) {
    static const double depths[] = {-TERRAIN_BACK, -2 * TERRAIN_FRONT};
    if (view->roll != 0)
        part = (Box){{-1, -1}, {1, 1}};
    Box visible = box_empty();
    for (size_t i = 0; i < COUNT_OF(depths); i++) {
        const SidecamBox seen = sidecam_visible(view, depths[i]);
        const Vec2 centre = {(seen.min.x + seen.max.x) / 2, (seen.min.y + seen.max.y) / 2};
        const Vec2 half = {seen.max.x - centre.x, seen.max.y - centre.y};
        visible =
            box_include(visible, (Vec2){centre.x + half.x * part.min.x, centre.y + half.y * part.min.y});
        visible =
            box_include(visible, (Vec2){centre.x + half.x * part.max.x, centre.y + half.y * part.max.y});
    }
    return visible;
}

static void begin_pass(const Scene *scene, const SceneShot *shot) {
    renderer_begin_pass(scene->renderer, &(Pass){shot->viewport, shot->split_point, shot->split_normal,
                                                 .fills = vec2_length(shot->split_normal) == 0});
}

static void draw_with_art(Scene *scene, const SceneShot *shot, const Eye *eye, Box visible) {
    begin_pass(scene, shot);
    art_paint_behind(scene->art, shot->view, shot->viewport, scene->time, scene->art_style);
    renderer_flush(scene->renderer);
    build_actors(scene, shot, visible);
    for (Paint paint = PAINT_SOLID; paint <= PAINT_SOFT_DISCS; paint++)
        model_draw(&scene->actors, eye, paint);
    art_paint_in_front(scene->art);
}

void scene_draw(Scene *scene, const SceneShot *shot) {
    if (!scene->world || shot->viewport.width <= 0 || shot->viewport.height <= 0)
        return;
    SidecamView view = *shot->view;
    view.depth = MAP_DEPTH;
    const SidecamView far_view = backdrop_view(&view, scene->horizon);
    const Eye eye = eye_for(scene->renderer, &view, 0, MAP_DEPTH_SHARE);
    Eye far_eye = eye_for(scene->renderer, &far_view, MAP_DEPTH_SHARE, 1 - MAP_DEPTH_SHARE);
    far_eye.matrix =
        glms_mat4_mul(glms_translate_make(vec3_floats((Vec3){0, -shot->horizon_drop, 0})), far_eye.matrix);
    const Box part = shown_part(shot);
    if (part.min.x > part.max.x)
        return;
    const Box visible = visible_through(&view, part);
    if (scene->shows_art) {
        draw_with_art(scene, shot, &eye, visible);
        return;
    }

    scene->near_things.count = scene->far_things.count = 0;
    terrain_sight(scene->map, &scene->terrain, &scene->canvas, visible, &eye, &scene->near_things);
    Cover cover = terrain_cover(&scene->terrain, &view);
    cover_all_but(&cover, part.min.x, part.max.x);
    backdrop_sight(&scene->backdrop, &scene->canvas, &far_view, &far_eye, &cover, &scene->far_things);

    begin_pass(scene, shot);
    renderer_skip_below(scene->renderer, cover_height(&cover, -1, 1));
    sky_draw(&scene->sky, scene->renderer, (double)shot->viewport.width / shot->viewport.height, view.roll,
             shot->horizon_drop);
    // Front to back, so that hidden pixels fail the depth test early.
    draw_sightings(scene->renderer, &scene->near_things, PAINT_SOLID, PAINT_SOLID);
    draw_sightings(scene->renderer, &scene->far_things, PAINT_SOLID, PAINT_SOFT_DISCS);

    build_actors(scene, shot, visible);
    renderer_skip_below(scene->renderer, -1);
    model_draw(&scene->actors, &eye, PAINT_SOLID);
    ARRAY_PUSH(scene->near_things, (Sighting){&eye, scene->actors, -1});
    draw_sightings(scene->renderer, &scene->near_things, PAINT_TRANSLUCENT, PAINT_SOFT_DISCS);
}
