// The camera: how smooth it is beside models of other engines' cameras, and what an update costs.
#include "cost.h"
#include "smoothness.h"

#include <stdio.h>

int main(void) {
    print_costs();
    putchar('\n');
    print_smoothness();
    return fflush(stdout) != 0;
}
