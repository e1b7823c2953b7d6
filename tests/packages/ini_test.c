// The packages' stand-in for inih must read every line as inih does.
#include "test.h"

#include "core/random.h"
#include "stand_in.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

enum { LINES = 4, LONGEST = 70 };

typedef struct {
    char lines[LINES][LONGEST + 1];
    int next;
    char entries[LINES * 3 * (LONGEST + 2)];
} Reading;

static char *give_line(char *line, int capacity, void *context) {
    Reading *reading = context;
    if (reading->next == LINES)
        return NULL;
    snprintf(line, (size_t)capacity, "%s", reading->lines[reading->next++]);
    return line;
}

static int note_entry(void *context, const char *section, const char *key, const char *value) {
    Reading *reading = context;
    const size_t used = strlen(reading->entries);
    snprintf(reading->entries + used, sizeof reading->entries - used, "%s|%s|%s\n", section, key, value);
    return key[0] != 'b';
}

// As the profile reader hands one over: with no indent or comment, and a short section.
static void make_line(Random *random, char *line) {
    static const char FIRST[] = "ab[[=:]", REST[] = "aab.\"[]]==: \t\f";
    const int length = random_below(random, random_chance(random, 0.1) ? 48 : 9);
    for (int i = 0; i < length; i++)
        line[i] = *(i == 0 ? &FIRST[random_below(random, sizeof FIRST - 1)]
                           : &REST[random_below(random, sizeof REST - 1)]);
}

TEST(random_lines_give_the_same_entries_and_errors) {
    Random random = {1};
    int clean = 0;
    for (int round = 0; round < 20000; round++) {
        Reading real = {0};
        for (int i = 0; i < LINES; i++)
            make_line(&random, real.lines[i]);
        Reading ours = real;
        const int bad_line = ini_parse_stream(give_line, &real, note_entry, &real);
        assert_int_equal(stand_in_parse(give_line, &ours, note_entry, &ours), bad_line);
        assert_string_equal(ours.entries, real.entries);
        clean += bad_line == 0 && real.entries[0];
    }
    assert_between(clean, 100, 19000);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_lines_give_the_same_entries_and_errors)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
