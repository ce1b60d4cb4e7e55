option(SINTER_TEST_GUARANTEES "Build tests/guarantees" ON)
find_package(GTest REQUIRED)
include(GoogleTest)

add_compile_options(${SINTER_COLD_FLAGS})
# GoogleTest's headers take longer to parse than most tests.
set(CMAKE_UNITY_BUILD ON)

set(validation_layers VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation
  VK_LAYER_SETTINGS_PATH=${CMAKE_CURRENT_SOURCE_DIR}/vulkan/vk_layer_settings.txt)

add_subdirectory(core)

if(SINTER_BUILD_TOOLS)
  add_subdirectory(cli)
  add_subdirectory(decode)
  add_subdirectory(fuzz)
  add_subdirectory(io)
  add_subdirectory(quality)
  add_subdirectory(report)
  if(SINTER_BUILD_WEB)
    add_subdirectory(web)
  endif()
endif()

# They score blocks with the decoders of sinter::io.
if(SINTER_BUILD_VULKAN AND SINTER_BUILD_TOOLS)
  add_subdirectory(vulkan)
  if(SINTER_BUILD_BENCH)
    add_subdirectory(bench)
  endif()
  if(SINTER_TEST_GUARANTEES)
    add_subdirectory(guarantees)
  endif()
  # It samples ETC2 and ASTC. Debian's chromium-common has it.
  find_file(SINTER_SWIFTSHADER vk_swiftshader_icd.json PATHS /usr/lib/chromium)
  add_subdirectory(recorder)
  add_subdirectory(shader)
  # Other builds compile these. This one lists them, for clang-tidy.
  add_library(sinter_built_elsewhere OBJECT EXCLUDE_FROM_ALL
    fuzz/libfuzzer.cpp package/encode.c package/threads.cpp)
  sinter_configure_target(sinter_built_elsewhere)
  if(SINTER_BUILD_UNITY)
    add_subdirectory(unity)
  endif()
  if(SINTER_BUILD_EXAMPLES)
    add_subdirectory(examples)
  endif()
endif()
