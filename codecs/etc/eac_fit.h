// Completes a guess at an EAC block's base and multiplier: chooses its table and corrects its base.
#ifndef SN_ETC_EAC_FIT_H
#define SN_ETC_EAC_FIT_H

#include "eac_block.h"

// Texels at an end of the format's range, where any value that passes the end serves them.
struct EacClamped {
  bool heeded;       // Ignoring them overstates some errors, and saves work.
  Float inside[16];  // 0 for those texels, else 1.
  Float at_least, at_most;
};

SN_FN EacClamped eac_clamped(SN_IN(Tile) tile, Float range, EacKind kind, bool heeded) {
  // Taking in those within 2% of the block's range gains 0.1 dB on alpha.
  Float margin = range * 0.02f + kTieBreak;
  EacClamped clamped;
  clamped.at_least = clamped.at_most = -0.0f;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float at_least = pick(tile.texel[i].x < kind.least + margin, 1.0f, 0.0f);
    Float at_most = pick(tile.texel[i].x > kind.most - margin, 1.0f, 0.0f);
    clamped.inside[i] = 1.0f - at_least - at_most;
    clamped.at_least += at_least;
    clamped.at_most += at_most;
  }
  clamped.heeded = heeded && any_lane(clamped.at_least + clamped.at_most > 0.0f);
  return clamped;
}

struct EacDistances {
  Float from_border[24];
};

// For each whole border b, the sum of |d - b| over the texels, where d is a texel's distance from
// the centre times `scale`. Compilers drop the sums that no table reads.
SN_FN EacDistances eac_distances(SN_IN(Tile) tile, SN_IN(EacClamped) clamped, Float centre,
                                 Float scale) {
  Float away[16];
  SN_UNROLL for (int i = 0; i < 16; ++i) away[i] = abs(tile.texel[i].x - centre);
  if (clamped.heeded) {
    SN_UNROLL for (int i = 0; i < 16; ++i) away[i] *= clamped.inside[i];
  }
  Float both[8], apart[8];
  SN_UNROLL for (int i = 0; i < 8; ++i) {
    both[i] = (away[i] + away[i + 8]) * scale;
    apart[i] = (away[i] - away[i + 8]) * scale;
  }
  EacDistances sums;
  SN_UNROLL for (int border = 0; border < 24; ++border) {
    Float sum = -0.0f;
    SN_UNROLL for (int i = 0; i < 8; ++i) {
      // Two at once: |p - b| + |q - b| = max(|p + q - 2 b|, |p - q|).
      sum += border == 0 ? both[i] : max_abs(both[i] - float(2 * border), apart[i]);
    }
    sums.from_border[border] = sum;
  }
  return sums;
}

// From the centre, in half multipliers.
SN_FN float eac_distance(int table, int rank) { return float(2 * eac_modifier(table, rank) + 1); }

// The best of `tables`, a bit each, for the fit's base and multiplier.
//
// In half multipliers from the centre, a table's values are four odd numbers v0 to v3, with whole
// borders b between them, and the squared error of a texel at distance d is
//   d^2 + (v0^2 + v3^2) / 2 - (v0 + v3) d - the sum over borders of (the gap at b) |d - b|.
// So all 16 tables draw on the same 21 sums over the texels, for a third of the work.
SN_FN UInt eac_best_table(SN_IN(Tile) tile, SN_IN(EacClamped) clamped, SN_IN(EacFit) fit,
                          EacKind kind, int tables) {
  Float centre = fit.base - 0.5f * fit.multiplier;
  Float scale = 2.0f / fit.multiplier;
  EacDistances sums = eac_distances(tile, clamped, centre, scale);
  Float errors[16];
  SN_UNROLL for (int table = 0; table < 16; ++table) {
    float inner = eac_distance(table, 0), outer = eac_distance(table, 3);
    // The last term settles ties, which are common, the same way on every device.
    errors[table] = 8.0f * (inner * inner + outer * outer) + 0.01f * float(table);
  }
  if (clamped.heeded) {
    // A clamped texel was counted at the centre. Its true error is how far the table falls short.
    SN_UNROLL for (int table = 0; table < 16; ++table) {
      float inner = eac_distance(table, 0), outer = eac_distance(table, 3);
      Float under = max((kind.most - centre) * scale - outer, 0.0f);
      Float over = max((centre - kind.least) * scale - outer, 0.0f);
      errors[table] += clamped.at_most * under * under + clamped.at_least * over * over -
                       (clamped.at_least + clamped.at_most) * (inner * inner);
    }
  }
  Float best_error = kHuge;
  UInt best = 0u;
  SN_UNROLL for (int table = 0; table < 16; ++table) {
    if (((tables >> table) & 1) == 0) continue;
    Float error =
        errors[table] - (eac_distance(table, 0) + eac_distance(table, 3)) * sums.from_border[0];
    SN_UNROLL for (int rank = 0; rank < 3; ++rank) {
      int below = eac_modifier(table, rank), above = eac_modifier(table, rank + 1);
      error -= float(2 * (above - below)) * sums.from_border[below + above + 1];
    }
    best = pick(error < best_error, eac_table(table), best);
    best_error = min(error, best_error);
  }
  return best;
}

// Sums over the texels of what they lose in decoding, and of its square.
struct EacMisses {
  Float sum, squares;
};

SN_FN EacMisses eac_misses(SN_IN(Tile) tile, SN_IN(EacFit) fit, EacKind kind) {
  EacPalette palette = eac_palette(fit, kind);
  EacMisses misses;
  misses.sum = misses.squares = -0.0f;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float miss = eac_miss(tile.texel[i].x, palette);
    misses.sum += miss;
    misses.squares += miss * miss;
  }
  return misses;
}

// Moves the base by the mean miss. Returns the error that leaves if every texel keeps its code,
// which the true error cannot exceed if it is under `to_beat`.
SN_FN Float eac_correct_base(SN_INOUT(EacFit) fit, SN_IN(Tile) tile, EacKind kind, Float to_beat) {
  EacPalette before = eac_palette(fit, kind);
  EacMisses misses = eac_misses(tile, fit, kind);
  Float move = eac_round_base(fit.base + misses.sum * (1.0f / 16.0f), kind) - fit.base;
  fit.base += move;
  Float error = misses.squares + move * (16.0f * move - 2.0f * misses.sum);
  // Clamped values do not move with the base.
  Bool doubtful = error < to_beat && move != 0.0f &&
                  (before.value[0] == kind.least || before.value[7] == kind.most);
  if (any_lane(doubtful)) error = pick(doubtful, eac_misses(tile, fit, kind).squares, error);
  return error;
}

#endif
