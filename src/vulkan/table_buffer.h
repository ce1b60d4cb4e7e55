// A streaming codec's table in device memory.
#pragma once

#include <span>

#include "vulkan/batch.h"
#include "vulkan/buffer.h"

namespace sinter::vulkan {

class TableBuffer {
 public:
  explicit TableBuffer(const Device& device);

  // Records a copy of `table`, if it has words; the caller adds the barrier. No submitted work may
  // be using the buffer.
  void upload(Batch& batch, std::span<const uint32_t> table) const;

  VkBuffer handle() const { return storage_.handle(); }

 private:
  Buffer upload_, storage_;
};

}  // namespace sinter::vulkan
