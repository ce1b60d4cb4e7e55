// A layout divides a block between two lines: by texel in two partitions, or by channel in two
// planes. Each line's share is a side. A whole block has only the first.
#ifndef SN_ASTC_LAYOUT_H
#define SN_ASTC_LAYOUT_H

#include "../common/plane.h"
#include "job.h"

// A layout's number is its pattern's, or (the second plane's channel + 1) << 9.
SN_FN UInt astc_plane_layout(Float channel) { return UInt(channel + 1.0f) << 9; }
SN_FN UInt astc_pattern_of(UInt number) { return number & 511u; }
SN_FN Float astc_plane_of(UInt number) { return Float(number >> 9) - 1.0f; }

struct AstcLayout {
  UInt number;
  Float4 in_plane;  // 1 in the second plane's channel.
  Spread first, second;
  bool splits, planes;  // False if no lane does.
};

SN_FN Spread astc_side_spread(SN_IN(AstcLayout) division, int side) {
  if (side == 0) return division.first;
  return division.second;
}

SN_FN Bool astc_is_split(UInt number) { return astc_pattern_of(number) != 0u; }
SN_FN Bool astc_is_dual(UInt number) { return number > 511u; }

// The channel weights by which a side sees the texels.
SN_FN Float4 astc_side_weights(SN_IN(AstcJob) job, SN_IN(AstcLayout) division, int side) {
  if (!division.planes) return job.weights;
  if (side == 0) return job.weights - job.weights * division.in_plane;
  return pick(astc_is_dual(division.number), job.weights * division.in_plane, job.weights);
}

SN_FN Float astc_product_about(Float products, Float pivot_a, Float pivot_b, Float sum_b,
                               Float rest_a, Float share_b) {
  return exact_mad(-pivot_b, rest_a, exact_mad(-pivot_a, sum_b, products)) - rest_a * share_b;
}

// spread_of() for up to 144 texels. Moving to the whole number nearest the mean first is exact.
SN_FN Spread astc_spread_of(SN_IN(Moments) m) {
  Float per_texel = 1.0f / m.count;
  Float4 pivot = nearest4(m.sum * per_texel);
  Float4 rest = exact_mad4(pivot, -m.count, m.sum);
  Float4 share = rest * per_texel;
  Spread s;
  s.count = m.count;
  s.mean = pivot + share;
  s.squares = m.squares - pivot * (m.sum + rest) - rest * share;
  s.xy = astc_product_about(m.xy, pivot.x, pivot.y, m.sum.y, rest.x, share.y);
  s.xz = astc_product_about(m.xz, pivot.x, pivot.z, m.sum.z, rest.x, share.z);
  s.yz = astc_product_about(m.yz, pivot.y, pivot.z, m.sum.z, rest.y, share.z);
  s.xw = astc_product_about(m.xw, pivot.x, pivot.w, m.sum.w, rest.x, share.w);
  s.yw = astc_product_about(m.yw, pivot.y, pivot.w, m.sum.w, rest.y, share.w);
  s.zw = astc_product_about(m.zw, pivot.z, pivot.w, m.sum.w, rest.z, share.w);
  return s;
}

SN_FN Moments astc_block_moments(SN_IN(Workspace) work, SN_IN(AstcJob) job) {
  Moments m = no_moments();
  m.count = astc_texel_count(job);
  SN_EACH_ROW(y, job.height) {
    SN_EACH_COLUMN(x, job.width) add_texel(m, load_texel(work, x, y), job.channels);
  }
  return m;
}

SN_FN int astc_rows_in_word(SN_IN(AstcJob) job) { return 32 / job.width; }

SN_FN void astc_note_pattern(SN_INOUT(Workspace) work, SN_IN(AstcJob) job, UInt pattern) {
  UInt at = pattern * UInt(kAstcPatternWords) + UInt(kAstcPatternsAt);
  UInt rows = 0u;
  SN_EACH_ROW(y, job.height) {
    if (y % astc_rows_in_word(job) == 0) {
      at += 1u;
      rows = table_lookup(work, at);
    }
    store_note(work, kAstcRowNotes + y, rows);
    rows = rows >> job.width;
  }
}

SN_FN UInt astc_row_members(SN_IN(Workspace) work, SN_IN(AstcLayout) division, int y) {
  return division.splits ? load_note(work, kAstcRowNotes + y) : UInt(0u);
}

SN_FN Spread astc_with_scatter(SN_IN(Spread) s, SN_IN(Moments) about_its_mean) {
  Spread changed = s;
  changed.squares = max4(about_its_mean.squares, splat4(0.0f));
  changed.xy = about_its_mean.xy;
  changed.xz = about_its_mean.xz;
  changed.yz = about_its_mean.yz;
  return changed;
}

