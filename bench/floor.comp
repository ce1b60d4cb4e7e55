#version 450
// The least that any encoder must do: read a block of RGBA8, and write BLOCK_BYTES that depend on
// all of it. It has the interface of src/vulkan/encode.comp.
layout(local_size_x = 8, local_size_y = 8) in;
layout(push_constant) uniform Extent { uvec2 size_in_blocks; };
layout(std430, binding = 0) readonly buffer Source { uvec4 rows[]; };
#if BLOCK_BYTES == 8
layout(std430, binding = 1) writeonly restrict buffer Result { uvec2 blocks[]; };
#else
layout(std430, binding = 1) writeonly restrict buffer Result { uvec4 blocks[]; };
#endif

void main() {
  uvec2 at = gl_GlobalInvocationID.xy;
  if (any(greaterThanEqual(at, size_in_blocks))) return;
  uint pitch = size_in_blocks.x;
  uint top = 4u * at.y * pitch + at.x;
  uvec4 mixed = rows[top] ^ rows[top + pitch] ^ rows[top + 2u * pitch] ^ rows[top + 3u * pitch];
#if BLOCK_BYTES == 8
  blocks[at.y * pitch + at.x] = mixed.xy ^ mixed.zw;
#else
  blocks[at.y * pitch + at.x] = mixed;
#endif
}
