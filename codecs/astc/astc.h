// ASTC LDR, for every block size.
#ifndef SN_ASTC_ASTC_H
#define SN_ASTC_ASTC_H

#include "../common/metric.h"
#include "quick_split.h"
#include "search.h"

// A void-extent block with no extent, and a 16-bit colour that repeats each byte.
SN_FN Block astc_constant_block(Float4 color) {
  return make_block(0xfffffdfcu, 0xffffffffu, UInt(exact_mad(color.y, 65536.0f, color.x)) * 257u,
                    UInt(exact_mad(color.w, 65536.0f, color.z)) * 257u);
}

SN_FN Trial astc_mean_block(SN_IN(Moments) whole, Float4 weights, int channels) {
  Float4 color = nearest4(whole.sum * (1.0f / whole.count) + splat4(0.001f));
  Trial trial;
  trial.error =
      dot_of(whole.squares - color * (whole.sum + exact_mad4(color, -whole.count, whole.sum)),
             weights, channels);
  if (channels < 4) color.w = 255.0f;
  trial.block = astc_constant_block(color);
  return trial;
}

SN_FN AstcJob astc_job(Settings settings, int channels) {
  AstcJob job = astc_plain_job(settings, channels);
  // The first of two channels is counted three times, as gray.
  if (settings.metric == kMetricTwoChannels) job.weights.w = 3.0f;
  if (settings.metric == kMetricPerceptual && settings.level > 1) {
    job.weights = color_weights() * 0.3f;  // So that they sum to 3, as the plan expects.
    job.drift = kDriftWeight * 8.0f / float(settings.width + settings.height);
  }
  return job;
}

SN_STAGE Block astc_4x4_level0(SN_IN(Workspace) work, int channels) {
  Tile tile = astc_tile(work);
  set_pairs(tile, true);
  Moments whole = tile_moments(tile, channels);
  Bool varies = !is_flat(spread_of(whole), channels);
  Block block = astc_constant_block(first_texel(tile, channels));
  if (!any_lane(varies)) return block;
  return pick(
      varies,
      astc_quick_pack(astc_quick_block(tile, whole, unweighted(), channels), false, channels),
      block);
}

SN_STAGE Trial astc_4x4_level1(SN_IN(Workspace) work, Float4 weights, int channels) {
  Tile tile = astc_tile(work);
  Moments whole = tile_moments(tile, channels);
  Trial best = astc_mean_block(whole, weights, channels);
  if (!any_lane(best.error > 0.0f)) return best;
  AstcQuickBlock quick = astc_quick_block(tile, whole, weights, channels);
  astc_try_quick_split(quick, tile, whole, weights, channels);
  keep_nearer(best, astc_quick_pack(quick, true, channels), quick.error);
  return best;
}

SN_FN Block astc_encode(SN_INOUT(Workspace) work, Settings settings, int channels) {
  bool is_4x4 = settings.width * settings.height == 16;
  if (is_4x4 && settings.level == 0) return astc_4x4_level0(work, channels);
  AstcJob job = astc_job(settings, channels);
  Trial plain;
  if (is_4x4 && settings.level > 0) plain = astc_4x4_level1(work, job.weights, channels);
  if (is_4x4 && settings.level == 1) return plain.block;

  Moments whole = astc_block_moments(work, job);
  if (!is_4x4) plain = astc_mean_block(whole, job.weights, channels);
  return astc_improve(work, job, whole, plain, settings.level);
}

SN_FN Block encode_astc_rgb(SN_INOUT(Workspace) work, Settings settings) {
  return astc_encode(work, settings, 3);
}

SN_FN Block encode_astc_rgba(SN_INOUT(Workspace) work, Settings settings) {
  return astc_encode(work, settings, 4);
}

#endif
