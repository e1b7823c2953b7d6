// The typeface, which is built into the program.
#include "ui/bridge.h"

extern "C" {
#include "core/embedded.h"
extern const EmbeddedFile embedded_fonts[];
}

void fonts_add(ImFontAtlas &atlas, double size, ImFontConfig config, const ImWchar *characters) {
    config.FontDataOwnedByAtlas = false;
    atlas.Flags |= ImFontAtlasFlags_NoMouseCursors;
    atlas.AddFontFromMemoryTTF(const_cast<char *>(embedded_fonts[0].data),
                               static_cast<int>(embedded_fonts[0].size), static_cast<float>(size), &config,
                               characters);
}
