#include "app/level_panel.h"

#include "map/notes.h"
#include "ui/ui.h"
#include "view/art/painter.h"
#include "view/hud/hud.h"

#include <string.h>

#define WIDTH 320.0
#define MARGIN 10.0
#define TOP 56.0 // below the demo's button
#define ROW_PITCH (UI_ROW_HEIGHT + UI_SPACING)
#define CLASS_INDENT 22.0
#define QUESTION "This map does not say what is solid.\nClick each layer to stand on."

enum { MOST_ROWS_SHOWN = 10, MOST_WARNINGS_SHOWN = 2, LONGEST_NAME = 340 };

static bool is_listed(const MapLayer *layer) {
    return !layer->empty;
}

static bool lists_classes(const MapLayer *layer) {
    return is_listed(layer) && layer->solid;
}

static void choose_text(LevelChoice *choice, const char *layer, const char *colon, const char *class_name) {
    char text[LONGEST_NAME];
    snprintf(text, sizeof text, "%s%s%s", layer, colon, class_name);
    ARRAY_PUSH(choice->solids, memory_copy_text(text));
}

// Chooses what is solid now, but for one layer or one class, which is turned the other way.
static void toggle(LevelChoice *choice, const Map *map, const MapLayer *turned_layer,
                   const MapClass *turned_class) {
    level_choice_clear_solids(choice);
    choice->chooses_solids = true;
    for (const MapLayer *layer = map->layers.items; layer < map->layers.items + map->layers.count; layer++) {
        if (layer->solid == (layer == turned_layer && !turned_class))
            continue;
        const bool by_class = layer->solid && (layer == turned_layer || layer->chosen_by_class);
        choose_text(choice, layer->name, by_class ? ":" : "", "");
        for (size_t i = 0; i < layer->classes.count && by_class; i++)
            if (layer->classes.items[i].solid != (&layer->classes.items[i] == turned_class))
                choose_text(choice, layer->name, ":", layer->classes.items[i].name);
    }
}

// The name is drawn apart, as a widget's label would hide whatever follows "##".
static bool tick_row(const char *name, bool ticked, Color color) {
    ui_scope_begin(name);
    bool clicked = ui_checkbox("##solid", &ticked);
    ui_same_line();
    ui_name(color, name, ui_width_left());
    clicked |= ui_clicked();
    ui_scope_end();
    return clicked;
}

static void layer_rows(LevelPanel *panel, const Level *level, const MapLayer *layer) {
    const Map *map = level->map;
    // Until something is chosen, a layer with no pictures is drawn in its colour.
    const Color color = layer->is_sketched
                            ? art_color(art_sketch_color((size_t)(layer - map->layers.items)) | 0xFF000000u)
                        : layer->solid || layer->candidate || !map->undecided ? UI_WHITE
                                                                              : UI_MUTED;
    if (tick_row(layer->name, layer->solid, color)) {
        toggle(level->choice, map, layer, NULL);
        panel->changed = true;
    }
    // Pointing at a layer's name shows which one it is.
    if (ui_hovered() && !layer->solid)
        level->choice->style.singled_out = (size_t)(layer - map->layers.items) + 1;
    ui_scope_begin(layer->name);
    for (size_t i = 0; i < layer->classes.count && lists_classes(layer); i++) {
        ui_reserve((Vec2){CLASS_INDENT, UI_ROW_HEIGHT});
        ui_same_line();
        if (tick_row(layer->classes.items[i].name, layer->classes.items[i].solid, UI_MUTED)) {
            toggle(level->choice, map, layer, &layer->classes.items[i]);
            panel->changed = true;
        }
    }
    ui_scope_end();
}

static size_t row_count(const Map *map) {
    size_t count = 0;
    for (size_t i = 0; i < map->layers.count; i++)
        count += is_listed(&map->layers.items[i]) +
                 (lists_classes(&map->layers.items[i]) ? map->layers.items[i].classes.count : 0);
    return count;
}

