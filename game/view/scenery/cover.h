// How far up the screen, column by column, is already covered by nearer things. Most of the backdrop lies
// behind the ground or behind nearer hills, and is cheaper to skip than to draw and hide.
#pragma once

enum { COVER_COLUMNS = 32 };

// Places are on screen, -1 to 1.
typedef struct {
    double heights[COVER_COLUMNS];
} Cover;

Cover cover_none(void);
// The x of a column's left side.
double cover_column_side(int column);
// How far up all is covered between two values of x.
double cover_height(const Cover *cover, double left, double right);
// Covers the whole height of the columns that lie outside these values of x.
void cover_all_but(Cover *cover, double left, double right);
