mincc_add_unittest(Driver SOURCES ReportsTest.cpp DEPENDS Driver)
