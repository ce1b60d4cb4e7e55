// The system headers that cpp.h needs. They stand apart because cpp.h goes inside a namespace.
#ifndef SN_DIALECT_CPP_INCLUDES_H
#define SN_DIALECT_CPP_INCLUDES_H

#include <assert.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#include <concepts>
#include <utility>

#if SN_LANES > 1 && defined(__aarch64__)
#include <arm_neon.h>
#elif SN_LANES > 1
#include <immintrin.h>
#endif

#endif
