// Turns a line into the values of an ASTC endpoint mode, and gives the line that they decode to.
#ifndef SN_ASTC_ENDPOINTS_H
#define SN_ASTC_ENDPOINTS_H

#include "../common/line.h"
#include "range.h"

// Colour endpoint modes. Each stores 2 + 2 * (mode / 4) values.
SN_CONST int kAstcGray = 0;
SN_CONST int kAstcGrayAlpha = 4;
SN_CONST int kAstcScaledRgb = 6;
SN_CONST int kAstcRgb = 8;
SN_CONST int kAstcRgba = 12;

struct AstcEnds {
  UInt mode;
  Line codes;  // The stored values are a.x, b.x, a.y, b.y and so on.
  Line decoded;
};

struct AstcColor {
  Float4 code, widened;
};

SN_FN AstcColor astc_quantize4(Float4 color, SN_IN(AstcRange) range) {
  AstcValue x = astc_quantize(color.x, range), y = astc_quantize(color.y, range);
  AstcValue z = astc_quantize(color.z, range), w = astc_quantize(color.w, range);
  AstcColor result;
  result.code = Float4(x.code, y.code, z.code, w.code);
  result.widened = Float4(x.widened, y.widened, z.widened, w.widened);
  return result;
}

// Blue contraction decodes red as (red + blue) >> 1, and green likewise, which halves their steps.
SN_FN Float4 astc_expand_from_blue(Float4 c, Float blue) {
  return Float4(c.x + c.x + 0.5f - blue, c.y + c.y + 0.5f - blue, c.z, c.w);
}

SN_FN Float4 astc_contract_to_blue(Float4 c) {
  return Float4(nearest(exact_mad(c.x + c.z, 0.5f, -0.25f)),
                nearest(exact_mad(c.y + c.z, 0.5f, -0.25f)), c.z, c.w);
}

SN_FN Bool astc_can_contract(SN_IN(Line) ends) {
  Float4 a = astc_expand_from_blue(ends.a, ends.a.z), b = astc_expand_from_blue(ends.b, ends.b.z);
  return min(min(a.x, a.y), min(b.x, b.y)) > -1.0f && max(max(a.x, a.y), max(b.x, b.y)) < 256.0f;
}

SN_FN Line astc_contract_if(Bool c, SN_IN(Line) ends) {
  return pick(c, make_line(astc_contract_to_blue(ends.a), astc_contract_to_blue(ends.b)), ends);
}

// From end a to end b, once both are expanded.
SN_FN Float4 astc_expanded_span(SN_IN(Line) ends) {
  return astc_expand_from_blue(ends.b, ends.b.z) - astc_expand_from_blue(ends.a, ends.a.z);
}

// Gray modes keep luminance in x and alpha in y.
SN_FN Line astc_to_gray(SN_IN(Line) ends) {
  return make_line(Float4(sum_of(ends.a, 3) * (1.0f / 3.0f), ends.a.w, ends.a.z, ends.a.w),
                   Float4(sum_of(ends.b, 3) * (1.0f / 3.0f), ends.b.w, ends.b.z, ends.b.w));
}

SN_FN Line astc_from_gray(SN_IN(Line) ends) {
  return make_line(Float4(ends.a.x, ends.a.x, ends.a.x, ends.a.w),
                   Float4(ends.b.x, ends.b.x, ends.b.x, ends.b.w));
}

