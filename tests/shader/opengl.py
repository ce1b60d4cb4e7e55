"""Runs GLSL ES shaders through EGL, without a window. Mesa's llvmpipe does mediump in 16 bits."""

import ctypes
import functools

import egl
import numpy as np

COMPUTE, VERTEX, FRAGMENT, LINK_STATUS = 0x91B9, 0x8B31, 0x8B30, 0x8B82
STORAGE_BUFFER, STATIC_DRAW, MAP_READ = 0x90D2, 0x88E4, 1
TEXTURE0, TEXTURE_2D, MAG_FILTER, MIN_FILTER, NEAREST = 0x84C0, 0x0DE1, 0x2800, 0x2801, 0x2600
RGBA32F, RGBA32UI, R32UI, RGBA, RGBA_INTEGER, RED_INTEGER = 0x8814, 0x8D70, 0x8236, 0x1908, 0x8D99, 0x8D94
FLOAT, UNSIGNED_INT, FRAMEBUFFER, COLOR_ATTACHMENT0, TRIANGLES = 0x1406, 0x1405, 0x8D40, 0x8CE0, 4
COVER = """#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }"""


@functools.cache
def context():
    egl.make_current(egl.OPENGL_ES, 3)
    return ctypes.CDLL("libGLESv2.so.2")


def use_program(*stages):
    gl, log, linked = context(), ctypes.create_string_buffer(3000), ctypes.c_int()
    program = gl.glCreateProgram()
    for stage, source in stages:
        shader = gl.glCreateShader(stage)
        gl.glShaderSource(shader, 1, (ctypes.c_char_p * 1)(source.encode()), None)
        gl.glCompileShader(shader)
        gl.glGetShaderInfoLog(shader, len(log), None, log)
        assert b"error" not in log.value, log.value.decode()
        gl.glAttachShader(program, shader)
    gl.glLinkProgram(program)
    gl.glGetProgramiv(program, LINK_STATUS, ctypes.byref(linked))
    gl.glGetProgramInfoLog(program, len(log), None, log)
    assert linked, log.value.decode()
    gl.glUseProgram(program)
    return program


def make(generate):
    name = ctypes.c_uint()
    generate(1, ctypes.byref(name))
    return name


def run_compute(source, texels, table):
    gl, size = context(), 16 * len(texels)
    use_program((COMPUTE, source))
    for binding, data in ((0, texels.tobytes()), (2, table), (1, bytes(size))):
        gl.glBindBufferBase(STORAGE_BUFFER, binding, make(gl.glGenBuffers))
        gl.glBufferData(STORAGE_BUFFER, ctypes.c_size_t(len(data)), data, STATIC_DRAW)
    gl.glDispatchCompute(len(texels) // 64, 1, 1)
    gl.glMemoryBarrier(-1)
    gl.glMapBufferRange.restype = ctypes.c_void_p
    mapped = gl.glMapBufferRange(STORAGE_BUFFER, ctypes.c_size_t(0), ctypes.c_size_t(size), MAP_READ)
    assert gl.glGetError() == 0
    return ctypes.string_at(mapped, size)


def make_texture(unit, formats, width, texel_bytes, data):
    gl = context()
    data += bytes(-len(data) % (width * texel_bytes))
    texture = make(gl.glGenTextures)
    gl.glActiveTexture(TEXTURE0 + unit)
    gl.glBindTexture(TEXTURE_2D, texture)
    gl.glTexImage2D(TEXTURE_2D, 0, formats[0], width, len(data) // (width * texel_bytes), 0, *formats[1:], data)
    for name in (MAG_FILTER, MIN_FILTER):
        gl.glTexParameteri(TEXTURE_2D, name, NEAREST)
    return texture


def run_fragments(source, texels, table):
    gl, rows = context(), len(texels) // 64
    blocks = np.zeros(16 * len(texels), np.uint8)
    program = use_program((VERTEX, COVER), (FRAGMENT, source))
    make_texture(0, (RGBA32F, RGBA, FLOAT), 256, 16, texels.tobytes())
    make_texture(1, (R32UI, RED_INTEGER, UNSIGNED_INT), 256, 4, table)
    gl.glUniform1i(gl.glGetUniformLocation(program, b"all_words"), 1)
    target = make_texture(2, (RGBA32UI, RGBA_INTEGER, UNSIGNED_INT), 64, 16, blocks.tobytes())
    gl.glBindFramebuffer(FRAMEBUFFER, make(gl.glGenFramebuffers))
    gl.glFramebufferTexture2D(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, target, 0)
    gl.glViewport(0, 0, 64, rows)
    gl.glDrawArrays(TRIANGLES, 0, 3)
    gl.glReadPixels(0, 0, 64, rows, RGBA_INTEGER, UNSIGNED_INT, blocks.ctypes.data_as(ctypes.c_void_p))
    assert gl.glGetError() == 0
    return blocks.tobytes()
