mincc_add_unittest(Layout SOURCES DispatchTest.cpp LayoutTest.cpp DEPENDS Layout)
