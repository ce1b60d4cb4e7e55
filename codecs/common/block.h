// A codec's output, and how fields are put into it.
#ifndef SN_COMMON_BLOCK_H
#define SN_COMMON_BLOCK_H

#ifndef SN_BITS
#define SN_BITS(word, first, count) (((word) >> (first)) & UInt((1 << (count)) - 1))
#endif

// 128 bits, least significant word first. An 8-byte format fills the first two words.
struct Block {
  UInt word[4];
};

SN_FN Block make_block(UInt word0, UInt word1, UInt word2, UInt word3) {
  Block block;
  block.word[0] = word0;
  block.word[1] = word1;
  block.word[2] = word2;
  block.word[3] = word3;
  return block;
}

// Two 8-byte blocks as one of 16.
SN_FN Block join_blocks(SN_IN(Block) first, SN_IN(Block) second) {
  return make_block(first.word[0], first.word[1], second.word[0], second.word[1]);
}

SN_FN Block pick(Bool c, SN_IN(Block) a, SN_IN(Block) b) {
  return make_block(pick(c, a.word[0], b.word[0]), pick(c, a.word[1], b.word[1]),
                    pick(c, a.word[2], b.word[2]), pick(c, a.word[3], b.word[3]));
}

// ORs in the `count` bits of `value` at a uniform position.
SN_FN void put_bits(SN_INOUT(Block) block, int position, int count, UInt value) {
  int word = position >> 5;
  int shift = position & 31;
  block.word[word] |= value << shift;
  if (shift + count > 32) block.word[(word + 1) & 3] |= value >> ((32 - shift) & 31);
}

// ORs in `value` at a varying position. It must lie within words `first_word` to `last_word`.
SN_FN void put_bits_varying(SN_INOUT(Block) block, UInt position, UInt value, int first_word,
                            int last_word) {
  UInt word = position >> 5;
  UInt low = value << (position & 31u);
  UInt high = (value >> 1) >> (~position & 31u);  // In two steps, since no shift may reach 32.
  SN_UNROLL for (int w = first_word; w <= last_word; ++w) {
    UInt carried = w > first_word ? pick(word == UInt(w - 1), high, 0u) : UInt(0u);
    block.word[w] |= pick(word == UInt(w), low, carried);
  }
}

// Removes bit `position`, which is 0, and closes the gap.
SN_FN UInt drop_bit(UInt bits, UInt position) {
  UInt below = (UInt(1u) << position) - 1u;
  return (bits & below) | ((bits & ~below) >> 1);
}

// A block and its squared error.
struct Trial {
  Block block;
  Float error;
};

SN_FN void keep_nearer(SN_INOUT(Trial) best, SN_IN(Block) block, Float error) {
  best.block = pick(error < best.error, block, best.block);
  best.error = min(error, best.error);
}

// Under half a level squared a texel, a search for a better block no longer pays: stopping there
// costs 0.01 dB.
SN_FN Bool is_worth_improving(SN_IN(Trial) best) { return best.error > 8.0f; }

// Leaves alone the lanes that did not ask for the trial, so that they do not depend on the others.
// A win smaller than the decoder's own rounding, 48 samples at 1/12, could be a loss.
SN_FN void improve(SN_INOUT(Trial) best, SN_IN(Trial) other) {
  Bool better = is_worth_improving(best) && other.error + 4.0f < best.error;
  best.block = pick(better, other.block, best.block);
  best.error = pick(better, other.error, best.error);
}

#endif
