// The distinct two-partition patterns of a block size.
#include <algorithm>
#include <bitset>
#include <unordered_set>

#include "format/astc/parts.h"

namespace sinter::astc {
namespace {

using Texels = std::bitset<144>;

struct Pattern {
  uint32_t seed;
  Texels second;
  int boundary;
};

// This and the next follow "Partition Pattern Generation" in the specification.
uint32_t scramble(uint32_t p) {
  p ^= p >> 15;
  p *= 0xeede0891;
  p ^= p >> 5;
  p += p << 16;
  p ^= p >> 7;
  p ^= p >> 3;
  p ^= p << 6;
  return p ^ (p >> 17);
}

// Each partition has a plane that wraps at 64, and a texel goes to the higher one.
Texels second_partition(uint32_t seed, int width, int height) {
  const uint32_t random = scramble(seed + 1024);
  const uint32_t scale = width * height < 31 ? 2 : 1;
  const auto slope = [&](uint32_t nibble) {
    const uint32_t root = random >> 4 * nibble & 15;
    const bool is_steep = (seed & 2) != 0 && (seed & 1) != (nibble & 1);
    return scale * (root * root >> (is_steep ? 4 : 5));
  };
  const std::array slopes = {slope(0), slope(1), slope(2), slope(3)};
  Texels second;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      second[y * width + x] = ((slopes[2] * x + slopes[3] * y + (random >> 10)) & 63) >
                              ((slopes[0] * x + slopes[1] * y + (random >> 14)) & 63);
    }
  }
  return second;
}

int boundary_length(const Texels& texels, int width, int height) {
  int length = 0;
  for (int i = 0; i < width * height; ++i) {
    if (i % width > 0 && texels[i] != texels[i - 1]) ++length;
    if (i >= width && texels[i] != texels[i - width]) ++length;
  }
  return length;
}

}  // namespace

void write_patterns(Table& table, int width, int height) {
  const Texels all = ~Texels() >> (Texels().size() - width * height);
  std::unordered_set<Texels> seen = {Texels()};
  std::vector<Pattern> patterns = {{0, Texels(), 0}};
  for (uint32_t seed = 0; seed < 1024; ++seed) {
    const Texels second = second_partition(seed, width, height);
    if (seen.insert(second[0] ? second ^ all : second).second) {
      patterns.push_back({seed, second, boundary_length(second, width, height)});
    }
  }
  std::ranges::stable_sort(patterns, {}, &Pattern::boundary);
  const size_t count = std::min<size_t>(patterns.size(), kAstcMostPatterns);
  patterns.resize(count - (count - 1) % kAstcGroup);

  table[kAstcPatternCountAt] = patterns.size();
  const int bits_in_word = 32 / width * width;
  uint32_t* words = &table[kAstcPatternsAt];
  for (const Pattern& pattern : patterns) {
    words[0] = pattern.seed;
    for (int i = 0; i < width * height; ++i) {
      words[1 + i / bits_in_word] |= uint32_t{pattern.second[i]} << i % bits_in_word;
    }
    words += kAstcPatternWords;
  }
}

}  // namespace sinter::astc
