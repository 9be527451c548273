// Tests the selection of a language by name and by file suffix.
#include "mincc/Frontend/Language.h"

#include <gtest/gtest.h>

namespace mincc {
namespace {

TEST(Languages, AreFoundInAnyLetterCase) {
  EXPECT_EQ(findLanguageByPath("dir.java/Queens.TRI")->Title, "Triangle");
  EXPECT_EQ(findLanguageByPath("a.sjava"), findLanguageByName("SimpleJava"));
  EXPECT_EQ(findLanguageByPath("java"), nullptr);
}

} // namespace
} // namespace mincc
