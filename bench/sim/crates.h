#pragma once

// How the cost of a pile of crates grows with its size.
void bench_crates(void);
