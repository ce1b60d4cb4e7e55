# `sinter shader`, and the headers that it writes.
file(GLOB_RECURSE shader_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/codecs/*.h ${PROJECT_SOURCE_DIR}/src/shader/text/*.h)
set(sources_header ${PROJECT_BINARY_DIR}/shader/shader_sources.h)
add_custom_command(OUTPUT ${sources_header}
  COMMAND ${CMAKE_COMMAND} "-DFILES=${shader_sources}" -DHEADER=${sources_header}
          -P ${CMAKE_CURRENT_LIST_DIR}/EmbedSources.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS ${shader_sources} ${CMAKE_CURRENT_LIST_DIR}/EmbedSources.cmake
  COMMENT "Embedding the codecs' text"
  VERBATIM)
target_sources(sinter_io PRIVATE ${sources_header}
  src/shader/export.cpp src/shader/flatten.cpp src/shader/macros.cpp src/shader/names.cpp
  src/shader/tokens.cpp)
target_include_directories(sinter_io PRIVATE ${PROJECT_BINARY_DIR}/shader)

# The target sinter_shader_headers fills this with a folder for each language.
set(SINTER_SHADER_DIR ${PROJECT_BINARY_DIR}/shaders)
set(SINTER_SHADER_LANGUAGES glsl essl hlsl metal cuda CACHE STRING "Languages of the shader headers")
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  foreach(language IN LISTS SINTER_SHADER_LANGUAGES)
    list(APPEND exports
      COMMAND sinter_cli shader --format all --lang ${language} -o ${SINTER_SHADER_DIR}/${language})
  endforeach()
  set(SINTER_SHADER_STAMP ${PROJECT_BINARY_DIR}/shader/written)
  add_custom_command(OUTPUT ${SINTER_SHADER_STAMP}
    ${exports} COMMAND ${CMAKE_COMMAND} -E touch ${SINTER_SHADER_STAMP}
    DEPENDS sinter_cli
    COMMENT "Writing the shader headers"
    VERBATIM)
  add_custom_target(sinter_shader_headers ALL DEPENDS ${SINTER_SHADER_STAMP})
endif()
