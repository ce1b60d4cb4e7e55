include(../python/PythonTest.cmake)

sinter_add_python_test(random_blocks.py)
sinter_add_python_test(against_mesa.py ENVIRONMENT DUMP_IMAGE=$<TARGET_FILE:dump_image>)
sinter_add_python_test(metrics.py)
