#include "map/reader/words.h"

#include "map/names.h"

#define COLLISION_WORDS "solid* colli* colis* kollis* hitbox physics obstacle blocked blocking blocker"
#define GROUND_WORDS "ground terrain floor wall"
#define LEDGE_WORDS                                                                                          \
    "platform plataforma plateforme block brick slope ramp ceiling ledge pipe bridge ice " ONE_WAY_WORDS
#define FRONT_WORDS "fore foreground fg front above overlay"
#define BACKDROP_WORDS                                                                                       \
    "back background backdrop bg behind fondo parallax deco* detail scenery shadow shading no_colli* "       \
    "non_colli* non_solid not_solid"
#define THING_WORDS                                                                                          \
    "water lava acid liquid spike hazard danger death kill damage trap ladder climb* vine rope coin gem "    \
    "fruit item pickup collect* powerup enemy enemies monster npc entity entities spawn* door exit goal "    \
    "portal checkpoint trigger sensor camera moving"
// These also describe terrain, as in "cloud platforms" and "room walls".
#define WEAK_BACKDROP_WORDS "sky cloud light lighting fog"
#define WEAK_THING_WORDS "zone room path air empty"

#define PLAYER_WORDS "player hero protagonist"
#define START_WORDS "spawner spawn starting start entrance"
#define FILLER_WORDS                                                                                         \
    "points point position pos location marker main level character one object obj entity actor s p"

Meaning words_meaning(const char *name) {
    static const struct {
        const char *words;
        Meaning meaning;
    } TABLE[] = {
        // "background walls" and "enemy collision" are no terrain, so the order matters.
        {BACKDROP_WORDS, MEANS_BACKDROP}, {THING_WORDS, MEANS_THING},
        {ONE_WAY_WORDS, MEANS_LEDGE},     {COLLISION_WORDS, MEANS_COLLISION},
        {FRONT_WORDS, MEANS_FRONT},       {GROUND_WORDS, MEANS_GROUND},
        {LEDGE_WORDS, MEANS_LEDGE},       {WEAK_BACKDROP_WORDS, MEANS_BACKDROP},
        {WEAK_THING_WORDS, MEANS_THING},
    };
    for (size_t i = 0; i < COUNT_OF(TABLE); i++)
        if (name_has_word(name, TABLE[i].words))
            return TABLE[i].meaning;
    return MEANS_NOTHING;
}

bool words_name_solid_layer(const char *name) {
    return name_is_one_of(name, "solid collision collisions ground platforms walls");
}

Surface words_surface(const char *name, bool foreign) {
    if ((foreign ? name_has_word : name_is_one_of)(name, ONE_WAY_WORDS))
        return SURFACE_ONE_WAY;
    return name_is_one_of(name, "ice") ? SURFACE_ICE : SURFACE_SOLID;
}

static StartRank rank_label(const char *label) {
    if (!name_is_made_of(label, PLAYER_WORDS " " START_WORDS " " FILLER_WORDS))
        return START_NOT;
    if (!name_is_made_of(label, START_WORDS " " FILLER_WORDS))
        return START_SURELY;
    return name_is_made_of(label, FILLER_WORDS) ? START_NOT : START_LIKELY;
}

StartRank words_start_rank(const char *name, const char *class_name, const char *layer_name) {
    const bool unlabelled = name_is_made_of(name, FILLER_WORDS) && name_is_made_of(class_name, FILLER_WORDS);
    const StartRank by_name = rank_label(unlabelled ? layer_name : name), by_class = rank_label(class_name);
    const StartRank rank = by_name > by_class ? by_name : by_class;
    if (rank != START_LIKELY)
        return rank;
    // Enemies and items have spawns too.
    const char *other = by_name == START_LIKELY ? class_name : name;
    if (name_has_word(layer_name, "enemy enemies item") ||
        name_has_word(other, "enemy monster item coin npc"))
        return START_NOT;
    return !unlabelled && name_is_made_of(other, START_WORDS " " FILLER_WORDS) ? START_LIKELY : START_PERHAPS;
}
