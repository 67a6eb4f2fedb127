#pragma once

#include "screen/display/font.hpp"

namespace inkey::golden {

/// Every test runs in this font, which never changes. So no golden depends on the font that people see, even where
/// a program draws over its text or reads the shapes back.
const screen::Font& testFont();

}  // namespace inkey::golden
