#version 310 es
// A codec inside a GLSL ES shader, with settings known only at run time.
#extension GL_GOOGLE_include_directive : require
#include "codecs/dialect/glsl.h"
// Written by cmake/Spirv.cmake.
#include "codec.h"

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data {
  Tile tile;
  Block block;
  Settings settings;
} data;

void main() { data.block = SN_CODEC_FUNCTION(data.tile, data.settings); }
