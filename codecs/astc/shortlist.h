// The best few candidates. Unlike a Ranking's, they take 16 bits, and there are more of them.
#ifndef SN_ASTC_SHORTLIST_H
#define SN_ASTC_SHORTLIST_H

#include "../common/vector.h"

SN_CONST int kAstcShortlistSize = 8;

// Each key is an error whose lowest 16 bits are replaced by a candidate. Least first.
struct AstcShortlist {
  Float key[kAstcShortlistSize];
};

SN_FN AstcShortlist astc_empty_shortlist() {
  AstcShortlist shortlist;
  SN_UNROLL for (int i = 0; i < kAstcShortlistSize; ++i) shortlist.key[i] = kHuge;
  return shortlist;
}

SN_FN void astc_enter(SN_INOUT(AstcShortlist) shortlist, Float key) {
  SN_UNROLL for (int i = 0; i < kAstcShortlistSize; ++i) {
    Float held = shortlist.key[i];
    shortlist.key[i] = min(held, key);
    key = max(held, key);
  }
}

SN_FN void astc_put_first(SN_INOUT(AstcShortlist) shortlist, Float key) {
  SN_UNROLL for (int i = kAstcShortlistSize - 1; i > 0; --i) shortlist.key[i] =
      shortlist.key[i - 1];
  shortlist.key[0] = key;
}

// An empty place gives the first mode, which is at least safe to run.
SN_FN UInt astc_candidate_of(Float key) {
  return pick(key < kHuge, float_to_bits(key) & 0xffffu, 0u);
}

SN_FN Float astc_take_best(SN_INOUT(AstcShortlist) shortlist) {
  Float best = shortlist.key[0];
  SN_UNROLL for (int i = 1; i < kAstcShortlistSize; ++i) shortlist.key[i - 1] = shortlist.key[i];
  shortlist.key[kAstcShortlistSize - 1] = kHuge;
  return best;
}

#endif
