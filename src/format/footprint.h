// What the back ends share with sinter_get_footprint().
#pragma once

#include <sinter/sinter.h>

#include <cstdint>

namespace sinter {

// Throws an Error that names the field at fault.
const sinter_footprint_desc& checked_footprint_desc(const sinter_footprint_desc* desc);

uint32_t count_mip_levels(const sinter_footprint_desc& desc);

}  // namespace sinter
