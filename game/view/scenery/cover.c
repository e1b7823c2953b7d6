#include "view/scenery/cover.h"

#include <math.h>

Cover cover_none(void) {
    Cover cover;
    for (int i = 0; i < COVER_COLUMNS; i++)
        cover.heights[i] = -1;
    return cover;
}

double cover_column_side(int column) {
    return 2.0 * column / COVER_COLUMNS - 1;
}

double cover_height(const Cover *cover, double left, double right) {
    double height = 1;
    for (int i = 0; i < COVER_COLUMNS; i++)
        if (cover_column_side(i + 1) >= left && cover_column_side(i) <= right)
            height = fmin(height, cover->heights[i]);
    return height;
}

void cover_all_but(Cover *cover, double left, double right) {
    for (int i = 0; i < COVER_COLUMNS; i++)
        if (cover_column_side(i + 1) < left || cover_column_side(i) > right)
            cover->heights[i] = 1;
}