static void hero_rows(LevelPanel *panel, const Level *level) {
    LevelChoice *choice = level->choice;
    const Map *map = level->map;
    const bool is_maps = choice->hero_height == MAP_OWN_HERO && map->hero_height > 0;
    char text[64];
    snprintf(text, sizeof text, "%.4g",
             is_maps                   ? map->hero_height
             : choice->hero_height > 0 ? choice->hero_height
                                       : MAP_HERO_HEIGHT);
    ui_name(UI_WHITE, "Hero, tiles tall", 118);
    ui_same_line();
    const char *typed = ui_value_field("##hero", text, 54);
    snprintf(text, sizeof text, "The body is scaled to fit.\nA unit is now %.4g pixels.", map->unit_pixels);
    ui_tooltip(text);
    panel->changed |= typed && options_read_hero(typed, &choice->hero_height);
    ui_same_line();
    snprintf(text, sizeof text, map->hero_height > 0 ? "The map's: %.3g" : "The map's", map->hero_height);
    if (ui_button(text, ui_width_left(),
                  map->hero_height == 0 ? UI_DISABLED
                  : is_maps             ? UI_CHOSEN
                                        : UI_PLAIN)) {
        choice->hero_height = is_maps ? 0 : MAP_OWN_HERO;
        panel->changed = true;
    }
}

static void scene_row(const Level *level) {
    bool with_art = level_shows_art(level);
    if (ui_checkbox("The map's art", &with_art))
        level->choice->swaps_scene = !level->choice->swaps_scene;
    if (!with_art)
        return;
    ui_same_line();
    ui_checkbox("Show solids (F3)", &level->choice->style.with_solids);
}

static void overview_row(Session *session, const Input *input) {
    const Map *map = session->level.map;
    const Box place = ui_reserve((Vec2){ui_width_left(), overview_height(map, ui_width_left())});
    overview_draw(&session->level.overview, map, place, session->world->fighters[0].pose.position);
    ui_tooltip("Click here, or right-click in the level, to put the player there.");
    if (ui_clicked() && session_place_player(
                            session, overview_to_world(map, place, vec2_scale(input->mouse, 1 / ui_scale()))))
        director_restart(&session->director);
}

static void button_row(LevelPanel *panel, const Level *level) {
    LevelChoice *choice = level->choice;
    if (ui_button("Let the map decide", 0.6 * ui_width_left(),
                  choice->chooses_solids ? UI_PLAIN : UI_DISABLED)) {
        level_choice_clear_solids(choice);
        panel->changed = true;
    }
    ui_same_line();
    if (ui_button("Done (F2)", ui_width_left(),
                  level->map->undecided ? UI_DISABLED
                  : panel->asking       ? UI_CHOSEN
                                        : UI_PLAIN))
        panel->open = false;
}

static double text_height(const char *text) {
    return canvas_text_size((UiText){.size = UI_TEXT_SIZE, .wrap = WIDTH - 2 * UI_PADDING}, text).y +
           UI_SPACING;
}

static void draw_card(LevelPanel *panel, Session *session, const Input *input, PixelRect stage) {
    const Level *level = &session->level;
    const Map *map = level->map;
    const bool is_demo = session->world->has_flyer;
    const bool has_art = map->art && !map->undecided;
    const char *heading = panel->asking ? QUESTION : "Solid layers";
    const Note *warnings = map->notes->lists[NOTE_WARNING].items;
    size_t warning_count = map->undecided ? 0 : map->notes->lists[NOTE_WARNING].count;
    warning_count = warning_count < MOST_WARNINGS_SHOWN ? warning_count : MOST_WARNINGS_SHOWN;

    const Box area = box_grow(ui_from_pixels(stage), -MARGIN);
    const double above = text_height(heading) + 2 * UI_PADDING;
    const double plan = overview_height(map, WIDTH - 2 * UI_PADDING) + UI_SPACING;
    double below = (has_art ? 3 : 2) * ROW_PITCH;
    for (size_t i = 0; i < warning_count; i++)
        below += text_height(warnings[i].text);
    const double list = fmin((double)row_count(map), MOST_ROWS_SHOWN) * ROW_PITCH;
    // In a low window the list needs the room more.
    const bool with_plan = is_demo && map->solid_count > 0 &&
                           TOP + above + fmin(list, 3 * ROW_PITCH) + below + plan < box_size(area).y;
    below += with_plan ? plan : 0;
    // The demo has the camera's panel on the right, and the game its menu on the left.
    const Vec2 corner = {is_demo ? area.min.x : area.max.x - WIDTH, area.min.y + TOP - MARGIN};
    ui_card_begin("level",
                  (Box){corner, {corner.x + WIDTH, fmin(corner.y + above + list + below, area.max.y)}});
    ui_label(panel->asking ? UI_AMBER : UI_MUTED, heading);
    ui_scroll_begin("layers", below);
    for (size_t i = 0; i < map->layers.count; i++)
        if (is_listed(&map->layers.items[i]))
            layer_rows(panel, level, &map->layers.items[i]);
    ui_scroll_end();
    hero_rows(panel, level);
    if (has_art)
        scene_row(level);
    if (with_plan)
        overview_row(session, input);
    for (size_t i = 0; i < warning_count; i++)
        ui_label(UI_ROSE, warnings[i].text);
    button_row(panel, level);
    ui_panel_end();
}

