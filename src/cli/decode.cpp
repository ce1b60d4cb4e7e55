#include <limits>

#include "cli/commands.h"
#include "cli/progress_line.h"
#include "job/inspect.h"

namespace sinter::cli {

int decode(Arguments& arguments) {
  constexpr uint32_t kAny = std::numeric_limits<uint32_t>::max();  // The file sets the range.
  FilePair files;
  SurfaceIndex index;
  uint32_t bits = 8;
  arguments.path("TEXTURE", files.input, "A KTX2, DDS or .astc file");
  arguments.path("-o,--output", files.output, "The PNG to write");
  arguments.number("--level", index.level, kAny, "The mip level (default: 0, the largest)");
  arguments.number("--layer", index.layer, kAny, "The layer of an array (default: 0)");
  arguments.number("--face", index.face, kAny, "The face of a cube: 0 to 5 for +X -X +Y -Y +Z -Z");
  arguments.number("--slice", index.slice, kAny, "The slice of a volume (default: 0)");
  arguments.choice<uint32_t>(
      "--bits", bits, {{"8", 8}, {"16", 16}},
      "Of a channel; 16 keeps the precision of BC4, BC5 and EAC (default: 8)");
  arguments.parse();

  decode_file(files, index, bits, ProgressLine().reporter());
  return kSuccess;
}

}  // namespace sinter::cli
