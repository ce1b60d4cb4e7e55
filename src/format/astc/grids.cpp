// The matrices between a block's texels and its smaller weight grids.
#include <bit>

#include "format/astc/parts.h"

namespace sinter::astc {
namespace {

// "Weight Infill" in the specification.
Matrix infill(int side, int size) {
  Matrix expand{};
  const int scale = (1024 + side / 2) / (side - 1);
  for (int texel = 0; texel < side; ++texel) {
    const int sixteenths = (scale * texel * (size - 1) + 32) >> 6;
    const int point = sixteenths / 16, fraction = sixteenths % 16;
    expand[texel][point] = (16 - fraction) / 16.0;
    if (fraction > 0) expand[texel][point + 1] = fraction / 16.0;
  }
  return expand;
}

Matrix product(const Matrix& a, const Matrix& b) {
  Matrix result{};
  for (size_t i = 0; i < a.size(); ++i) {
    for (size_t k = 0; k < a.size(); ++k) {
      for (size_t j = 0; j < a.size(); ++j) result[i][j] += a[i][k] * b[k][j];
    }
  }
  return result;
}

// Solves the normal equations by elimination. They are positive definite, so no pivot is 0.
Matrix pseudo_inverse(const Matrix& expand, int size) {
  Matrix shrink{};
  for (size_t i = 0; i < expand.size(); ++i) {
    for (size_t j = 0; j < expand.size(); ++j) shrink[i][j] = expand[j][i];
  }
  Matrix normal = product(shrink, expand);
  for (int pivot = 0; pivot < size; ++pivot) {
    for (int row = 0; row < size; ++row) {
      const double factor = (normal[row][pivot] - (row == pivot ? 1 : 0)) / normal[pivot][pivot];
      for (size_t j = 0; j < expand.size(); ++j) {
        normal[row][j] -= factor * normal[pivot][j];
        shrink[row][j] -= factor * shrink[pivot][j];
      }
    }
  }
  return shrink;
}

double noise_gain(const Matrix& expand, int side) {
  double sum = 0;
  for (const auto& row : expand) {
    for (const double share : row) sum += share * share;
  }
  return sum / side;
}

// The weight of the product of differences i and j. Each difference raises all texels after it.
double loss_of_rises(const GridAxis& grid, int side, int i, int j) {
  double sum = 0;
  for (int a = i + 1; a < side; ++a) {
    for (int b = j + 1; b < side; ++b) sum += grid.lose[a][b];
  }
  return i == j ? sum : 2 * sum;
}

uint32_t as_word(double value) { return std::bit_cast<uint32_t>(static_cast<float>(value)); }

}  // namespace

std::vector<GridAxis> grid_axes(int side) {
  std::vector<GridAxis> choices;
  for (int size = side; size >= 2; --size) {
    // The long sides have more sizes than there are choices.
    if (size == 11 || size == 9 || (size == 7 && side == 12)) continue;
    GridAxis grid = {size, infill(side, size), {}, {}, 0};
    grid.noise_gain = noise_gain(grid.expand, side);
    grid.shrink = pseudo_inverse(grid.expand, size);
    const Matrix kept = product(grid.expand, grid.shrink);
    for (int i = 0; i < side; ++i) {
      for (int j = 0; j < side; ++j) grid.lose[i][j] = (i == j ? 1 : 0) - kept[i][j];
    }
    choices.push_back(grid);
  }
  return choices;
}

void write_grids(Table& table, int axis, const std::vector<GridAxis>& choices) {
  const int side = choices.front().size;
  for (size_t choice = 0; choice < choices.size(); ++choice) {
    const GridAxis& grid = choices[choice];
    uint32_t* matrices = &table[kAstcMatricesAt + 2 * axis * kAstcMatrixWords + choice];
    uint32_t* losses = &table[kAstcLossesAt + axis * kAstcLossWords + choice * kAstcLossTerms];
    for (int i = 0; i < side; ++i) {
      for (int j = 0; j < side; ++j) {
        const int entry = (i * side + j) * kAstcChoices;
        matrices[entry] = as_word(grid.shrink[i][j]);
        matrices[kAstcMatrixWords + entry] = as_word(grid.expand[i][j]);
        if (j > i || i == side - 1) continue;
        losses[i * (i + 1) / 2 + j] = as_word(loss_of_rises(grid, side, i, j));
      }
    }
  }
}

}  // namespace sinter::astc
