// The guarantees' pictures reach every feature of ASTC that the encoder writes.
#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "tests/guarantees/astcenc_context.h"
#include "tests/guarantees/round_trip.h"

namespace sinter::test {
namespace {

using Numbers = std::set<uint32_t>;

struct Features {
  Numbers partitions;  // 0 for a constant block.
  Numbers endpoint_modes, plane_channels;
  Numbers end_bases, weight_bases;  // 3 for trits, 5 for quints, and 1 for neither.
  std::set<std::pair<uint32_t, uint32_t>> grids;
  std::map<uint32_t, std::set<float>> direct_reds;  // By the count of levels in their range.
};

uint32_t base_of(uint32_t levels) { return levels >> std::countr_zero(levels); }

// Only blue contraction gives direct ends more values than their range has.
bool contracts(const Features& features) {
  return std::ranges::any_of(features.direct_reds,
                             [](const auto& range) { return range.second.size() > range.first; });
}

void add_block(Features& features, const astcenc_block_info& info) {
  features.partitions.insert(info.is_constant_block ? 0 : info.partition_count);
  if (info.is_constant_block) return;
  features.endpoint_modes.insert(info.color_endpoint_modes,
                                 info.color_endpoint_modes + info.partition_count);
  if (info.is_dual_plane_block) features.plane_channels.insert(info.dual_plane_component);
  features.end_bases.insert(base_of(info.color_level_count));
  features.weight_bases.insert(base_of(info.weight_level_count));
  features.grids.emplace(info.weight_x, info.weight_y);
  if (info.color_endpoint_modes[0] == 8 || info.color_endpoint_modes[0] == 12) {
    features.direct_reds[info.color_level_count].insert(
        {info.color_endpoints[0][0][0], info.color_endpoints[0][1][0]});
  }
}

class AstcFeatures : public RoundTrip {
 protected:
  Features written() {
    const std::vector<uint8_t> blocks = encode(assorted(1024, 512, 11));
    const AstcencContext astcenc = make_astcenc(ASTCENC_PRF_LDR, block());
    Features features;
    for (size_t at = 0; at < blocks.size(); at += 16)
      add_block(features, block_info(astcenc, &blocks[at]));
    return features;
  }
};

TEST_P(AstcFeatures, AreEachWritten) {
  const Features features = written();
  const bool has_alpha = codec().channels == 4, is_upper = GetParam().level > 1;
  EXPECT_EQ(features.endpoint_modes,
            has_alpha ? Numbers({0, 4, 6, 8, 9, 10, 12, 13}) : Numbers({0, 6, 8, 9}));
  EXPECT_TRUE(contracts(features));
  EXPECT_EQ(features.end_bases, Numbers({1, 3, 5}));
  const bool keeps_to_basic_modes =
      GetParam().format == SINTER_FORMAT_ASTC_8X8 && !has_alpha && GetParam().level < 3;
  EXPECT_EQ(features.weight_bases, keeps_to_basic_modes ? Numbers({1}) : Numbers({1, 3, 5}));
  EXPECT_EQ(features.partitions, is_upper ? Numbers({0, 1, 2}) : Numbers({0, 1}));
  EXPECT_EQ(features.plane_channels.size(), is_upper || has_alpha ? codec().channels : 0);
  EXPECT_GE(features.grids.size(), 5);
}

// Level 0, and a 4x4 block below level 3, use only some.
INSTANTIATE_TEST_SUITE_P(Every, AstcFeatures, testing::ValuesIn(routes([](auto& each) {
                           return each.codec.streams() && each.level >= (each.is_4x4() ? 3 : 1);
                         })),
                         route_name);

using QuickAstcFeatures = AstcFeatures;

TEST_P(QuickAstcFeatures, AreEachWritten) {
  const Features features = written();
  const bool splits = GetParam().level == 1;
  Numbers endpoint_modes = {0, 8};
  if (codec().channels == 4) endpoint_modes.insert({4, 12});
  if (splits && codec().channels == 3) endpoint_modes.insert({6, 9});
  EXPECT_EQ(features.endpoint_modes, endpoint_modes);
  EXPECT_EQ(features.partitions, splits ? Numbers({0, 1, 2}) : Numbers({0, 1}));
  EXPECT_EQ(features.plane_channels.size(), codec().channels);
  EXPECT_EQ(features.weight_bases, Numbers({1}));
  EXPECT_EQ(features.grids.size(), 1);
}

INSTANTIATE_TEST_SUITE_P(Every, QuickAstcFeatures, testing::ValuesIn(routes([](auto& each) {
                           return each.format == SINTER_FORMAT_ASTC_4X4 && each.level < 2;
                         })),
                         route_name);

}  // namespace
}  // namespace sinter::test
