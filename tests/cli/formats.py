"""Every BC, ETC2 and EAC format from file to file, as Mesa samples it."""

import struct
import unittest

import mesa
import numpy as np
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image
from support import SinterTest, load, noise, picture, png_file, psnr

LEVELS = range(4)
SIGNED = ("bc4s", "bc5s", "eac-rs", "eac-rgs")
CHANNELS = {"bc4": 1, "bc4s": 1, "eac-r": 1, "eac-rs": 1,
            "bc5": 2, "bc5s": 2, "eac-rg": 2, "eac-rgs": 2}
ETC = [name for name in mesa.FORMATS if name.startswith("e")]


def vk_format(path):
    return struct.unpack_from("<I", path.read_bytes(), 12)[0]


class Formats(SinterTest):
    def encode(self, source, name, *words, output="a.ktx2"):
        self.succeed("encode", source, "-o", output, "--format", name, "--device", "cpu", *words)
        return self.folder / output

    def sample(self, source, name, *words):
        """From 0 to 255, which in a signed format stands for -1 to 1."""
        texels = mesa.decode_ktx2(self.encode(source, name, *words))
        return (127.5 * (texels + 1) if name in SIGNED else 255 * texels)[..., :CHANNELS.get(name, 3)]

    def test_every_format_and_level_holds_the_picture(self):
        source = self.save("a.png", picture(37, 22))
        for name in mesa.FORMATS:
            for level in LEVELS:
                with self.subTest(name=name, level=level):
                    theirs = self.sample(source, name, "--quality", level)
                    self.assertGreater(psnr(theirs, load(source)[..., :theirs.shape[2]]), 36)

    def test_color_formats_have_an_srgb_twin_of_the_same_blocks(self):
        source = self.save("a.png", picture(8, 8))
        for name, (linear, _, block_bytes) in mesa.FORMATS.items():
            with self.subTest(name):
                path = self.encode(source, name, "--linear", output="linear.ktx2")
                self.assertEqual(vk_format(path), linear)
                default = self.encode(source, name)
                self.assertEqual(vk_format(default), linear + (name not in CHANNELS))
                self.assertEqual(*(each.read_bytes()[-4 * block_bytes:] for each in (path, default)))
                if name in CHANNELS:
                    self.refuse("encode", source, "-o", "b.ktx2", "--format", name, "--srgb",
                                status=2, says=["no sRGB form"])

    def test_a_dds_holds_the_bc_formats_and_refuses_the_rest(self):
        source = self.save("a.png", picture(8, 8))
        for name in mesa.FORMATS:
            with self.subTest(name):
                if name in ETC:
                    self.refuse("encode", source, "-o", "b.dds", "--format", name, status=2,
                                says=[f"cannot hold {name}", ".ktx2"])
                    continue
                assert_array_equal(self.decode(self.encode(source, name, output="a.dds")),
                                   self.decode(self.encode(source, name)))

    def test_a_flat_normal_map_samples_as_zero_in_signed_formats(self):
        source = self.save("a.png", Image.new("RGB", (8, 8), (127, 127, 255)))
        for name in SIGNED:
            for level in LEVELS:
                for usage in ("color", "normal"):
                    path = self.encode(source, name, "--quality", level, "--usage", usage)
                    assert_allclose(mesa.decode_ktx2(path)[..., :CHANNELS[name]], 0, atol=0.01,
                                    err_msg=f"{name} {level} {usage}")

    def test_etc_ramps_stay_horizontal_and_yellow_stays_yellow(self):
        ramp = np.tile(np.arange(0, 256, 16, dtype=np.uint8), (8, 1))
        self.save("ramp.png", Image.fromarray(ramp))
        self.save("yellow.png", Image.new("RGB", (8, 8), "yellow"))
        for name in ETC:
            for level in LEVELS:
                with self.subTest(name=name, level=level):
                    texels = self.sample("ramp.png", name, "--quality", level)
                    # A transposed block would be off by 48.
                    self.assertLess(np.abs(texels - ramp[..., None]).max(), 12)
                    texels = self.sample("yellow.png", name, "--quality", level)
                    self.assertLess(np.abs(texels - (255, 255, 0)[:texels.shape[2]]).max(), 4.5)

    def test_a_16_bit_png_is_encoded_more_finely_than_8_bits_can_say(self):
        y, x = np.mgrid[:32, :32]
        gray = 30000 + 23 * x + 9 * y
        for color_type, samples in ((0, gray[..., None]), (2, np.dstack([gray, gray.T, gray]))):
            rows = b"".join(b"\0" + row.astype(">u2").tobytes() for row in samples)
            self.write("deep.png", png_file(32, 32, 16, color_type, rows))
            self.save("rounded.png", Image.fromarray(np.rint(samples / 257).astype(np.uint8).squeeze()))
            for name in CHANNELS:
                deep, rounded = (self.record("compare", "deep.png", self.encode(source, name))
                                 for source in ("deep.png", "rounded.png"))
                key = "psnr_exact" if name.startswith("bc") else "psnr"
                self.assertGreater(deep[key], rounded[key] + 3, name)

    def test_one_bit_alpha_is_cut_at_128(self):
        image = picture(16, 16).convert("RGBA")
        alpha = np.arange(256, dtype=np.uint8).reshape(16, 16)
        image.putalpha(Image.fromarray(alpha.T))
        source = self.save("a.png", image)
        for name in ("bc1a", "etc2-a1"):
            assert_array_equal(mesa.decode_ktx2(self.encode(source, name))[..., 3], alpha.T >= 128)

    def test_bc1_black_is_used_only_where_it_is_opaque_or_asked_for(self):
        speckled = np.array(picture(32, 32))
        speckled[noise((32, 32)) < 50] = 0
        source = self.save("a.png", Image.fromarray(speckled))
        for name, output, code, by_default in (
            ("bc1", "a.ktx2", 132, True), ("DXT1", "a.ktx2", 132, True),
            ("bc1-rgba-unorm", "a.ktx2", 133, False), ("BC1-rgba-unorm-srgb", "a.ktx2", 134, False),
            ("bc1", "a.dds", None, False), ("bc1-rgba-unorm-srgb", "a.dds", None, False),
        ):
            for flag in ((), ("--bc1-black",)):
                with self.subTest(name=name, output=output, flag=flag):
                    path = self.encode(source, name, "--quality", 3, *flag, output=output)
                    alpha = mesa.decode("bc1a", 32, 32, path.read_bytes()[-64 * 8:])[..., 3]
                    self.assertEqual(alpha.min() == 0, by_default or bool(flag))
                    # `decode` shows what a GPU would sample, and `compare` leaves alpha out.
                    assert_array_equal(self.decode(path)[..., 3], 255 if code == 132 else 255 * alpha)
                    self.assertEqual(self.record("compare", source, path)["channels"], "rgb")
                    if code:
                        self.assertEqual(vk_format(path), code)

    def test_bc1_black_is_of_no_use_to_another_format(self):
        source = self.save("a.png", picture(8, 8))
        result = self.succeed("encode", source, "-o", "a.ktx2", "--format", "bc1a", "--bc1-black")
        self.assertIn("--bc1-black does nothing for bc1a", result.stderr)
        result = self.succeed("encode", source, "-o", "b.dds", "--format", "bc1", "--bc1-black")
        self.assertIn("--bc1-black does nothing below --quality 2", result.stderr)


if __name__ == "__main__":
    unittest.main()
