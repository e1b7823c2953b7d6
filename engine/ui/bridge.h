// What the files of this module share. Dear ImGui works in pixels, and our callers in points.
#pragma once

#include <imgui.h>

#include <cmath>
#include <cstdlib>

extern "C" {
#include "render/overlay.h"
#include "ui/ui.h"
}

inline float pixels(double points) {
    return static_cast<float>(points * ui_scale());
}

inline ImVec2 pixels(Vec2 points) {
    return {pixels(points.x), pixels(points.y)};
}

inline Vec2 points(ImVec2 place) {
    return {place.x / ui_scale(), place.y / ui_scale()};
}

inline ImU32 packed(Color color) {
    return IM_COL32(color.r, color.g, color.b, color.a);
}

inline ImTextureID texture_id(uintptr_t texture) {
    return (ImTextureID)texture; // NOLINT(performance-no-int-to-ptr): ImGui never follows it
}

inline Texture texture_of(ImTextureID id) {
    return static_cast<Texture>((uintptr_t)id);
}

// canvas.cpp: where canvas drawing goes from now on; NULL for over the scene.
void canvas_draw_into(ImDrawList *target);

// fonts.cpp: sizes and places are in pixels.
constexpr int FONTS_LARGEST_EXACT_SIZE = 26;
int fonts_widget_size();
// Larger text is scaled from one of a few sizes, so that zooming does not bake glyphs in every frame.
int fonts_baked_size(float size);
void fonts_add(ImFontAtlas &atlas, double size, ImFontConfig config, const ImWchar *characters);

// fonts_baked.cpp or fonts_dynamic.cpp, by ImGui's version.
void fonts_prepare_widgets();
ImVec2 fonts_measure(float size, const char *text, float wrap);
void fonts_write(ImDrawList &list, float size, ImVec2 corner, Color color, const char *text, float wrap);
// Call between ImGui::Render() and drawing.
void fonts_upload();
void fonts_release();

// stamps.cpp: draws the `part` of a picture that runs from -1 to 1.
void stamps_draw(ImDrawList &list, UiPainter painter, int variant, ImVec2 centre, float radius, Color tint,
                 Box part = {{-1, -1}, {1, 1}});
void stamps_release();

// events.cpp
void events_open();
void events_feed(const Input *input);
bool events_escape_pressed();
// Seconds since the mouse last moved; none after a click, until it moves again.
double events_mouse_rest();

// grips.cpp: returns whether a grip has the mouse.
bool grips_begin_frame();

// style.cpp
void style_apply();
