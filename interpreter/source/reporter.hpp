// Collects what is wrong with a text file.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "interpreter/source/source_map.hpp"

namespace inkey::source {

/// Of errors, and again of warnings: enough for one on every line that a Spectrum can have.
constexpr std::size_t kMaxDiagnostics = 10'000;

/// Offsets are into the file's text. A line of the file gets one error at most, since the rest follow from it.
class Reporter {
public:
    explicit Reporter(const SourceMap& source) : source_(source) {}

    const SourceMap& source() const { return source_; }

    void error(std::size_t offset, std::string message);
    void warn(std::size_t offset, std::string message);
    /// For a bad line that need not keep the program from starting.
    void deferError(std::size_t offset, std::string message);
    /// Whether more errors would only be dropped.
    bool full() const { return badLines_.size() >= kMaxDiagnostics; }

    /// In the order of the file.
    std::vector<Diagnostic> finish();

private:
    const SourceMap& source_;
    std::vector<Diagnostic> diagnostics_;
    std::set<int> badLines_;
    std::size_t warnings_ = 0;
};

}  // namespace inkey::source
