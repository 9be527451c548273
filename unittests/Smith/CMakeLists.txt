mincc_add_unittest(Smith SOURCES SmithTest.cpp DEPENDS Smith)
