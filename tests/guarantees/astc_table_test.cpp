// libastcenc reads each mode and pattern of a block size's table as the table describes it.
#include <bit>

#include "format/astc/table.h"
#include "tests/guarantees/astcenc_context.h"

namespace sinter::test {
namespace {

uint32_t levels_of(uint32_t range) { return (range >> 4 & 7) << (range & 15); }

// The first word of a block whose endpoint modes have `pairs` pairs of values between them.
uint32_t header(uint32_t block_mode, bool is_split, uint32_t pairs, uint32_t seed = 0) {
  if (!is_split) return block_mode | (pairs - 1) << 15;
  const uint32_t split = block_mode | 1 << 11 | seed << 13;
  if (pairs == 2 || pairs == 4) return split | (pairs / 2 - 1) << 27;
  const uint32_t fewer = pairs / 2, more = pairs - fewer, base = more - 1;
  return split | base << 23 | (fewer - base) << 25 | (more - base) << 26;
}

class AstcTable : public testing::TestWithParam<sinter_format> {
 protected:
  astcenc_block_info read(uint32_t first_word) const {
    const auto bytes = std::bit_cast<std::array<uint8_t, 16>>(std::array<uint32_t, 4>{first_word});
    return block_info(astcenc_, bytes.data());
  }

  void expect_mode(uint32_t number, int family, uint32_t pairs) const {
    const auto words = table_.subspan(kAstcModesAt + number * kAstcModeWords);
    const astcenc_block_info info = read(header(words[0] & 0x7ff, family == kAstcSplit, pairs));
    ASSERT_FALSE(info.is_error_block);
    EXPECT_EQ(words[0] >> 28, pairs);
    EXPECT_EQ(info.is_dual_plane_block, family == kAstcDual);
    EXPECT_EQ(info.weight_x, words[0] >> 18 & 15);
    EXPECT_EQ(info.color_level_count, levels_of(words[1]));
    EXPECT_EQ(info.weight_level_count, levels_of(words[2]));
  }

  BlockSize block_ = {format_info(GetParam()).block_width, format_info(GetParam()).block_height};
  AstcencContext astcenc_ = make_astcenc(ASTCENC_PRF_LDR, block_);
  std::span<const uint32_t> table_ = astc_table(block_.width, block_.height);
};

TEST_P(AstcTable, HasLegalModesWithTheDecodersRanges) {
  uint32_t total = 0;
  for (int list = 0; list < 24; ++list) {
    const uint32_t word = table_[kAstcListsAt + list], count = word >> 20;
    if (count == 0) continue;
    ASSERT_EQ(word & 1023, total);
    ASSERT_LE(total + count, kAstcMostModes);
    for (uint32_t i = 0; i < count; ++i, ++total) {
      SCOPED_TRACE(total);
      expect_mode(total, list / 8, list % 8 + 1);
    }
  }
  EXPECT_GT(total, 100);
}

TEST_P(AstcTable, HasTheDecodersPatterns) {
  const uint32_t first_split_mode = table_[kAstcListsAt + 8 * kAstcSplit + 1] & 1023;
  const uint32_t block_mode = table_[kAstcModesAt + first_split_mode * kAstcModeWords] & 0x7ff;
  const uint32_t bits_in_word = 32 / block_.width * block_.width;
  ASSERT_GT(table_[kAstcPatternCountAt], 400);
  for (uint32_t pattern = 1; pattern < table_[kAstcPatternCountAt]; ++pattern) {
    const auto words = table_.subspan(kAstcPatternsAt + pattern * kAstcPatternWords);
    const astcenc_block_info info = read(header(block_mode, true, 2, words[0]));
    for (uint32_t i = 0; i < block_.texels(); ++i) {
      ASSERT_EQ(words[1 + i / bits_in_word] >> i % bits_in_word & 1, info.partition_assignment[i])
          << "seed " << words[0] << ", texel " << i;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Every, AstcTable,
                         testing::ValuesIn(formats_of(*std::ranges::find(kCodecs, "astc_rgb",
                                                                         &Codec::name))));

}  // namespace
}  // namespace sinter::test
