// Where SAVE puts its tapes, and LOAD finds them.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "interpreter/source/tape.hpp"

namespace inkey::source {

class TapeStore {
public:
    virtual ~TapeStore() = default;

    /// Replaces any tape of that name. Throws FileError.
    virtual void save(std::string_view spectrumName, const Tape& tape) = 0;

    /// A tape that starts with a header of this kind and name. For an empty name it is the tape saved last that
    /// has such a header, or else the first by name. Throws FileError if the name's own file cannot be read.
    virtual std::optional<Tape> find(std::string_view spectrumName, Header::Kind kind) const = 0;

    /// Completes "looked for ...", for the message when nothing is found.
    virtual std::string describeSearch(std::string_view spectrumName, Header::Kind kind) const = 0;
};

/// Looks for NAME.tap and NAME.tzx, for a program also NAME.bas, and then through the folder's other tapes.
class TapeFolder final : public TapeStore {
public:
    /// `protectedFile` is the running program's source, which no SAVE replaces.
    explicit TapeFolder(std::filesystem::path folder, std::filesystem::path protectedFile = {});

    void save(std::string_view spectrumName, const Tape& tape) override;
    std::optional<Tape> find(std::string_view spectrumName, Header::Kind kind) const override;
    std::string describeSearch(std::string_view spectrumName, Header::Kind kind) const override;

private:
    bool isProtected(const std::filesystem::path& path) const;
    std::vector<std::filesystem::path> tapesInOrder() const;

    std::filesystem::path folder_;
    std::filesystem::path protectedFile_;
    std::filesystem::path lastSaved_;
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

/// A name with %XX for each byte that is not safe in a file's name. No two names give the same one.
std::string fileStemFor(std::string_view spectrumName);

}  // namespace inkey::source
