// Fonts from Dear ImGui 1.92 on. It draws each glyph into one atlas when first needed, at any size, and
// asks us to keep that atlas's texture up to date.
#include "ui/bridge.h"

#if IMGUI_VERSION_NUM >= 19200

namespace {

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
    ImGui::GetStyle().FontSizeBase = std::round(pixels(UI_TEXT_SIZE));
}

ImFont *fonts_for_size(float /*size*/) {
    return ImGui::GetIO().Fonts->Fonts[0];
}

void fonts_write(ImDrawList &list, float size, ImVec2 corner, Color color, const char *text, float wrap) {
    list.AddText(fonts_for_size(size), size, corner, packed(color), text, nullptr, wrap);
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
