#pragma once

namespace inkey::screen {

/// A square wave from the speaker. A frequency of zero is one click: the speaker moved once.
struct Tone {
    double start = 0;  ///< Seconds of Spectrum time since the run began.
    double seconds = 0;
    double hertz = 0;

    bool operator==(const Tone&) const = default;
};

}  // namespace inkey::screen