void level_panel_draw(LevelPanel *panel, Session *session, const Input *input, PixelRect stage,
                      const SceneShot *shots, int shot_count) {
    const Vec2 mouse = vec2_scale(input->mouse, 1 / ui_scale());
    for (int i = 0; i < shot_count && input->pressed[KEY_MOUSE_RIGHT] && session->world->has_flyer; i++)
        if (!shots[i].stand_in && box_contains(ui_from_pixels(shots[i].viewport), mouse) &&
            hud_past_split(&shots[i], mouse) >= 0)
            session_place_player(session, hud_unproject(&shots[i], mouse));
    session->level.choice->style.singled_out = 0;
    if (panel->open)
        draw_card(panel, session, input, stage);
}

static void apply_choice(LevelPanel *panel, Session *session, Desktop *desktop) {
    LevelChoice *choice = session->level.choice;
    const double unit_pixels = session->level.map->unit_pixels;
    choice->is_strict = false;
    Error error;
    if (!session_load_again(session, &error)) {
        desktop_complain(desktop, &error, "The old level stays.");
        return;
    }
    if (session->world->has_flyer && (panel->asking || session->level.map->unit_pixels != unit_pixels))
        session_restart_demo(session);
    if (!level_choice_remember(choice, &error))
        desktop_complain(desktop, &error, "This choice will last only until you quit.");
}

// When a map is first opened, but not when it is saved again.
static void greet(LevelPanel *panel, const Level *level, Notice *notice) {
    const Map *map = level->map;
    free(panel->greeted);
    panel->greeted = memory_copy_text(map->name);
    panel->open = panel->asking = false;
    if (map->undecided)
        fprintf(stderr,
                "snowfight: %s does not say which layers are solid. Choose in the window, or use --solid "
                "LAYER.\n",
                map->name);
    const double misfit = map->hero_height / MAP_HERO_HEIGHT;
    if (map->undecided || notice->seconds_left > 0 || level->choice->is_unattended)
        return;
    if (map->notes->lists[NOTE_WARNING].count)
        notice_news(notice, "Warning: %s\nF2 opens the level's panel.",
                    map->notes->lists[NOTE_WARNING].items[0].text);
    else if (level->choice->hero_height != 0)
        notice_news(notice, "The body is scaled to the hero, so a unit is %.4g pixels. F2 changes that.",
                    map->unit_pixels);
    else if (map->foreign && misfit > 0 && (misfit < 0.8 || misfit > 1.25))
        notice_news(notice, "This map's hero is %.3g tiles tall. F2 can scale the body to it.",
                    map->hero_height);
}

void level_panel_update(LevelPanel *panel, Session *session, Desktop *desktop, Input *input) {
    const Level *level = &session->level;
    if (!panel->greeted || strcmp(panel->greeted, level->map->name) != 0)
        greet(panel, level, &desktop->notice);
    else if (panel->changed)
        apply_choice(panel, session, desktop);
    panel->changed = false;
    if (session->art_problem.kind != ERROR_NONE)
        desktop_complain(desktop, &session->art_problem, "It is not drawn.");
    session->art_problem.kind = ERROR_NONE;

    level->choice->style.with_solids ^= input->pressed[KEY_F3];
    panel->open ^= input->pressed[KEY_F2];
    if (panel->open && input->pressed[KEY_ESCAPE] && !level->map->undecided)
        panel->open = input->pressed[KEY_ESCAPE] = false;
    panel->open |= level->map->undecided;
    // While the user chooses, the overlay shows what each click did.
    const bool asking = panel->open && (panel->asking || level->map->undecided);
    if (asking != panel->asking)
        level->choice->style.with_solids = asking;
    panel->asking = asking;
}

void level_panel_free(LevelPanel *panel) {
    free(panel->greeted);
}
