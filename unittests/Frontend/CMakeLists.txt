mincc_add_unittest(Frontend
  SOURCES IndexTest.cpp LanguageTest.cpp TokenizeTest.cpp DEPENDS Frontend)
