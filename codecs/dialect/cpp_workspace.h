// The memory of a codec that streams its texels, for C++. Include it after cpp.h.
#ifndef SN_DIALECT_CPP_WORKSPACE_H
#define SN_DIALECT_CPP_WORKSPACE_H

#define SN_UNCOUNTED(count) (count)
#define SN_EACH_ROW(y, height) for (int y = 0; y < (height); ++y)
#define SN_EACH_COLUMN(x, width) for (int x = 0; x < (width); ++x)

// Calls function(side, ...) with a side of a block as a constant, so that its loops can unroll.
#define SN_WITH_SIDE(function, side, ...)      \
  switch (side) {                              \
    case 4: function(4, __VA_ARGS__); break;   \
    case 5: function(5, __VA_ARGS__); break;   \
    case 6: function(6, __VA_ARGS__); break;   \
    case 8: function(8, __VA_ARGS__); break;   \
    case 10: function(10, __VA_ARGS__); break; \
    default: function(12, __VA_ARGS__);        \
  }

SN_CONST int kLongestSide = 12;
SN_CONST int kLayers = 2;
SN_CONST int kNotes = 48;

struct Workspace {
  Float4 texels[kLongestSide][kLongestSide];  // Whole numbers, to 255, or for floats ±32767.
  Float layers[kLayers][kLongestSide][kLongestSide];
  UInt notes[kNotes];
  const uint32_t* table;  // The host's table for the block size.
};

SN_FN Float4 load_texel(SN_IN(Workspace) work, int x, int y) { return work.texels[y][x]; }
SN_FN void store_texel(SN_INOUT(Workspace) work, int x, int y, Float4 texel) {
  work.texels[y][x] = texel;
}

#include "member_workspace.h"

SN_FN int table_int(SN_IN(Workspace) work, int i) { return int(work.table[i]); }
SN_FN UInt table_lookup(SN_IN(Workspace) work, UInt i) { return SN_LOOKUP(work.table, i); }
SN_FN float table_float(SN_IN(Workspace) work, int i) {
  float v = 0;
  memcpy(&v, work.table + i, sizeof v);
  return v;
}

// One of the eight floats from `first` on.
SN_FN Float table_choice(SN_IN(Workspace) work, int first, UInt choice) {
#if SN_LANES >= 8
  return native::one_of_eight(work.table + first, choice.v);
#else
  return bits_to_float(table_lookup(work, UInt(first) + choice));
#endif
}

#endif
