// Moves between memory, where a block's words are adjacent, and lanes, where each block has one.
// Part of kernel.cpp: include it after the prelude.
#pragma once

#if SN_LANES == 1

template <int kWords>
SN_FN void load_lanes(const uint8_t* memory, UInt* words) {
  memcpy(words, memory, sizeof(UInt) * kWords);
}

template <int kWords>
SN_FN void store_lanes(UInt* words, uint8_t* memory) {
  memcpy(memory, words, sizeof(UInt) * kWords);
}

#else

// AVX2 shuffles cheaply only within each half of a register, so there each half holds its own four
// blocks, and the halves are loaded and stored apart.
constexpr int kSpan = SN_LANES / (SN_LANES == 8 ? 2 : 1);

// The shuffle index of element `index` of a's span followed by b's, for the span that holds `lane`.
constexpr int pair_index(int lane, int index) {
  return lane / kSpan * kSpan + index % kSpan + index / kSpan * SN_LANES;
}

template <int... kLane>
SN_FN void unzip(UInt a, UInt b, UInt& even, UInt& odd, std::integer_sequence<int, kLane...>) {
  const VecF x = VecF(a.v), y = VecF(b.v);  // x86 has a two-source shuffle only for floats.
  even = VecU(__builtin_shufflevector(x, y, pair_index(kLane, kLane % kSpan * 2)...));
  odd = VecU(__builtin_shufflevector(x, y, pair_index(kLane, kLane % kSpan * 2 + 1)...));
}

template <int... kLane>
SN_FN void zip(UInt even, UInt odd, UInt& a, UInt& b, std::integer_sequence<int, kLane...>) {
  a = __builtin_shufflevector(even.v, odd.v,
                              pair_index(kLane, kLane % kSpan / 2 + kLane % 2 * kSpan)...);
  b = __builtin_shufflevector(
      even.v, odd.v, pair_index(kLane, (kLane % kSpan + kSpan) / 2 + kLane % 2 * kSpan)...);
}

constexpr std::make_integer_sequence<int, SN_LANES> kEachLane;

template <int kWords>
SN_FN UInt load_vector(const uint8_t* memory, size_t index) {
#if SN_LANES == 8
  const auto* halves = reinterpret_cast<const __m128i_u*>(memory) + index;
  if (kWords > 1) return VecU(_mm256_loadu2_m128i(halves + kWords, halves));
#endif
  VecU vector;
  memcpy(&vector, memory + index * sizeof vector, sizeof vector);
  return vector;
}

template <int kWords>
SN_FN void store_vector(UInt vector, uint8_t* memory, size_t index) {
#if SN_LANES == 8
  auto* halves = reinterpret_cast<__m128i_u*>(memory) + index;
  _mm256_storeu2_m128i(halves + kWords, halves, __m256i(vector.v));
#else
  memcpy(memory + index * sizeof vector, &vector, sizeof vector);
#endif
}

// Transposes the vectors that load_vector() gave.
template <int kWords>
SN_FN void deal_to_lanes(UInt* words) {
  SN_UNROLL for (int pass = 0; pass < __builtin_ctz(kWords); ++pass) {
    UInt next[kWords];
    SN_UNROLL for (size_t w = 0; w < kWords / 2; ++w) {
      unzip(words[2 * w], words[2 * w + 1], next[w], next[w + kWords / 2], kEachLane);
    }
    SN_UNROLL for (int w = 0; w < kWords; ++w) words[w] = next[w];
  }
}

// Lane n of words[w] becomes word w of the nth group of `kWords` in memory.
template <int kWords>
SN_FN void load_lanes(const uint8_t* memory, UInt* words) {
  SN_UNROLL for (int w = 0; w < kWords; ++w) words[w] = load_vector<kWords>(memory, w);
  deal_to_lanes<kWords>(words);
}

// The inverse of load_lanes. It overwrites `words`.
template <int kWords>
SN_FN void store_lanes(UInt* words, uint8_t* memory) {
  SN_UNROLL for (int pass = 0; pass < __builtin_ctz(kWords); ++pass) {
    UInt next[kWords];
    SN_UNROLL for (size_t w = 0; w < kWords / 2; ++w) {
      zip(words[w], words[w + kWords / 2], next[2 * w], next[2 * w + 1], kEachLane);
    }
    SN_UNROLL for (int w = 0; w < kWords; ++w) words[w] = next[w];
  }
  SN_UNROLL for (int w = 0; w < kWords; ++w) store_vector<kWords>(words[w], memory, w);
}

#endif
