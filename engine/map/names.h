// Names as people type them. `choices` is a list of lower-case names with a space between each two.
#pragma once

#include <stdbool.h>

// Whether `name` is among the choices, in any case and however its words are joined: "one_way", "One-Way"
// and "oneWay" are one name.
bool name_is_one_of(const char *name, const char *choices);
// Whether one of its words is, perhaps as a plural: "CaveWalls 2" has "wall", and "background" has no
// "ground". A choice that ends in * is the start of a word.
bool name_has_word(const char *name, const char *choices);
// Whether its letters are choices from end to end, as "playerspawn1" is of "player spawn". The first choice
// that fits is taken, so put longer ones first.
bool name_is_made_of(const char *name, const char *choices);
