#version 450
// One invocation encodes one block, from a buffer or an image to a buffer or an image.
// ../interface.h holds the other side.
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#include "codecs/dialect/glsl.h"
// Written by cmake/Spirv.cmake: the codec's row of the table, as SN_CODEC_* macros.
#include "row.h"

layout(local_size_x_id = 10, local_size_x = 8, local_size_y = 8) in;

// A module with a fixed level leaves out all other code, and a driver builds it several times as fast.
#ifdef SN_LEVEL
const int kLevel = SN_LEVEL;
#else
layout(constant_id = 0) const int kLevel = 0;
#endif
#if defined(SN_LEVEL) && !defined(SN_ANY_SIZE)
const int kBlockWidth = 4, kBlockHeight = 4;
#else
layout(constant_id = 8) const int kBlockWidth = 4;
layout(constant_id = 9) const int kBlockHeight = 4;
#endif
layout(constant_id = 5) const bool kOpaque = false;
layout(constant_id = 6) const int kMetric = 0;
layout(constant_id = 7) const bool kBlack = false;
layout(constant_id = 11) const bool sn_rolls_rows = false;
layout(constant_id = 13) const bool kToImage = false;

layout(push_constant) uniform Arguments {
  uvec2 size_in_blocks;  // Of the largest region.
  uint pixel_row_pitch;  // In bytes.
  float rgbm_range;
  uvec4 only_region;
  vec2 texel_size;
  uint first_region;  // kNoRegions selects only_region.
  uint first_pixel;   // In bytes.
  uint first_block, block_row_pitch;
};

#if SN_CODEC_BLOCK_BYTES == 8
#define BlockWords uvec2
// Storing to rg32ui would need an optional feature.
layout(binding = 5, rgba16ui) uniform writeonly restrict uimage2D result_image;
uvec4 as_texel(uvec2 words) { return uvec4(words & 0xffffu, words >> 16).xzyw; }
#else
#define BlockWords uvec4
layout(binding = 5, rgba32ui) uniform writeonly restrict uimage2D result_image;
uvec4 as_texel(uvec4 words) { return words; }
#endif
layout(std430, binding = 1) writeonly restrict buffer Result { BlockWords result_blocks[]; };

#if SN_CODEC_STREAMS
layout(std430, binding = 2) readonly restrict buffer Table { uint sn_table[]; };
#define SN_TABLE_WORD(index) sn_table[index]
const int sn_block_width = kBlockWidth;
const int sn_block_height = kBlockHeight;
const bool sn_wide_texels = SN_CODEC_FLOATS != 0;
#include "codecs/dialect/global_workspace.h"
#endif

#include "codec.h"  // Beside row.h.
#include "codecs/common/float_pixels.h"
#include "codecs/common/pixels.h"
#include "source.glsl"

#include "place.glsl"
#include "texels.glsl"

#if SN_CODEC_FLOATS
#include "float_loader.glsl"
#elif SN_CODEC_STREAMS
#include "stream_loader.glsl"
#else
#include "tile_loader.glsl"
#endif
#include "image_loader.glsl"
#include "ragged_loader.glsl"

void main() {
  Place place;
  if (!find_place(place)) return;

  Texels texels;
  if (kSource >= kFromImage) {
    gather_block(texels, place.texel);
  } else if (kSource == kFromPaddedBuffer || !is_ragged(place)) {
    load_block(texels, place.corner);
  } else {
    load_ragged_block(texels, place);
  }
  bool fractions = finish_texels(texels);
  Block block = SN_CODEC_FUNCTION(
      texels, Settings(kLevel, kMetric, fractions, kBlack, kBlockWidth, kBlockHeight, rgbm_range));

  BlockWords words = BlockWords(uvec4(block.word[0], block.word[1], block.word[2], block.word[3]));
  if (kToImage) {
    imageStore(result_image, ivec2(place.block), as_texel(words));
  } else if (kSource == kFromPaddedBuffer) {
    result_blocks[place.block.y * size_in_blocks.x + place.block.x] = words;
  } else {
    result_blocks[first_block + place.block.y * block_row_pitch + place.block.x] = words;
  }
}
