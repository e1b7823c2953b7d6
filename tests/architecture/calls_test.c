// The files of the simulation, and those of the bots, call each other one way.
#include "test.h"

#include <string.h>

// Reads `nm -A`, and writes a line for each use of one object file's symbol by another.
#define USES                                                                                                 \
    "awk '{ split($1, place, \":\") } $2 == \"U\" { uses[place[2] \" \" $3] } "                              \
    "$2 ~ /^[TDRB]$/ { home[$3] = place[2] } END { for (use in uses) { split(use, part, \" \"); "            \
    "if (part[2] in home) print part[1], home[part[2]] } }'"

static void assert_one_way(const char *library, const char *some_file) {
    if (test_shell("nm -A '%s' | " USES " | tsort 2>&1", library) != 0)
        fail_msg("these files call each other in a circle:\n%s", test_output());
    assert_non_null(strstr(test_output(), some_file));
}

TEST(the_simulation_runs_one_way) {
    assert_one_way(SIM_LIBRARY, "world.c");
}

TEST(the_bots_run_one_way) {
    assert_one_way(BOTS_LIBRARY, "nav.c");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_simulation_runs_one_way),
        cmocka_unit_test(the_bots_run_one_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
