// Loads words that lie `stride` bytes apart from one lane to the next.
// Part of kernel.cpp: include it after transpose.h.
#pragma once

#if SN_LANES == 1

SN_FN UInt gather_word(const uint8_t* memory, size_t /*stride*/) {
  UInt word = 0;
  load_lanes<1>(memory, &word);
  return word;
}

SN_FN void gather_four_words(const uint8_t* memory, size_t /*stride*/, UInt* words) {
  load_lanes<4>(memory, words);
}

#else

SN_FN UInt gather_word(const uint8_t* memory, size_t stride) {
  VecU words = {};
  SN_UNROLL for (int lane = 0; lane < SN_LANES; ++lane) {
    uint32_t word = 0;
    memcpy(&word, memory + lane * stride, sizeof word);
    words[lane] = word;
  }
  return words;
}

// What load_vector<4>() would give if each lane's 16 bytes were adjacent to the next one's.
SN_FN UInt gather_vector(const uint8_t* memory, size_t stride, size_t index) {
#if SN_LANES == 4
  return load_vector<4>(memory + index * stride, 0);
#else
  const auto lane = [&](size_t n) {
    return reinterpret_cast<const __m128i_u*>(memory + n * stride);
  };
#if SN_LANES == 8
  return VecU(_mm256_loadu2_m128i(lane(index + 4), lane(index)));
#else
  __m512i vector = _mm512_castsi128_si512(_mm_loadu_si128(lane(4 * index)));
  vector = _mm512_inserti32x4(vector, _mm_loadu_si128(lane(4 * index + 1)), 1);
  vector = _mm512_inserti32x4(vector, _mm_loadu_si128(lane(4 * index + 2)), 2);
  return VecU(_mm512_inserti32x4(vector, _mm_loadu_si128(lane(4 * index + 3)), 3));
#endif
#endif
}

// Lane n of words[w] becomes word w at `memory` + n * `stride`.
SN_FN void gather_four_words(const uint8_t* memory, size_t stride, UInt* words) {
  if (SN_LANES == 16 && stride == 16)
    return load_lanes<4>(memory, words);  // A quarter of the loads.
  SN_UNROLL for (int w = 0; w < 4; ++w) words[w] = gather_vector(memory, stride, w);
  deal_to_lanes<4>(words);
}

#endif
