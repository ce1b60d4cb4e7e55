// What the ASTC codec looks up for one block size. codecs/astc/table.h has the layout.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace sinter {

#define SN_CONST inline constexpr
#include "codecs/astc/table.h"
#undef SN_CONST

inline constexpr size_t kAstcTableWords = kAstcTableEnd;

// For a legal block size. A table is worked out on first use, and never changes.
std::span<const uint32_t, kAstcTableWords> astc_table(uint32_t block_width, uint32_t block_height);

}  // namespace sinter
