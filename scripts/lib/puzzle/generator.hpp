// Seeded random boards, the same on every platform.
#pragma once
#include <cstddef>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "oracle.hpp"

// Draws uniformly from the boards whose distance is min_depth to max_depth, and repeats none
// until all have been drawn.
struct Generator {
	std::vector<int> ranks;  // the first remaining_count are not yet drawn
	std::size_t remaining_count = 0;
	std::mt19937 random;

	Generator(const Oracle& oracle, const std::string& seed, int min_depth, int max_depth) {
		// The signedness of plain char depends on the platform.
		const std::vector<signed char> bytes(seed.begin(), seed.end());
		std::seed_seq sequence(bytes.begin(), bytes.end());
		random.seed(sequence);
		for (int rank = 0; rank < permutation_count; ++rank)
			if (min_depth <= oracle.distances[rank] && oracle.distances[rank] <= max_depth)
				ranks.push_back(rank);
	}

	Board draw_board() {
		if (remaining_count == 0) remaining_count = ranks.size();
		std::swap(ranks[random() % remaining_count], ranks[remaining_count - 1]);
		return unrank_board(ranks[--remaining_count]);
	}
};
