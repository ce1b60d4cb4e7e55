"""`sinter compare` against the same sums done in NumPy."""

import struct
import unittest

from PIL import Image
from support import SinterTest, dds_file, load, noise, picture, png_file, psnr


class Compare(SinterTest):
    def test_psnr_and_rmse_over_each_choice_of_channels(self):
        source = self.save("a.png", picture(30, 15, 4))
        texture = self.write("a.dds", dds_file(b"DXT5", 30, 15, noise(8 * 4 * 16)))
        for channels in ("r", "rg", "rgb", "rgba"):
            expected = psnr(*(load(path)[..., :len(channels)] for path in (source, texture)))
            scores = self.record("compare", source, texture, "--channels", channels)
            self.assertAlmostEqual(scores["psnr"], expected, 6)
            self.assertAlmostEqual(scores["rmse"], 255 / 10 ** (expected / 20), 6)
            self.assertNotIn("psnr_exact", scores)

    def test_default_channels(self):
        for source_channels, code, expected in ((4, 98, "rgba"), (3, 98, "rgb"), (1, 98, "rgb"),
                                                (4, b"ATI2", "rg"), (3, b"ATI1", "r")):
            source = self.save("a.png", picture(4, 4, source_channels))
            texture = self.write("a.dds", dds_file(code, 4, 4, noise(16)))
            self.assertEqual(self.record("compare", source, texture)["channels"], expected)

    def test_exact_psnr_keeps_the_fraction_that_psnr_truncates(self):
        # Every texel has index 2: six sevenths of 101 and one of 100.
        block = bytes([101, 100]) + int("010" * 16, 2).to_bytes(6, "little")
        texture = self.write("a.dds", dds_file(b"ATI1", 4, 4, block))
        source = self.save("a.png", Image.new("L", (4, 4), 101))
        scores = self.record("compare", source, texture)
        self.assertAlmostEqual(scores["psnr"], psnr(0, 1), 6)
        self.assertAlmostEqual(scores["psnr_exact"], psnr(0, 1 / 7), 3)
        self.assertIn("Exact PSNR 65.03", self.succeed("compare", source, texture).stdout)

    def test_a_16_bit_source_keeps_its_precision_and_lossless_scores_100(self):
        texture = self.write("a.dds", dds_file(b"ATI1", 1, 1, bytes([7, 7, 0, 0, 0, 0, 0, 0])))
        for excess, expected in ((0, 100), (100, psnr(0, 100 / 257))):
            scanline = struct.pack(">xH", 7 * 257 + excess)
            source = self.write("a.png", png_file(1, 1, 16, 0, scanline))
            self.assertAlmostEqual(self.record("compare", source, texture)["psnr"], expected, 3)

    def test_different_sizes_are_refused(self):
        self.save("a.png", picture(4, 3))
        self.write("a.dds", dds_file(b"ATI1", 4, 4, bytes(8)))
        self.refuse("compare", "a.png", "a.dds", says=["a.dds: is 4x4", "a.png is 4x3"])


if __name__ == "__main__":
    unittest.main()
