#include "ui/bridge.h"

extern "C" {
#include "platform/window.h"
}

#include <cstddef>
#include <vector>

static_assert(sizeof(OverlayVertex) == sizeof(ImDrawVert) &&
              offsetof(OverlayVertex, color) == offsetof(ImDrawVert, col));
static_assert(sizeof(ImDrawIdx) == sizeof(uint16_t));

namespace {

// In points. The scale shrinks, in steps, rather than leave less room than this.
constexpr Vec2 ROOM_NEEDED = {1000, 560};
constexpr double SCALE_STEP = 0.25, SMALLEST_SCALE = 0.75, SHORTEST_FRAME = 1e-4;

struct {
    Renderer *renderer;
    double scale;
} ui;

double scale_for(const Input *input) {
    const double fits = fmin(input->width / ROOM_NEEDED.x, input->height / ROOM_NEEDED.y);
    return fmax(SMALLEST_SCALE, fmin(input->scale, floor(fits / SCALE_STEP) * SCALE_STEP));
}

void draw(const ImDrawList &list) {
    static std::vector<OverlayBatch> batches;
    batches.clear();
    for (const ImDrawCmd &command : list.CmdBuffer) {
        const ImVec4 clip = command.ClipRect;
        const PixelRect rect = ui_to_pixels({points({clip.x, clip.y}), points({clip.z, clip.w})});
        if (command.ElemCount > 0 && rect.width > 0 && rect.height > 0)
            batches.push_back({texture_of(command.GetTexID()), rect, command.IdxOffset, command.ElemCount,
                               command.VtxOffset});
    }
    const ImVec2 white = ImGui::GetIO().Fonts->TexUvWhitePixel;
    const OverlayList overlay = {reinterpret_cast<const OverlayVertex *>(list.VtxBuffer.Data),
                                 static_cast<size_t>(list.VtxBuffer.Size),
                                 list.IdxBuffer.Data,
                                 static_cast<size_t>(list.IdxBuffer.Size),
                                 batches.data(),
                                 batches.size(),
                                 1,
                                 white.x,
                                 white.y};
    if (!batches.empty())
        renderer_draw_overlay(ui.renderer, &overlay);
}

void connect_clipboard() {
    const auto get = [](auto * /*context*/) { return window_clipboard(); };
    const auto set = [](auto * /*context*/, const char *text) { window_set_clipboard(text); };
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set;
#else
    ImGui::GetIO().GetClipboardTextFn = get;
    ImGui::GetIO().SetClipboardTextFn = set;
#endif
}

} // namespace

void ui_open(Renderer *renderer) {
    ui = {renderer, 0};
    renderer_set_background(UI_NIGHT);
    ImGui::CreateContext();
    ImGuiIO &io = ImGui::GetIO();
    io.IniFilename = io.LogFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    connect_clipboard();
    events_open();
}

void ui_close(void) {
    fonts_release();
    stamps_release();
    ImGui::DestroyContext();
}

void ui_begin(Input *input, double dt) {
    if (scale_for(input) != ui.scale) {
        ui.scale = scale_for(input);
        style_apply();
        fonts_prepare_widgets();
    }
    ImGuiIO &io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(input->width), static_cast<float>(input->height)};
    io.DeltaTime = static_cast<float>(fmax(dt, SHORTEST_FRAME));
    events_feed(input);
    ImGui::NewFrame();

    if (grips_begin_frame() || io.WantCaptureMouse)
        input_consume_mouse(input);
    // Dragging a slider leaves the keys to the game, so that one can run and tune at once.
    if (io.WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
        input_consume_keyboard(input);
}

void ui_end(void) {
    ImGui::Render();
    fonts_upload();
    const ImDrawData &data = *ImGui::GetDrawData();
    for (int i = 0; i < data.CmdListsCount; i++)
        draw(*data.CmdLists[i]);
}

double ui_scale(void) {
    return ui.scale;
}

Box ui_window(void) {
    return {{0, 0}, points(ImGui::GetIO().DisplaySize)};
}

PixelRect ui_to_pixels(Box box) {
    const auto whole = [](double length) { return static_cast<int>(std::lround(length * ui.scale)); };
    const int x = whole(box.min.x), y = whole(box.min.y);
    return {x, y, whole(box.max.x) - x, whole(box.max.y) - y};
}

Box ui_from_pixels(PixelRect rect) {
    return {{rect.x / ui.scale, rect.y / ui.scale},
            {(rect.x + rect.width) / ui.scale, (rect.y + rect.height) / ui.scale}};
}
