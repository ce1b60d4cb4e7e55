#version 450
// One invocation encodes one block, from a buffer of pixels to a buffer of blocks. Both have packed
// rows of whole blocks. pipelines.cpp holds the other side of this interface.
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#include "codecs/dialect/glsl.h"
// Written by cmake/Spirv.cmake: the codec, and its row of the table as SN_CODEC_* macros.
#include "codec.h"
#include "codecs/common/pixels.h"

layout(local_size_x = 8, local_size_y = 8) in;

layout(constant_id = 0) const int kLevel = 0;
layout(constant_id = 1) const int kSourceChannels = 4;
layout(constant_id = 2) const int kSourceChannelBytes = 1;
layout(constant_id = 3) const bool kSourceIsBgra = false;
layout(constant_id = 4) const bool kSourceIsSigned = false;
layout(constant_id = 5) const bool kOpaque = false;
layout(constant_id = 6) const int kMetric = 0;
layout(constant_id = 7) const bool kBlack = false;

layout(push_constant) uniform Extent { uvec2 size_in_blocks; };

// Views of one buffer, so that four pixels of any size are read with the widest load.
layout(std430, binding = 0) readonly buffer Source1 { uint source_words1[]; };
layout(std430, binding = 0) readonly buffer Source2 { uvec2 source_words2[]; };
layout(std430, binding = 0) readonly buffer Source4 { uvec4 source_words4[]; };

#if SN_CODEC_BLOCK_BYTES == 8
#define BlockWords uvec2
#else
#define BlockWords uvec4
#endif
layout(std430, binding = 1) writeonly restrict buffer Result { BlockWords result_blocks[]; };

// `index` counts runs of four pixels.
PixelRow load_pixel_row(uint index) {
  uvec4 low = uvec4(0u), high = uvec4(0u);
  int pixel_bytes = kSourceChannels * kSourceChannelBytes;
  if (pixel_bytes == 1) {
    low.x = source_words1[index];
  } else if (pixel_bytes == 2) {
    low.xy = source_words2[index];
  } else if (pixel_bytes == 4) {
    low = source_words4[index];
  } else {
    low = source_words4[2u * index];
    high = source_words4[2u * index + 1u];
  }
  return PixelRow(uint[8](low.x, low.y, low.z, low.w, high.x, high.y, high.z, high.w));
}

void main() {
  uvec2 at = gl_GlobalInvocationID.xy;
  if (any(greaterThanEqual(at, size_in_blocks))) return;

  // All loads come first, so that their latencies overlap.
  PixelRow rows[4];
  SN_UNROLL for (int y = 0; y < 4; ++y) {
    rows[y] = load_pixel_row((4u * at.y + uint(y)) * size_in_blocks.x + at.x);
  }
  PixelLayout pixels =
      PixelLayout(kSourceChannels, kSourceChannelBytes, kSourceIsBgra, kSourceIsSigned);
  Tile tile;
  SN_UNROLL for (int i = 0; i < 16; ++i) tile.texel[i] = read_pixel(rows[i >> 2], i & 3, pixels);
  scale_tile(tile, pixels, SN_CODEC_CHANNELS, SN_CODEC_SIGNED);
  if (kOpaque) make_opaque(tile);
  Block block = SN_CODEC_FUNCTION(
      tile, Settings(kLevel, kMetric, needs_scaling(pixels, SN_CODEC_SIGNED), kBlack));
  result_blocks[at.y * size_in_blocks.x + at.x] =
      BlockWords(uvec4(block.word[0], block.word[1], block.word[2], block.word[3]));
}
