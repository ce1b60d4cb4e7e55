# sinter::io (files, decoders and jobs) and the `sinter` program.
set(sinter_find_mode REQUIRED)
include(${CMAKE_CURRENT_LIST_DIR}/IoDependencies.cmake)
find_package(CLI11 CONFIG REQUIRED)

add_library(sinter_io STATIC
  src/decode/astc.cpp
  src/decode/bc1_to_bc5.cpp
  src/decode/bc6h.cpp
  src/decode/bc7.cpp
  src/decode/decode.cpp
  src/decode/eac.cpp
  src/decode/etc2.cpp
  src/decode/hdr_metrics.cpp
  src/decode/metrics.cpp
  src/decode/plain.cpp
  src/decode/ssim.cpp
  src/io/api_model.cpp
  src/io/api_read.cpp
  src/io/api_write.cpp
  src/io/astc_file.cpp
  src/io/avif.cpp
  src/io/bmp.cpp
  src/io/cicp.cpp
  src/io/container.cpp
  src/io/data_format.cpp
  src/io/dds.cpp
  src/io/dds_formats.cpp
  src/io/exif.cpp
  src/io/exr.cpp
  src/io/exr_channels.cpp
  src/io/file_kind.cpp
  src/io/gain_map_iso.cpp
  src/io/gain_map_xmp.cpp
  src/io/glb.cpp
  src/io/gltf.cpp
  src/io/gltf_slots.cpp
  src/io/icc.cpp
  src/io/image_file.cpp
  src/io/input_file.cpp
  src/io/jpeg.cpp
  src/io/jpeg_segments.cpp
  src/io/ktx2.cpp
  src/io/ktx2_keys.cpp
  src/io/output_file.cpp
  src/io/packed_pixels.cpp
  src/io/plain_formats.cpp
  src/io/png.cpp
  src/io/radiance.cpp
  src/io/radiance_header.cpp
  src/io/supercompression.cpp
  src/io/texture_file.cpp
  src/io/texture_header.cpp
  src/io/texture_writing.cpp
  src/io/tga.cpp
  src/io/ultra_hdr.cpp
  src/io/uri.cpp
  src/io/webp.cpp
  src/job/api_compare.cpp
  src/job/backend.cpp
  src/job/batch.cpp
  src/job/batch_plan.cpp
  src/job/benchmark.cpp
  src/job/clipping.cpp
  src/job/compare.cpp
  src/job/decode_file.cpp
  src/job/describe_file.cpp
  src/job/devices.cpp
  src/job/edits.cpp
  src/job/encode_file.cpp
  src/job/encode_levels.cpp
  src/job/face_order.cpp
  src/job/footprint_advice.cpp
  src/job/footprint_report.cpp
  src/job/format_choice.cpp
  src/job/input_list.cpp
  src/job/level_maker.cpp
  src/job/model.cpp
  src/job/output_paths.cpp
  src/job/read_stack.cpp
  src/job/settings.cpp
  src/job/source_image.cpp
  src/job/warnings.cpp
  src/job/write_shaders.cpp
  src/texture/gain_map.cpp
  src/texture/image.cpp
  src/texture/orientation.cpp
  src/texture/primaries.cpp
  src/texture/rgbm.cpp
  src/texture/swizzle.cpp
  src/texture/texel_rows.cpp
  src/texture/transfer.cpp)
add_library(sinter::io ALIAS sinter_io)
sinter_configure_target(sinter_io)
target_compile_features(sinter_io PUBLIC cxx_std_20)
# These touch no pixels. A precompiled header serves one level of optimisation.
file(GLOB cold_sources src/io/gltf*.cpp src/shader/*.cpp src/job/batch*.cpp src/job/footprint*.cpp
  src/job/format_choice.cpp src/job/de*_file.cpp src/job/input_list.cpp src/job/model.cpp src/job/output_paths.cpp
  src/job/settings.cpp src/job/warnings.cpp src/job/write_shaders.cpp)
set_source_files_properties(${cold_sources} PROPERTIES
  COMPILE_OPTIONS "${SINTER_COLD_FLAGS}" SKIP_PRECOMPILE_HEADERS ON)
# Other builds go without, so that a missing include shows.
if(CMAKE_BUILD_TYPE STREQUAL Debug)
  target_precompile_headers(sinter_io PRIVATE
    <algorithm> <cmath> <filesystem> <functional> <map> <optional> <span> <vector> <fmt/format.h>)
endif()
target_include_directories(sinter_io PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_link_libraries(sinter_io
  PUBLIC sinter::core
  PRIVATE astcenc::astcenc fmt::fmt JPEG::JPEG nlohmann_json::nlohmann_json OpenEXR::OpenEXR
          pugixml::pugixml PkgConfig::SINTER_AVIF PkgConfig::SINTER_EXIF PkgConfig::SINTER_SPNG PkgConfig::SINTER_WEBP
          PkgConfig::SINTER_ZSTD ZLIB::ZLIB)
if(TARGET sinter::vulkan)
  target_sources(sinter_io PRIVATE src/job/gpu_vulkan.cpp src/job/user_cache.cpp)
  target_link_libraries(sinter_io PRIVATE sinter::vulkan)
else()
  target_sources(sinter_io PRIVATE src/job/gpu_disabled.cpp)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/Report.cmake)

add_executable(sinter_cli
  src/cli/arguments.cpp
  src/cli/bench.cpp
  src/cli/compare.cpp
  src/cli/decode.cpp
  src/cli/devices.cpp
  src/cli/encode.cpp
  src/cli/encode_options.cpp
  src/cli/footprint.cpp
  src/cli/info.cpp
  src/cli/main.cpp
  src/cli/messages.cpp
  src/cli/progress_line.cpp
  src/cli/records.cpp
  src/cli/shader.cpp
  src/cli/shared_options.cpp
  src/cli/signals.cpp)
sinter_configure_target(sinter_cli)
target_compile_options(sinter_cli PRIVATE ${SINTER_COLD_FLAGS})
set_target_properties(sinter_cli PROPERTIES
  UNITY_BUILD ON OUTPUT_NAME sinter RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(sinter_cli PRIVATE
  sinter::io CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
include(${CMAKE_CURRENT_LIST_DIR}/Shaders.cmake)
