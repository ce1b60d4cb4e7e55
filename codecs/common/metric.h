// What each metric makes of a block's errors.
#ifndef SN_COMMON_METRIC_H
#define SN_COMMON_METRIC_H

#include "spread.h"

// Tuned against SSIMULACRA2 on photographs, albedo, interface and alpha textures, where it gains
// BC7 0.7 points for 0.5 dB. Steeper weights gain nothing more.
SN_FN Float4 color_weights() { return Float4(3.0f, 6.0f, 1.0f, 4.0f); }

// Shading shows a normal's error most where the surface is smooth and glossy. The scale is about
// the largest that costs roughness and metalness under 2 dB: a wider search trades more away.
SN_FN Float4 material_weights(SN_IN(Spread) spread, int level) {
  float scale = 24.0f / (1.0f + 0.4f * float(level));
  Float bumps = sqrt(sqrt(spread.squares.x + spread.squares.y + 16.0f));
  Float gloss = 1.25f - spread.mean.z * (0.5f / 255.0f);
  Float weight = nearest(max(scale * gloss / bumps + kTieBreak, 2.0f));
  return Float4(weight, weight, 1.0f, 1.0f);
}

SN_FN Float4 metric_weights(Settings settings, SN_IN(Spread) spread) {
  if (settings.metric == kMetricPerceptual) return color_weights();
  if (settings.metric == kMetricMaterial) return material_weights(spread, settings.level);
  return unweighted();
}

// An error that all texels share outlasts blurring and distance, so the eye counts it again: this
// much of the square of the errors' sum. That gains BC7 another 0.2 points.
SN_CONST float kDriftWeight = 3.0f / 16.0f;

#endif
