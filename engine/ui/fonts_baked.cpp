// Fonts before Dear ImGui 1.92. Each size of text has its own atlas, made on first use: start-up pays only
// for what is shown.
#include "ui/bridge.h"

#if IMGUI_VERSION_NUM < 19200

#include <cfloat>
#include <map>

namespace {

constexpr int LARGEST_ACCENTED_SIZE = 48; // pixels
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
    config.OversampleH = size <= FONTS_LARGEST_EXACT_SIZE ? 2 : 1;
    atlas.Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight;
    fonts_add(atlas, size, config, size <= LARGEST_ACCENTED_SIZE ? LATIN : ASCII);
    unsigned char *colors = nullptr;
    int width = 0, height = 0;
    atlas.GetTexDataAsRGBA32(&colors, &width, &height);
    atlas.SetTexID(texture_id(texture_create(reinterpret_cast<Color *>(colors), width, height)));
    atlas.ClearTexData();
}

ImFont *font_for(float size) {
    const int baked = fonts_baked_size(size);
    if (baked == fonts_widget_size())
        return ImGui::GetIO().Fonts->Fonts[0];
    ImFontAtlas &atlas = atlases[baked];
    if (atlas.Fonts.empty())
        bake(atlas, baked);
    return atlas.Fonts[0];
}

} // namespace

void fonts_prepare_widgets() {
    ImFontAtlas &atlas = *ImGui::GetIO().Fonts;
    release(atlas);
    bake(atlas, fonts_widget_size());
}

ImVec2 fonts_measure(float size, const char *text, float wrap) {
    return font_for(size)->CalcTextSizeA(size, FLT_MAX, wrap, text);
}

void fonts_write(ImDrawList &list, float size, ImVec2 corner, Color color, const char *text, float wrap) {
    ImFont *font = font_for(size);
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
