// The layout of the table that the host works out for each block size. Offsets are in words.
// Word 0 is 0, as the dialect requires.
#ifndef SN_ASTC_TABLE_H
#define SN_ASTC_TABLE_H

// Families of blocks.
SN_CONST int kAstcWhole = 0;  // One partition and one plane.
SN_CONST int kAstcDual = 1;   // One partition and two planes.
SN_CONST int kAstcSplit = 2;  // Two partitions and one plane.

// A list of modes for each family and each count of endpoint value pairs, 1 to 8. A word holds the
// first mode's number, the count of basic modes << 10, and the count of all << 20. The basic modes
// come first, and within either part the most useful do. They have full grids in a 4x4 block, and
// weights without trits or quints in the others.
SN_CONST int kAstcListsAt = 1;
SN_CONST int kAstcPatternCountAt = 25;

// Modes, and the patterns after the first, come in whole groups, whose loads a GPU can overlap.
SN_CONST int kAstcGroup = 4;

// A weight grid has a choice of up to eight sizes along each axis. Choice 0 is the block's own.
SN_CONST int kAstcChoices = 8;

// For x and then y: the matrix from texels to grid, and the one back. An entry, at
// (output * side + input), is a float for each choice.
SN_CONST int kAstcMatricesAt = 32;
SN_CONST int kAstcMatrixWords = 144 * kAstcChoices;

// For x and then y: what each choice loses of a run of texels, as a quadratic form in the
// differences between neighbours. A choice's terms are the lower triangle, row by row.
SN_CONST int kAstcLossesAt = kAstcMatricesAt + 4 * kAstcMatrixWords;
SN_CONST int kAstcLossTerms = 68;  // 66, padded for wide loads.
SN_CONST int kAstcLossWords = kAstcLossTerms * kAstcChoices;

// Five trits of two bits each, or three quints of three, give the bits that stand for them.
SN_CONST int kAstcTritsAt = kAstcLossesAt + 2 * kAstcLossWords;
SN_CONST int kAstcQuintsAt = kAstcTritsAt + 1024;

// A mode's words are:
//   0  block mode, bits of weights << 11, grid width << 18, x choice << 22, y choice << 25,
//      pairs << 28
//   1  the endpoints' range: bits, base << 4, C << 7, 16 * K << 15, as in range.h
//   2  the weights' range: bits, base << 4, 256 * the step between weights << 7
//   3  a float: the error from rounding weights, for each unit of scatter
//   4  a float: the square of the step between endpoint values
//   5  a float: word 3 for ends that stay at the extreme texels
SN_CONST int kAstcModesAt = kAstcQuintsAt + 512;
SN_CONST int kAstcModeWords = 6;
SN_CONST int kAstcMostModes = 1024;

// A pattern is a seed, and then the second partition's texels, with as many whole rows to a word as
// fit. Pattern 0 is empty, and the others come in order of their boundary's length.
SN_CONST int kAstcPatternsAt = kAstcModesAt + kAstcMostModes * kAstcModeWords;
SN_CONST int kAstcMostMaskWords = 6;
SN_CONST int kAstcPatternWords = 1 + kAstcMostMaskWords;
SN_CONST int kAstcMostPatterns = 512;

SN_CONST int kAstcTableEnd = kAstcPatternsAt + kAstcMostPatterns * kAstcPatternWords;

#endif
