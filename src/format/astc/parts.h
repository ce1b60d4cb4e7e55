// The parts of an ASTC table. They use only arithmetic that every machine rounds alike.
#pragma once

#include <array>
#include <vector>

#include "format/astc/table.h"

namespace sinter::astc {

using Table = std::array<uint32_t, kAstcTableWords>;
using Matrix = std::array<std::array<double, 12>, 12>;

// One size of weight grid along one axis of a block.
struct GridAxis {
  int size;
  Matrix expand;      // The decoder's infill.
  Matrix shrink;      // Its least-squares inverse.
  Matrix lose;        // What is left of the texels after both.
  double noise_gain;  // The share of the weights' rounding errors that infill leaves.
};

// In order of choice.
std::vector<GridAxis> grid_axes(int side);

// The modes of one family, for one count of endpoint value pairs.
struct ModeList {
  const std::vector<GridAxis>&across, &down;
  int family, pairs;
};

struct Mode {
  std::array<uint32_t, kAstcModeWords> words;
  size_t x_choice, y_choice;
  float weight_error, end_error;  // Words 3 and 4.
  bool is_basic;

  bool has_full_grid() const { return x_choice + y_choice == 0; }
};

std::vector<Mode> legal_modes(const ModeList& list);

void write_grids(Table& table, int axis, const std::vector<GridAxis>& choices);
void write_mode_lists(Table& table, const std::vector<GridAxis>& across,
                      const std::vector<GridAxis>& down);
void write_patterns(Table& table, int width, int height);

}  // namespace sinter::astc
