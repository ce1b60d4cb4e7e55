cmake_minimum_required(VERSION 3.22)
file(STRINGS include/sinter/sinter.h version REGEX "^#define SINTER_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(Sinter VERSION ${version} DESCRIPTION "Real-time encoders for GPU texture formats" LANGUAGES C CXX)

option(SINTER_BUILD_VULKAN "Build sinter::vulkan" ON)
option(SINTER_BUILD_TOOLS "Build sinter::io and the command line" ${PROJECT_IS_TOP_LEVEL})
option(SINTER_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(SINTER_BUILD_BENCH "Build sinter-bench, given the tools and Vulkan" ${PROJECT_IS_TOP_LEVEL})
option(SINTER_BUILD_EXAMPLES "Build the examples, given the tools and Vulkan" OFF)
option(SINTER_BUILD_WEB "Build the npm package, given the tools" OFF)
option(SINTER_BUILD_UNITY "Build the Unity package, given the tools" OFF)
option(SINTER_BUILD_SHARED "Also build shared libraries" ${PROJECT_IS_TOP_LEVEL})
option(SINTER_BUILD_DIGEST "Build sinter_digest even without the tests" OFF)
option(SINTER_BUILD_FUZZER "Build sinter-fuzz with libFuzzer, given the tools" OFF)
option(SINTER_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# What every target of ours shares. Sources include "format/x.h" and "codecs/x.h".
function(sinter_configure_target target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_include_directories(${target} PRIVATE
    ${Sinter_SOURCE_DIR} ${Sinter_SOURCE_DIR}/include ${Sinter_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${SINTER_WERROR}>:-Werror>)
endfunction()

# For code that takes longer to optimise than to run. The sanitizers' Debug builds are otherwise -O1.
set(SINTER_COLD_FLAGS $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-O0>)

include(cmake/Codecs.cmake)
find_package(Threads REQUIRED)

set(prepare_sources
  src/prepare/coverage.cpp
  src/prepare/cube.cpp
  src/prepare/edit.cpp
  src/prepare/filter.cpp
  src/prepare/images.cpp
  src/prepare/panorama.cpp
  src/prepare/resize.cpp
  src/prepare/rules.cpp
  src/prepare/taps.cpp)
add_library(sinter_core STATIC
  src/cpu/dispatch.cpp
  src/cpu/encode_distinct.cpp
  src/cpu/encode_rows.cpp
  src/cpu/encoder.cpp
  src/cpu/thread_pool.cpp
  src/format/astc/grids.cpp
  src/format/astc/mode_lists.cpp
  src/format/astc/modes.cpp
  src/format/astc/patterns.cpp
  src/format/astc/table.cpp
  src/format/choose_for_size.cpp
  src/format/choose_format.cpp
  src/format/encode_plan.cpp
  src/format/footprint.cpp
  src/format/format_table.cpp
  src/format/gpu_padding.cpp
  ${prepare_sources})
add_library(sinter::core ALIAS sinter_core)
sinter_configure_target(sinter_core)
target_include_directories(sinter_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(sinter_core PRIVATE Threads::Threads)
# ASTC's tables and the filters decide blocks, so they must come out the same on every CPU.
set_source_files_properties(${prepare_sources}
  src/format/astc/grids.cpp src/format/astc/mode_lists.cpp src/format/astc/modes.cpp
  PROPERTIES COMPILE_OPTIONS "-fno-fast-math;-ffp-contract=off;-fno-math-errno;-fno-trapping-math")
include(cmake/Kernels.cmake)
include(cmake/Vulkan.cmake)

if(SINTER_BUILD_TOOLS)
  include(cmake/Tools.cmake)
  if(SINTER_BUILD_WEB)
    include(cmake/Web.cmake)
  endif()
  if(SINTER_BUILD_UNITY)
    include(cmake/Unity.cmake)
  endif()
endif()

if(SINTER_BUILD_SHARED)
  include(cmake/Shared.cmake)
endif()

if(SINTER_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
elseif(SINTER_BUILD_DIGEST)
  add_subdirectory(tests/core)
elseif(SINTER_BUILD_FUZZER)
  add_subdirectory(tests/fuzz)
endif()

if(SINTER_BUILD_BENCH AND SINTER_BUILD_TOOLS AND SINTER_BUILD_VULKAN)
  add_subdirectory(bench)
endif()

if(SINTER_BUILD_EXAMPLES AND SINTER_BUILD_TOOLS AND SINTER_BUILD_VULKAN)
  add_subdirectory(examples)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()
