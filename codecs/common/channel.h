// What the codecs of one channel share. They read a tile's first.
#ifndef SN_COMMON_CHANNEL_H
#define SN_COMMON_CHANNEL_H

#include "tile.h"

struct Interval {
  Float low, high;
};

SN_FN Interval make_interval(Float low, Float high) {
  Interval interval;
  interval.low = low;
  interval.high = high;
  return interval;
}

SN_FN Interval pick(Bool c, SN_IN(Interval) a, SN_IN(Interval) b) {
  return make_interval(pick(c, a.low, b.low), pick(c, a.high, b.high));
}

SN_FN Interval channel_extremes(SN_IN(Tile) tile) {
  Interval extremes = make_interval(tile.texel[0].x, tile.texel[0].x);
  SN_UNROLL for (int i = 1; i < 16; ++i) {
    extremes.low = min(extremes.low, tile.texel[i].x);
    extremes.high = max(extremes.high, tile.texel[i].x);
  }
  return extremes;
}

SN_FN Float channel_mean(SN_IN(Tile) tile) {
  Float sum = tile.texel[0].x;
  SN_UNROLL for (int i = 1; i < 16; ++i) sum += tile.texel[i].x;
  return sum * (1.0f / 16.0f);
}

// A point of the square -1..1.
struct SearchPoint {
  float u, v;
};

// The first points, however many, cover the square evenly. The steps are 1 / p and 1 / p^2 of its
// side, where p^3 = p + 1.
SN_FN SearchPoint search_point(int index) {
  SearchPoint point;
  point.u = float((index * 49472) & 0xffff) * (1.0f / 32768.0f) - 1.0f;
  point.v = float((index * 37345) & 0xffff) * (1.0f / 32768.0f) - 1.0f;
  return point;
}

#endif
