// Lets Ctrl-Z and `fg` work while libedit has the terminal. libedit would do so itself, but not when it is given
// its characters by a function of ours.
#pragma once

namespace inkey::system {

/// It is made just before a line is read, and there can be only one.
class EditingMode {
public:
    EditingMode();
    EditingMode(const EditingMode&) = delete;
    EditingMode& operator=(const EditingMode&) = delete;
    ~EditingMode();  // NOLINT(performance-trivially-destructible): only on Windows

    /// To be called once libedit has set the terminal up.
    void noteMode();
    /// Sets it up again if the process has been stopped, and then gives true: the line must be drawn again.
    bool recover();

private:
    bool knowsMode_ = false;
};

}  // namespace inkey::system
