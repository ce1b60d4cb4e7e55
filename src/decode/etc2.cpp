#include "decode/etc2.h"

#include <algorithm>

#include "decode/eac.h"
#include "decode/etc_word.h"

namespace sinter {
namespace {

using Color = std::array<int, 3>;
using Palette = std::array<Texel, 4>;

// The small and the large modifier of each table.
constexpr int kModifiers[8][2] = {{2, 8},   {5, 17},  {9, 29},   {13, 42},
                                  {18, 60}, {24, 80}, {33, 106}, {47, 183}};
constexpr int kDistances[8] = {3, 6, 11, 16, 23, 32, 41, 64};
constexpr int kTransparentIndex = 2;

Color widen(Color color, int red_and_blue_bits, int green_bits) {
  for (size_t c = 0; c < color.size(); ++c) {
    color[c] = static_cast<int>(widen_to_byte(color[c], c == 1 ? green_bits : red_and_blue_bits));
  }
  return color;
}

Color widen(Color color, int bits) { return widen(color, bits, bits); }

Texel paint(const Color& color, int offset) {
  Texel texel = kOpaqueBlack;
  for (size_t c = 0; c < color.size(); ++c) {
    texel[c] = static_cast<float>(std::clamp(color[c] + offset, 0, 255));
  }
  return texel;
}

Palette modified_palette(const Color& base, int table, bool opaque) {
  const int small = opaque ? kModifiers[table][0] : 0, large = kModifiers[table][1];
  return {paint(base, small), paint(base, large), paint(base, -small), paint(base, -large)};
}

Palette t_palette(EtcWord word) {
  const Color first =
      widen({word.bits(60, 59) << 2 | word.bits(57, 56), word.bits(55, 52), word.bits(51, 48)}, 4);
  const Color second = widen({word.bits(47, 44), word.bits(43, 40), word.bits(39, 36)}, 4);
  const int distance = kDistances[word.bits(35, 34) << 1 | word.bit(32)];
  return {paint(first, 0), paint(second, distance), paint(second, 0), paint(second, -distance)};
}

Palette h_palette(EtcWord word) {
  const Color first = widen({word.bits(62, 59), word.bits(58, 56) << 1 | word.bit(52),
                             word.bit(51) << 3 | word.bits(49, 47)},
                            4);
  const Color second = widen({word.bits(46, 43), word.bits(42, 39), word.bits(38, 35)}, 4);
  const int distance =
      kDistances[word.bit(34) << 2 | word.bit(32) << 1 | (first >= second ? 1 : 0)];
  return {paint(first, distance), paint(first, -distance), paint(second, distance),
          paint(second, -distance)};
}

BlockTexels look_up(EtcWord word, const Palette& first_half, const Palette& second_half,
                    bool opaque) {
  const bool flipped = word.bit(32) != 0;
  BlockTexels texels;
  for (int i = 0; i < 16; ++i) {
    const int index = word.bit(16 + column_order(i)) << 1 | word.bit(column_order(i));
    const Palette& palette = (flipped ? i / 4 : i % 4) < 2 ? first_half : second_half;
    texels[i] = !opaque && index == kTransparentIndex ? Texel{} : palette[index];
  }
  return texels;
}

BlockTexels decode_halves(EtcWord word, const Color& first, const Color& second, bool opaque) {
  return look_up(word, modified_palette(first, word.bits(39, 37), opaque),
                 modified_palette(second, word.bits(36, 34), opaque), opaque);
}

BlockTexels decode_individual(EtcWord word) {
  return decode_halves(word, widen({word.bits(63, 60), word.bits(55, 52), word.bits(47, 44)}, 4),
                       widen({word.bits(59, 56), word.bits(51, 48), word.bits(43, 40)}, 4), true);
}

BlockTexels decode_planar(EtcWord word) {
  const Color origin = widen({word.bits(62, 57), word.bit(56) << 6 | word.bits(54, 49),
                              word.bit(48) << 5 | word.bits(44, 43) << 3 | word.bits(41, 39)},
                             6, 7);
  const Color right =
      widen({word.bits(38, 34) << 1 | word.bit(32), word.bits(31, 25), word.bits(24, 19)}, 6, 7);
  const Color below = widen({word.bits(18, 13), word.bits(12, 6), word.bits(5, 0)}, 6, 7);
  BlockTexels texels;
  for (int i = 0; i < 16; ++i) {
    const int x = i % 4, y = i / 4;
    Color color;
    for (size_t c = 0; c < color.size(); ++c) {
      color[c] = origin[c] + ((x * (right[c] - origin[c]) + y * (below[c] - origin[c]) + 2) >> 2);
    }
    texels[i] = paint(color, 0);
  }
  return texels;
}

// The first channel whose base and delta overflow selects the T, H or planar mode.
BlockTexels decode_differential(EtcWord word, bool opaque) {
  Color first, second;
  for (int c = 0; c < 3; ++c) {
    const int top = 63 - 8 * c;
    first[c] = word.bits(top, top - 4);
    second[c] = first[c] + word.bits(top - 6, top - 7) - 4 * word.bit(top - 5);
    if (second[c] >= 0 && second[c] < 32) continue;
    if (c == 2) return decode_planar(word);
    const Palette palette = c == 0 ? t_palette(word) : h_palette(word);
    return look_up(word, palette, palette, opaque);
  }
  return decode_halves(word, widen(first, 5), widen(second, 5), opaque);
}

}  // namespace

BlockTexels decode_etc2(const uint8_t* block) {
  const EtcWord word(block);
  return word.bit(33) != 0 ? decode_differential(word, true) : decode_individual(word);
}

BlockTexels decode_etc2_a1(const uint8_t* block) {
  const EtcWord word(block);
  return decode_differential(word, word.bit(33) != 0);
}

BlockTexels decode_etc2_rgba(const uint8_t* block) {
  BlockTexels texels = decode_etc2(block + kHalfBlockBytes);
  decode_eac_alpha(block, texels);
  return texels;
}

}  // namespace sinter
