# Reads codecs/table.h into SINTER_CODECS, a list of names, and
# SINTER_CODEC_<name>_CHANNELS, _BLOCK_BYTES and _HEADER.
set(table ${PROJECT_SOURCE_DIR}/codecs/table.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
file(STRINGS ${table} rows REGEX "^SN_CODEC")
foreach(row IN LISTS rows)
  if(NOT row MATCHES "^SN_CODEC\\(([a-z0-9_]+), \"[^\"]+\", ([1-4]), ([0-9]+), [0-9]+, \"(.+)\"\\)$")
    message(FATAL_ERROR "Cannot read this row of ${table}: ${row}")
  endif()
  list(APPEND SINTER_CODECS ${CMAKE_MATCH_1})
  set(SINTER_CODEC_${CMAKE_MATCH_1}_CHANNELS ${CMAKE_MATCH_2})
  set(SINTER_CODEC_${CMAKE_MATCH_1}_BLOCK_BYTES ${CMAKE_MATCH_3})
  set(SINTER_CODEC_${CMAKE_MATCH_1}_HEADER codecs/${CMAKE_MATCH_4})
endforeach()
