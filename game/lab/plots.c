// The strip under the stage: position, speed and jerk against time, the step response, and the figures.
#include "lab/parts.h"

#define NARROWEST_PLOT 150.0 // holds a title and its scale; a small window shows fewer plots
#define TITLE_HEIGHT 20.0
#define INSET 5.0
#define FIGURES_WIDTH 232.0
#define FIGURE_WIDTH 54.0
#define UNIT_WIDTH 52.0
#define LINE_WIDTH 1.5

typedef enum { PLOT_POSITION, PLOT_SPEED, PLOT_JERK, PLOT_STEP, PLOT_COUNT } Plot;

typedef struct {
    const Lane *lane;
    bool of_target;
    Color color;
} Curve;

static void write(Vec2 place, double across, Color color, const char *text) {
    canvas_text(place, (UiText){.size = SMALL_TEXT, .color = color, .anchor = {across, 0}}, text);
}

// Returns where the curves go.
static Box draw_frame(Box box, const char *title) {
    canvas_box(box, UI_OUTLINE, INSET, 1);
    write((Vec2){box.min.x + INSET, box.min.y + 2}, 0, UI_WHITE, title);
    box.min.y += TITLE_HEIGHT;
    return box_grow(box, -INSET);
}

static double value_of(const Lab *lab, Plot plot, Curve curve, const Sample *sample) {
    if (curve.of_target && !sample->has_target)
        return NAN;
    if (plot == PLOT_POSITION) {
        const Vec2 position = curve.of_target ? sample->target : sample->camera;
        return lab->plots_vertical ? position.y : position.x;
    }
    return curve.of_target ? sample->target_speed : plot == PLOT_SPEED ? sample->speed : sample->jerk;
}

// 1, 2 or 5 times a power of ten, so that a scale changes seldom.
static double round_up(double value) {
    const double power = pow(10, floor(log10(value))), first = value / power;
    return power * (first <= 1 ? 1 : first <= 2 ? 2 : first <= 5 ? 5 : 10);
}

static void draw_curve(const Lab *lab, Plot plot, Curve curve, Box area, double low, double high) {
    Vec2 points[LANE_MOST_SAMPLES];
    int count = 0;
    const Sample *sample;
    for (size_t age = 0; (sample = lane_sample(curve.lane, age, LANE_SECONDS)); age++) {
        const double value = value_of(lab, plot, curve, sample);
        const Vec2 point = {mix(area.max.x, area.min.x, (curve.lane->now.t - sample->t) / LANE_SECONDS),
                            mix(area.max.y, area.min.y, (value - low) / (high - low))};
        // Drawing costs by the triangle, so a point that is close to the last is left out.
        if (isfinite(value) && (count == 0 || vec2_distance(point, points[count - 1]) >= 2))
            points[count++] = point;
        if (sample->cut || !isfinite(value)) {
            canvas_path(points, count, false, curve.color, LINE_WIDTH);
            count = 0;
        }
    }
    canvas_path(points, count, false, curve.color, LINE_WIDTH);
}

static void draw_history(const Lab *lab, Plot plot, Box box) {
    const char *const titles[] = {lab->plots_vertical ? "Position y" : "Position x", "Speed", "Jerk"};
    const char *const units[] = {"units", "units/s", "units/s³"};
    const double least_spans[] = {5, 5, 100};
    const Box area = draw_frame(box, titles[plot]);
    const Curve curves[] = {{lab_lane(lab, SIDE_A), true, TARGET_COLOR},
                            {lab_lane(lab, SIDE_A), false, side_color(SIDE_A)},
                            {lab_lane(lab, SIDE_B), false, side_color(SIDE_B)}};
    const Curve *first = curves + (plot == PLOT_JERK), *end = curves + 1 + lab_side_count(lab);

    const double unit =
        curves->lane->replay.camera.settings.view.height / sidecam_default_settings().view.height;
    double low = INFINITY, high = -INFINITY;
    const Sample *sample;
    for (const Curve *curve = first; curve < end; curve++)
        for (size_t age = 0; (sample = lane_sample(curve->lane, age, LANE_SECONDS)); age++) {
            low = fmin(low, value_of(lab, plot, *curve, sample));
            high = fmax(high, value_of(lab, plot, *curve, sample));
        }
    const double span = round_up(fmax(least_spans[plot] * unit, plot == PLOT_POSITION ? high - low : high));
    low = plot == PLOT_POSITION ? (low + high - span) / 2 : 0;

    char scale[32];
    snprintf(scale, sizeof scale, "%g %s", span, units[plot]);
    write((Vec2){area.max.x, box.min.y + 2}, 1, UI_MUTED, scale);
    canvas_clip(box_grow(area, LINE_WIDTH));
    for (const Curve *curve = first; curve < end; curve++)
        draw_curve(lab, plot, *curve, area, low, low + span);
    canvas_unclip();
}

