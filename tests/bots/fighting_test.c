// One bot against a scripted person, on a flat field.
#include "bots/bot.h"
#include "core/random.h"
#include "course.h"
#include "sim/throw.h"
#include "test.h"

#define SPAWNS BLOCK("spawn", 20, 5, 0, 0), BLOCK("spawn", 34, 5, 0, 0)
// Pickups and forts are placed out of reach, or the field would be given some.
#define FIELD                                                                                                \
    GROUND(0, 0, 60, 5), SPAWNS, GROUND(0, 30, 6, 1), BLOCK("fort", 1, 31, 1.2, 1.2),                        \
        BLOCK("pickup", 4, 32, 0, 0)

enum { BOT, PERSON, SEEDS = 8 };

typedef Command Script(const World *world);

typedef struct {
    int counts[EVENT_KINDS]; // of the events that happened to the bot
    Tally bot, person;
    int person_wins;
    double seconds_covered;
    double first_throw, furthest_throw; // seconds into the round; from the person
    double longest_camp;
    Vec2 camp;
    double camped;
} Bout;

static void watch(Bout *bout, const World *world) {
    for (size_t i = 0; i < world->events.count; i++)
        bout->counts[world->events.items[i].kind] += world->events.items[i].who == BOT;
    const Fighter *bot = &world->fighters[BOT];
    const bool stays = match_is_live(&world->match) && vec2_distance(bot->pose.position, bout->camp) < 3;
    bout->camp = stays ? bout->camp : bot->pose.position;
    bout->camped = stays ? bout->camped + TICK : 0;
    bout->longest_camp = fmax(bout->longest_camp, bout->camped);
    if (bot->since_throw == 0) {
        bout->first_throw = fmin(bout->first_throw, world->time - COUNTDOWN_SECONDS);
        bout->furthest_throw =
            fmax(bout->furthest_throw, fabs(bot->pose.position.x - world->fighters[PERSON].pose.position.x));
    }
    WorldHit hit;
    bout->seconds_covered +=
        TICK * (bot->ducking && world_cast(world, box_centre(fighter_box(bot)),
                                           world->fighters[PERSON].pose.position, 0, HIT_FORT, &hit));
}

// The sum of several matches, each cut short after some seconds.
static Bout fight_for(double seconds, const Piece *pieces, Control skill, Script *script) {
    Map *map = course_map(pieces);
    Bout bout = {.first_throw = INFINITY};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        MatchSetup setup = match_default_setup(2);
        setup.seed = seed;
        setup.fighters[BOT].control = skill;
        World *world = world_new_match(map, &setup);
        Bots *bots = bots_new(world);
        while (world->time < COUNTDOWN_SECONDS + seconds && world->match.winner == NOBODY) {
            world_tick(world, (Command[]){bots_command(bots, BOT), script(world)});
            watch(&bout, world);
        }
        bout.bot.throws += world->fighters[BOT].tally.throws;
        bout.bot.point_blanks += world->fighters[BOT].tally.point_blanks;
        bout.bot.hits += world->fighters[BOT].tally.hits;
        bout.person.throws += world->fighters[PERSON].tally.throws;
        bout.person_wins += world->match.winner == PERSON;
        bots_free(bots);
        world_free(world);
    }
    map_free(map);
    return bout;
}

static Bout fight(const Piece *pieces, Control skill, Script *script) {
    return fight_for(20, pieces, skill, script);
}

static Command stand(const World *world) {
    (void)world;
    return (Command){0};
}

static Command hide(const World *world) {
    (void)world;
    return (Command){.duck = true};
}

static Command pace_to_and_fro(const World *world) {
    return (Command){.run = fmod(world->time, 6) < 3 ? 0.5 : -0.5};
}

// Once a second, exactly at where the bot is, to land in 0.6 s or so.
static Command throw_at_bot(const World *world) {
    const Fighter *self = &world->fighters[PERSON];
    const Vec2 mark = world->fighters[BOT].pose.position;
    const double seconds = vec2_distance(mark, throw_origin(self)) / throw_speed(self->charge);
    return (Command){.charge = fmod(world->time, 1) < 0.5,
                     .aiming = true,
                     .aim = {mark.x, mark.y + 1.05 * SNOWBALL_GRAVITY / 2 * seconds * seconds}};
}

// Walks up, throws every two seconds with a shaky hand, and never dodges, ducks or leads.
static Command newcomer(const World *world) {
    Command command = throw_at_bot(world);
    const Vec2 gap = vec2_sub(world->fighters[BOT].pose.position, world->fighters[PERSON].pose.position);
    Random shake = {(uint64_t)(world->time / 2) + 1000 * world->match.setup.seed};
    command.run = fabs(gap.x) > 12 ? copysign(1, gap.x) : 0;
    command.charge = fmod(world->time, 2) < 0.5;
    command.scoop = world->fighters[PERSON].ammo < 2 && !command.charge;
    command.aim.y += vec2_length(gap) * tan(radians(random_between(&shake, -15, 15)));
    return command;
}

static double accuracy(Control skill, Script *script) {
    const Bout bout = fight((const Piece[]){FIELD, {0}}, skill, script);
    return (double)bout.bot.hits / bout.bot.throws;
}

TEST(skill_steadies_the_hand) {
    assert_between(accuracy(CONTROL_HARD_BOT, stand), 0.8, 1);
    assert_between(accuracy(CONTROL_EASY_BOT, stand), 0.2, 0.65);
}

