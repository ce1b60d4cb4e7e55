// Writes the best encoding of the search as a block.
#ifndef SN_ASTC_PACK_H
#define SN_ASTC_PACK_H

#include "fit.h"
#include "header.h"
#include "weights.h"

SN_STAGE Block astc_pack(SN_INOUT(Workspace) work, SN_IN(AstcJob) given, SN_IN(Moments) whole,
                         SN_IN(AstcChoice) best, bool may_have_digits, int channels) {
  AstcJob job = with_channels(given, channels);
  Bool is_split = astc_is_split(best.layout_number), is_dual = astc_is_dual(best.layout_number);
  AstcMode mode = astc_mode(work, best.candidate, is_split);
  astc_fit_weights(work, job, astc_open_any_layout(work, job, whole, best.layout_number), mode,
                   best.first.decoded, best.second.decoded, false);
  UInt seed = 0u;
  if (job.splits) {
    seed = table_lookup(work, astc_pattern_of(best.layout_number) * UInt(kAstcPatternWords) +
                                  UInt(kAstcPatternsAt));
  }
  Block block =
      astc_pack_ends(best.first.codes, best.second.codes, job.splits && maybe_any_lane(is_split),
                     is_split, seed, mode.end_range.radix, mode.weight_bits, job.channels);
  block.word[0] |= mode.block_mode;
  if (job.planes) {
    put_bits_varying(block, 126u - mode.weight_bits,
                     UInt(max(astc_plane_of(best.layout_number), 0.0f)), 0, 3);
  }
  astc_put_weights(block, astc_weight_stream(work, job, mode, is_dual, may_have_digits));
  return block;
}

#endif
