// The search for a block of any size. A round surveys some layouts, ranks their modes by predicted
// error, and encodes the best few.
#ifndef SN_ASTC_SEARCH_H
#define SN_ASTC_SEARCH_H

#include "effort.h"
#include "fit.h"
#include "pack.h"
#include "patterns.h"
#include "plan.h"

// With the uniform metric.
SN_FN AstcJob astc_plain_job(Settings settings, int channels) {
  int texels = settings.width * settings.height;
  AstcRound top = astc_round(settings.level, texels, channels);
  AstcJob job;
  job.width = settings.width;
  job.height = settings.height;
  job.channels = channels;
  job.origin = job.ceiling = splat4(0.0f);
  job.weights = unweighted();
  job.weighs_texels = false;
  job.drift = 0.0f;
  job.reduces = texels > 16 || top.modes > 0;
  job.splits = top.splits > 0;
  job.planes = top.planes > 0;
  return job;
}

SN_STAGE AstcShortlist astc_shortlist(SN_INOUT(Workspace) work, SN_IN(AstcJob) given,
                                      SN_IN(Moments) whole, SN_IN(AstcRound) effort, int channels) {
  AstcJob job = with_channels(given, channels);
  Ranking patterns = empty_ranking();
  if (job.splits && effort.splits > 0) {
    patterns = astc_rank_patterns(work, job, whole, effort.cuts, effort.patterns, effort.priced);
  }
  // The basic modes of a 4x4 block have full grids.
  bool reduces = job.reduces && (effort.modes > 0 || job.width * job.height > 16);
  AstcShortlist shortlist = astc_empty_shortlist(), openings = shortlist;
  for (int place = 0; place < effort.whole + effort.planes + effort.splits; ++place) {
    bool splits = job.splits && place >= effort.whole + effort.planes;
    bool planes = job.planes && place >= effort.whole && !splits;
    UInt number = 0u;
    if (planes) {
      Spread seen = weighted_spread(astc_spread_of(whole), job.weights);
      number = astc_plane_layout(choose_plane(seen, job.channels).channel);
    }
    if (splits) {
      Float key = take_best(patterns);
      number = pick(key < kHuge, candidate_of(key), 1u);
    }
    store_note(work, kAstcLayoutNotes + place, number);
    AstcLayout division = astc_open_layout(work, job, whole, number, splits, planes);
    AstcSurvey survey = astc_survey(work, job, division, reduces);
    int family = splits ? kAstcSplit : (planes ? kAstcDual : kAstcWhole);
    // An opening round keeps to the layout of the best basic mode, since it refits from that.
    Float opening_before = openings.key[0];
    AstcShortlist own = shortlist;
    if (effort.opens) own = astc_empty_shortlist();
    if (effort.opens)
      astc_rank_modes(openings, work, job, survey, family, place, 0, reduces, false, 1);
    if (effort.refits > 0)
      astc_rank_modes(own, work, job, survey, family, place, effort.modes, reduces, true,
                      effort.tries);
    if (effort.opens) {
      shortlist.key[0] = pick(openings.key[0] < opening_before, own.key[0], shortlist.key[0]);
    } else {
      shortlist = own;
    }
  }
  if (effort.opens) astc_put_first(shortlist, openings.key[0]);
  return shortlist;
}

SN_FN void astc_run_round(SN_INOUT(AstcChoice) best, SN_INOUT(Workspace) work, SN_IN(AstcJob) job,
                          SN_IN(Moments) whole, SN_IN(AstcRound) effort, Bool wanted) {
  AstcShortlist shortlist = astc_shortlist(work, job, whole, effort, job.channels);
  for (int i = 0; i < effort.tries; ++i) {
    Float key = astc_take_best(shortlist);
    AstcTry attempt;
    // Predictions are rarely out by a factor of two.
    attempt.wanted =
        wanted && key * (effort.refits == 0 ? 1.0f : 0.5f) < best.error.of_linear + 1.0f;
    attempt.refits = effort.refits;
    attempt.opens = effort.opens;
    attempt.opening = attempt.candidate = astc_candidate_of(key);
    if (effort.opens) attempt.candidate = astc_candidate_of(astc_take_best(shortlist));
    attempt.layout_number = 0u;
    for (int place = 0; place < effort.whole + effort.planes + effort.splits; ++place) {
      attempt.layout_number =
          pick((attempt.opening >> 13) == UInt(place), load_note(work, kAstcLayoutNotes + place),
               attempt.layout_number);
    }
    if (any_lane(attempt.wanted)) astc_try(best, work, job, whole, attempt, job.channels);
  }
}

// Runs the rounds of levels `first_level` to `last_level`, for a block nearer than `error`.
SN_FN AstcChoice astc_search(SN_INOUT(Workspace) work, SN_IN(AstcJob) job, SN_IN(Moments) whole,
                             Float error, int first_level, int last_level) {
  AstcChoice best;
  best.candidate = best.layout_number = best.first.codes.mode = 0u;
  best.first.codes.values = best.first.decoded = make_line(splat4(0.0f), splat4(0.0f));
  best.second = best.first;
  best.error.of_linear = best.error.of_srgb = error;
  best.found = Bool(false);
  for (int level = first_level; level <= last_level; ++level) {
    Bool wanted = best.error.of_linear + best.error.of_srgb > 0.0f;
    if (!any_lane(wanted)) break;
    // A lone round is spelled as a constant, so that compilers drop what only the others run.
    AstcRound effort = astc_round(first_level == last_level ? last_level : level,
                                  job.width * job.height, job.channels);
    astc_run_round(best, work, job, whole, effort, wanted);
  }
  return best;
}

// The search's block, where it is nearer than `plain`.
SN_FN Block astc_improve(SN_INOUT(Workspace) work, SN_IN(AstcJob) job, SN_IN(Moments) whole,
                         SN_IN(Trial) plain, int level) {
  if (!any_lane(plain.error > 0.0f)) return plain.block;
  int texels = job.width * job.height;
  // Round 1 opens with round 0's block.
  int first_level = level == 0 ? 0 : (texels == 16 ? 2 : 1);
  AstcChoice best = astc_search(work, job, whole, plain.error, first_level, level);
  if (!any_lane(best.found)) return plain.block;
  bool may_have_digits = texels == 16 || astc_round(first_level, texels, job.channels).modes > 0 ||
                         astc_round(level, texels, job.channels).modes > 0;
  return pick(best.found, astc_pack(work, job, whole, best, may_have_digits, job.channels),
              plain.block);
}

#endif
