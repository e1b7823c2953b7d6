// A winter night: deep blue panels, snow-white text, ice for what is chosen.
#include "ui/bridge.h"

#include <initializer_list>

void style_apply() {
    ImGuiStyle style;
    style.WindowPadding = {UI_PADDING, UI_PADDING};
    style.FramePadding = {7, (UI_ROW_HEIGHT - UI_TEXT_SIZE) / 2};
    style.ItemSpacing = style.ItemInnerSpacing = {UI_SPACING, UI_SPACING};
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.FrameRounding = style.PopupRounding = style.ScrollbarRounding = 5;
    style.ScrollbarSize = 11;
    style.DisabledAlpha = 0.4f;
    style.ScaleAllSizes(pixels(1));
    style.WindowMinSize = {1, 1};

    const auto paint = [&](Color color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts)
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(color));
    };
    paint(UI_WHITE, {ImGuiCol_Text});
    paint(UI_MUTED, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    paint(UI_NIGHT, {ImGuiCol_WindowBg});
    paint(color_scale(UI_NIGHT, 0.7), {ImGuiCol_PopupBg});
    paint(Color{}, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
    paint(UI_SLATE, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header});
    paint(UI_OUTLINE, {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_Border,
                       ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
    paint(color_mix(UI_SLATE, UI_ICE, 0.4),
          {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive,
           ImGuiCol_ScrollbarGrabHovered, ImGuiCol_TextSelectedBg});
    paint(UI_ICE, {ImGuiCol_CheckMark});
#if IMGUI_VERSION_NUM >= 19280
    paint(UI_SLATE, {ImGuiCol_CheckboxSelectedBg});
#endif
    ImGui::GetStyle() = style;
}
