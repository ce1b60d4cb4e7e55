// The two-subset partitions of BC7 that the encoder tries.
#ifndef SN_BC_BC7_SHAPES_H
#define SN_BC_BC7_SHAPES_H

// The first 32, as the second subset's anchor texel << 16 | its texel mask.
// Searching the other 32 as well gains 0.01 dB.
// clang-format off
SN_TABLE(kBc7Partitions, 32)
  0xfccccu, 0xf8888u, 0xfeeeeu, 0xfecc8u, 0xfc880u, 0xffeecu, 0xffec8u, 0xfec80u,
  0xfc800u, 0xfffecu, 0xffe80u, 0xfe800u, 0xfffe8u, 0xfff00u, 0xffff0u, 0xff000u,
  0xff710u, 0x2008eu, 0x87100u, 0x208ceu, 0x2008cu, 0x87310u, 0x83100u, 0xf8cceu,
  0x2088cu, 0x83110u, 0x26666u, 0x2366cu, 0x817e8u, 0x80ff0u, 0x2718eu, 0x2399cu
SN_TABLE_END
// clang-format on

#endif
