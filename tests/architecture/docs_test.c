// The manual and the code must name the same things.
#include "test.h"

#define NAMES "grep -ohE '\\b(sidecam_[a-z0-9_]+|Sidecam[A-Z][A-Za-z0-9]*|SIDECAM_[A-Z0-9_]+)\\b'"
#define HEADERS "engine/*/include/sidecam/*.h"

// Runs a command at the root of the sources, where anything that it prints is a fault.
static void assert_silent(const char *command, const char *meaning) {
    test_shell("cd '%s' && %s", SOURCE_FOLDER, command);
    if (test_output()[0] != '\0')
        fail_msg("%s:\n%.900s", meaning, test_output());
}

// state.h and its types are private, and so are the include guards and the export macros.
TEST(the_api_page_names_every_public_function_type_and_constant) {
    assert_silent("for name in $(" NAMES " --exclude=state.h " HEADERS " | sort -u | "
                  "grep -vE '_H$|State$|^SIDECAM_(API|EXPORT|BUILDING_SHARED)$'); do "
                  "grep -qsw $name docs/api.md || echo $name; done",
                  "docs/api.md lacks");
}

TEST(the_api_page_names_only_what_the_headers_declare) {
    assert_silent("for name in $(" NAMES " docs/api.md | sort -u); do "
                  "grep -qw $name " HEADERS " CMakeLists.txt || echo $name; done",
                  "docs/api.md names what does not exist");
}

TEST(no_page_calls_a_function_that_does_not_exist) {
    assert_silent("for call in $(grep -ohE '\\bsidecam_[a-z0-9_]+\\(' README.md docs/*.md | sort -u); do "
                  "grep -qF \"$(echo $call | sed 's/_p(/(/')\" " HEADERS " bindings/c/*.h cmake/*.cmake "
                  "tests/CMakeLists.txt || echo $call; done",
                  "the manual calls what does not exist");
}

TEST(the_readme_shows_the_minimal_example) {
    assert_silent("case $(cat README.md) in *\"$(cat engine/camera/examples/minimal.c)\"*) ;; "
                  "*) echo engine/camera/examples/minimal.c ;; esac",
                  "README.md does not show, as it is");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_api_page_names_every_public_function_type_and_constant),
        cmocka_unit_test(the_api_page_names_only_what_the_headers_declare),
        cmocka_unit_test(no_page_calls_a_function_that_does_not_exist),
        cmocka_unit_test(the_readme_shows_the_minimal_example),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