static void draw_response(Box area, const SidecamSettings *settings, SidecamLaw law, Color color,
                          double width) {
    double covered[STEP_RESPONSE_FRAMES];
    Vec2 points[STEP_RESPONSE_FRAMES];
    int count = 0;
    step_response(settings, law, covered);
    for (int i = 0; i < STEP_RESPONSE_FRAMES; i += 1 + i / 10)
        points[count++] = (Vec2){mix(area.min.x, area.max.x, (double)i / (STEP_RESPONSE_FRAMES - 1)),
                                 mix(area.max.y, area.min.y, clamp(covered[i] / 1.25, 0, 1))};
    canvas_path(points, count, false, color, width);
}

// The laws in use are bold. The others are faint, with the numbers that they have in these settings.
static void draw_step(Lab *lab, Box box) {
    const Color others[] = {UI_WHITE, UI_ROSE, UI_MUTED, UI_MINT, UI_AMBER};
    const char *const *laws = sidecam_setting_find("follow.law")->choices;
    const Box area = draw_frame(box, "Step response");
    write((Vec2){area.max.x, box.min.y + 2}, 1, UI_MUTED, "2 s");
    const SidecamSettings *edited = lab_draft(lab)->settings;
    Vec2 legend = {area.max.x, area.max.y - SMALL_TEXT + INSET / 2};
    for (SidecamLaw law = 0; law < COUNT_OF(others) && !lab->comparing; law++) {
        if (law == edited->follow.law || law == SIDECAM_LAW_LOCK)
            continue;
        draw_response(area, edited, law, color_fade(others[law], 0.6), 1);
        write(legend, 1, color_fade(others[law], 0.8), laws[law]);
        legend.y -= SMALL_TEXT - 2;
    }
    for (int side = lab_side_count(lab) - 1; side >= 0; side--) {
        const SidecamSettings *settings = lab->drafts[side].settings;
        draw_response(area, settings, settings->follow.law, side_color(side), 2.5);
        write(legend, 1, side_color(side), laws[settings->follow.law]);
        legend.y -= SMALL_TEXT - 2;
    }
}

static void draw_figures(const Lab *lab, Box box) {
    static const struct {
        const char *name, *unit;
        int decimals;
    } ROWS[] = {{"Lag", "units", 2},      {"Jerk", "units/s³", 1}, {"Accel.", "units/s²", 1},
                {"Travel", "units/s", 2}, {"At the edge", "%", 1}, {"Lost", "frames", 0}};
    const bool replaying = lab->mode == MODE_REPLAY;
    const bool scoring =
        replaying && lab->playback.scored[SIDE_A].next_row < playback_rows(&lab->playback)->count;
    if (lab_doubts_units(lab)) {
        draw_frame(box, "No figures until the units are settled");
        return;
    }
    const Box area = draw_frame(box, scoring     ? "Measuring…"
                                     : replaying ? "Over the whole replay"
                                                 : "Since the last change");
    const size_t count = COUNT_OF(ROWS);
    for (size_t i = 0; i < count; i++) {
        const double y = mix(area.min.y, area.max.y, (double)i / (double)count);
        write((Vec2){area.min.x, y}, 0, UI_MUTED, ROWS[i].name);
        write((Vec2){area.max.x - UNIT_WIDTH + INSET, y}, 0, UI_MUTED, ROWS[i].unit);
        for (int side = 0; side < lab_side_count(lab); side++) {
            const Figures figures =
                meter_figures(replaying ? &lab->playback.scored[side].meter : &lab->live[side].meter);
            const double values[] = {figures.lag,    figures.jerk, figures.accel,
                                     figures.travel, figures.edge, (double)figures.lost};
            char text[32];
            snprintf(text, sizeof text, values[i] >= 1e6 ? "%.*e" : "%.*f",
                     values[i] >= 100 ? 0 : ROWS[i].decimals, values[i]);
            write((Vec2){area.max.x - UNIT_WIDTH - FIGURE_WIDTH * (lab_side_count(lab) - 1 - side), y}, 1,
                  i == count - 1 && figures.lost ? UI_ROSE : side_color(side), text);
        }
    }
}

void plots_draw(Lab *lab) {
    static const char *const helps[PLOT_COUNT] = {
        "The target (amber) and the camera over the last five seconds. Click for the other axis.",
        "The speed of the target (amber) and of the camera, in units a second",
        "How fast the camera's acceleration changes. Spikes are felt as jolts.",
        "How each law answers a sudden step of the target, with no dead zone"};
    const double room = ui_width_left() - FIGURES_WIDTH;
    const double shown = fmin(PLOT_COUNT, floor(room / NARROWEST_PLOT));
    for (Plot plot = 0; plot < shown; plot++) {
        const Box box = ui_reserve((Vec2){room / shown - UI_SPACING, PLOTS_HEIGHT});
        if (ui_clicked() && plot == PLOT_POSITION)
            lab->plots_vertical = !lab->plots_vertical;
        ui_tooltip(helps[plot]);
        ui_same_line();
        if (plot == PLOT_STEP)
            draw_step(lab, box);
        else
            draw_history(lab, plot, box);
    }
    draw_figures(lab, ui_reserve((Vec2){FIGURES_WIDTH, PLOTS_HEIGHT}));
    ui_tooltip(
        "The figures of `sidecam compare`; lower is better. Lag is how far the target lies outside the dead "
        "zone, travel the camera's mean speed, the edge the outer 15% of the way from the centre, and lost "
        "the frames with the target out of view.");
}
