// Prelude for CUDA. A varying value is a plain scalar.
#ifndef SN_DIALECT_CUDA_H
#define SN_DIALECT_CUDA_H

#define Bool bool
#define UInt unsigned
#define Float float

#define SN_FN __device__ __forceinline__
#define SN_STAGE __device__ __forceinline__
#define SN_WORD(value) unsigned(value)
#define SN_CONST [[maybe_unused]] constexpr
#define SN_IN(T) const T&
#define SN_INOUT(T) T&
#define SN_UNROLL _Pragma("unroll")
// clang-format off
#define SN_TABLE(name, size) [[maybe_unused]] __device__ constexpr unsigned name[size] = {
#define SN_TABLE_END };
// clang-format on

#define abs fabsf
#define bits_to_float __uint_as_float
#define count_bits __popc
#define float_to_bits __float_as_uint
#define max fmaxf
#define min fminf
#define nearest rintf
#define reverse_bits __brev
#define sqrt sqrtf

// As in gpu_workspace.h. CUDA's tables are constants, so their word 0 would hide nothing.
[[maybe_unused]] static __constant__ int sn_hidden_zero = 0;
#define SN_UNCOUNTED(count) ((count) + sn_hidden_zero)

#ifdef SINTER_HALF
#include <cuda_fp16.h>
#endif
#define Half2 __half2
#define half_pair __floats2half2_rn
#define half_min __hmin2
#define half_max __hmax2
#define half_nearest h2rint

#include "cpp_float4.h"
#include "gpu.h"

#endif
