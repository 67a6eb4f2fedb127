#pragma once

#include <string>
#include <vector>

#include "interpreter/hosts/native/testing/judge.hpp"

namespace inkey::native {

/// JUnit XML. There is a verdict for each test.
std::string junitOf(const std::vector<Test>& tests, const std::vector<Verdict>& verdicts);

}  // namespace inkey::native
