// Fits a grid of weights to the ones that the texels want, counting each by how much it matters.
#ifndef SN_RGBM_ASTC_GRID_H
#define SN_RGBM_ASTC_GRID_H

#include "../common/tile.h"
#include "astc_mode.h"

// Layers: the weight that a texel wants, from 0 to 64, and how much a miss of that matters.
SN_CONST int kRgbmWanted = 0;
SN_CONST int kRgbmCost = 1;

// The notes hold the grid.
SN_CONST int kRgbmMostWeights = kNotes;

SN_FN Float rgbm_noted(SN_IN(Workspace) work, int i) { return bits_to_float(load_note(work, i)); }

SN_FN void rgbm_note(SN_INOUT(Workspace) work, int i, Float value) {
  store_note(work, i, float_to_bits(value));
}

// The four grid points around a texel, and their shares of it in sixteenths.
struct RgbmTaps {
  int at[4];
  int share[4];
  int parities;  // Of the first point's column, and of its row << 1.
};

// A texel's place along one axis of a grid, in sixteenths.
SN_FN int rgbm_place(int texel, int side, int points) {
  return (texel * ((1024 + side / 2) / (side - 1)) * (points - 1) + 32) >> 6;
}

SN_FN RgbmTaps rgbm_taps(Settings settings, SN_IN(RgbmMode) mode, int x, int y) {
  int across = rgbm_place(x, settings.width, mode.columns);
  int down = rgbm_place(y, settings.height, mode.rows);
  RgbmTaps taps;
  taps.at[0] = (down >> 4) * mode.columns + (across >> 4);
  taps.at[1] = (down >> 4) * mode.columns + ((across + 15) >> 4);
  taps.at[2] = ((down + 15) >> 4) * mode.columns + (across >> 4);
  taps.at[3] = taps.at[1] + taps.at[2] - taps.at[0];
  taps.share[3] = ((across & 15) * (down & 15) + 8) >> 4;
  taps.share[2] = (down & 15) - taps.share[3];
  taps.share[1] = (across & 15) - taps.share[3];
  taps.share[0] = 16 - (down & 15) - taps.share[1];
  taps.parities = ((across >> 4) & 1) | ((down >> 3) & 2);
  return taps;
}

// A texel's weight, before the decoder rounds it.
SN_FN Float rgbm_infill(SN_IN(Workspace) work, SN_IN(RgbmTaps) taps) {
  Float sum = -0.0f;
  SN_UNROLL for (int k = 0; k < 4; ++k) sum += rgbm_noted(work, taps.at[k]) * float(taps.share[k]);
  return sum * (1.0f / 16.0f);
}

// Each point starts as the mean of the texels that it reaches. Then the points are solved and
// rounded in four sets, none with two that share a texel, so each set makes up for those before.
SN_STAGE void rgbm_shrink(SN_INOUT(Workspace) work, Settings settings, SN_IN(RgbmMode) mode) {
  int points = mode.columns * mode.rows;
  Float pull[kRgbmMostWeights], stiffness[kRgbmMostWeights];
  for (int i = 0; i < points; ++i) pull[i] = stiffness[i] = 0.0f;
  SN_EACH_ROW(y, settings.height) {
    SN_EACH_ROW(x, settings.width) {
      RgbmTaps taps = rgbm_taps(settings, mode, x, y);
      SN_UNROLL for (int k = 0; k < 4; ++k) {
        Float cost = load_layer(work, kRgbmCost, x, y) * float(taps.share[k] * taps.share[k]);
        pull[taps.at[k]] += cost * load_layer(work, kRgbmWanted, x, y);
        stiffness[taps.at[k]] += cost;
      }
    }
  }
  for (int i = 0; i < points; ++i) {
    rgbm_note(work, i, pull[i] / stiffness[i]);
    pull[i] = 0.0f;
  }

  for (int parities = 0; parities < 4; ++parities) {
    SN_EACH_ROW(y, settings.height) {
      SN_EACH_ROW(x, settings.width) {
        RgbmTaps taps = rgbm_taps(settings, mode, x, y);
        int k = taps.parities ^ parities;
        if (taps.share[k] == 0) continue;
        Float miss = load_layer(work, kRgbmWanted, x, y) - rgbm_infill(work, taps);
        pull[taps.at[k]] += miss * load_layer(work, kRgbmCost, x, y) * float(16 * taps.share[k]);
      }
    }
    for (int row = parities >> 1; row < mode.rows; row += 2) {
      for (int i = row * mode.columns + (parities & 1); i < (row + 1) * mode.columns; i += 2) {
        rgbm_note(work, i,
                  rgbm_snap_weight(rgbm_noted(work, i) + pull[i] / stiffness[i], mode.weights));
      }
    }
  }
}

// Notes the grid, and replaces the wanted weights with those that it decodes to.
SN_FN void rgbm_fit_grid(SN_INOUT(Workspace) work, Settings settings, SN_IN(RgbmMode) mode) {
  if (mode.columns == settings.width && mode.rows == settings.height) {
    SN_EACH_ROW(y, settings.height) {
      SN_EACH_COLUMN(x, settings.width) {
        Float weight = rgbm_snap_weight(load_layer(work, kRgbmWanted, x, y), mode.weights);
        rgbm_note(work, y * settings.width + x, weight);
        store_layer(work, kRgbmWanted, x, y, weight);
      }
    }
    return;
  }
  rgbm_shrink(work, settings, mode);
  SN_EACH_ROW(y, settings.height) {
    SN_EACH_ROW(x, settings.width) {
      Float weight = rgbm_infill(work, rgbm_taps(settings, mode, x, y));
      store_layer(work, kRgbmWanted, x, y, nearest(weight + 1.0f / 32.0f));
    }
  }
}

#endif
