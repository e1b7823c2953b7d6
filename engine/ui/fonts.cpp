// The typeface, which is built into the program, and the sizes at which its glyphs are baked.
#include "ui/bridge.h"

extern "C" {
#include "core/embedded.h"
extern const EmbeddedFile embedded_fonts[];
}

namespace {

constexpr int SHARED_SIZES[] = {34, 48, 68, 96, 136, 192};

} // namespace

int fonts_widget_size() {
    return static_cast<int>(std::lround(pixels(UI_TEXT_SIZE)));
}

int fonts_baked_size(float size) {
    int baked = static_cast<int>(std::lround(std::fmax(size, 1)));
    if (baked <= FONTS_LARGEST_EXACT_SIZE || baked == fonts_widget_size())
        return baked;
    for (const int shared : SHARED_SIZES) {
        baked = shared;
        if (static_cast<float>(shared) >= size)
            break;
    }
    return baked;
}

void fonts_add(ImFontAtlas &atlas, double size, ImFontConfig config, const ImWchar *characters) {
    config.FontDataOwnedByAtlas = false;
    atlas.Flags |= ImFontAtlasFlags_NoMouseCursors;
    atlas.AddFontFromMemoryTTF(const_cast<char *>(embedded_fonts[0].data),
                               static_cast<int>(embedded_fonts[0].size), static_cast<float>(size), &config,
                               characters);
}
