include(../python/PythonTest.cmake)

sinter_add_python_test(random_blocks.py)
sinter_add_python_test(metrics.py)
