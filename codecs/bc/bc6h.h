// BC6H, unsigned and signed. Level 0 encodes one line, and level 1 one partition besides. The
// others rank all partitions and encode the best few. A mode always follows from the lines.
#ifndef SN_BC_BC6H_H
#define SN_BC_BC6H_H

#include "bc6h_fit.h"
#include "bc6h_rank.h"

SN_FN Split bc6h_whole(SN_IN(Moments) moments) {
  Split split;
  split.shape = 0u;
  split.first = split.second = spread_of(moments);
  return split;
}

SN_FN Bc6hEncoding bc6h_nearer(SN_IN(Bc6hEncoding) held, SN_IN(Bc6hEncoding) other) {
  return pick(other.error < held.error, other, held);
}

// Also moves the tile to the job's origin.
SN_FN Bc6hJob bc6h_open_job(SN_INOUT(Tile) tile, int metric, bool is_signed, bool thorough) {
  Bc6hJob job;
  job.origin = tile.texel[0];
  job.weights = hdr_tile_weights(tile, metric, 1.0f / kCodesPerStop, is_signed);
  job.metric = metric;
  job.is_signed = is_signed;
  job.thorough = thorough;
  SN_UNROLL for (int i = 0; i < 16; ++i) tile.texel[i] -= job.origin;
  return job;
}

SN_STAGE Block bc6h_level0(SN_IN(Tile) codes, int metric, bool is_signed) {
  Tile tile = codes;
  Bc6hJob job = bc6h_open_job(tile, metric, is_signed, false);
  return bc6h_pack(bc6h_fit(tile, job, bc6h_whole(tile_moments(tile, 3)), 1, 1, 0), false);
}

SN_STAGE Block bc6h_level1(SN_IN(Tile) codes, int metric, bool is_signed) {
  Tile tile = codes;
  Bc6hJob job = bc6h_open_job(tile, metric, is_signed, false);
  Moments moments = tile_moments(tile, 3);
  Split whole = bc6h_whole(moments);
  Bc6hEncoding one_line = bc6h_fit(tile, job, whole, 1, 1, 0);
  Split split = make_split(tile, moments, bptc_best_shape(tile, whole.first, job.weights, 3), 3);
  return bc6h_pack(bc6h_nearer(one_line, bc6h_fit(tile, job, split, 2, 1, 0)), true);
}

SN_STAGE Block bc6h_search(SN_IN(Tile) codes, int level, int metric, bool is_signed) {
  Tile tile = codes;
  Bc6hJob job = bc6h_open_job(tile, metric, is_signed, true);
  Moments moments = tile_moments(tile, 3);
  int shapes = level == 2 ? 2 : kRankingSize;
  int starts = level == 2 ? 1 : kBc6hMostStarts, refits = level == 2 ? 1 : 2;
  Bc6hEncoding one_line = bc6h_fit(tile, job, bc6h_whole(moments), 1, level == 2 ? 1 : 3, refits);
  Ranking ranking = bc6h_rank_shapes(tile, job.weights);
  Bc6hEncoding best = one_line;
  // Each shape gets one fit, and the last turn polishes the winner.
  for (int i = 0; i <= shapes; ++i) {
    bool polishes = i == shapes;
    UInt shape = best.shape;
    if (!polishes) shape = bc6h_take_best_shape(ranking);
    Bc6hEncoding split = bc6h_fit(tile, job, make_split(tile, moments, shape, 3), 2,
                                  polishes ? starts : 1, polishes ? refits : 0);
    if (i == 0) best = split;
    best = bc6h_nearer(best, split);
  }
  return bc6h_pack(bc6h_nearer(one_line, best), true);
}

SN_FN Block bc6h_encode(SN_IN(Tile) codes, Settings settings, bool is_signed) {
  if (settings.level == 0) return bc6h_level0(codes, settings.metric, is_signed);
  if (settings.level == 1) return bc6h_level1(codes, settings.metric, is_signed);
  return bc6h_search(codes, settings.level, settings.metric, is_signed);
}

SN_FN Block encode_bc6h(SN_IN(Tile) tile, Settings settings) {
  return bc6h_encode(tile, settings, false);
}

SN_FN Block encode_bc6hs(SN_IN(Tile) tile, Settings settings) {
  return bc6h_encode(tile, settings, true);
}

#endif
