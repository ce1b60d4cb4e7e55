#include "decode/eac.h"

#include <algorithm>

#include "decode/etc_word.h"

namespace sinter {
namespace {

// The modifiers of indices 4 to 7. Those of 0 to 3 are their complements, -1 - m.
constexpr int kModifiers[16][4] = {{2, 5, 8, 14}, {2, 6, 9, 12}, {1, 4, 7, 12}, {1, 3, 5, 12},
                                   {2, 5, 7, 11}, {2, 6, 8, 10}, {3, 6, 7, 10}, {2, 4, 7, 10},
                                   {1, 5, 7, 9},  {1, 4, 7, 9},  {1, 3, 7, 9},  {1, 4, 6, 9},
                                   {2, 3, 6, 9},  {0, 1, 2, 9},  {3, 5, 7, 8},  {2, 4, 6, 8}};

// A texel is base + modifier * step, clamped to least..most, and that range is shown as 0 to 255.
struct Levels {
  int base, step, least, most;
};

int multiplier(EtcWord word) { return word.bits(55, 52); }

// With 11 bits, a multiplier of 0 stands for an eighth.
int fine_step(EtcWord word) { return std::max(8 * multiplier(word), 1); }

void look_up(EtcWord word, Levels levels, size_t channel, BlockTexels& texels) {
  const auto& table = kModifiers[word.bits(51, 48)];
  for (int i = 0; i < 16; ++i) {
    const int top = 47 - 3 * column_order(i);
    const int magnitude = table[word.bits(top - 1, top - 2)];
    const int modifier = word.bit(top) != 0 ? magnitude : -1 - magnitude;
    const int value = std::clamp(levels.base + modifier * levels.step, levels.least, levels.most);
    texels[i][channel] = static_cast<float>(255 * (value - levels.least)) /
                         static_cast<float>(levels.most - levels.least);
  }
}

}  // namespace

void decode_eac_alpha(const uint8_t* block, BlockTexels& texels) {
  const EtcWord word(block);
  look_up(word, {block[0], multiplier(word), 0, 255}, kAlphaChannel, texels);
}

void decode_eac_channel(const uint8_t* block, size_t channel, BlockTexels& texels) {
  const EtcWord word(block);
  look_up(word, {8 * block[0] + 4, fine_step(word), 0, 2047}, channel, texels);
}

void decode_signed_eac_channel(const uint8_t* block, size_t channel, BlockTexels& texels) {
  const EtcWord word(block);
  look_up(word, {8 * signed_byte(block[0]), fine_step(word), -1023, 1023}, channel, texels);
}

}  // namespace sinter
