#version 450
// A workgroup draws 16x16 texels. With one to an invocation, starting them would take longer than
// drawing.
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#include "splat.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, rgba8) uniform writeonly image2D terrain;

void main() {
  [[unroll]] for (uint i = 0; i < 4; ++i) {
    uvec2 texel = 16 * gl_WorkGroupID.xy + gl_LocalInvocationID.xy + 8 * uvec2(i % 2, i / 2);
    imageStore(terrain, ivec2(texel), vec4(terrain_color(texel), 1.0));
  }
}
