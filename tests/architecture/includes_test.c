// Includes go one way between folders, and each outside library has one folder that may use it.
#include "test.h"

#include "core/memory.h"

#include <stdio.h>
#include <string.h>

#define ENGINE "core/ sidecam/ tuning/ map/ physics/ platform/ render/ ui/ audio/ "

// How a folder's includes may begin. Includes that no row names, such as the C library's, are free.
static const struct {
    const char *folder, *may_include;
} RULES[] = {
    {"engine/camera/examples/", "sidecam/ GLFW/ GL/ "},
    {"engine/camera/", "sidecam/ cglm/ "},
    {"engine/profile/", "sidecam/ ini.h "},
    {"engine/core/", "core/ "},
    {"engine/tuning/", "core/ tuning/ sidecam/ csv.h "},
    {"engine/map/", "core/ map/ libxml/ yajl/ zlib.h zstd.h b64/ "},
    {"engine/physics/", "core/ physics/ ode/ "},
    {"engine/platform/", "core/ platform/ GLFW/ "},
    {"engine/render/", "core/ render/ glad/ cglm/ "},
    {"engine/ui/", "core/ ui/ render/ platform/ imgui "},
    {"engine/audio/", "core/ audio/ AL/ "},
    {"game/assets/", "core/ map/ assets/ "},
    {"game/sim/", "core/ map/ physics/ sim/ "},
    {"game/bots/", "core/ map/ sim/ bots/ "},
    {"game/view/model/", "core/ map/ render/ cglm/ view/model/ "},
    {"game/view/scenery/", "core/ map/ render/ sidecam/ cglm/ view/model/ view/scenery/ "},
    {"game/view/actors/", "core/ map/ render/ cglm/ sim/ view/model/ view/scenery/ view/actors/ "},
    {"game/view/camera/", "core/ map/ sidecam/ sim/ view/model/ view/camera/ view/scene.h "},
    {"game/view/sound/", "core/ audio/ sidecam/ sim/ view/sound/ "},
    {"game/view/", ENGINE "cglm/ assets/ sim/ view/ "},
    {"game/lab/", ENGINE "cglm/ assets/ sim/ view/ lab/ "},
    {"game/app/", ENGINE "cglm/ assets/ sim/ bots/ view/ lab/ app/ ini.h "},
};

static bool begins_with_one_of(const char *text, const char *beginnings) {
    for (const char *word = beginnings; *word; word = strchr(word, ' ') + 1)
        if (strncmp(text, word, strcspn(word, " ")) == 0)
            return true;
    return false;
}

static bool may_include(const char *file, const char *header) {
    bool governed = false;
    for (size_t i = 0; i < COUNT_OF(RULES); i++)
        governed |= begins_with_one_of(header, RULES[i].may_include);
    for (size_t i = 0; i < COUNT_OF(RULES); i++)
        if (strncmp(file, RULES[i].folder, strlen(RULES[i].folder)) == 0)
            return !strstr(header, "..") && (!governed || begins_with_one_of(header, RULES[i].may_include));
    return false; // a new folder needs a rule
}

TEST(the_rules_refuse_what_they_should) {
    assert_true(may_include("game/sim/world.c", "physics/physics.h"));
    assert_true(may_include("game/sim/world.c", "math.h"));
    assert_false(may_include("game/sim/world.c", "sidecam/sidecam.h"));
    assert_false(may_include("game/sim/world.c", "ode/ode.h"));
    assert_false(may_include("engine/map/map.c", "sim/world.h"));
    assert_false(may_include("engine/map/map.c", "../../game/sim/world.h"));
    assert_false(may_include("engine/camera/src/glide.c", "core/geometry.h"));
    assert_false(may_include("game/view/scenery/sky.c", "view/actors/stage.h"));
    assert_false(may_include("engine/unheard_of/a.c", "math.h"));
}

TEST(every_include_goes_the_right_way) {
    assert_int_equal(test_shell("cd '%s' && grep -rnE --include='*.[ch]' --include='*.cpp' "
                                "'^ *# *include *[<\"]' engine game",
                                SOURCE_FOLDER),
                     0);
    int wrong = 0;
    for (const char *line = test_output(); *line; line = strchr(line, '\n') + 1) {
        char file[256], number[16], header[256];
        assert_int_equal(sscanf(line, "%255[^:]:%15[0-9]:%*[^<\"]%*c%255[^>\"]", file, number, header), 3);
        if (!may_include(file, header)) {
            print_error("%s:%s may not include %s\n", file, number, header);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_refuse_what_they_should),
        cmocka_unit_test(every_include_goes_the_right_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
