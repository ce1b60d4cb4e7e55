// How near each format can come, in steps of 8 bits.
#pragma once

#include <optional>

#include "format/codec_table.h"

namespace sinter::test {

struct Precision {
  int flat;  // To a flat colour, in any channel.
  // To a block of any two colours, in a format that stores two ends.
  std::optional<int> two_colors;
  int black_and_white;  // To a block of those two.
  int rounding;   // The squared error, over all channels, of a colour put on the format's grid.
  int alpha = 0;  // To any alpha, where that is coarser than all the above.
};

inline Precision precision_of(const Codec& codec) {
  const auto channels = static_cast<int>(codec.channels);
  const auto is = [&](std::string_view family) { return codec.format.starts_with(family); };
  // Ends of 5, 6 and 5 bits can miss by 4, 2 and 4, and 4 bits of alpha by 8.
  if (is("bc1") || is("bc3")) return {1, 6, 2, 16 + 4 + 16};
  if (is("bc2")) return {1, 6, 2, 16 + 4 + 16 + 64, 8};
  // A signed format has 255 values, so one of the 256 must be missed.
  if (is("bc4") || is("bc5"))
    return codec.is_signed ? Precision{1, 1, 0, channels} : Precision{0, 0, 0, channels};
  if (is("eac")) return {0, std::nullopt, 2, channels};
  // Base colours have 5 bits, and the planar mode's 6, 7 and 6.
  if (is("etc2")) return {3, std::nullopt, 0, 3 * 16 + 1};
  return {0, 4, 2, channels};
}

}  // namespace sinter::test