// Measures each partition about its own mean. Two HDR partitions can lie so far apart that
// moments about one point would lose their scatter to rounding.
SN_FN void astc_spread_again(SN_INOUT(AstcLayout) division, SN_IN(Workspace) work,
                             SN_IN(AstcJob) job) {
  Float4 first_mean = division.first.mean, second_mean = division.second.mean;
  Moments both = no_moments(), second = both;
  SN_EACH_ROW(y, job.height) {
    UInt members = astc_row_members(work, division, y);
    SN_EACH_COLUMN(x, job.width) {
      Bool is_member = has_bit(members, x);
      Float4 offset = load_texel(work, x, y) - pick(is_member, second_mean, first_mean);
      add_texel(both, offset, 3);
      add_texel(second, offset * pick(is_member, 1.0f, 0.0f), 3);
    }
  }
  division.first = astc_with_scatter(division.first, without(both, second));
  division.second = astc_with_scatter(division.second, second);
}

// Also notes the pattern, so only the layout last opened can be used.
SN_FN AstcLayout astc_open_layout(SN_INOUT(Workspace) work, SN_IN(AstcJob) job,
                                  SN_IN(Moments) whole, UInt number, bool splits, bool planes) {
  AstcLayout division;
  division.number = number;
  division.in_plane = planes ? channel_mask(astc_plane_of(number)) : splat4(0.0f);
  division.splits = splits;
  division.planes = planes;
  if (!splits) {
    division.first = astc_spread_of(whole);
    division.second = division.first;
    return division;
  }
  astc_note_pattern(work, job, astc_pattern_of(number));
  Moments second = no_moments();
  SN_EACH_ROW(y, job.height) {
    UInt members = astc_row_members(work, division, y);
    SN_EACH_COLUMN(x, job.width) {
      Float member = pick(has_bit(members, x), 1.0f, 0.0f);
      second.count += member;
      add_texel(second, load_texel(work, x, y) * member, job.channels);
    }
  }
  division.first = astc_spread_of(without(whole, second));
  second.count = max(second.count, 1.0f);
  division.second = astc_spread_of(second);
  // At 4x4 that loses less, and a second pass would take a fifth of a GPU's speed.
  if (kAstcIsHdr && job.width * job.height > 16) astc_spread_again(division, work, job);
  division.second = pick(astc_is_split(number), division.second, division.first);
  return division;
}

SN_FN AstcLayout astc_open_any_layout(SN_INOUT(Workspace) work, SN_IN(AstcJob) job,
                                      SN_IN(Moments) whole, UInt number) {
  return astc_open_layout(work, job, whole, number,
                          job.splits && maybe_any_lane(astc_is_split(number)),
                          job.planes && maybe_any_lane(astc_is_dual(number)));
}

// A colour's position is dot(colour - mean, projector), and a position's colour is
// mean + position * direction. A step of 1 in position is an error of 1.
struct AstcAxis {
  Float4 direction, projector;
  LineShare share;
};

// The direction of greatest variance, towards the brighter end as endpoint modes want it.
SN_FN AstcAxis astc_axis(SN_IN(Spread) s, Float4 weights, int channels) {
  Float4 v = scatter_times(s, main_axis(s, weights, channels), channels);
  v = pick_less(splat4(0.0f), weights, v, splat4(0.0f));
  Float scale = 1.0f / sqrt(max(dot_of(v * weights, v, channels), 1e-6f));
  AstcAxis axis;
  axis.direction = v * pick(sum_of(v, 3) * scale < -kTieBreak, -scale, scale);
  axis.projector = axis.direction * weights;
  axis.share.along = dot_of(scatter_times(s, axis.projector, channels), axis.projector, channels);
  axis.share.off = max(dot_of(s.squares, weights, channels) - axis.share.along, 0.0f);
  return axis;
}

// The positions of a side's texels.
struct AstcExtent {
  Float low, high;
  Float cubes, fourths;  // Sums of those powers.
};

// Leaves the positions in the first plane's layer. Those of a second partition join the first's.
SN_FN AstcExtent astc_measure_side(SN_INOUT(Workspace) work, SN_IN(AstcJob) job,
                                   SN_IN(AstcLayout) division, int side, Float4 mean,
                                   Float4 projector, bool stores) {
  AstcExtent extent;
  extent.low = extent.high = extent.cubes = extent.fourths = 0.0f;
  Float start = -dot_of(mean, projector, job.channels);
  UInt outsiders = side == 0 ? UInt(0u) : pick(astc_is_split(division.number), 0xffffffffu, 0u);
  SN_EACH_ROW(y, job.height) {
    UInt others = astc_row_members(work, division, y) ^ outsiders;
    SN_EACH_COLUMN(x, job.width) {
      Float t = dot_of(load_texel(work, x, y), projector, job.channels) + start;
      // The mean lies between the extremes, so it can stand in for the other side's texels.
      if (division.splits) t = pick(has_bit(others, x), 0.0f, t);
      extent.low = min(extent.low, t);
      extent.high = max(extent.high, t);
      Float square = t * t;
      extent.cubes += square * t;
      extent.fourths += square * square;
      if (stores) {
        if (side == 1 && division.splits) t += load_layer(work, kAstcFirstPlane, x, y);
        store_layer(work, kAstcFirstPlane, x, y, t);
      }
    }
  }
  return extent;
}

#endif
