# sinter::vulkan. It needs Vulkan's headers to build, and opens the loader at run time.
if(NOT SINTER_BUILD_VULKAN)
  return()
endif()
include(${CMAKE_CURRENT_LIST_DIR}/Spirv.cmake)
# Not find_package(Vulkan), which insists on a loader to link against.
find_path(SINTER_VULKAN_INCLUDE_DIR vulkan/vulkan_core.h HINTS $ENV{VULKAN_SDK}/include REQUIRED)

add_library(sinter_vulkan STATIC
  src/vulkan/api.cpp
  src/vulkan/batch.cpp
  src/vulkan/buffer.cpp
  src/vulkan/descriptors.cpp
  src/vulkan/encoder.cpp
  src/vulkan/formats.cpp
  src/vulkan/image_memory.cpp
  src/vulkan/instance.cpp
  src/vulkan/launch.cpp
  src/vulkan/memory.cpp
  src/vulkan/own_device.cpp
  src/vulkan/pipelines.cpp
  src/vulkan/programs.cpp
  src/vulkan/recorder/api.cpp
  src/vulkan/recorder/encode.cpp
  src/vulkan/recorder/frames.cpp
  src/vulkan/recorder/mips.cpp
  src/vulkan/recorder/recorder.cpp
  src/vulkan/recorder/request.cpp
  src/vulkan/recorder/source.cpp
  src/vulkan/recorder/target.cpp
  src/vulkan/saved_cache.cpp
  src/vulkan/shaders.cpp
  src/vulkan/strips.cpp
  src/vulkan/table_buffer.cpp
  src/vulkan/unbind.cpp)
add_library(sinter::vulkan ALIAS sinter_vulkan)
sinter_configure_target(sinter_vulkan)
# It only records work, so the sanitizers' build need not optimise it.
target_compile_options(sinter_vulkan PRIVATE $<$<CONFIG:Debug>:-O0>)
target_include_directories(sinter_vulkan SYSTEM PUBLIC $<BUILD_INTERFACE:${SINTER_VULKAN_INCLUDE_DIR}>)
target_link_libraries(sinter_vulkan PUBLIC sinter_core PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
# Those whose level 0 has a 16-bit form.
set(half_codecs bc1 bc2 bc3 bc7_rgb bc7_rgba astc_rgb astc_rgba)
# `member` is of Modules, in src/vulkan/shaders.cpp. The rest are glslang's flags.
macro(add_level_module member)
  sinter_embed_codec_module(sinter_vulkan ${codec}_${member} ${codec} ${SINTER_CODEC_${codec}_HEADER}
    ${ARGN} ${SINTER_SPIRV_OPTIMISE})
  string(APPEND modules ", .${member} = spirv_${codec}_${member}")
endmacro()
foreach(codec IN LISTS SINTER_CODECS)
  sinter_embed_codec(sinter_vulkan ${codec} ${SINTER_CODEC_${codec}_HEADER}
    ${SINTER_CODEC_${codec}_CHANNELS} ${SINTER_CODEC_${codec}_SIGNED} ${SINTER_CODEC_${codec}_FLOATS}
    ${SINTER_CODEC_${codec}_BLOCK_BYTES} ${SINTER_CODEC_${codec}_STREAMS})
  set(modules ".any = spirv_${codec}")
  # The codecs of fewer channels build quickly as they are.
  if(SINTER_CODEC_${codec}_CHANNELS GREATER 2)
    add_level_module(level0 -DSN_LEVEL=0)
    add_level_module(level1 -DSN_LEVEL=1)
  endif()
  if(codec IN_LIST half_codecs)
    add_level_module(level0_in_halves -DSN_LEVEL=0 -DSINTER_HALF)
  endif()
  if(codec MATCHES "^astc_(rgb|rgba|hdr)$")
    add_level_module(level0_of_any_size -DSN_LEVEL=0 -DSN_ANY_SIZE)
    add_level_module(level1_of_any_size -DSN_LEVEL=1 -DSN_ANY_SIZE)
  endif()
  string(APPEND rows_of_modules "{${modules}},\n")
endforeach()
file(CONFIGURE OUTPUT ${SINTER_SPIRV_DIR}/codec_modules.h CONTENT "${rows_of_modules}")
foreach(shader mips coverage)
  sinter_embed_shader(sinter_vulkan ${shader} ${PROJECT_SOURCE_DIR}/src/vulkan/shaders/${shader}.comp
    FLAGS -I${PROJECT_SOURCE_DIR} DEPENDS ${SINTER_CODEC_FILES})
endforeach()
