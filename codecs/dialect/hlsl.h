// Prelude for HLSL, shader model 5. A varying value is a plain scalar.
#ifndef SN_DIALECT_HLSL_H
#define SN_DIALECT_HLSL_H

// FXC lets a loop's variable outlive the loop, and warns when the next loop declares it again.
#pragma warning(disable : 3078)
// DXC warns of `1 << n`, and then takes it as the 32 bits that are meant.
#ifdef __hlsl_dx_compiler
#pragma dxc diagnostic ignored "-Wambig-lit-shift"
#endif

#define Bool bool
#define UInt uint
#define Float float
#define Float4 float4
#define UInt4 uint4
#define Int4 int4

#define SN_FN
#define SN_STAGE
#define SN_PRIVATE static
#define SN_WORD(value) uint(value)
#define SN_CONST static const
#define SN_IN(T) T
#define SN_INOUT(T) inout T
// clang-format off
#define SN_UNROLL [unroll]
#define SN_TABLE(name, size) static const uint name[size] = {
#define SN_TABLE_END };
// clang-format on

#define float_to_bits asuint
#define bits_to_float asfloat
#define reverse_bits reversebits
#define count_bits countbits
#define nearest round  // Direct3D sends ties to even.

// FXC joins the masks of one word into one instruction, which Unity's HLSLcc then splits wrongly.
#define SN_BITS(word, first, count) \
  (((word) >> (first)) - (((word) >> ((first) + (count))) << (count)))

#define Half2 min16float2
#define half_pair min16float2
#define half_min min
#define half_max max
#define half_nearest round

#include "gpu.h"

// FXC cannot store to a vector at a variable index.
void store_word(inout uint4 quad, int index, uint word) {
  quad = uint4(index == 0 ? word : quad.x, index == 1 ? word : quad.y, index == 2 ? word : quad.z,
               index == 3 ? word : quad.w);
}

#endif
