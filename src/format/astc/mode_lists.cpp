// The modes that are worth ranking, found on a model of blocks rather than on images.
#include <algorithm>
#include <bit>
#include <cstdlib>
#include <tuple>

#include "format/astc/parts.h"

namespace sinter::astc {
namespace {

// The model's texels are noise whose neighbours correlate by one of these along each axis, and
// which has one of these variances along its line. With the first two correlations it also comes in
// just two colours, as text and sprites do.
constexpr std::array kCorrelations = {0.0, 0.6, 0.85, 0.97, 0.999};
constexpr std::array kVariances = {4.0F, 20.0F, 100.0F, 500.0F, 2500.0F, 12000.0F};
constexpr size_t kTwoColorCorrelations = 2;
constexpr size_t kModelBlocks =
    (kCorrelations.size() * kCorrelations.size() + kTwoColorCorrelations * kTwoColorCorrelations) *
    kVariances.size();
using Errors = std::array<float, kModelBlocks>;
using Shares = std::array<float, kCorrelations.size()>;

// The share of the variance that each choice keeps, at each correlation.
std::vector<Shares> kept_shares(const std::vector<GridAxis>& choices) {
  const int side = choices[0].size;
  std::vector<Shares> kept(choices.size());
  for (size_t c = 0; c < kCorrelations.size(); ++c) {
    std::array<double, 12> at_distance = {1};
    for (int i = 1; i < side; ++i) at_distance[i] = at_distance[i - 1] * kCorrelations[c];
    for (size_t choice = 0; choice < choices.size(); ++choice) {
      double lost = 0;
      for (int i = 0; i < side * side; ++i) {
        lost +=
            choices[choice].lose[i / side][i % side] * at_distance[std::abs(i / side - i % side)];
      }
      kept[choice][c] = static_cast<float>(1 - lost / side);
    }
  }
  return kept;
}

// For a texel, as codecs/astc/plan.h predicts it, on a floor of error that no mode can remove.
Errors model_errors(const Mode& mode, const Shares& across, const Shares& down) {
  Errors errors{};
  auto error = errors.begin();
  const auto add = [&](size_t correlations, float weight_error) {
    for (const float x : std::span(across).first(correlations)) {
      for (const float y : std::span(down).first(correlations)) {
        for (const float variance : kVariances) {
          *error++ =
              variance * (1.0005F - x * y * (1 - weight_error)) + 0.08F * mode.end_error + 0.2F;
        }
      }
    }
  };
  add(kCorrelations.size(), mode.weight_error);
  add(kTwoColorCorrelations, mode.weight_error * (mode.has_full_grid() ? 0.025F : 1));
  return errors;
}

struct Rated {
  Mode mode;
  Errors errors;
};

// Moves to `chosen`, one by one, the mode that lowers the model's errors by the largest share,
// until none gains `least`.
void choose_greedily(std::vector<const Rated*> left, float least, size_t limit, Errors& errors,
                     std::vector<Mode>& chosen) {
  while (!left.empty() && chosen.size() < limit) {
    const Rated* best = nullptr;
    float most = 0;
    // Gains only shrink, so a mode that gains too little need not be rated again.
    std::vector<const Rated*> useful;
    for (const Rated* each : left) {
      float gain = 0;
      for (size_t i = 0; i < kModelBlocks; ++i)
        gain += std::max(1 - each->errors[i] / errors[i], 0.0F);
      if (gain <= least * kModelBlocks) continue;
      useful.push_back(each);
      if (gain > most) std::tie(most, best) = std::pair{gain, each};
    }
    if (best == nullptr) return;
    chosen.push_back(best->mode);
    for (size_t i = 0; i < kModelBlocks; ++i) errors[i] = std::min(errors[i], best->errors[i]);
    left = std::move(useful);
  }
}

// With copies that are predicted to be useless.
void pad_to_groups(std::vector<Mode>& modes) {
  while (modes.size() % kAstcGroup != 0) {
    modes.push_back(modes.front());
    modes.back().words[4] = std::bit_cast<uint32_t>(1e12F);
  }
}

std::vector<Rated> rated_modes(const ModeList& list) {
  const auto across = kept_shares(list.across), down = kept_shares(list.down);
  std::vector<Rated> rated;
  for (const Mode& mode : legal_modes(list)) {
    rated.push_back({mode, model_errors(mode, across[mode.x_choice], down[mode.y_choice])});
  }
  return rated;
}

struct Chosen {
  std::vector<Mode> modes;
  size_t basic_count;
};

Chosen choose_modes(const ModeList& list) {
  // Level 0 ranks every basic mode, so each must earn its time. That of 4x4 ranks none.
  const int texels = list.across[0].size * list.down[0].size;
  const size_t most_basic = texels > 16 && texels <= 36 ? 8 : 12;
  constexpr size_t kMostChosen = 64;
  constexpr float kLeastBasicGain = 0.002F;

  const std::vector<Rated> rated = rated_modes(list);
  std::vector<const Rated*> all, basic;
  for (const Rated& each : rated) {
    all.push_back(&each);
    if (each.mode.is_basic) basic.push_back(&each);
  }
  Errors errors;
  for (size_t i = 0; i < kModelBlocks; ++i) errors[i] = 2 * kVariances[i % kVariances.size()];
  std::vector<Mode> modes;
  choose_greedily(basic, kLeastBasicGain, most_basic, errors, modes);
  pad_to_groups(modes);
  const size_t basic_count = modes.size();
  choose_greedily(all, 0, kMostChosen, errors, modes);
  // Three or four flat colours want ranges that the model does not.
  for (const auto& [mode, its_errors] : rated) {
    if (mode.has_full_grid() && std::ranges::count(modes, mode.words, &Mode::words) == 0) {
      modes.push_back(mode);
    }
  }
  pad_to_groups(modes);
  return {modes, basic_count};
}

}  // namespace

void write_mode_lists(Table& table, const std::vector<GridAxis>& across,
                      const std::vector<GridAxis>& down) {
  uint32_t count = 0;
  for (const int family : {kAstcWhole, kAstcDual, kAstcSplit}) {
    for (int pairs = family == kAstcWhole ? 1 : 2; pairs <= (family == kAstcSplit ? 8 : 4);
         ++pairs) {
      const auto [modes, basic_count] = choose_modes({across, down, family, pairs});
      table[kAstcListsAt + 8 * family + pairs - 1] = count | basic_count << 10 | modes.size() << 20;
      for (const Mode& mode : modes) {
        std::ranges::copy(mode.words, &table[kAstcModesAt + kAstcModeWords * count++]);
      }
    }
  }
}

}  // namespace sinter::astc
