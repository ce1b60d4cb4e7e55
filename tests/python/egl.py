"""An OpenGL context without a window."""

import ctypes

OPENGL, OPENGL_ES = 0x30A2, 0x30A0
PLATFORM_SURFACELESS_MESA, CONTEXT_MAJOR_VERSION, NONE = 0x31DD, 0x3098, 0x3038


def make_current(api, major_version):
    egl = ctypes.CDLL("libEGL.so.1")
    egl.eglGetPlatformDisplay.restype = egl.eglCreateContext.restype = ctypes.c_void_p
    display = ctypes.c_void_p(egl.eglGetPlatformDisplay(PLATFORM_SURFACELESS_MESA, None, None))
    assert egl.eglInitialize(display, None, None), "Mesa has no surfaceless display"
    assert egl.eglBindAPI(api)
    attributes = (ctypes.c_int * 3)(CONTEXT_MAJOR_VERSION, major_version, NONE)
    context = ctypes.c_void_p(egl.eglCreateContext(display, None, None, attributes))
    assert egl.eglMakeCurrent(display, None, None, context), "Mesa gave no context"