// The modes that store both ends as they are.
SN_FN AstcEnds astc_direct_ends(SN_IN(Line) ideal, UInt mode, SN_IN(AstcRange) range,
                                bool thorough) {
  Bool gray = mode < UInt(kAstcRgb);
  Line stored = pick(gray, astc_to_gray(ideal), ideal);
  // The order of the ends' sums signals contraction, so rounding six values, each by up to half a
  // step and a level, must not make them tie.
  Bool contract = !gray && astc_can_contract(ideal) &&
                  (abs(sum_of(astc_expanded_span(ideal), 3)) - 6.0f) * range.last > 3.0f * 255.0f;
  if (thorough) {
    Line expanded =
        make_line(astc_expand_from_blue(ideal.a, astc_quantize(stored.a.z, range).widened),
                  astc_expand_from_blue(ideal.b, astc_quantize(stored.b.z, range).widened));
    stored.a = Float4(pick(contract, expanded.a.x, stored.a.x),
                      pick(contract, expanded.a.y, stored.a.y), stored.a.z, stored.a.w);
    stored.b = Float4(pick(contract, expanded.b.x, stored.b.x),
                      pick(contract, expanded.b.y, stored.b.y), stored.b.z, stored.b.w);
  }
  AstcColor a = astc_quantize4(stored.a, range), b = astc_quantize4(stored.b, range);
  // Either way the decoded line rises; a contracted one is stored falling.
  Bool falls = sum_of(a.widened, 3) > sum_of(b.widened, 3);
  Line rising = reversed_if(falls, make_line(a.widened, b.widened));
  AstcEnds ends;
  ends.mode = mode;
  ends.codes = reversed_if(thorough ? falls != contract : falls, make_line(a.code, b.code));
  if (thorough) rising = astc_contract_if(contract, rising);
  ends.decoded = pick(gray, astc_from_gray(rising), rising);
  return ends;
}

// One channel of a base-and-offset mode. The first value holds the base's low seven bits, and the
// second its top bit and a signed six-bit offset, each shifted up by one: half the usual step.
struct AstcOffsetPair {
  Float base_code, offset_code, base, offset;
};

SN_FN AstcOffsetPair astc_offset_pair(Float start, Float end, SN_IN(AstcRange) range) {
  Float top = pick(start > 127.5f, 128.0f, 0.0f);
  AstcValue first = astc_quantize((start - top) * 2.0f + 0.5f, range);
  AstcOffsetPair pair;
  pair.base = top + nearest(exact_mad(first.widened, 0.5f, -0.25f));
  Float offset = clamp(end - pair.base, -32.0f, 31.0f);
  AstcValue second = astc_quantize(
      top + clamp(offset * 2.0f + pick(offset < -0.5f, 128.5f, 0.5f), 0.0f, 127.0f), range);
  offset = nearest(exact_mad(second.widened - top, 0.5f, -0.25f));
  pair.offset = pick(offset > 31.0f, offset - 64.0f, offset);
  pair.base_code = first.code;
  pair.offset_code = second.code;
  return pair;
}

// Follows the decoder whatever the rounding did, so the caller can judge the result by its error.
SN_FN AstcEnds astc_offset_ends(SN_IN(Line) ideal, UInt direct_mode, SN_IN(AstcRange) range) {
  Float4 span = ideal.b - ideal.a;
  Float4 expanded_span = astc_expanded_span(ideal);
  Bool contract = astc_can_contract(ideal) && max_of(abs4(expanded_span), 2) < 30.0f &&
                  abs(sum_of(expanded_span, 3)) * range.last > 255.0f;
  // Offsets that sum to less than 0 signal contraction.
  Line ends = reversed_if(pick(contract, -sum_of(expanded_span, 3), sum_of(span, 3)) < 0.0f, ideal);
  AstcOffsetPair z = astc_offset_pair(ends.a.z, ends.b.z, range);
  ends.a = pick(contract, astc_expand_from_blue(ends.a, z.base), ends.a);
  ends.b = pick(contract, astc_expand_from_blue(ends.b, z.base + z.offset), ends.b);
  AstcOffsetPair x = astc_offset_pair(ends.a.x, ends.b.x, range);
  AstcOffsetPair y = astc_offset_pair(ends.a.y, ends.b.y, range);
  AstcOffsetPair w = astc_offset_pair(ends.a.w, ends.b.w, range);
  AstcEnds result;
  result.mode = direct_mode + 1u;
  result.codes.a = Float4(x.base_code, y.base_code, z.base_code, w.base_code);
  result.codes.b = Float4(x.offset_code, y.offset_code, z.offset_code, w.offset_code);
  ends.a = Float4(x.base, y.base, z.base, w.base);
  ends.b = ends.a + Float4(x.offset, y.offset, z.offset, w.offset);
  Bool contracted = x.offset + y.offset + z.offset < 0.0f;
  ends = astc_contract_if(contracted, ends);
  ends.b = clamp4(ends.b, 0.0f, 255.0f);
  result.decoded = reversed_if(contracted, ends);
  return result;
}

