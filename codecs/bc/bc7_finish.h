// Turns a candidate of any mode, with the lines fitted for it, into a block.
#ifndef SN_BC_BC7_FINISH_H
#define SN_BC_BC7_FINISH_H

#include "bc7_pack.h"
#include "bc7_part.h"

// Each part's ends, a byte a channel: cheap to keep for the best candidate so far.
struct Bc7Lines {
  UInt a[3], b[3];
};

SN_FN UInt bc7_bytes(Float4 color) {
  return UInt(exact_mad(color.y, 256.0f, color.x)) |
         (UInt(exact_mad(color.w, 256.0f, color.z)) << 16);
}

SN_FN Float4 bc7_color(UInt bytes) {
  return Float4(byte_to_float(bytes, 0), byte_to_float(bytes, 1), byte_to_float(bytes, 2),
                byte_to_float(bytes, 3));
}

SN_FN Bc7Lines bc7_no_lines() {
  Bc7Lines lines;
  SN_UNROLL for (int part = 0; part < 3; ++part) lines.a[part] = lines.b[part] = 0u;
  return lines;
}

SN_FN void bc7_set_line(SN_INOUT(Bc7Lines) lines, int part, SN_IN(Line) ends) {
  SN_UNROLL for (int p = 0; p < 3; ++p) {
    if (p != part) continue;
    lines.a[p] = bc7_bytes(ends.a);
    lines.b[p] = bc7_bytes(ends.b);
  }
}

SN_FN Line bc7_get_line(SN_IN(Bc7Lines) lines, int part) {
  return make_line(bc7_color(part == 0 ? lines.a[0] : (part == 1 ? lines.a[1] : lines.a[2])),
                   bc7_color(part == 0 ? lines.b[0] : (part == 1 ? lines.b[1] : lines.b[2])));
}

SN_FN Float4 bc7_texel_at(SN_IN(Tile) tile, UInt position) {
  Float4 texel = tile.texel[0];
  SN_UNROLL for (int i = 1; i < 16; ++i) texel = pick(position == UInt(i), tile.texel[i], texel);
  return texel;
}

SN_FN Block bc7_pack_planes(UInt candidate, SN_IN(Bc7Lines) lines, SN_IN(Bc7Rows) color_indices,
                            SN_IN(Bc7Rows) plane_indices) {
  Float plane = bc7_plane_of(candidate);
  Float4 mask = channel_mask(plane);
  Line own = bc7_get_line(lines, 1);
  Bc7Ends ends = bc7_rotated_ends(masked(bc7_get_line(lines, 0), splat4(1.0f) - mask),
                                  dot_of(own.a, mask, 4), dot_of(own.b, mask, 4), plane);
  UInt rotation = candidate & 3u;
  return pick((candidate >> 6) == 5u, bc7_pack_mode5(rotation, ends, color_indices, plane_indices),
              bc7_pack_mode4(rotation, has_bit(candidate, 2), ends, color_indices, plane_indices));
}

SN_FN Block bc7_finish(SN_IN(Tile) tile, UInt candidate, Bc7Lines lines, Float4 weights,
                       int channels) {
  UInt parts = bc7_part_count(candidate);
  UInt masks = bc7_subset_masks(candidate);
  Bool dual = bc7_is_dual(candidate);
  Bc7Split split;
  split.shape = candidate & 63u;
  UInt anchors = pick(parts == 3u, SN_LOOKUP(kBc7ThirdsAnchors, split.shape),
                      pick(dual, 0u, SN_LOOKUP(kBc7Partitions, split.shape) >> 16));
  split.anchor = anchors & 15u;
  split.third_anchor = anchors >> 4;

  Bc7Rows first, others;
  SN_UNROLL for (int y = 0; y < 4; ++y) first.row[y] = others.row[y] = 0u;
  for (int part = 0; part < 3 && any_lane(parts > UInt(part)); ++part) {
    Bc7Spec spec = bc7_spec(candidate, masks, part, weights);
    Line ends = starting_near(bc7_texel_at(tile, ((anchors << 4) >> (4 * part)) & 15u),
                              bc7_get_line(lines, part), spec.weights, channels);
    bc7_set_line(lines, part, ends);
    Indices indices = index_on_line(tile, ends, spec.last, spec.weights, channels).indices;
    SN_UNROLL for (int i = 0; i < 16; ++i) {
      indices.of[i] = pick(has_bit(spec.texels, i), indices.of[i], 0.0f);
    }
    Bc7Rows rows = bc7_rows(indices, spec.last);
    if (part == 0) first = rows;
    SN_UNROLL for (int y = 0; y < 4; ++y) others.row[y] |= part == 0 ? UInt(0u) : rows.row[y];
  }
  SN_UNROLL for (int part = 0; part < 3; ++part) {
    split.ends[part] = bc7_ends(bc7_get_line(lines, part));
  }
  SN_UNROLL for (int y = 0; y < 4; ++y) split.indices.row[y] = first.row[y] | others.row[y];

  Block block = pick(dual, bc7_pack_planes(candidate, lines, first, others),
                     bc7_pack_mode6(split.ends[0], first));
  SN_UNROLL for (int mode = 0; mode < 4; ++mode) {
    Bool chosen = (candidate >> 6) == UInt(mode);
    if (any_lane(chosen)) block = pick(chosen, bc7_pack_split(mode, split), block);
  }
  if (channels == 4) block = pick((candidate >> 6) == 7u, bc7_pack_split(7, split), block);
  return block;
}

#endif
