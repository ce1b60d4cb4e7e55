#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace sinter {

// A failed job, told as "file: cause; mend".
class FileError : public std::runtime_error {
 public:
  FileError(const std::filesystem::path& file, const std::string& cause, const std::string& mend)
      : std::runtime_error(file.string() + ": " + cause + "; " + mend) {}
};

}  // namespace sinter
