// Where SAVE puts its tapes, and LOAD finds them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "interpreter/tape/blocks.hpp"

namespace inkey::tape {

class TapeStore {
public:
    virtual ~TapeStore() = default;

    /// Replaces any tape of that name. Throws std::runtime_error.
    virtual void save(std::string_view spectrumName, const Tape& tape) = 0;

    /// A tape that starts with a header of this kind and name. For an empty name it is the tape saved last that
    /// has such a header, or else the first by name. Throws std::runtime_error if the name's own file cannot be
    /// read.
    virtual std::optional<Tape> find(std::string_view spectrumName, Header::Kind kind) const = 0;

    /// Completes "looked for ...", for the message when nothing is found.
    virtual std::string describeSearch(std::string_view spectrumName, Header::Kind kind) const = 0;
};

/// Keeps what is saved to itself, for tests and replays. What it lacks it looks for in `beneath`, if given.
class MemoryTapes final : public TapeStore {
public:
    explicit MemoryTapes(const TapeStore* beneath = nullptr) : beneath_(beneath) {}

    void save(std::string_view spectrumName, const Tape& tape) override;
    std::optional<Tape> find(std::string_view spectrumName, Header::Kind kind) const override;
    std::string describeSearch(std::string_view spectrumName, Header::Kind kind) const override;

private:
    const TapeStore* beneath_;
    std::map<std::string, Tape> tapes_;
    std::string lastSaved_;
};

/// The tape from its first such header on. An empty name matches any.
std::optional<Tape> windTo(const Tape& tape, std::string_view name, Header::Kind kind);
/// People rename files, so one that is named for the LOAD serves it whatever its header says.
std::optional<Tape> windToOrRename(const Tape& tape, std::string_view name, Header::Kind kind);

/// Such as: bytes named "title".
std::string describeHeader(std::string_view name, Header::Kind kind);

}  // namespace inkey::tape
