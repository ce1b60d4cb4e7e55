include(../python/PythonTest.cmake)

sinter_add_python_test(encode.py)
sinter_add_python_test(formats.py)
sinter_add_python_test(failures.py)
sinter_add_python_test(bench.py)
if(TARGET sinter::vulkan)
  sinter_add_python_test(devices.py)
endif()
# A sanitizer's shadow memory would be counted as ours.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
if(NOT "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" MATCHES "-fsanitize")
  sinter_add_python_test(memory.py)
endif()
