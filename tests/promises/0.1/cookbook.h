// The blocks of the 0.1 cookbook, word for word, each named after its heading.
#pragma once

RECIPE(tighter_or_lazier) {
    SidecamSettings settings = camera->settings;
    settings.glide.time = 0.15; // seconds
    settings.glide.y_ratio = 2; // lazier up and down
    sidecam_configure(camera, &settings);
}

RECIPE(keep_a_tall_body_on_screen) {
    input->target.size = (SidecamVec2){2, 16};
}

PROFILE(look_ahead_while_running,
        "[target]\npoint = lead\nlead_time = 0.6\nlead_vertical = 0 ; not into jumps\n")

RECIPE(look_toward_the_mouse) {
    SidecamSettings settings = camera->settings;
    settings.target.point = SIDECAM_POINT_CURSOR;
    sidecam_configure(camera, &settings);
    input->cursor = (SidecamVec2){2 * mouse.x / window.x - 1, 1 - 2 * mouse.y / window.y};
}

RECIPE(follow_any_point_with_the_player_still_in_view) {
    input->has_point = true;
    input->point = (SidecamVec2){(input->target.position.x + boss.x) / 2, boss.y};
}

RECIPE(follow_something_else) {
    input->target = (SidecamTarget){.id = 2, .position = boss}; // a new id travels there
}

RECIPE(respawn_without_travelling) {
    if (just_happened)
        sidecam_snap(camera);
}

PROFILE(show_more_in_front_of_the_player, "[focus]\ndistance = 7\ncommit = 2 ; changes side after two units "
                                          "the other way; with turns = false, never\n")

PROFILE(ignore_jumps, "[platform]\nsnap = true\n")

PROFILE(drift_back_to_the_centre, "[recentre]\nenabled = true\ndelay = 0.5\n")

PROFILE(a_corridor_with_no_going_back, "[axis]\nx = increasing\ny = locked\n")

PROFILE(a_chase, "[axis]\nx = scroll\nscroll_x = 6\n")

PROFILE(show_nothing_outside_the_level, "[bounds]\nleft = -10\nbottom = -3\nright = 200\n")

RECIPE(a_level_that_is_not_a_rectangle) {
    static const SidecamVec2 cave[] = {{-10, -3}, {90, -3}, {90, 70}, {50, 70}, {50, 20}, {-10, 20}};
    static const SidecamLevel level = {.outline = {cave, 6}};
    input->level = &level;
}

PROFILE(screen_by_screen, "[rooms]\nwidth = 32\nheight = 18\n")

RECIPE(a_boss_room) {
    static SidecamRegion arena;
    arena = sidecam_region((SidecamBox){{10, -2}, {55, 24}});
    arena.confines = true; // or .anchors_x, .anchors_y, .offset, .rail
    arena.zoom = 0.8;
    static const SidecamLevel level = {.regions = &arena, .region_count = 1};
    input->level = &level;
}

RECIPE(draw_the_eye_to_a_landmark) {
    static SidecamCue statue;
    statue = sidecam_cue((SidecamVec2){20, 7}, 6, 18);
    statue.pull = 0.7; // negative hides a secret
    static const SidecamLevel level = {.cues = &statue, .cue_count = 1};
    input->level = &level;
}

RECIPE(stay_on_a_path) {
    static const SidecamVec2 path[] = {{0, 2}, {20, 2}, {30, 4}, {40, 9}};
    static const SidecamLevel level = {.rail = {path, 4}};
    input->level = &level;
}

RECIPE(everyone_on_one_screen) {
    static SidecamMember players[2];
    players[0] = sidecam_member(0, input->target.position);
    players[1] = sidecam_member(1, boss);
    players[1].weight = 0.5; // below 1 fades out of the frame, above 1 draws the centre
    input->follow = SIDECAM_FOLLOW_GROUP;
    input->members = players;
    input->member_count = 2;
}

RECIPE(a_split_screen_that_merges) {
    static SidecamSplit split;
    sidecam_split(&split, camera, second_camera, input->dt, input->level);
    draw_world(split.views[0]);
    if (split.apart > 0)
        draw_world_beyond_line(split.views[1], split.point, split.normal);
}

RECIPE(zoom) {
    if (just_happened)
        sidecam_zoom_about(camera, 2, boss); // or sidecam_zoom_to(camera, 2)
}

PROFILE(zoom_out_with_speed, "[zoom]\nat_speed = 0.7\nspeed = 15\n")

RECIPE(look_at_a_door_and_come_back) {
    if (just_happened)
        sidecam_look_at(camera, sidecam_shot(0, boss), 1.5);
}

RECIPE(a_shot_for_as_long_as_you_like) {
    static SidecamShot close_up;
    close_up = sidecam_shot(1, boss);
    close_up.zoom = 2;
    close_up.blend_in = 0; // a cut
    input->shots = &close_up;
    input->shot_count = 1;
}

RECIPE(an_explosion_and_a_recoil) {
    if (just_happened) {
        sidecam_shake(camera, 0.8 * sidecam_falloff(camera, boss));
        sidecam_kick(camera, (SidecamVec2){-0.4, 0});
    }
}

RECIPE(let_the_player_look_around) {
    input->manual = (SidecamManual){.grabbed = middle_button, .push = right_stick, .wheel = wheel_notches};
}

RECIPE(hand_the_view_to_your_own_code) {
    input->follow = SIDECAM_FOLLOW_NOTHING;
    sidecam_place(camera, boss); // following later resumes from here
}

RECIPE(pixels_with_y_down) {
    SidecamSettings settings = sidecam_default_settings();
    sidecam_scale_settings(&settings, 10); // a view 180 pixels high
    settings.view.y_down = true;
    settings.pixels.per_unit = 1;
    sidecam_configure(camera, &settings);
}

RECIPE(parallax_in_a_2d_game) {
    draw_layer(sidecam_parallax(&camera->view, 40), sidecam_visible(&camera->view, 0));
}

RECIPE(a_floating_origin) {
    if (just_happened)
        sidecam_warp(camera, (SidecamVec2){-1000, 0}); // and move your target and level by the same
}

RECIPE(reduced_motion) {
    SidecamSettings settings = camera->settings;
    settings.comfort.motion = 0; // no shake, lead, cursor pull, motion offset or automatic zoom
    sidecam_configure(camera, &settings);
}
