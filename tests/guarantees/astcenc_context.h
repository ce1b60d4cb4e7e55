// libastcenc, set up to decode.
#pragma once

#include <astcenc.h>
#include <gtest/gtest.h>

#include <memory>

#include "tests/core/patterns.h"

namespace sinter::test {

using AstcencContext = std::unique_ptr<astcenc_context, decltype(&astcenc_context_free)>;

inline AstcencContext make_astcenc(astcenc_profile profile, BlockSize block) {
  astcenc_config config;
  EXPECT_EQ(astcenc_config_init(profile, block.width, block.height, 1, ASTCENC_PRE_FASTEST,
                                ASTCENC_FLG_DECOMPRESS_ONLY, &config),
            ASTCENC_SUCCESS);
  astcenc_context* context = nullptr;
  EXPECT_EQ(astcenc_context_alloc(&config, 1, &context), ASTCENC_SUCCESS);
  return {context, astcenc_context_free};
}

inline astcenc_block_info block_info(const AstcencContext& context, const uint8_t* block) {
  astcenc_block_info info{};
  EXPECT_EQ(astcenc_get_block_info(context.get(), block, &info), ASTCENC_SUCCESS);
  return info;
}

}  // namespace sinter::test
