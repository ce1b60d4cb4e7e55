// Files in $XDG_CACHE_HOME/sinter, or else in ~/.cache/sinter.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace sinter {

// Empty if it is missing or unreadable.
std::vector<uint8_t> load_from_user_cache(const std::string& name);

// Replaces the file whole, so runs side by side never see a part of one. Throws on failure.
void save_to_user_cache(const std::string& name, std::span<const uint8_t> bytes);

}  // namespace sinter
