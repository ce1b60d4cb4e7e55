// ASTC HDR, for every block size. It is the LDR search with other endpoint modes.
#ifndef SN_ASTC_HDR_H
#define SN_ASTC_HDR_H

#define SN_ASTC_HDR

#include "hdr_quick.h"
#include "search.h"

// Also turns the texels into logarithms about the job's origin, so that moments keep their digits.
SN_STAGE AstcJob astc_open_hdr_job(SN_INOUT(Workspace) work, Settings settings) {
  AstcJob job = astc_plain_job(settings, 3);
  job.origin = astc_logs_of(load_texel(work, 0, 0));
  Float4 below = splat4(-kHuge);
  SN_EACH_ROW(y, job.height) {
    SN_EACH_COLUMN(x, job.width) {
      Float4 logs = astc_logs_of(load_texel(work, x, y));
      below = max4(below, below_brightest(logs));
      logs = nearest4(logs - job.origin);
      job.ceiling = max4(job.ceiling, logs);
      store_texel(work, x, y, logs);
    }
  }
  // Least squares overshoots where a coarse grid meets one dark texel, and would leave specks.
  job.ceiling += splat4(kAstcLogsPerStop / 8.0f);
  if (settings.metric != kMetricUniform) {
    job.weights = hdr_weights(below, 1.0f / kAstcLogsPerStop);
    job.weighs_texels = settings.level > 1;
    if (settings.level > 1) job.drift = kHdrDriftWeight * 8.0f / float(job.width + job.height);
  }
  job.weights = job.weights * kAstcHdrErrorScale;
  return job;
}

SN_FN Block encode_astc_hdr(SN_INOUT(Workspace) work, Settings settings) {
  AstcJob job = with_channels(astc_open_hdr_job(work, settings), 3);
  bool is_4x4 = settings.width * settings.height == 16;
  if (is_4x4 && settings.level == 0) return astc_hdr_level0(work, job);
  Trial plain;
  if (is_4x4 && settings.level > 0) plain = astc_hdr_level1(work, job);
  if (is_4x4 && settings.level == 1) return plain.block;

  Moments whole = astc_block_moments(work, job);
  if (!is_4x4) plain = astc_hdr_mean_block(work, job, astc_spread_of(whole));
  return astc_improve(work, job, whole, plain, settings.level);
}

#endif
