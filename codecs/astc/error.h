// The error of a block as it decodes, from its lines and the weights in the planes' layers.
#ifndef SN_ASTC_ERROR_H
#define SN_ASTC_ERROR_H

#include "codes.h"
#include "profile.h"

// One block serves linear and sRGB textures, whose decoders round differently.
struct AstcError {
  Float of_linear, of_srgb;
};

// A gain that costs the other kind of texture is none.
SN_FN Bool astc_is_nearer(SN_IN(AstcError) a, SN_IN(AstcError) b) {
  return max(a.of_linear - b.of_linear, a.of_srgb - b.of_srgb) <= 0.0f &&
         a.of_linear + a.of_srgb < b.of_linear + b.of_srgb;
}

// Blends come in 64ths. With this added, rounding takes a half up, as sRGB decoders do. It is also
// the half that rounds a blend of 16 bits.
SN_CONST float kAstcHalfUp = 1.0f / 512.0f;

SN_FN AstcError astc_error(SN_IN(Workspace) work, SN_IN(AstcJob) job, SN_IN(AstcLayout) division,
                           SN_IN(Line) first, SN_IN(Line) second) {
  Float4 first_start = first.a + splat4(kAstcHalfUp), second_start = second.a + splat4(kAstcHalfUp);
  Float4 first_step = astc_weight_step(first);
  Float4 second_step = astc_weight_step(second);
  // With two planes, the second step moves the plane's channel alone.
  if (division.planes) {
    second_step = pick(astc_is_dual(division.number), first_step * division.in_plane, second_step);
    first_step -= first_step * division.in_plane;
  }
  AstcMisses misses = astc_no_misses();
  SN_EACH_ROW(y, job.height) {
    UInt members = astc_row_members(work, division, y);
    SN_EACH_COLUMN(x, job.width) {
      Float weight = load_layer(work, kAstcFirstPlane, x, y);
      Float4 blend = exact_mad4(first_step, weight, first_start);
      if (division.planes) {
        blend = exact_mad4(
            second_step,
            pick(astc_is_dual(division.number), load_layer(work, kAstcSecondPlane, x, y), 0.0f),
            blend);
      }
      if (division.splits) {
        blend = pick(has_bit(members, x), exact_mad4(second_step, weight, second_start), blend);
      }
      astc_add_miss(misses, job, load_texel(work, x, y), blend);
    }
  }
  AstcError error;
  error.of_linear = astc_error_of(misses, job, false);
  error.of_srgb = astc_error_of(misses, job, true);
  return error;
}

#endif