// A bright end, and a scale in 256ths that gives the dark one: a line through black.
SN_FN AstcEnds astc_scaled_ends(SN_IN(Line) ideal, Float4 mean, SN_IN(AstcRange) range) {
  Float per_length = 1.0f / max(dot_of(mean, mean, 3), 1e-3f);
  Float a = dot_of(ideal.a, mean, 3) * per_length, b = dot_of(ideal.b, mean, 3) * per_length;
  Float4 bright = mean * max(a, b);
  bright.w = 256.0f * min(a, b) / max(max(a, b), 1e-3f) + 0.5f;
  AstcColor stored = astc_quantize4(bright, range);
  AstcEnds ends;
  ends.mode = UInt(kAstcScaledRgb);
  ends.codes.a = Float4(stored.code.x, stored.code.z, 0.0f, 0.0f);
  ends.codes.b = Float4(stored.code.y, stored.code.w, 0.0f, 0.0f);
  ends.decoded.a =
      nearest4(exact_mad4(stored.widened, stored.widened.w * (1.0f / 256.0f), splat4(kRoundDown)));
  ends.decoded.b = stored.widened;
  ends.decoded.a.w = ends.decoded.b.w = 255.0f;
  return ends;
}

SN_FN AstcEnds pick(Bool c, SN_IN(AstcEnds) x, SN_IN(AstcEnds) y) {
  AstcEnds ends;
  ends.mode = pick(c, x.mode, y.mode);
  ends.codes = pick(c, x.codes, y.codes);
  ends.decoded = pick(c, x.decoded, y.decoded);
  return ends;
}

// About what moving `ideal` to `actual`, in either direction, adds to a texel's error.
SN_FN Float astc_displacement(SN_IN(Line) ideal, SN_IN(Line) actual, int channels) {
  Float4 shift = actual.a + actual.b - ideal.a - ideal.b;
  Float4 span = actual.b - actual.a, ideal_span = ideal.b - ideal.a;
  Float stretch = dot_of(span, span, channels) + dot_of(ideal_span, ideal_span, channels) -
                  2.0f * abs(dot_of(span, ideal_span, channels));
  return dot_of(shift, shift, channels) + stretch * (1.0f / 3.0f);
}

// A mode without alpha must be chosen only for opaque texels. `thorough` allows the scaled mode,
// and uses blue contraction and base and offset where they round closer.
SN_FN AstcEnds astc_ends(SN_IN(Line) fitted, Float4 mean, UInt mode, SN_IN(AstcRange) range,
                         bool thorough, int channels) {
  Line ideal = make_line(clamp4(fitted.a, 0.0f, 255.0f), clamp4(fitted.b, 0.0f, 255.0f));
  AstcEnds ends = astc_direct_ends(ideal, mode, range, thorough);
  if (!thorough) return ends;
  Bool scaled = mode == UInt(kAstcScaledRgb);
  if (any_lane(scaled)) ends = pick(scaled, astc_scaled_ends(ideal, mean, range), ends);
  // An offset reaches 32; a little clamping can still beat coarse rounding.
  Bool narrow = mode >= UInt(kAstcRgb) && max_of(abs4(ideal.b - ideal.a), channels) < 40.0f;
  if (any_lane(narrow)) {
    AstcEnds offset = astc_offset_ends(ideal, mode, range);
    Bool closer = astc_displacement(ideal, offset.decoded, channels) <
                  astc_displacement(ideal, ends.decoded, channels);
    ends = pick(narrow && closer, offset, ends);
  }
  return ends;
}

// Stored value `i`, or 0 if the mode has fewer.
SN_FN UInt astc_value(SN_IN(AstcEnds) ends, int i) {
  Float4 codes = (i & 1) == 0 ? ends.codes.a : ends.codes.b;
  UInt code = UInt(i < 2 ? codes.x : (i < 4 ? codes.y : (i < 6 ? codes.z : codes.w)));
  return i < 2 ? code : pick(ends.mode >= UInt(4 * (i / 2)), code, 0u);
}

#endif
