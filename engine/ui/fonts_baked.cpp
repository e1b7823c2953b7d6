// Fonts before Dear ImGui 1.92. Each size of text has its own atlas, made on first use: start-up pays only
// for what is shown.
#include "ui/bridge.h"

#if IMGUI_VERSION_NUM < 19200

#include <map>

namespace {

// In pixels. Small text is drawn at exactly its size; larger text is shrunk from the next of these.
constexpr int LARGEST_EXACT_SIZE = 26, LARGEST_ACCENTED_SIZE = 48;
constexpr int SHARED_SIZES[] = {34, 48, 68, 96, 136, 192};
constexpr ImWchar ASCII[] = {0x20, 0x7E, 0};
constexpr ImWchar LATIN[] = {0x20, 0x7E, 0xA0, 0x17E, 0x2013, 0x2026, 0};

std::map<int, ImFontAtlas> atlases;

void release(ImFontAtlas &atlas) {
    if (atlas.TexID)
        texture_destroy(texture_of(atlas.TexID));
    atlas.Clear();
    atlas.SetTexID(ImTextureID{});
}

void bake(ImFontAtlas &atlas, int size) {
    ImFontConfig config;
    config.OversampleH = size <= LARGEST_EXACT_SIZE ? 2 : 1;
    atlas.Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight;
    fonts_add(atlas, size, config, size <= LARGEST_ACCENTED_SIZE ? LATIN : ASCII);
    unsigned char *colors = nullptr;
    int width = 0, height = 0;
    atlas.GetTexDataAsRGBA32(&colors, &width, &height);
    atlas.SetTexID(texture_id(texture_create(reinterpret_cast<Color *>(colors), width, height)));
    atlas.ClearTexData();
}

int baked_size(float size) {
    int baked = static_cast<int>(std::lround(std::fmax(size, 1)));
    if (baked <= LARGEST_EXACT_SIZE)
        return baked;
    for (const int shared : SHARED_SIZES) {
        baked = shared;
        if (static_cast<float>(shared) >= size)
            break;
    }
    return baked;
}

int widget_size() {
    return static_cast<int>(std::lround(pixels(UI_TEXT_SIZE)));
}

} // namespace

void fonts_prepare_widgets() {
    ImFontAtlas &atlas = *ImGui::GetIO().Fonts;
    release(atlas);
    bake(atlas, widget_size());
}

ImFont *fonts_for_size(float size) {
    if (std::lround(size) == widget_size())
        return ImGui::GetIO().Fonts->Fonts[0];
    ImFontAtlas &atlas = atlases[baked_size(size)];
    if (atlas.Fonts.empty())
        bake(atlas, baked_size(size));
    return atlas.Fonts[0];
}

void fonts_write(ImDrawList &list, float size, ImVec2 corner, Color color, const char *text, float wrap) {
    ImFont *font = fonts_for_size(size);
    list.PushTextureID(font->ContainerAtlas->TexID);
    list.AddText(font, size, corner, packed(color), text, nullptr, wrap);
    list.PopTextureID();
}

// An atlas is uploaded as it is baked.
void fonts_upload() {
}

void fonts_release() {
    release(*ImGui::GetIO().Fonts);
    for (auto &[size, atlas] : atlases)
        release(atlas);
    atlases.clear();
}

#endif
