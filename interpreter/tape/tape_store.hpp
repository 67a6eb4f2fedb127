// Where SAVE puts its tapes, and LOAD finds them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "interpreter/tape/blocks.hpp"

namespace inkey::tape {

struct FoundTape {
    std::string file;
    Tape tape;
};

/// A `wanted` header is what a LOAD asks for: a kind, a name or none, and as its `start` any address or array.
class TapeStore {
public:
    virtual ~TapeStore() = default;

    /// Puts a header and its data on the tape of that name, as `recordOn` does. Throws std::runtime_error.
    virtual void save(std::string_view spectrumName, const Tape& saved) = 0;

    /// A tape that starts with such a header. For an empty name it is the tape saved last that has one, or else the
    /// first by name. Throws std::runtime_error if the name's own file cannot be read.
    virtual std::optional<Tape> find(const Header& wanted) const = 0;

    /// All that SAVE has put under this name, which is newer than the same on a game's own tape.
    virtual Tape savedAs(std::string_view spectrumName) const = 0;

    /// Completes "looked for ...", for the message when nothing is found.
    virtual std::string describeSearch(const Header& wanted) const = 0;
};

/// Keeps what is saved to itself, for tests and replays. What it lacks it looks for in `beneath`, if given.
class MemoryTapes final : public TapeStore {
public:
    explicit MemoryTapes(const TapeStore* beneath = nullptr) : beneath_(beneath) {}

    void save(std::string_view spectrumName, const Tape& saved) override;
    std::optional<Tape> find(const Header& wanted) const override;
    Tape savedAs(std::string_view spectrumName) const override;
    std::string describeSearch(const Header& wanted) const override;

private:
    const TapeStore* beneath_;
    std::map<std::string, Tape> tapes_;
    std::string lastSaved_;
};

/// `saved` replaces an earlier save of the same program, of the same array or of code from the same address, under
/// the same name. Anything else stays, and it goes after that. Gives the save that it replaced, if any.
Tape recordOn(Tape& tape, const Tape& saved);
/// Puts each of `saves` in the place of its earlier self, where the tape has one.
void renew(Tape& tape, const Tape& saves);
/// Takes off every header of this kind and name, with its data.
void eraseNamesakes(Tape& tape, const Header& header);

/// The tape from such a header on: the one for that very address or array, or else the first.
std::optional<Tape> windTo(const Tape& tape, const Header& wanted);
/// People rename files, so one that is named for the LOAD serves it whatever its header says.
std::optional<Tape> windToOrRename(const Tape& tape, const Header& wanted);

/// Such as: bytes named "title".
std::string describeHeader(const Header& wanted);

}  // namespace inkey::tape
