#include "vulkan/table_buffer.h"

#include <cassert>
#include <cstring>

#include "format/astc/table.h"

namespace sinter::vulkan {

TableBuffer::TableBuffer(const Device& device)
    : upload_(device, BufferRole::kUpload, kAstcTableWords * sizeof(uint32_t)),
      storage_(device, BufferRole::kStorage, upload_.size()) {}

void TableBuffer::upload(Batch& batch, std::span<const uint32_t> table) const {
  if (table.empty()) return;
  assert(table.size_bytes() <= upload_.size());
  std::memcpy(upload_.mapped(), table.data(), table.size_bytes());
  batch.copy(upload_, storage_, table.size_bytes());
}

}  // namespace sinter::vulkan
