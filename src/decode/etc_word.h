// What ETC2 and EAC share: big-endian words of 64 bits, whose texels run down columns.
#pragma once

#include "decode/block.h"

namespace sinter {

class EtcWord {
 public:
  explicit EtcWord(const uint8_t* bytes) {
    for (size_t i = 0; i < kHalfBlockBytes; ++i) word_ = word_ << 8 | bytes[i];
  }

  // Bits `high` down to `low`, numbered as in the specification's tables.
  int bits(int high, int low) const {
    return static_cast<int>(word_ >> low & ((uint64_t{1} << (high - low + 1)) - 1));
  }
  int bit(int at) const { return bits(at, at); }

 private:
  uint64_t word_ = 0;
};

// The place in column order of texel `i` of a BlockTexels.
constexpr int column_order(int i) { return i % 4 * 4 + i / 4; }

}  // namespace sinter
