// A codec's output, and how fields are put into it.
#ifndef SN_COMMON_BLOCK_H
#define SN_COMMON_BLOCK_H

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

#endif
