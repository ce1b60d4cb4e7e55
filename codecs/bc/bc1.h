// BC1, without and with one-bit alpha, and the colour block of BC2 and BC3.
#ifndef SN_BC_BC1_H
#define SN_BC_BC1_H

#include "bc1_pack.h"
#include "bc1_search.h"

// The kinds of block, in the order of search. A codec may use those up to some kind.
SN_CONST int kBc1FourColors = 0;
SN_CONST int kBc1ThreeColors = 1;
SN_CONST int kBc1ThreeAndBlack = 2;

// Half the starts for each later kind, which wins less often.
SN_FN Bc1Task bc1_task(int kind, int last_kind, UInt texels, int level) {
  Bc1Task task;
  task.texels = texels;
  task.three = kind != kBc1FourColors;
  task.black = kind == kBc1ThreeAndBlack;
  task.starts = (level == 3 ? 8 : (last_kind == kBc1FourColors ? 6 : 4)) >> kind;
  if (level == 3 && !task.three) task.starts = 16;
  task.thorough = level == 3;
  return task;
}

// The texels that are dark in themselves, and beside the brightest.
SN_FN UInt bc1_dark_texels(SN_IN(Tile) tile) {
  Float brightest = 0.0f;
  SN_UNROLL for (int i = 0; i < 16; ++i) brightest = max(brightest, sum_of(tile.texel[i], 3));
  Float limit = min(brightest * 0.3f + kTieBreak, 60.0f);
  UInt dark = 0u;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    dark |= pick(sum_of(tile.texel[i], 3) < limit, 1u << i, 0u);
  }
  return dark;
}

SN_FN Bc1Goal bc1_goal(SN_IN(Tile) tile, UInt texels, Settings settings) {
  Moments moments = subset_moments(tile, texels, 3);
  moments.count = max(moments.count, 1.0f);
  Bc1Goal goal;
  goal.texels = texels;
  goal.spread = spread_of(moments);
  // A flat colour is kept within 1 in every channel, which weights would trade away.
  Bool perceptual = Bool(settings.metric == kMetricPerceptual) && !is_flat(goal.spread, 3);
  goal.weights = pick(perceptual, color_weights(), unweighted());
  // The least that keeps a gray ramp as neutral as the lower levels do. It costs 0.005 dB.
  goal.tint_weight = pick(bc1_is_gray(moments), 0.1f * sum_of(goal.weights, 3), 0.0f);
  goal.drift_weight = pick(perceptual, kDriftWeight, 0.0f);
  goal.truncation = pick(is_flat(goal.spread, 3), kBc1FlatTruncation, kBc1Truncation);
  return goal;
}

// Levels 2 and 3, from level 1's `ends`, and blocks with `clear` texels at any level. It is a call
// on a copy of the tile, so that a CPU's compiler lays out the lower levels without it.
SN_STAGE Block bc1_search_kinds(Tile tile, Line ends, UInt clear, int last_kind,
                                Settings settings) {
  Bc1Goal goal = bc1_goal(tile, clear ^ 0xffffu, settings);
  // One channel of a flat colour could lose what the others gain, and end up 2 off.
  Bool stays_four = is_flat(goal.spread, 3) && clear == 0u;
  Float error = kHuge;
  Bool three = Bool(false), black = Bool(false);
  for (int kind = settings.level < 2 ? kBc1ThreeColors : kBc1FourColors; kind <= last_kind;
       ++kind) {
    UInt dark = 0u;
    if (kind == kBc1ThreeAndBlack) dark = bc1_dark_texels(tile);
    Bool wanted = kind == kBc1FourColors ? clear == 0u : !stays_four;
    if (kind == kBc1ThreeAndBlack) wanted = wanted && dark != 0u;
    if (!any_lane(wanted)) continue;
    Bc1Task task = bc1_task(kind, last_kind, goal.texels ^ dark, settings.level);
    Bc1Trial trial = bc1_search(tile, goal, task, ends);
    Bool better = wanted && trial.error + kBc1Margin < error;
    error = pick(better, trial.error, error);
    ends = pick(better, trial.ends, ends);
    three = three || (better && Bool(task.three));
    black = black || (better && Bool(task.black));
  }
  ends = reversed_if(bc1_needs_reversing(ends, three), ends);
  Indices indices = bc1_match(tile, goal, ends, three, black).indices;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    indices.of[i] = pick(has_bit(clear, i), 3.0f, indices.of[i]);
  }
  return bc1_pack(ends, indices, three);
}

// An opaque block.
SN_FN Block bc1_encode(SN_IN(Tile) tile, int last_kind, Settings settings) {
  Moments moments = tile_moments(tile, 3);
  Spread spread = spread_of(moments);
  Bool gray = bc1_is_gray(moments);
  Line ends = bc1_quick_fit(tile, spread, gray, settings.level, last_kind == kBc1FourColors);
  if (settings.level > 1) return bc1_search_kinds(tile, ends, 0u, last_kind, settings);

  Bool reversed = bc1_needs_reversing(ends, Bool(false));
  Bool steady = bc1_is_steady(spread, gray) && bc1_color(ends.a) != bc1_color(ends.b);
  ends = reversed_if(reversed, ends);
  Block block =
      bc1_pack(ends, index_on_line(tile, ends, 3.0f, unweighted(), 3).indices, Bool(false));
  block.word[1] = pick(steady, pick(reversed, 0xffffffffu, 0xaaaaaaaau), block.word[1]);
  return block;
}

SN_FN Block encode_bc1(SN_IN(Tile) tile, Settings settings) {
  return bc1_encode(tile, settings.black ? kBc1ThreeAndBlack : kBc1ThreeColors, settings);
}

// Texels with alpha under 128 are transparent, and their colour does not count.
SN_FN Block encode_bc1a(SN_IN(Tile) tile, Settings settings) {
  UInt clear = 0u;
  SN_UNROLL for (int i = 0; i < 16; ++i) clear |= pick(tile.texel[i].w < 128.0f, 1u << i, 0u);
  Block block = make_block(0u, 0xffffffffu, 0u, 0u);
  if (any_lane(clear == 0u)) {
    block = pick(clear == 0u, bc1_encode(tile, kBc1ThreeColors, settings), block);
  }
  Bool cut = clear != 0u && clear != 0xffffu;
  if (!any_lane(cut)) return block;
  Line no_ends = make_line(splat4(0.0f), splat4(0.0f));
  return pick(cut, bc1_search_kinds(tile, no_ends, pick(cut, clear, 1u), kBc1ThreeColors, settings),
              block);
}

#endif
