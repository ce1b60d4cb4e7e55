include(../python/PythonTest.cmake)

sinter_add_python_test(corpus.py SHARED ARGUMENTS $<TARGET_FILE:sinter_cli> ${SINTER_SHARED_DIR})
