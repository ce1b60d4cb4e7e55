"""Decodes blocks with Mesa's softpipe, through OpenGL without a window.

llvmpipe would not do: it only approximates the interpolation of BC1 to BC5.
"""

import ctypes
import functools
import os
import struct

import egl
import numpy as np

# Sinter's name: the linear VkFormat, OpenGL's internal format, and bytes a block.
FORMATS = {
    "bc1": (131, 0x83F0, 8), "bc1a": (133, 0x83F1, 8), "bc2": (135, 0x83F2, 16),
    "bc3": (137, 0x83F3, 16), "bc4": (139, 0x8DBB, 8), "bc4s": (140, 0x8DBC, 8),
    "bc5": (141, 0x8DBD, 16), "bc5s": (142, 0x8DBE, 16), "bc7": (145, 0x8E8C, 16),
    "etc2": (147, 0x9274, 8), "etc2-a1": (149, 0x9276, 8), "etc2-rgba": (151, 0x9278, 16),
    "eac-r": (153, 0x9270, 8), "eac-rs": (154, 0x9271, 8),
    "eac-rg": (155, 0x9272, 16), "eac-rgs": (156, 0x9273, 16),
}
HDR_FORMATS = {"bc6h": (143, 0x8E8F, 16), "bc6hs": (144, 0x8E8E, 16)}
ALL_FORMATS = FORMATS | HDR_FORMATS
GL_TEXTURE_2D, GL_RGBA, GL_FLOAT = 0x0DE1, 0x1908, 0x1406


@functools.cache
def current_context():
    os.environ.update(LIBGL_ALWAYS_SOFTWARE="1", GALLIUM_DRIVER="softpipe")
    egl.make_current(egl.OPENGL, 1)
    # Programs that a test starts later must still find lavapipe's own driver.
    del os.environ["GALLIUM_DRIVER"]
    return ctypes.CDLL("libOpenGL.so.0")


def decode(name, width, height, blocks):
    """RGBA as a shader samples it: from 0 to 1, from -1 to 1 in a signed format, or HDR."""
    gl, blocks = current_context(), bytes(blocks)
    texels = np.zeros((height, width, 4), np.float32)
    gl.glCompressedTexImage2D(GL_TEXTURE_2D, 0, ALL_FORMATS[name][1], width, height, 0,
                              len(blocks), blocks)
    assert gl.glGetError() == 0, f"Mesa refused {name}"
    gl.glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, texels.ctypes.data_as(ctypes.c_void_p))
    return texels.astype(float)


def decode_ktx2(path):
    """The first level's stored values, in the format that the file names or in its linear twin."""
    file = path.read_bytes()
    vk_format, _, width, height = struct.unpack_from("<4I", file, 12)
    start, length = struct.unpack_from("<2Q", file, 80)
    names = {row[0]: name for name, row in ALL_FORMATS.items()}
    return decode(names.get(vk_format) or names[vk_format - 1], width, height,
                  file[start:start + length])
