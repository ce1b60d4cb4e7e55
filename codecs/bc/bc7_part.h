// Every BC7 block is one to three parts, each a line for some texels and some channels. This
// describes them for a candidate that may differ from lane to lane.
#ifndef SN_BC_BC7_PART_H
#define SN_BC_BC7_PART_H

#include "../common/grid.h"
#include "../common/plane.h"
#include "bc7_shapes.h"

// A candidate is its mode << 6 | its partition. In modes 4 and 5 the low bits are instead the
// block's own: index selection << 2 | rotation.
SN_FN UInt bc7_candidate(int mode, int variant) { return UInt((mode << 6) | variant); }

// A property of each mode, as hexadecimal digits from mode 7 down to mode 0.
SN_FN UInt bc7_property(UInt mode, UInt digits) { return (digits >> (mode << 2)) & 15u; }

SN_FN UInt bc7_part_count(UInt candidate) { return bc7_property(candidate >> 6, 0x21222323u); }

SN_FN Bool bc7_is_dual(UInt candidate) { return (candidate >> 7) == 2u; }

// The channel that modes 4 and 5 take off the line, or kNoPlane.
SN_FN Float bc7_plane_of(UInt candidate) {
  return pick(bc7_is_dual(candidate), Float((candidate + 3u) & 3u), kNoPlane);
}

// The third subset's texels << 16 | the second's.
SN_FN UInt bc7_subset_masks(UInt candidate) {
  UInt subsets = bc7_property(candidate >> 6, 0x21112323u);
  UInt masks = 0u;
  if (any_lane(subsets == 2u)) {
    masks = pick(subsets == 2u, SN_LOOKUP(kBc7Partitions, candidate & 63u) & 0xffffu, masks);
  }
  if (any_lane(subsets == 3u)) {
    masks = pick(subsets == 3u, SN_LOOKUP(kBc7Thirds, candidate & 63u), masks);
  }
  return masks;
}

struct Bc7Spec {
  UInt texels;     // None in a part that the candidate lacks.
  Float4 weights;  // 0 for the channels that it leaves to others.
  Grid grid;
  Float last;
  Bool shares_parity, stores_alpha;
};

SN_FN Bc7Spec bc7_spec(UInt candidate, UInt masks, int part, Float4 weights) {
  UInt mode = candidate >> 6;
  Bool dual = bc7_is_dual(candidate);
  Bool is_plane = dual && Bool(part == 1);
  Bc7Spec spec;
  spec.texels =
      (part == 0 ? ~(masks | (masks >> 16)) : (part == 1 ? masks : masks >> 16)) & 0xffffu;
  spec.texels = pick(is_plane, 0xffffu, spec.texels);
  Float4 plane = channel_mask(bc7_plane_of(candidate));
  spec.weights = weights * (part == 1 ? pick(dual, plane, splat4(1.0f)) : splat4(1.0f) - plane);
  spec.weights.w = pick(mode < 4u, 0.0f, spec.weights.w);
  spec.grid = make_varying_grid(bc7_property(mode, part == 1 ? 0x68868575u : 0x68758575u),
                                bc7_property(mode, 0x11001011u) == 1u);
  Bool fine_in_mode4 = has_bit(candidate, 2) != Bool(part == 1);
  spec.last = pick(mode == 4u && fine_in_mode4, 7.0f, Float(bc7_property(mode, 0x3f333377u)));
  spec.shares_parity = mode == 1u;
  spec.stores_alpha = mode >= 6u;
  return spec;
}

#endif
