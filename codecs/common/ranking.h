// The few best of many candidates, kept in registers.
#ifndef SN_COMMON_RANKING_H
#define SN_COMMON_RANKING_H

#include "vector.h"

SN_CONST int kRankingSize = 4;

// Each key is an error whose lowest 9 bits are replaced by the candidate's number. Least first.
struct Ranking {
  Float key[kRankingSize];
};

SN_FN Ranking empty_ranking() {
  Ranking ranking;
  SN_UNROLL for (int i = 0; i < kRankingSize; ++i) ranking.key[i] = kHuge;
  return ranking;
}

// The 1 keeps keys clear of denormals, which GPUs flush, and the nudge keeps round errors off the
// edges between keys.
SN_FN Float make_key(Float error, UInt candidate) {
  return bits_to_float((float_to_bits(max(error, 0.0f) + (1.0f + kTieBreak)) & 0xfffffe00u) |
                       candidate);
}

SN_FN UInt candidate_of(Float key) { return float_to_bits(key) & 511u; }

SN_FN void enter(SN_INOUT(Ranking) ranking, Float key) {
  SN_UNROLL for (int i = 0; i < kRankingSize; ++i) {
    Float held = ranking.key[i];
    ranking.key[i] = min(held, key);
    key = max(held, key);
  }
}

SN_FN void put_first(SN_INOUT(Ranking) ranking, Float key) {
  SN_UNROLL for (int i = kRankingSize - 1; i > 0; --i) ranking.key[i] = ranking.key[i - 1];
  ranking.key[0] = key;
}

SN_FN Float take_best(SN_INOUT(Ranking) ranking) {
  Float best = ranking.key[0];
  SN_UNROLL for (int i = 1; i < kRankingSize; ++i) ranking.key[i - 1] = ranking.key[i];
  ranking.key[kRankingSize - 1] = kHuge;
  return best;
}

#endif