TEST(a_hard_bot_leads_a_moving_foe) {
    assert_between(accuracy(CONTROL_HARD_BOT, pace_to_and_fro), 0.55, 1);
    assert_between(accuracy(CONTROL_EASY_BOT, pace_to_and_fro), 0.05, 0.5);
}

TEST(a_hard_bot_dodges_more_than_an_easy_one) {
    const Bout hard = fight((const Piece[]){FIELD, {0}}, CONTROL_HARD_BOT, throw_at_bot);
    const Bout easy = fight((const Piece[]){FIELD, {0}}, CONTROL_EASY_BOT, throw_at_bot);
    assert_between((double)hard.counts[EVENT_HIT] / hard.person.throws, 0.02, 0.3);
    assert_between((double)easy.counts[EVENT_HIT] / easy.person.throws, 0.35, 1);
}

TEST(a_hard_bot_catches_more_than_an_easy_one) {
    const Bout hard = fight((const Piece[]){FIELD, {0}}, CONTROL_HARD_BOT, throw_at_bot);
    const Bout easy = fight((const Piece[]){FIELD, {0}}, CONTROL_EASY_BOT, throw_at_bot);
    assert_between((double)hard.counts[EVENT_CATCH] / hard.person.throws, 0.1, 0.5);
    assert_between((double)easy.counts[EVENT_CATCH] / easy.person.throws, 0, 0.1);
}

TEST(an_easy_bot_starts_gently_throws_from_on_screen_and_does_not_camp) {
    const Bout bout =
        fight((const Piece[]){FIELD, BLOCK("fort", 25, 5, 1.2, 1.2), {0}}, CONTROL_EASY_BOT, stand);
    const double half_screen = 16;
    assert_between(bout.first_throw, 2, 6);
    assert_between(bout.furthest_throw, 0, half_screen);
    assert_between(bout.longest_camp, 0, 12);
}

TEST(a_hard_bot_rushes_someone_who_hides) {
    const Bout bout =
        fight((const Piece[]){FIELD, BLOCK("fort", 32, 5, 1.2, 1.2), {0}}, CONTROL_HARD_BOT, hide);
    assert_between(bout.bot.point_blanks, SEEDS, INFINITY);
}

TEST(a_hard_bot_slides_across_ice) {
    const Piece lake[] = {
        BLOCK("ice", 0, 0, 120, 5), BLOCK("spawn", 5, 5, 0, 0), BLOCK("spawn", 115, 5, 0, 0), {0}};
    assert_between(fight_for(5, lake, CONTROL_HARD_BOT, stand).counts[EVENT_SLIDE], SEEDS, INFINITY);
}

TEST(a_newcomer_beats_easy_but_not_hard) {
    assert_between(fight_for(600, (const Piece[]){FIELD, {0}}, CONTROL_EASY_BOT, newcomer).person_wins,
                   0.6 * SEEDS, SEEDS);
    assert_int_equal(fight_for(600, (const Piece[]){FIELD, {0}}, CONTROL_HARD_BOT, newcomer).person_wins, 0);
}

TEST(a_bot_scoops_to_keep_throwing) {
    const Bout bout = fight((const Piece[]){FIELD, {0}}, CONTROL_EASY_BOT, pace_to_and_fro);
    assert_true(bout.bot.throws > SEEDS * MAX_AMMO);
    assert_true(bout.counts[EVENT_SCOOP] >= SEEDS * MAX_AMMO / 2);
}

TEST(a_bot_ducks_behind_a_fort) {
    const Bout bout =
        fight((const Piece[]){FIELD, BLOCK("fort", 23, 5, 1.2, 1.2), {0}}, CONTROL_NORMAL_BOT, stand);
    assert_between(bout.seconds_covered / SEEDS, 2, 20);
}

TEST(a_bot_climbs_for_a_pickup) {
    const Bout bout = fight((const Piece[]){FIELD, LEDGE(21, 8, 4), BLOCK("pickup", 23, 9, 0, 0), {0}},
                            CONTROL_NORMAL_BOT, stand);
    assert_true(bout.counts[EVENT_PICKUP] >= SEEDS / 2);
}

TEST(a_bot_breaks_through_a_fort_too_tall_to_jump) {
    const Piece tunnel[] = {FIELD, GROUND(0, 9.2, 60, 1), BLOCK("fort", 26, 5, 0.6, 4.2), {0}};
    assert_true(fight(tunnel, CONTROL_HARD_BOT, stand).counts[EVENT_FORT_CRUMBLE] >= SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(skill_steadies_the_hand),
        cmocka_unit_test(a_hard_bot_leads_a_moving_foe),
        cmocka_unit_test(a_hard_bot_dodges_more_than_an_easy_one),
        cmocka_unit_test(a_hard_bot_catches_more_than_an_easy_one),
        cmocka_unit_test(an_easy_bot_starts_gently_throws_from_on_screen_and_does_not_camp),
        cmocka_unit_test(a_hard_bot_rushes_someone_who_hides),
        cmocka_unit_test(a_hard_bot_slides_across_ice),
        cmocka_unit_test(a_newcomer_beats_easy_but_not_hard),
        cmocka_unit_test(a_bot_scoops_to_keep_throwing),
        cmocka_unit_test(a_bot_ducks_behind_a_fort),
        cmocka_unit_test(a_bot_climbs_for_a_pickup),
        cmocka_unit_test(a_bot_breaks_through_a_fort_too_tall_to_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
