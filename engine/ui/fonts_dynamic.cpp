// Fonts from Dear ImGui 1.92 on. It draws each glyph into one atlas when first needed, and
// asks us to keep that atlas's texture up to date.
#include "ui/bridge.h"

#if IMGUI_VERSION_NUM >= 19200

#include <cfloat>

namespace {

ImFont &font() {
    return *ImGui::GetIO().Fonts->Fonts[0];
}

void destroy_texture(ImTextureData &picture) {
    texture_destroy(texture_of(picture.GetTexID()));
    picture.SetTexID(ImTextureID_Invalid);
    picture.SetStatus(ImTextureStatus_Destroyed);
}

void update_texture(ImTextureData &picture) {
    const auto row = [&](int y) { return static_cast<const Color *>(picture.GetPixelsAt(0, y)); };
    const ImTextureRect changed = picture.UpdateRect;
    switch (picture.Status) {
    case ImTextureStatus_WantCreate:
        picture.SetTexID(texture_id(texture_create(row(0), picture.Width, picture.Height)));
        picture.SetStatus(ImTextureStatus_OK);
        break;
    case ImTextureStatus_WantUpdates:
        texture_write_rows(texture_of(picture.GetTexID()), row(changed.y), picture.Width, changed.y,
                           changed.h);
        picture.SetStatus(ImTextureStatus_OK);
        break;
    case ImTextureStatus_WantDestroy:
        if (picture.UnusedFrames > 0)
            destroy_texture(picture);
        break;
    default:
        break;
    }
}

} // namespace

void fonts_prepare_widgets() {
    ImGuiIO &io = ImGui::GetIO();
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
    if (io.Fonts->Fonts.empty())
        fonts_add(*io.Fonts, UI_TEXT_SIZE, {}, nullptr);
    ImGui::GetStyle().FontSizeBase = static_cast<float>(fonts_widget_size());
}

ImVec2 fonts_measure(float size, const char *text, float wrap) {
    const float baked = static_cast<float>(fonts_baked_size(size)), scale = size / baked;
    const ImVec2 extent = font().CalcTextSizeA(baked, FLT_MAX, wrap / scale, text);
    return {extent.x * scale, extent.y * scale};
}

// ImGui would bake any size that it was given, so write at the baked size and then scale the vertices.
void fonts_write(ImDrawList &list, float size, ImVec2 corner, Color color, const char *text, float wrap) {
    const float baked = static_cast<float>(fonts_baked_size(size)), scale = size / baked;
    const ImVec2 min = list.GetClipRectMin(), max = list.GetClipRectMax();
    const ImVec4 clip = {(min.x - corner.x) / scale, (min.y - corner.y) / scale, (max.x - corner.x) / scale,
                         (max.y - corner.y) / scale};
    const int first = list.VtxBuffer.Size;
    font().RenderText(&list, baked, {0, 0}, packed(color), clip, text, nullptr, wrap / scale);
    for (int i = first; i < list.VtxBuffer.Size; i++) {
        ImVec2 &place = list.VtxBuffer[i].pos;
        place = {corner.x + place.x * scale, corner.y + place.y * scale};
    }
}

void fonts_upload() {
    for (ImTextureData *picture : ImGui::GetPlatformIO().Textures)
        update_texture(*picture);
}

void fonts_release() {
    for (ImTextureData *picture : ImGui::GetPlatformIO().Textures)
        destroy_texture(*picture);
}

#endif
