#include "app/awards.h"

#include <stdio.h>

static const double REPEAT_DISCOUNT = 0.3; // on a fighter's further awards
enum { FEWEST_THROWS = 6, FEATS = 7 };     // for accuracy to count

typedef struct {
    const char *title;
    const char *before, *after; // the amount
    double least, remarkable;
    double amount;
} Feat;

static Feat feat_of(const Tally *tally, int index) {
    const double accuracy =
        tally->throws < FEWEST_THROWS ? 0 : fmin(100, 100.0 * tally->hits / tally->throws);
    const Feat feats[FEATS] = {
        {"Safe hands", "caught ", "", 1, 3, tally->catches},
        {"Bowler", "bowled ", " over", 1, 3, tally->tackles},
        {"In your face", "hit ", " point-blank", 1, 8, tally->point_blanks},
        {"Long shot", "hit from ", " tiles", 6, 18, tally->longest_hit},
        {"Sharpshooter", "was ", "% accurate", 30, 75, accuracy},
        {"Penguin", "slid ", " tiles", 8, 120, tally->slid},
        {"Mountain goat", "made ", " wall jumps", 2, 5, tally->wall_jumps},
    };
    return feats[index];
}

// NOBODY if the best is shared, or too small.
static int best_at(const Fighter *fighters, int fighter_count, int index) {
    int best = NOBODY;
    double most = 0;
    for (int i = 0; i < fighter_count; i++) {
        const Feat feat = feat_of(&fighters[i].tally, index);
        if (feat.amount >= fmax(most, feat.least))
            best = feat.amount > most ? i : NOBODY;
        most = fmax(most, feat.amount);
    }
    return best;
}

int awards_give(const Fighter *fighters, int fighter_count, Award awards[MOST_AWARDS]) {
    bool given[FEATS] = {false};
    int held[MAX_FIGHTERS] = {0};
    for (int count = 0; count < MOST_AWARDS; count++) {
        int chosen = NOBODY;
        double greatest = 0;
        for (int i = 0; i < FEATS; i++) {
            const int fighter = given[i] ? NOBODY : best_at(fighters, fighter_count, i);
            if (fighter == NOBODY)
                continue;
            const Feat feat = feat_of(&fighters[fighter].tally, i);
            const double merit = feat.amount / feat.remarkable * pow(REPEAT_DISCOUNT, held[fighter]);
            if (merit <= greatest)
                continue;
            greatest = merit;
            chosen = i;
            awards[count] = (Award){.title = feat.title, .fighter = fighter};
            snprintf(awards[count].feat, sizeof awards[count].feat, "%s%.0f%s", feat.before, feat.amount,
                     feat.after);
        }
        if (chosen == NOBODY)
            return count;
        given[chosen] = true;
        held[awards[count].fighter]++;
    }
    return MOST_AWARDS;
}
